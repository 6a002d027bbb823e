#include "cli/completion.hpp"

#include "cli/command.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::cli {
namespace {

using text::replaced;

std::string spaced(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) line += fmt::format("{}{}", line.empty() ? "" : " ", word);
  return line;
}

std::string bash_offer(const Parameter& parameter) {
  return fmt::format("words='{}' files={}", spaced(parameter.words),
                     parameter.takes_file ? "1" : "");
}

// For the inside of single quotes.
std::string zsh_text(std::string_view text) {
  return replaced(replaced(text, "'", "'\\''"), ":", "\\:");
}

std::string zsh_action(const Parameter& parameter) {
  const std::string words = fmt::format("({})", spaced(parameter.words));
  if (parameter.words.empty()) return parameter.takes_file ? "_files" : " ";
  return parameter.takes_file
             ? fmt::format(R"({{_alternative "names:name:{}" files:file:_files}})", words)
             : words;
}

}  // namespace

std::string bash_completion() {
  std::string names;
  std::string cases;
  for (const Command* command : all_commands()) {
    names += fmt::format("{} ", command->name);
    std::string options;
    int position = 0;
    for (const Parameter& parameter : command->details().parameters) {
      if (parameter.is_option()) options += parameter.name + ' ';
      if (parameter.is_option() && parameter.value_name.empty()) continue;
      const std::string place = parameter.is_option() ? parameter.name : std::to_string(++position);
      cases += fmt::format("    '{} {}') {} ;;\n", command->name, place, bash_offer(parameter));
    }
    cases += fmt::format("    '{} -') words='{}--help' ;;\n", command->name, options);
  }
  return fmt::format("{}{}{}{}{}", R"sh(# shellcheck shell=bash
# What may stand at a place: a command, then an option's name, a position, or - for the options.
_clove_offer() {
  case $1 in
)sh",
                     cases, R"sh(    *) return 1 ;;
  esac
}

_clove() {
  local word=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} place=1 option='' i words files
  for ((i = 2; i < COMP_CWORD; i++)); do
    if [[ ${COMP_WORDS[i]} == = ]]; then :
    elif [[ $option ]]; then option=''
    elif [[ ${COMP_WORDS[i]} != --* ]]; then ((place++))
    elif _clove_offer "$command ${COMP_WORDS[i]}"; then option=${COMP_WORDS[i]}
    fi
  done
  words='' files=''
  [[ $word == -* ]] && place=-
  if ((COMP_CWORD == 1)); then words=')sh",
                     names, R"sh(--help --version'
  else _clove_offer "$command ${option:-$place}"
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word"; [[ $files ]] && compgen -f -- "$word")
}
complete -o filenames -F _clove clove
)sh");
}

std::string zsh_completion() {
  std::string names;
  std::string cases;
  for (const Command* command : all_commands()) {
    names += fmt::format("    '{}:{}'\n", command->name, zsh_text(command->summary));
    cases += fmt::format("  {}) _arguments '--help[describe this command]'", command->name);
    for (const Parameter& parameter : command->details().parameters) {
      std::string spec =
          parameter.is_option()
              ? fmt::format("{}{}[{}]", parameter.name, parameter.value_name.empty() ? "" : "=",
                            zsh_text(parameter.help))
              : "";
      if (!parameter.is_option() || !parameter.value_name.empty())
        spec += fmt::format(":{}:{}", zsh_text(parameter.help), zsh_action(parameter));
      cases += fmt::format(" \\\n    '{}'", spec);
    }
    cases += " ;;\n";
  }
  return fmt::format(
      "#compdef clove\nif ((CURRENT == 2)); then\n  local -a names=(\n{}  )\n  _describe command "
      "names\n  return\nfi\nshift words\n((CURRENT--))\ncase $words[1] in\n{}esac\n",
      names, cases);
}

}  // namespace clove::cli
