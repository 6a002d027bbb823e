#include "judge/suite.hpp"

#include <map>
#include <set>

#include "builtin/statement.hpp"
#include "text/encoding.hpp"
#include "text/split.hpp"
#include "text/suggest.hpp"

namespace clove::judge {
namespace {

// Runs of digits are padded, so that "2" sorts before "10".
std::string natural_key(std::string_view name) {
  std::string key;
  for (std::string_view rest = name; !rest.empty();) {
    const std::size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
    if (digits > 0) key.append(256 - digits, '0');
    key += rest.substr(0, std::max<std::size_t>(digits, 1));
    rest.remove_prefix(std::max<std::size_t>(digits, 1));
  }
  return fmt::format("{}{}{}", key, '\0', name);
}

// The names that its answer may have; none if `file` is no input.
std::vector<std::string> answer_names(const Path& file) {
  const std::string stem = file.stem();
  if (stem.starts_with('.')) return {};
  if (file.extension() == ".in") return {stem + ".ans", stem + ".out"};
  if (file.extension() == ".IN") return {stem + ".ANS", stem + ".OUT"};
  if (file.extension() == ".txt" && stem.starts_with("input"))
    return {fmt::format("output{}.txt", stem.substr(5))};
  return {};
}

std::string numbered(std::string_view group, std::uint64_t number) {
  return fmt::format("{}{}{}", group, number < 10 ? "0" : "", number);
}

std::string read_clean(const Path& file) {
  return text::with_unix_lines(text::read_all(text::decoded(os::open_stream(file))));
}

}  // namespace

std::vector<TestCase> suite_of(const builtin::BuiltIn& problem) {
  std::vector<TestCase> suite;
  for (const builtin::Sample& sample : builtin::samples_of(problem)) {
    suite.push_back({fmt::format("sample/{}", suite.size() + 1), [sample] {
                       return Example{sample.input, sample.answer};
                     }});
  }
  const auto add = [&](const std::string& name, const std::function<std::string()>& make) {
    suite.push_back({name, [&problem, make] {
                       const std::string input = make();
                       return Example{input, problem.answer_to(input)};
                     }});
  };
  const auto add_aimed = [&](std::string_view group) {
    for (const auto& [name, make] : problem.aimed_tests()) {
      if (name.starts_with(group)) add(name, make);
    }
  };
  const auto add_generated = [&](std::string_view group, int count,
                                 std::int64_t (*length_of)(int)) {
    for (int i = 1; i <= count; ++i) {
      add(numbered(group, static_cast<std::uint64_t>(i)),
          [&problem, seed = suite.size(), length = length_of(i)] {
            return problem.generate_from(seed, {length});
          });
    }
  };
  add_aimed("edge/");
  // Small inputs can repeat, which tools that check an exported package refuse.
  std::set<std::string> seen;
  for (const TestCase& test : suite) seen.insert(test.load().input);
  for (std::uint64_t seed = 0, made = 0; made < 60; ++seed) {
    const std::string input =
        problem.generate_from(seed, {3 + static_cast<std::int64_t>(made) / 7});
    if (seen.insert(input).second)
      add(numbered("small/", ++made), [input] { return std::string(input); });
  }
  add_generated("medium/", 15, [](int i) -> std::int64_t { return 5 * i * i; });
  add_aimed("large/");
  add_generated("large/", 4, [](int) { return choice::Scale::unlimited; });
  return suite;
}

std::vector<TestCase> suite_in(const Path& folder) {
  std::map<std::string, TestCase> in_order;
  for (const Path& input : fs::recursive_directory_iterator(folder)) {
    const std::vector<std::string> names = answer_names(input);
    if (names.empty() || fs::is_directory(input)) continue;
    const auto answer = std::ranges::find_if(
        names, [&](auto& name) { return fs::exists(input.parent_path() / name); });
    if (answer == names.end()) {
      throw text::Error(fmt::format("{}: no answer beside it: expected {}",
                                    text::printable(input.string()),
                                    text::printable(text::listed(names, "or"))));
    }
    const Path name = input.lexically_relative(folder);
    in_order[natural_key(name.string())] = {Path(name).replace_extension(),
                                            [input, answer = input.parent_path() / *answer] {
                                              return Example{read_clean(input), read_clean(answer)};
                                            }};
  }
  if (in_order.empty()) {
    throw text::Error(fmt::format(
        "{}: no tests: expected x.in beside x.ans or x.out, or input1.txt beside output1.txt",
        text::printable(folder.string())));
  }
  std::vector<TestCase> suite;
  suite.reserve(in_order.size());
  for (auto& [key, test] : in_order) suite.push_back(std::move(test));
  return suite;
}

}  // namespace clove::judge
