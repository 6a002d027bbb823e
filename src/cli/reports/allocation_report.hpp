// An allocation in each format. All say which columns of the table were used.
#pragma once

#include <string>

#include "allocation/allocation.hpp"
#include "allocation/clubs.hpp"

namespace clove::cli {

void print_as_text(const allocation::Allocation& result, const allocation::Clubs& clubs);
void print_as_csv(const allocation::Allocation& result, const allocation::Clubs& clubs);
void print_as_json(const allocation::Allocation& result, const allocation::Clubs& clubs);
std::string page_of(const allocation::Allocation& result, const allocation::Clubs& clubs);

}  // namespace clove::cli
