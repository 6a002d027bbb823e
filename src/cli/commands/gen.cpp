#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/terminal.hpp"
#include "judge/validation.hpp"

namespace clove::cli {
namespace {

Details describe_gen() {
  return {with_options_for(load::Option::Use::generating,
                           {problem_parameter(Purpose::generate),
                            {"--seed", "N", "the same seed gives the same input (default: 1)"},
                            {"--size",
                             "SIZE",
                             "small (the default), or max for the longest lists",
                             false,
                             {"small", "max"}}}),
          {"clove gen booths --seed 7", "clove gen booths --size max | clove solve booths"}};
}

ExitCode run_gen(const Arguments& arguments) {
  choice::Scale scale;
  if (arguments.one_of("--size", {"small", "max"}) == "max")
    scale.length = choice::Scale::unlimited;
  const std::uint64_t seed = arguments.integer("--seed", 0, UINT64_MAX).value_or(1);
  print(
      judge::valid_input(problem_of(arguments, Purpose::generate).inputs, seed, scale, terminal()));
  return done;
}

}  // namespace

const Command gen_command{"gen", "print one valid input", describe_gen, run_gen};

}  // namespace clove::cli
