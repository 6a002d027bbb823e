// Random letters never spell the word that a program looks for. This writes the strings of the
// sources, and pieces of the tests, into the words of an input. It edits the text, since a record
// does not know its letters, and keeps the result if the source recognises it.
#include <algorithm>

#include "stress/strategies/strategies.hpp"

namespace clove::stress {
namespace {

class OwnWords final : public Strategy {
 public:
  OwnWords(Corpus& corpus, const Constants& constants, std::uint64_t seed)
      : corpus_(corpus), words_(constants.words), random_(seed) {}

  std::optional<Candidate> propose() override {
    std::string input = corpus_.any().input;
    const std::string_view old = word_in(input);
    if (old.empty()) return std::nullopt;
    std::string word = random_.one_in(2) ? spliced(old) : joined(old);
    // The length may be printed elsewhere in the input, or be fixed.
    if (random_.one_in(2)) {
      word += old.substr(std::min(word.size(), old.size()));
      word.erase(random_.one_in(2) ? 0 : old.size(), word.size() - old.size());
    }
    if (corpus_.stay_small() && word.size() > std::max<std::size_t>(old.size(), 20))
      return std::nullopt;
    input.replace(static_cast<std::size_t>(old.data() - input.data()), old.size(), word);
    return recognised(corpus_.source(), input);
  }

 private:
  // Mostly one that is no number. Empty if the try falls on white space.
  std::string_view word_in(std::string_view input) {
    if (input.empty()) return {};
    const std::size_t start = random_.below(input.size());
    std::size_t at = input.find_first_not_of("0123456789-. \r\n", start);
    if (at == std::string_view::npos || random_.one_in(8)) at = start;
    if (text::is_space(input[at])) return {};
    const std::size_t begin = input.find_last_of(" \n", at) + 1;
    return input.substr(begin, input.find_first_of(" \r\n", at) - begin);
  }

  std::string_view part_of(std::string_view word, std::size_t longest) {
    if (word.empty()) return {};
    const std::size_t start = random_.below(word.size());
    return word.substr(start, 1 + random_.below(longest));
  }

  std::string_view piece(std::string_view old) {
    const std::vector<Parent>& tests = corpus_.tests();
    if (!tests.empty() && random_.one_in(3))
      return part_of(word_in(tests[random_.below(tests.size())].input), 8);
    if (words_.empty()) return part_of(old, 4);
    const std::string& word = words_[random_.below(words_.size())];
    return random_.one_in(6) ? part_of(word, word.size()) : word;
  }

  std::string spliced(std::string_view old) {
    const std::string_view added = piece(old);
    const std::size_t at = random_.below(old.size() + 1);
    return std::string(old).replace(at, random_.one_in(2) ? 0 : added.size(), added);
  }

  // A few pieces recur, with near misses and stray letters between them.
  std::string joined(std::string_view old) {
    const std::array<std::string_view, 2> pieces{piece(old), piece(old)};
    std::string word;
    for (std::size_t count = 1 + random_.below(7); count > 0; --count) {
      const std::string_view next = pieces[random_.one_in(4) ? 1 : 0];
      word += random_.one_in(4) ? part_of(old, 1) : random_.one_in(5) ? part_of(next, 3) : next;
    }
    return word;
  }

  Corpus& corpus_;
  const std::vector<std::string>& words_;
  choice::Random random_;
};

}  // namespace

std::unique_ptr<Strategy> own_words(const StrategyContext& given) {
  return std::make_unique<OwnWords>(given.corpus, given.constants, given.seeds.next());
}

}  // namespace clove::stress
