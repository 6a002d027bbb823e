#include "problems/statement.hpp"

#include "text/embedded.hpp"
#include "text/split.hpp"

namespace clove::problems {

using text::concat;
using Kind = Block::Kind;

std::vector<Block> statement_of(const Problem& problem) {
  std::vector<Block> blocks;
  bool in_block = false;
  for (const std::string_view line : text::lines_of(text::embedded(problem.file("statement.md")))) {
    const std::string_view marker = line.substr(0, line.find(' '));
    const Kind kind = marker == "#"                                ? Kind::title
                      : marker == "##"                             ? Kind::heading
                      : marker == "-"                              ? Kind::bullet
                      : marker.size() == 2 && marker.back() == '.' ? Kind::numbered
                                                                   : Kind::paragraph;
    if (kind != Kind::paragraph) {
      blocks.push_back({kind, std::string(line.substr(marker.size() + 1))});
    } else if (in_block && !line.empty()) {
      blocks.back().text += concat(' ', text::trimmed(line));
    } else if (!line.empty()) {
      blocks.push_back({kind, std::string(line)});
    }
    in_block = !line.empty();
  }
  return blocks;
}

std::vector<Sample> samples_of(const Problem& problem) {
  std::vector<Sample> samples;
  const std::string folder = concat("examples/", problem.facts().name, '/');
  for (const auto& [path, input] : text::embedded_files()) {
    if (!path.starts_with(folder) || !path.ends_with(".in")) continue;
    const std::string answer_path = concat(path.substr(0, path.size() - 2), "ans");
    samples.push_back({std::string(input), std::string(text::embedded(answer_path))});
  }
  return samples;
}

std::string plain_statement(const Problem& problem) {
  std::string page;
  Kind previous = Kind::title;
  int number = 0;
  for (const auto& [kind, marked_up] : statement_of(problem)) {
    const std::string words = text::replaced(marked_up, "$", "");
    number = kind == Kind::numbered ? number + 1 : 0;
    const bool continues_list = kind == previous && kind != Kind::paragraph;
    if (!continues_list && previous != Kind::heading) page += '\n';
    if (kind == Kind::title) {
      page += concat(words, " (time limit: ", problem.facts().time_limit_seconds, " s)\n");
    } else if (kind == Kind::heading) {
      page += concat(words, '\n', std::string(words.size(), '-'), '\n');
    } else {
      const std::string marker = number > 0             ? concat(number, ". ")
                                 : kind == Kind::bullet ? "- "
                                                        : "";
      page += text::wrapped(marker + words, marker.size());
    }
    previous = kind;
  }
  for (const auto& [input, answer] : samples_of(problem)) {
    page += concat("\nSample input ", ++number, '\n', text::indented(input, "    "));
    page += concat("Sample output ", number, '\n', text::indented(answer, "    "));
  }
  return page;
}

}  // namespace clove::problems
