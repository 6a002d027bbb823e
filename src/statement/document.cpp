#include "statement/document.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iterator>
#include <map>
#include <utility>

#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::statement {
namespace {

enum class Topic { legend, input, constraints, output, interaction, samples, in, out, other };

// In lower case, without spaces, digits and punctuation.
constexpr auto headings = std::to_array<std::pair<Topic, std::string_view>>({
    {Topic::legend,
     "description problem statement problemstatement problemdescription task legend "
     "题目描述 題目描述 题意翻译 题目背景 問題文 условие 문제"},
    {Topic::input,
     "input theinput inputformat inputspecification inputdata inputdescription "
     "输入 输入格式 输入描述 輸入格式 入力 Входныеданные Форматвходныхданных "
     "Форматввода entrada eingabe entrée wejście 입력"},
    {Topic::constraints,
     "constraints constraint limits restrictions inputconstraints 数据范围 "
     "数据规模与约定 制約 Ограничения restrições restricciones 제한"},
    {Topic::output,
     "output theoutput outputformat outputspecification outputdata "
     "outputdescription 输出 输出格式 输出描述 輸出格式 出力 Выходныеданные "
     "Форматвыходныхданных Форматвывода saída salida ausgabe sortie wyjście 출력"},
    {Topic::interaction, "interaction interactionprotocol Протоколвзаимодействия"},
    {Topic::samples,
     "example examples sample samples sampletests 样例 输入输出样例 Пример Примеры "
     "exemplo exemplos ejemplo ejemplos beispiel exemple przykład"},
    {Topic::in,
     "sampleinput exampleinput inputexample inputsample 输入样例 样例输入 入力例 "
     "входныеданные 예제입력"},
    {Topic::out,
     "sampleoutput exampleoutput outputexample outputsample outputforsampleinput "
     "输出样例 样例输出 出力例 выходныеданные 예제출력"},
    {Topic::other,
     "note notes explanation explanations sampleexplanation hint hints scoring "
     "subtasks source 说明 提示 说明提示 样例解释 输入输出格式 Примечание"},
});

std::optional<Topic> topic_of(const Block& block) {
  if (block.kind == Block::Kind::code || block.text.size() > 80) return std::nullopt;
  std::string key = text::lower_case(block.text);
  for (const char* noise : {"copy", "(stdin)", "(stdout)", "复制", "Скопировать", "：", "【", "】"})
    key = text::replaced(key, noise, "");
  std::erase_if(key, [](char byte) {
    return text::is_digit(byte) || std::string_view(" \t#*_:./[]").find(byte) != std::string::npos;
  });
  static const auto topics = [] {
    std::map<std::string, Topic> all;
    for (const auto& [topic, names] : headings) {
      for (const std::string& name : text::words_of(names)) all[name] = topic;
    }
    return all;
  }();
  return topics.contains(key) ? std::optional(topics.at(key)) : std::nullopt;
}

struct Section {
  Topic topic = Topic::legend;
  Blocks blocks = {};
};

// As in a heading "input" with "standard input" or "input.txt" below it.
bool names_a_file(std::string_view line) {
  const std::string name = text::lower_case(text::trimmed(line));
  return name.size() < 50 && (name.starts_with("standard ") || name.starts_with("стандартный ") ||
                              name == "stdin" || name == "stdout" || name.ends_with(".txt") ||
                              name.ends_with(".in") || name.ends_with(".out"));
}

std::vector<Section> sections_of(Blocks blocks) {
  std::vector<Section> sections(1);
  bool has_format = false;
  bool is_past_format = false;  // from here on, "Input" and "Output" head samples
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    std::optional<Topic> topic = topic_of(blocks[i]);
    const Topic current = sections.back().topic;
    const bool is_either = topic == Topic::input || topic == Topic::output;
    if (is_either && current == Topic::legend && i + 1 < blocks.size() &&
        names_a_file(blocks[i + 1].text)) {
      blocks[i + 1].text.insert(0, topic == Topic::input ? "input file: " : "output file: ");
      continue;
    }
    if (is_either && is_past_format && (has_format || current >= Topic::samples))
      topic = topic == Topic::input ? Topic::in : Topic::out;
    has_format |= topic == Topic::input;
    is_past_format |= topic == Topic::samples || (has_format && topic == Topic::output);
    if (!topic && blocks[i].kind == Block::Kind::heading && current >= Topic::in)
      topic = Topic::other;
    if (topic) {
      sections.push_back({*topic});
    } else {
      sections.back().blocks.push_back(std::move(blocks[i]));
    }
  }
  return sections;
}

bool is_blank(const Block& block) { return text::trimmed(block.text).empty(); }

bool reads_as_prose(std::string_view line) {
  line = text::trimmed(line);
  const bool ends_so = line.ends_with('.') || line.ends_with(':');
  const auto is_long_word = [](const std::string& word) {
    return word.size() > 2 && std::ranges::all_of(word, [](char byte) { return byte >= 'A'; });
  };
  return line.ends_with("。") ||
         std::ranges::count_if(text::words_of(line), is_long_word) >= (ends_so ? 2 : 6);
}

std::string as_test(std::string_view text) {
  const std::string spaced = text::replaced(text, "\u00A0", " ");
  const std::size_t first = spaced.find_first_not_of(" \t\n");
  if (first == std::string::npos) return "";
  const std::size_t start = spaced.rfind('\n', first) + 1;
  return spaced.substr(start, spaced.find_last_not_of(" \t\n") + 1 - start) + '\n';
}

// Its code blocks, or else its lines up to an explanation.
std::vector<std::string> tests_in(const Section& section) {
  std::vector<std::string> tests;
  for (const Block& block : section.blocks) {
    if (block.kind == Block::Kind::code) tests.push_back(as_test(block.text));
  }
  if (!tests.empty() || section.topic == Topic::samples) return tests;
  std::string lines;
  bool follows_gap = false;
  for (const Block& block : section.blocks) {
    if (follows_gap && section.topic == Topic::out && reads_as_prose(block.text)) break;
    if (lines.empty() && (is_blank(block) || text::trimmed(block.text) == "Copy")) continue;
    lines += block.text + '\n';
    follows_gap = is_blank(block);
  }
  if (!lines.empty()) tests.push_back(as_test(lines));
  return tests;
}

void read_samples(const std::vector<Section>& sections, Document& document) {
  std::vector<std::string> inputs;
  std::vector<std::string> answers;
  bool awaits_input = false;  // in a table, both headings come before both texts
  for (const Section& section : sections) {
    if (section.topic < Topic::samples || section.topic == Topic::other) continue;
    const std::vector<std::string> tests = tests_in(section);
    if (section.topic == Topic::samples || (awaits_input && tests.size() > 1)) {
      for (std::size_t i = 0; i + 1 < tests.size(); i += 2) {
        inputs.push_back(tests[i]);
        answers.push_back(tests[i + 1]);
      }
    } else if (!tests.empty()) {
      (section.topic == Topic::in ? inputs : answers).push_back(tests[0]);
    }
    awaits_input = section.topic == Topic::in && tests.empty();
  }
  if (inputs.size() != answers.size()) {
    document.warnings.push_back(fmt::format(
        "no samples were taken, because the statement has {} and {}",
        text::counted(inputs.size(), "sample input"), text::counted(answers.size(), "output")));
    return;
  }
  for (std::size_t i = 0; i < inputs.size(); ++i)
    document.samples.push_back({std::move(inputs[i]), std::move(answers[i])});
}

struct Unit {
  std::string_view start;
  double size;
};

// The first number after one of the labels, if a unit follows it.
std::optional<double> amount_in(std::string_view text, std::initializer_list<const char*> labels,
                                std::initializer_list<Unit> units) {
  for (const std::string_view label : labels) {
    const std::size_t start = text.find(label);
    if (start == std::string_view::npos) continue;
    const std::string near = text::replaced(text.substr(start + label.size(), 60), ",", ".");
    char* end = nullptr;
    const double number =
        std::strtod(&near[std::min(near.find_first_of("0123456789"), near.size())], &end);
    std::string_view rest = end;
    rest.remove_prefix(std::min(rest.find_first_not_of(" $*~"), rest.size()));
    for (const Unit unit : units) {
      if (rest.starts_with(unit.start)) return number * unit.size;
    }
  }
  return std::nullopt;
}

void read_limits(std::string_view all, Document& document) {
  document.seconds =
      amount_in(all, {"time limit", "时间限制", "時間制限", "по времени", "시간 제한"},
                {{"ms", 1e-3}, {"milli", 1e-3}, {"s", 1}, {"秒", 1}, {"сек", 1}, {"초", 1}});
  document.megabytes = amount_in(
      all, {"memory limit", "内存限制", "空间限制", "メモリ制限", "по памяти", "메모리 제한"},
      {{"k", 1.0 / 1024}, {"m", 1}, {"g", 1024}, {"мега", 1}, {"МБ", 1}});
}

std::string title_of(const Blocks& legend) {
  const auto can_be_title = [](const Block& block) {
    const std::string_view line = text::trimmed(block.text);
    return block.kind != Block::Kind::code && line.size() <= 100 && !line.ends_with('.') &&
           line.find(": ") == std::string_view::npos;
  };
  // A saved page has menus above its title, but the limits right below it.
  const Block* title = nullptr;
  const Block* previous = nullptr;
  for (const Block& block : legend) {
    if (is_blank(block)) continue;
    if (text::lower_case(block.text).find("time limit") < 10) {
      if (previous && can_be_title(*previous)) title = previous;
      break;
    }
    const bool is_first_heading =
        block.kind == Block::Kind::heading && (!title || title->kind != Block::Kind::heading);
    if (is_first_heading || (!previous && can_be_title(block))) title = &block;
    previous = &block;
  }
  return title ? std::string(text::trimmed(text::replaced(title->text, "**", ""))) : "";
}

std::string file_after(std::string_view label, const Blocks& legend) {
  for (const Block& block : legend) {
    if (!text::lower_case(block.text).starts_with(label)) continue;
    const std::string_view name = text::trimmed(std::string_view(block.text).substr(label.size()));
    if (names_a_file(name) && name.find('.') != std::string_view::npos) return std::string(name);
  }
  return "";
}

}  // namespace

Document document_of(std::string_view text) {
  Blocks blocks = blocks_of(text);
  std::string all;
  for (const Block& block : blocks) all += text::lower_case(block.text) + '\n';
  const std::vector<Section> sections = sections_of(std::move(blocks));

  Document document;
  for (const Section& section : sections) {
    const std::array parts{&document.legend, &document.input, &document.constraints,
                           &document.output};
    const auto part = static_cast<std::size_t>(section.topic);
    if (part < parts.size()) std::ranges::copy(section.blocks, std::back_inserter(*parts[part]));
    document.is_interactive |= section.topic == Topic::interaction;
  }
  for (const char* phrase : {"this is an interactive", "this problem is interactive"})
    document.is_interactive |= all.find(phrase) != std::string::npos;
  document.title = title_of(sections[0].blocks);
  document.input_file = file_after("input file:", document.legend);
  document.output_file = file_after("output file:", document.legend);
  read_limits(all, document);
  read_samples(sections, document);
  return document;
}

}  // namespace clove::statement
