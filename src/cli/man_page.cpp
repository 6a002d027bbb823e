#include "cli/man_page.hpp"

#include "cli/command.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::cli {
namespace {

std::string roff(std::string_view words) {
  return "\\&" + text::replaced(text::replaced(words, "\\", "\\e"), "-", "\\-");
}

}  // namespace

std::string manual_page() {
  std::string page =
      fmt::format("{}{}\n.SH SYNOPSIS\n.B clove\n.I COMMAND\n[\\fIARGUMENTS\\fR]\n.SH COMMANDS\n",
                  ".TH CLOVE 1 \"\" \"clove " CLOVE_VERSION "\"\n.SH NAME\nclove \\- ", tagline);
  for (const Command* command : all_commands()) {
    const Details details = command->details();
    std::string usage = fmt::format("clove {}", command->name);
    std::string list;
    for (const Parameter& parameter : details.parameters) {
      const std::string form = fmt::format(
          "{}{}{}", parameter.name, parameter.value_name.empty() ? "" : " ", parameter.value_name);
      if (parameter.required || !parameter.is_option())
        usage += parameter.required ? ' ' + form : fmt::format(" [{}]", form);
      list += fmt::format(".TP\n.B {}\n{}\n", roff(form), roff(parameter.help));
    }
    page += fmt::format(".SS {}\n{}\n{}.PP\n.EX\n", roff(usage), roff(command->summary), list);
    for (const std::string& example : details.examples) page += roff("$ " + example) + '\n';
    page += ".EE\n";
  }
  return page +
         ".SH EXIT STATUS\n.TP\n0\ndone: accepted, valid, or no failing input found\n"
         ".TP\n1\na verdict against\n.TP\n2\nClove could not do the job\n";
}

}  // namespace clove::cli
