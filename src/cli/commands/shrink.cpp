#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/stress_request.hpp"
#include "os/interrupt.hpp"
#include "text/encoding.hpp"

namespace clove::cli {
namespace {

Details describe_shrink() {
  return {with_stress_options({problem_parameter(Purpose::shrink), solution_parameter(),
                               file_parameter("INPUT", "the failing input; - for standard input")}),
          {"clove shrink input.shape mine.cpp big.in --reference brute.cpp --save small.in"}};
}

ExitCode run_shrink(const Arguments& arguments) {
  const text::Stream stream = text::decoded(input_stream(arguments));
  const std::string text = text::read_all(stream);
  // A shape that has to be guessed must fit this input too.
  ProblemAndSolution given(arguments, Purpose::shrink, {{stream.name, text}});
  stress::GivenInput input = stress::recognise_input(given.problem().inputs, stream.name, text);
  os::catch_interrupts();
  return run_stress_request(arguments, given, std::move(input));
}

}  // namespace

const Command shrink_command{"shrink", "shrink an input on which a solution fails", describe_shrink,
                             run_shrink};

}  // namespace clove::cli
