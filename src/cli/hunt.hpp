// What `stress` and `shrink` share: their rules, and the report of what they found.
#pragma once

#include "cli/json.hpp"
#include "cli/testing_options.hpp"
#include "judge/minimise.hpp"

namespace clove::cli {

std::vector<Parameter> with_hunt_options(std::vector<Parameter> first);

// Builds the programs. Nothing, after printing the verdict, if the solution does not compile.
std::optional<judge::Rules> rules_of(const Arguments& arguments, const builtin::BuiltIn* problem,
                                     std::uint64_t seed);

// Shrinks the failure, unless it does not repeat. Says what was done, in a sentence.
std::string shrink_failure(judge::Failure& failure, const choice::InputSource& source,
                           const judge::Rules& rules);

// A command to paste, with those of `options` that the user gave.
std::string command_with(const Arguments& arguments, const char* name,
                         const std::vector<std::string>& operands,
                         const std::vector<Parameter>& options);

struct Story {
  std::string opening;       // follows the verdict
  std::string closing = {};  // follows a failure
};

// Prints the result as text or JSON, and writes the file for --save.
ExitCode report_hunt(const Arguments& arguments, const judge::Rules& rules,
                     const StressReport& report, const Story& story);

}  // namespace clove::cli
