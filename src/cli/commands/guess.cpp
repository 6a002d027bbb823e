#include "guess/guess.hpp"

#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/terminal.hpp"
#include "load/samples.hpp"
#include "load/test_files.hpp"
#include "os/files.hpp"
#include "statement/statement.hpp"

namespace clove::cli {
namespace {

Details describe_guess() {
  Parameter files =
      file_parameter("FILE", "sample inputs, a statement, or a folder of them; - is stdin");
  files.repeats = true;
  return {{files}, {"clove guess examples/gratitude", "clove guess 1.in 2.in > input.shape"}};
}

ExitCode run_guess(const Arguments& arguments) {
  std::vector<guess::Sample> samples;
  std::optional<std::string> description;
  for (const std::string& path : arguments.texts("FILE")) {
    if (load::is_folder_or_zip(path)) {
      std::ranges::move(load::samples_in(path, terminal()), std::back_inserter(samples));
      if (auto found = statement::statement_in(load::Folder(path).root())) description = found;
    } else if (statement::is_statement(path)) {
      description = os::read_file(path, statement::max_size);
    } else {
      const text::Stream file = os::open_stream(path);
      samples.push_back({file.name, text::read_all(file)});
    }
  }
  print(description ? statement::shape_of(*description, samples).text : guess::shape_for(samples));
  return done;
}

}  // namespace

const Command guess_command{"guess", "print a shape that fits a statement or sample inputs",
                            describe_guess, run_guess};

}  // namespace clove::cli
