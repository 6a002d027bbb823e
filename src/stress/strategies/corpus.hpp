// The parents from which other inputs are made: the problem's tests, and rare finds.
#pragma once

#include <array>

#include "stress/strategies/strategy.hpp"

namespace clove::stress {

struct Parent {
  std::string input;
  choice::Record record;
  std::optional<Answer> answer = {};  // unknown for a fresh one
};

// Its size is bounded, however many inputs it is offered.
class Corpus {
 public:
  // With `stay_small`, children are hardly longer than their parents. The source must outlive this.
  Corpus(const choice::InputSource& source, std::uint64_t seed, bool stay_small)
      : source_(source), random_(seed), stay_small_(stay_small) {}

  static bool might_keep(const Candidate& candidate);
  // Keeps the input if it is a test, if its kind of answer is rare, or by luck.
  void offer(const Candidate& candidate, Answer answer);

  // Each kind of answer is about as likely as any other, so rare ones get more than their share.
  // Fresh if nothing is kept yet.
  Parent kept();
  // A kept one or a fresh small one.
  Parent any();

  [[nodiscard]] const std::vector<Parent>& tests() const { return tests_; }
  [[nodiscard]] const choice::InputSource& source() const { return source_; }
  [[nodiscard]] bool stay_small() const { return stay_small_; }

  // The input that an edit of a parent's record makes, if it makes one that is not too long.
  std::optional<Candidate> child(const choice::Record& edited);

 private:
  struct Kind {
    std::uint64_t inputs = 0;
    std::vector<Parent> examples;
  };

  Parent fresh();

  const choice::InputSource& source_;
  choice::Random random_;
  bool stay_small_;
  std::vector<Parent> tests_;
  std::array<Kind, 251> kinds_;  // by hash
  std::vector<const Kind*> used_;
};

// The places of the values that an edit can change. Unless `with_lengths`, not the lists' lengths.
std::vector<std::size_t> free_places(const choice::Record& record, bool with_lengths = false);

// One of `places`, which is not empty. A long list is picked no more often than a single value.
std::size_t pick_place(const choice::Record& record, const std::vector<std::size_t>& places,
                       choice::Random& random);

// Those of `places` whose range is that of `place`: mostly the same variable, or its like.
std::vector<std::size_t> places_like(const choice::Record& record, std::vector<std::size_t> places,
                                     std::size_t place);

}  // namespace clove::stress
