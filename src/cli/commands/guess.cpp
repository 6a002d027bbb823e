#include "guess/guess.hpp"

#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/terminal.hpp"
#include "load/samples.hpp"
#include "load/test_files.hpp"
#include "os/files.hpp"

namespace clove::cli {
namespace {

Details describe_guess() {
  Parameter files = file_parameter("FILE", "sample inputs, or a folder of tests; - is stdin");
  files.repeats = true;
  return {{files}, {"clove guess examples/gratitude", "clove guess 1.in 2.in > input.shape"}};
}

ExitCode run_guess(const Arguments& arguments) {
  std::vector<guess::Sample> samples;
  for (const std::string& path : arguments.texts("FILE")) {
    if (!load::is_folder_or_zip(path)) {
      const text::Stream file = os::open_stream(path);
      samples.push_back({file.name, text::read_all(file)});
      continue;
    }
    std::ranges::move(load::samples_in(path, terminal()), std::back_inserter(samples));
  }
  print(guess::shape_for(samples));
  return done;
}

}  // namespace

const Command guess_command{"guess", "print a shape that fits sample inputs", describe_guess,
                            run_guess};

}  // namespace clove::cli
