// Results as JSON. The keys are a contract: see docs/commands.md.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>

namespace clove::cli {

using Json = nlohmann::ordered_json;

// On one line. Its strings may hold any bytes.
void print_json(Json json);

// The one object of a command that ends with exit 2.
void print_json_error(std::string_view message);
// After a signal, the one object of a command that had nothing to report yet.
void print_json_interruption();

// To the microsecond.
double json_seconds(double seconds);

}  // namespace clove::cli
