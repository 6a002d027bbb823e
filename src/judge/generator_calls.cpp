#include "stress/generator_calls.hpp"

#include <algorithm>

#include "text/split.hpp"

namespace clove::stress {
namespace {

constexpr const char* seed_placeholder = "{seed}";

}  // namespace

std::vector<judge::GeneratorCall> generator_calls_of(const judge::Inputs& inputs) {
  if (!inputs.generator) return inputs.generators;
  return {{inputs.generator->name, *inputs.generator, {seed_placeholder}}};
}

bool takes_a_seed(const judge::GeneratorCall& call) {
  return std::ranges::any_of(call.arguments, [](const std::string& argument) {
    return argument.find(seed_placeholder) != std::string::npos;
  });
}

std::string run_generator(const judge::GeneratorCall& call, std::uint64_t seed, run::Runner& runner,
                          const run::Limits& limits) {
  run::Job job;
  for (const std::string& argument : call.arguments)
    job.arguments.push_back(text::replaced(argument, seed_placeholder, std::to_string(seed)));
  run::Result result = runner.run(call.program, limits, std::move(job));
  if (!result.exited_with(0)) run::fail_helper("generator", call.program, result, limits);
  return std::move(result.output);
}

}  // namespace clove::stress
