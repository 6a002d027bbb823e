#include "builtin/statement.hpp"

#include "text/embedded.hpp"
#include "text/split.hpp"

namespace clove::builtin {

std::vector<Block> statement_of(const BuiltIn& problem) {
  std::vector<Block> blocks;
  bool in_block = false;
  for (const std::string_view line : text::lines_of(text::embedded(problem.file("statement.md")))) {
    const std::string_view marker = line.substr(0, line.find(' '));
    const Block::Kind kind = marker == "#"                                ? Block::Kind::title
                             : marker == "##"                             ? Block::Kind::heading
                             : marker == "-"                              ? Block::Kind::bullet
                             : marker.size() == 2 && marker.back() == '.' ? Block::Kind::numbered
                                                                          : Block::Kind::paragraph;
    if (kind != Block::Kind::paragraph) {
      blocks.push_back({kind, std::string(line.substr(marker.size() + 1))});
    } else if (in_block && !line.empty()) {
      blocks.back().text += fmt::format(" {}", text::trimmed(line));
    } else if (!line.empty()) {
      blocks.push_back({kind, std::string(line)});
    }
    in_block = !line.empty();
  }
  return blocks;
}

std::vector<Sample> samples_of(const BuiltIn& problem) {
  std::vector<Sample> samples;
  const std::string folder = fmt::format("examples/{}/", problem.facts().name);
  for (const auto& [path, input] : text::embedded_files()) {
    if (!path.starts_with(folder) || !path.ends_with(".in")) continue;
    const std::string answer_path = fmt::format("{}ans", path.substr(0, path.size() - 2));
    samples.push_back({std::string(input), std::string(text::embedded(answer_path))});
  }
  return samples;
}

std::string plain_statement(const BuiltIn& problem) {
  std::string page;
  Block::Kind previous = Block::Kind::title;
  int number = 0;
  for (const auto& [kind, marked_up] : statement_of(problem)) {
    const std::string words = text::replaced(marked_up, "$", "");
    number = kind == Block::Kind::numbered ? number + 1 : 0;
    const bool continues_list = kind == previous && kind != Block::Kind::paragraph;
    if (!continues_list && previous != Block::Kind::heading) page += '\n';
    if (kind == Block::Kind::title) {
      page += fmt::format("{} (time limit: {} s)\n", words, problem.facts().time_limit_seconds);
    } else if (kind == Block::Kind::heading) {
      page += fmt::format("{}\n{}\n", words, std::string(words.size(), '-'));
    } else {
      const std::string marker = number > 0                    ? fmt::format("{}. ", number)
                                 : kind == Block::Kind::bullet ? "- "
                                                               : "";
      page += text::wrapped(marker + words, marker.size());
    }
    previous = kind;
  }
  for (const auto& [input, answer] : samples_of(problem)) {
    page += fmt::format("\nSample input {}\n{}", ++number, text::indented(input, "    "));
    page += fmt::format("Sample output {}\n{}", number, text::indented(answer, "    "));
  }
  return page;
}

}  // namespace clove::builtin
