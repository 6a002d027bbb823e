#include <algorithm>
#include <map>

#include "statement/markup.hpp"
#include "text/split.hpp"

namespace clove::statement {
namespace {

// Plain LaTeX, and the commands of olymp.sty (Polygon) and of problemtools.
class LatexReader {
 public:
  explicit LatexReader(std::string_view latex) : rest_(latex) {}

  Blocks read() {
    while (!rest_.empty()) {
      if (rest_[0] == '\\') {
        read_command();
      } else if (rest_[0] == '%') {
        take_through("\n");
      } else if (rest_.starts_with("\n\n")) {
        take(2);
        end_paragraph();
      } else {
        const char letter = take(1)[0];
        paragraph_ += letter == '\n' ? ' ' : letter;
      }
    }
    end_paragraph();
    return std::move(blocks_);
  }

 private:
  void read_command() {
    static const std::map<std::string_view, const char*> heading_commands{
        {R"(\InputFile)", "input"},  {R"(\OutputFile)", "output"},
        {R"(\Example)", "examples"}, {R"(\Examples)", "examples"},
        {R"(\Note)", "note"},        {R"(\Notes)", "note"},
        {R"(\Scoring)", "scoring"},  {R"(\Constraints)", "constraints"},
        {R"(\Explanation)", "note"}, {R"(\Interaction)", "interaction"}};
    const std::string_view command = take(std::max<std::size_t>(
        rest_.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", 1), 2));
    if (heading_commands.contains(command)) {
      add(Block::Kind::heading, heading_commands.at(command));
    } else if (command.ends_with("section") || command == R"(\problemname)" ||
               command == R"(\title)" || command == R"(\paragraph)") {
      if (rest_.starts_with('*')) take(1);
      add(Block::Kind::heading, argument());
    } else if (command == R"(\exmp)") {
      for (const char* heading : {"sample input", "sample output"}) {
        add(Block::Kind::heading, heading);
        add(Block::Kind::code, argument());
      }
    } else if (command == R"(\begin)") {
      begin(std::string(argument()));
    } else if (command == R"(\end)" || command == R"(\item)" || command == R"(\\)") {
      if (command == R"(\end)") argument();
      end_paragraph();
    } else if (command == R"(\documentclass)" || command == R"(\usepackage)") {
      take_through("}");
    } else {
      paragraph_ += command;
    }
  }

  void begin(const std::string& environment) {
    end_paragraph();
    if (environment == "verbatim" || environment == "lstlisting") {
      add(Block::Kind::code, take_through(R"(\end{)" + environment + "}"));
    } else if (environment == "problem") {
      add(Block::Kind::heading, argument());
      for (const char* label : {"input file: ", "output file: ", "time limit: ", "memory limit: "})
        add(Block::Kind::line, label + std::string(argument()));
    }
  }

  // What is between the next braces. Empty if no brace comes next.
  std::string_view argument() {
    take(rest_.find_first_not_of(" \n%"));
    if (!rest_.starts_with('{')) return {};
    std::size_t size = 1;
    for (int depth = 1; size < rest_.size() && depth > 0; ++size)
      depth += (rest_[size] == '{' ? 1 : 0) - (rest_[size] == '}' ? 1 : 0);
    return take(size).substr(1, std::max<std::size_t>(size, 2) - 2);
  }

  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  // Gives what came before `end`.
  std::string_view take_through(std::string_view end) {
    const std::string_view taken = take(rest_.find(end));
    take(end.size());
    return taken;
  }

  void end_paragraph() {
    if (!text::trimmed(paragraph_).empty())
      blocks_.push_back({.text = std::string(text::trimmed(paragraph_))});
    paragraph_.clear();
  }

  void add(Block::Kind kind, std::string_view text) {
    end_paragraph();
    blocks_.push_back({kind, std::string(text)});
  }

  std::string_view rest_;
  std::string paragraph_;
  Blocks blocks_;
};

}  // namespace

Blocks latex_blocks(std::string_view latex) { return LatexReader(latex).read(); }

}  // namespace clove::statement
