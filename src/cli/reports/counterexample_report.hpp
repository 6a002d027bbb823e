// What --search has found, for `grade` and `verify`.
#pragma once

#include "cli/reports/json.hpp"
#include "stress/many/search_many.hpp"

namespace clove::cli {

std::string counterexamples_text(const stress::ManyResult& result);
void add_counterexamples(const stress::ManyResult& result, Json& json);

}  // namespace clove::cli
