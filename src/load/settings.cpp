#include "load/settings.hpp"

#include <array>

#include "run/command_line.hpp"
#include "text/parse.hpp"

namespace clove::load {
namespace {

using Use = Option::Use;

std::int64_t mebibytes(const std::string& value, std::uint64_t most) {
  return static_cast<std::int64_t>(text::integer_within(value, 1, most));
}

constexpr auto option_table = std::to_array<Option>({
    {"time-limit", "SECONDS", Use::running, "CPU time for one run (default: the problem's, or 2)",
     [](auto& value, auto& set) { set.time_limit = text::number_within(value, 0.001, 86400); }},
    {"memory-limit", "MIB", Use::running, "peak memory (default: the problem's, or 512)",
     [](auto& value, auto& set) { set.memory_limit = mebibytes(value, 1 << 20); }},
    {"output-limit", "MIB", Use::running, "output (default: the problem's, or 64)",
     [](auto& value, auto& set) { set.output_limit = mebibytes(value, 4096); }},
    {"flags", "FLAGS", Use::running, "more compiler flags for the solution",
     [](auto& value, auto& set) { set.build.flags = run::split_words(value); }},
    {"sanitize", "", Use::running, "catch memory errors and undefined behaviour",
     [](auto& /*value*/, auto& set) { set.build.sanitize = true; }},
    {"checker", "PROGRAM", Use::judging, "decides as in testlib: PROGRAM input output answer",
     [](auto& value, auto& set) { set.checker = value; }},
    {"tolerance", "EPS", Use::judging, "numbers agree within EPS, absolute or relative",
     [](auto& value, auto& set) { set.tolerance = text::number_within(value, 0, 1e18); }},
    {"reference", "PROGRAM", Use::searching, "a solution that is right, if slow",
     [](auto& value, auto& set) { set.reference = value; }},
});

}  // namespace

run::Limits Settings::applied_to(run::Limits limits) const {
  return {time_limit.value_or(limits.seconds), memory_limit.value_or(limits.memory_mib),
          output_limit.value_or(limits.output_mib)};
}

std::span<const Option> all_options() { return option_table; }

Settings settings_of(const GivenOptions& given) {
  Settings settings;
  for (const auto& [option, value] : given) {
    try {
      option->read(value, settings);
    } catch (const text::Error& error) {
      throw text::Error(fmt::format("--{}: {}", option->name, error.what()));
    }
  }
  if (settings.tolerance && !settings.checker.empty())
    throw text::Error("give --checker or --tolerance, not both: a checker decides alone");
  return settings;
}

}  // namespace clove::load
