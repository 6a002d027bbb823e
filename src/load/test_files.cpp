#include "load/test_files.hpp"

#include <map>

#include "text/encoding.hpp"
#include "text/split.hpp"
#include "text/suggest.hpp"

namespace clove::load {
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

std::string read_clean(const Path& file) {
  return text::with_unix_lines(text::read_all(text::decoded(os::open_stream(file))));
}

}  // namespace

std::vector<judge::Test> tests_in(const Path& folder) {
  std::map<std::string, judge::Test> in_order;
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
    in_order[natural_key(name.string())] = {
        Path(name).replace_extension(), [input, answer = input.parent_path() / *answer] {
          return judge::Case{read_clean(input), read_clean(answer)};
        }};
  }
  if (in_order.empty()) {
    throw text::Error(fmt::format(
        "{}: no tests: expected x.in beside x.ans or x.out, or input1.txt beside output1.txt",
        text::printable(folder.string())));
  }
  std::vector<judge::Test> suite;
  suite.reserve(in_order.size());
  for (auto& [key, test] : in_order) suite.push_back(std::move(test));
  return suite;
}

}  // namespace clove::load
