#include "setter/test_suite.hpp"

#include <algorithm>

#include "setter/file_names.hpp"

namespace clove::setter {

void TestSuite::add(Entry entry) {
  std::erase_if(entries_, [&entry](const Entry& known) {
    return entry.section < known.section && known.test->input == entry.test->input;
  });
  if (find(entry.test->input) != nullptr) return;
  const auto place = std::ranges::upper_bound(entries_, entry.section, {}, &Entry::section);
  entries_.insert(place, std::move(entry));
}

const TestSuite::Entry* TestSuite::find(std::string_view input) const {
  const auto found =
      std::ranges::find_if(entries_, [input](auto& entry) { return entry.test->input == input; });
  return found == entries_.end() ? nullptr : &*found;
}

std::size_t TestSuite::count(Section section) const {
  return static_cast<std::size_t>(std::ranges::count(entries_, section, &Entry::section));
}

std::vector<judge::Test> TestSuite::tests() const {
  // Judges sort by name, so the numbers of a group have one width.
  const std::size_t samples = count(Section::sample);
  const std::size_t sample_width = std::to_string(samples).size();
  const std::size_t secret_width = std::max<std::size_t>(3, std::to_string(entries_.size()).size());
  std::vector<judge::Test> tests;
  for (const Entry& entry : entries_) {
    const std::size_t number = tests.size() + 1;
    tests.push_back({number <= samples ? fmt::format("sample/{:0{}}", number, sample_width)
                                       : fmt::format("secret/{:0{}}-{}", number - samples,
                                                     secret_width, portable_word(entry.label)),
                     [test = entry.test] { return *test; }});
  }
  return tests;
}

}  // namespace clove::setter
