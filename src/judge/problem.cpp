#include "judge/problem.hpp"

#include <algorithm>
#include <cctype>

#include "text/split.hpp"

namespace clove::judge {
namespace {

// The words of a name, less numbers, single letters and those that any test's name may have.
std::vector<std::string> telling_words(std::string name) {
  std::ranges::replace_if(
      name, [](unsigned char byte) { return byte < 0x80 && std::isalpha(byte) == 0; }, ' ');
  std::vector<std::string> words = text::words_of(text::lower_case(name));
  std::erase_if(words, [](const std::string& word) {
    constexpr std::string_view usual =
        " test tests case cases testcase testcases testdata data in input inputs txt ";
    return word.size() == 1 || usual.find(' ' + word + ' ') != std::string_view::npos;
  });
  return words;
}

// A sample is published, so "not_a_sample" and "secret/sample1" are none.
bool is_named_a_sample(const Test& test) {
  bool is_sample = false;
  for (const Path& part : Path(test.name)) {
    const std::vector<std::string> words = telling_words(part);
    const auto count = [&words](std::initializer_list<std::string_view> wanted) {
      return std::ranges::count_if(
          words, [wanted](auto& word) { return std::ranges::count(wanted, word) > 0; });
    };
    if (count({"secret", "secrets", "hidden", "private"}) > 0) return false;
    is_sample =
        is_sample || (!words.empty() &&
                      std::ssize(words) == count({"sample", "samples", "example", "examples"}));
  }
  return is_sample;
}

}  // namespace

std::vector<Test> Problem::samples() const {
  std::vector<Test> found;
  std::ranges::copy_if(tests, std::back_inserter(found), is_named_a_sample);
  if (found.empty() && !tests.empty() && telling_words(tests.front().name).empty())
    found.push_back(tests.front());
  return found;
}

}  // namespace clove::judge
