#include "load/pairing.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <optional>

#include "os/files.hpp"
#include "text/split.hpp"

namespace clove::load {
namespace {

enum class Role { input, answer };

struct Marker {
  std::string_view word;
  Role role;
};

// Where an input could have several answers, the earlier word wins. A single letter counts only
// between dots, and in a path that has no longer word.
constexpr auto markers = std::to_array<Marker>({
    {"in", Role::input},       {"inp", Role::input},       {"i", Role::input},
    {"input", Role::input},    {"inputs", Role::input},    {"ans", Role::answer},
    {"out", Role::answer},     {"ok", Role::answer},       {"sol", Role::answer},
    {"res", Role::answer},     {"a", Role::answer},        {"o", Role::answer},
    {"exp", Role::answer},     {"output", Role::answer},   {"outputs", Role::answer},
    {"expect", Role::answer},  {"expected", Role::answer}, {"answer", Role::answer},
    {"answers", Role::answer},
});

const Marker* marker_for(std::string_view word) {
  const auto found = std::ranges::find(markers, text::lower_case(word), &Marker::word);
  return found == markers.end() ? nullptr : &*found;
}

bool is_letter(char byte) { return std::isalpha(static_cast<unsigned char>(byte)) != 0; }

// "sampleInput_01" is "sample", "Input", "_" and "01". Together they make the path again.
std::vector<std::string> parts_of(std::string_view path) {
  std::vector<std::string> parts;
  char last = '/';
  for (const char byte : path) {
    const bool starts_word = last >= 'a' && last <= 'z' && byte >= 'A' && byte <= 'Z';
    const bool continues = (is_letter(last) && is_letter(byte) && !starts_word) ||
                           (text::is_digit(last) && text::is_digit(byte));
    if (!continues) parts.emplace_back();
    parts.back() += last = byte;
  }
  return parts;
}

bool is_plain_extension(std::string_view extension) {
  const std::string lower = text::lower_case(extension);
  return lower == "txt" || lower == "dat" || lower == "data" || marker_for(lower) != nullptr;
}

// As in `A.in1` and `A.ans_1`.
bool is_numbered_marker(std::string_view extension) {
  const std::vector<std::string> parts = parts_of(extension);
  return parts.size() > 1 && marker_for(parts[0]) != nullptr &&
         std::ranges::any_of(extension, text::is_digit);
}

std::string extension_of(const std::string& path) {
  const std::string dotted = Path(path).extension();
  return dotted.empty() ? "" : dotted.substr(1);
}

class Candidate {
 public:
  explicit Candidate(std::string file) : path(std::move(file)), parts_(parts_of(path)) {
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      if (parts_[i].size() > 1 && marker_for(parts_[i]) != nullptr) marked_.push_back(i);
    }
    if (marked_.empty()) mark_single_letter();
    if (!marked_.empty()) marker = marker_for(parts_[marked_.back()]);
  }

  [[nodiscard]] bool is_answer() const { return marker != nullptr && marker->role == Role::answer; }

  // What is left to tell it from other tests. Strict keys come first, so that `in_range.in` and
  // `range.in` stay apart.
  static constexpr int strictest = 0;
  static constexpr int loosest = 2;
  [[nodiscard]] std::string key(int looseness) const {
    std::vector<std::string> parts = parts_;
    if (looseness < loosest) {
      if (marker != nullptr) parts[marked_.back()] = '\0';
    } else {
      for (const std::size_t i : marked_) parts[i].clear();
      if (is_plain_extension(extension_of(path))) parts.back().clear();
      std::erase_if(
          parts, [](auto& part) { return part.find_first_not_of("/._- ") == std::string::npos; });
    }
    const std::string key = fmt::format("{}", fmt::join(parts, "/"));
    return looseness == strictest ? key : text::lower_case(key);
  }

  std::string path;
  const Marker* marker = nullptr;  // the one nearest the end

 private:
  // As in `01.a`, `I.1` and `task.i1`, but not in `a.txt`.
  void mark_single_letter() {
    const std::size_t size = parts_.size();
    if (is_numbered_marker(extension_of(path))) {
      marked_ = {size - parts_of(extension_of(path)).size()};
      return;
    }
    if (size < 3 || parts_[size - 2] != ".") return;
    if (marker_for(parts_.back()) != nullptr) {
      marked_ = {size - 1};
    } else if (text::is_digit(parts_.back()[0]) && marker_for(parts_[size - 3]) != nullptr) {
      marked_ = {size - 3};
    }
  }

  std::vector<std::string> parts_;
  std::vector<std::size_t> marked_;
};

// Runs of digits are padded, so that "2" sorts before "10".
std::string natural_key(const Pairing::Pair& test) {
  std::string key;
  for (const std::string& part : parts_of(test.input))
    key += text::is_digit(part[0]) ? fmt::format("{:0>256}", part) : part;
  return key + '\0' + test.input;
}

// Pairs what it can by keys of one looseness, and gives the rest.
std::vector<Candidate> pair_by_key(std::vector<Candidate> files, int looseness, Pairing& pairing) {
  std::ranges::stable_sort(files, std::less(), &Candidate::marker);
  std::map<std::string, std::array<std::vector<Candidate>, 2>> groups;
  for (Candidate& file : files)
    groups[file.key(looseness)][file.is_answer() ? 1 : 0].push_back(std::move(file));
  std::vector<Candidate> rest;
  for (auto& [key, group] : groups) {
    auto& [inputs, answers] = group;
    // `in1`, `out1`, `input1` and `output1` are two tests. Loose keys say too little for that.
    const bool match =
        inputs.size() == 1 || (inputs.size() == answers.size() && looseness < Candidate::loosest);
    const std::size_t pairs = match ? std::min(inputs.size(), answers.size()) : 0;
    for (std::size_t i = 0; i < pairs; ++i)
      pairing.tests.push_back({inputs[i].path, answers[i].path});
    for (std::vector<Candidate>& side : group)
      rest.insert(rest.end(), side.begin() + static_cast<std::ptrdiff_t>(pairs), side.end());
  }
  return rest;
}

}  // namespace

Pairing pair_up(const std::vector<std::string>& paths) {
  std::vector<Candidate> files;
  for (const std::string& path : paths) {
    const std::string extension = extension_of(path);
    if (extension.empty() || text::is_digit(extension[0]) || is_plain_extension(extension) ||
        is_numbered_marker(extension))
      files.emplace_back(path);
  }
  Pairing pairing;
  for (int looseness = Candidate::strictest; looseness <= Candidate::loosest; ++looseness)
    files = pair_by_key(std::move(files), looseness, pairing);
  std::map<std::string, std::size_t> test_with_key;
  for (std::size_t i = 0; i < pairing.tests.size(); ++i)
    test_with_key.emplace(Candidate(pairing.tests[i].answer).key(Candidate::loosest), i);
  for (const Candidate& file : files) {
    const bool is_numbered =
        std::ranges::all_of(Path(file.path).filename().string(), text::is_digit);
    const auto rival = test_with_key.find(file.key(Candidate::loosest));
    if (file.is_answer() && rival != test_with_key.end()) {
      pairing.tests[rival->second].other_answers.push_back(file.path);
    } else if (file.is_answer()) {
      pairing.strays.push_back(file.path);
    } else if (file.marker != nullptr || is_numbered) {
      pairing.tests.push_back({file.path, ""});
    }
  }
  std::map<std::string, Pairing::Pair> in_order;
  for (const Pairing::Pair& test : pairing.tests) in_order[natural_key(test)] = test;
  std::ranges::transform(in_order, pairing.tests.begin(), [](auto& entry) { return entry.second; });
  std::ranges::sort(pairing.strays);
  return pairing;
}

std::string name_of_test(const std::string& input) {
  return is_plain_extension(extension_of(input)) ? Path(input).replace_extension().string() : input;
}

}  // namespace clove::load
