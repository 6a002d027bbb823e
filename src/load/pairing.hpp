// Which files are tests, by their paths alone.
#pragma once

#include <string>
#include <vector>

namespace clove::load {

struct Pairing {
  struct Pair {
    std::string input;
    std::string answer;                           // empty if it has none
    std::vector<std::string> other_answers = {};  // such as `1.out` beside `1.ans`
  };

  std::vector<Pair> tests;          // in natural order: 2 before 10
  std::vector<std::string> strays;  // look like part of a test, but belong to none
};

// One rule: two paths are a test if they are the same but for the words that say "input" in one and
// "answer" in the other, in any letter case. So `1.in` goes with `1.ans`, `in/x.txt` with
// `out/x.txt`, and `01` with `01.a`.
Pairing pair_up(const std::vector<std::string>& paths);

// The input's path, less an extension that tells nothing.
std::string name_of_test(const std::string& input);

}  // namespace clove::load
