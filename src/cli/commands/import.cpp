#include "statement/import.hpp"

#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/terminal.hpp"
#include "load/user_config.hpp"
#include "os/files.hpp"
#include "os/whole_folder.hpp"
#include "statement/statement.hpp"

namespace clove::cli {
namespace {

Details describe_import() {
  Parameter folder = file_parameter("DIR", "the folder to make (default: named after the title)");
  folder.required = false;
  return {
      {file_parameter("FILE", "plain text, Markdown, LaTeX or a saved page; - is stdin"), folder},
      {"clove import - theatre", "clove import saved-page.html"}};
}

ExitCode run_import(const Arguments& arguments) {
  const Path named = arguments.text("DIR");
  if (!named.empty()) os::refuse_taken_folder(named);  // before the user pastes anything
  statement::Import problem = statement::import_of(
      text::read_all(os::open_stream(arguments.text("FILE")), statement::max_size));
  receive::add_template(load::read_user_config().template_file, problem.folder);

  Path path = named;
  if (named.empty()) {
    path = receive::write_folder(problem.folder, {}, terminal());
  } else {
    os::write_new_folder(problem.folder.files, named);
    for (const std::string& warning : problem.folder.warnings) terminal().warn(warning);
  }
  for (const std::string& note : problem.notes) terminal().note(note);
  print(text::printable(path.string()) + '\n');
  return done;
}

}  // namespace

const Command import_command{"import", "make a problem folder of a statement", describe_import,
                             run_import};

}  // namespace clove::cli
