#include "judge/generator_calls.hpp"

#include <algorithm>

#include "text/split.hpp"

namespace clove::judge {
namespace {

constexpr const char* seed_placeholder = "{seed}";

}  // namespace

std::vector<GeneratorCall> generator_calls_of(const Inputs& inputs) {
  if (!inputs.generator) return inputs.generators;
  return {{inputs.generator->name + ' ' + seed_placeholder, *inputs.generator, {seed_placeholder}}};
}

bool takes_a_seed(const GeneratorCall& call) {
  return std::ranges::any_of(call.arguments, [](const std::string& argument) {
    return argument.find(seed_placeholder) != std::string::npos;
  });
}

std::string run_generator(const GeneratorCall& call, std::uint64_t seed, run::Runner& runner,
                          const run::Limits& limits, const Path& folder) {
  run::Job job{.directory = folder};
  if (!folder.empty()) job.writable = {folder};
  for (const std::string& argument : call.arguments)
    job.arguments.push_back(text::replaced(argument, seed_placeholder, std::to_string(seed)));
  run::Result result = runner.run(call.program, limits, std::move(job));
  if (result.exited_with(0)) return std::move(result.output);
  result.errors +=
      fmt::format("\nas `{}`", text::replaced(call.line, seed_placeholder, std::to_string(seed)));
  run::fail_helper("generator", call.program, result, limits);
}

}  // namespace clove::judge
