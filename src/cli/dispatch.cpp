// The only file that knows CLI11, which is slow to compile.
#include <CLI/CLI.hpp>

#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "os/archive.hpp"
#include "run/sandbox.hpp"
#include "text/error.hpp"
#include "text/split.hpp"
#include "text/suggest.hpp"

namespace clove::cli {
namespace {

std::string overview() {
  std::string page = fmt::format("clove: {}\n\nUsage: clove COMMAND [ARGUMENTS]\n", tagline);
  for (const CommandGroup& group : command_groups()) {
    page += fmt::format("\n{}:\n", group.job);
    for (const Command* command : group.commands)
      page += fmt::format("  {:10}{}\n", command->name, command->summary);
  }
  return page + R"(
Examples:
  clove solve booths clubs.txt
  clove stress my-problem mine.cpp --reference brute.cpp

Exit codes: 0 done, 1 a verdict against, 2 Clove could not do the job.
`clove COMMAND --help` describes a command; `clove --version` gives the version.
)";
}

const Command& find_command(std::string_view name) {
  std::vector<std::string> names{"--help", "--version"};
  for (const Command* command : all_commands()) {
    if (name == command->name) return *command;
    names.emplace_back(command->name);
  }
  const std::string hint = text::suggestion(name, names);
  throw text::Error(fmt::format("unknown command {}{}", text::in_quotes(name),
                                hint.empty() ? "; see `clove --help`" : hint));
}

void declare(CLI::App& app, const Parameter& parameter, Arguments& arguments) {
  using Values = std::vector<std::string>;
  const auto keep_all = [&arguments, &parameter](const Values& values) {
    arguments.set(parameter.name, values);
  };
  const auto keep = [keep_all](const std::string& value) { keep_all({value}); };
  if (parameter.is_option() && parameter.value_name.empty()) {
    app.add_flag_callback(
        parameter.name, [keep] { keep(""); }, parameter.help);
    return;
  }
  // An option that repeats takes one value each time, so that it swallows no argument.
  (parameter.repeats ? app.add_option_function<Values>(parameter.name, keep_all, parameter.help)
                           ->allow_extra_args(!parameter.is_option())
                     : app.add_option_function<std::string>(parameter.name, keep, parameter.help))
      ->type_name(parameter.value_name)
      ->required(parameter.required);
}

// Names the first option that the command lacks. CLI11 would blame its value instead.
void refuse_unknown_options(const CLI::App& app, const Details& details) {
  std::vector<std::string> options;
  for (const Parameter& parameter : details.parameters) {
    if (parameter.is_option()) options.push_back(parameter.name);
  }
  for (const std::string& extra : app.remaining()) {
    if (!extra.starts_with('-') || extra == "-" || extra == "--") continue;
    const std::string hint = text::suggestion(extra.substr(0, extra.find('=')), options);
    throw text::Error(
        fmt::format("unknown option {}{}", text::in_quotes(extra),
                    hint.empty() ? fmt::format("; see `{} --help`", app.get_name()) : hint));
  }
}

// A lone argument has gone to the first parameter, even if that is the one to be left out.
bool moves_lone_file(const Details& details, Arguments& arguments) {
  const std::vector<Parameter>& parameters = details.parameters;
  if (parameters.empty() || !parameters[0].is_folder_of_next) return false;
  const fs::path file = arguments.text(parameters[0].name);
  if (arguments.has(parameters[1].name) || !fs::is_regular_file(file) || os::is_archive(file))
    return false;
  arguments.set(parameters[1].name, {file});
  arguments.set(parameters[0].name,
                {file.has_parent_path() ? (file.parent_path() / "").string() : "."});
  return true;
}

ExitCode run_command_line(const Command& command, std::vector<std::string> words) {
  const Details details = command.details();
  CLI::App app(command.summary, fmt::format("clove {}", command.name));
  app.footer([&details] {
    std::string footer = "Examples:";
    for (const std::string& example : details.examples) footer += "\n  " + example;
    return footer;
  });
  Arguments arguments;
  for (const Parameter& parameter : details.parameters) declare(app, parameter, arguments);
  try {
    std::ranges::reverse(words);  // as CLI11 takes them
    app.parse(words);
  } catch (const CLI::CallForHelp&) {
    print(app.help());
    return done;
  } catch (const CLI::ParseError& error) {
    refuse_unknown_options(app, details);
    const bool lacks_argument = error.get_name() == "RequiredError";
    if (!lacks_argument || !moves_lone_file(details, arguments))
      throw text::Error(
          fmt::format("{}; see `{} --help`", text::printable(error.what()), app.get_name()));
  }
  if (arguments.has("--no-sandbox")) run::turn_sandbox_off();
  return command.run(arguments);
}

}  // namespace

ExitCode dispatch(int argc, const char* const* argv) {
  if (argc < 2) {
    print_note(overview());
    return cannot_do;
  }
  const std::string_view first = argv[1];
  if (first == "help" && argc > 2) return run_command_line(find_command(argv[2]), {"--help"});
  if (first == "help" || first == "--help" || first == "-h") {
    print(overview());
  } else if (first == "--version") {
    print("clove " CLOVE_VERSION "\n");
  } else {
    return run_command_line(find_command(first), {argv + 2, argv + argc});
  }
  return done;
}

}  // namespace clove::cli
