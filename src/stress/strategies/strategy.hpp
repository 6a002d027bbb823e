// What the ways of choosing the next input have in common.
#pragma once

#include <optional>

#include "choice/input_source.hpp"

namespace clove::stress {

// An input to try.
struct Candidate {
  std::string input = {};
  choice::Record record = {};  // empty for a large input, or one that the source did not make
  choice::Choices::Shortfall shortfall = {};

  std::optional<std::uint64_t> generator_seed = {};  // in place of `input`
  std::optional<std::size_t> test = {};              // its number, if it is one of the problem's
  bool is_foreign = false;  // a test that the source would not make, or that has come before

  std::int64_t note = 0;  // from its strategy to itself
};

// The right output for an input, as two hashes.
struct Answer {
  std::uint64_t exact = 0;
  std::uint64_t kind = 0;  // the same for, say, any two numbers of five digits
};

Answer answer_of(std::string_view output);

// A strategy draws on nothing but its seed and what it is told, so that a search can be repeated.
class Strategy {
 public:
  virtual ~Strategy() = default;

  // One try, which may come to nothing.
  virtual std::optional<Candidate> propose() = 0;
  // Called once for each of its proposals. There is no answer if that was not run to the end.
  virtual void learn(const Candidate& /*own*/, std::optional<Answer> /*answer*/) {}
  [[nodiscard]] virtual bool finished() const { return false; }
};

std::uint64_t hash_of(std::string_view bytes);

// A fresh input. If the scale is more than the source will generate, a shorter one.
Candidate drawn(const choice::InputSource& source, std::uint64_t seed, choice::Scale scale);

// Whether the items of some list have lengths of their own, as the tests of one file do.
bool holds_several_tests(const choice::InputSource& source);

// The input that an edited record makes, if there is one within `most_steps`.
std::optional<Candidate> replayed(const choice::InputSource& source, const choice::Record& script,
                                  std::uint64_t seed, std::size_t most_steps);

// An input with its record, spaced as the source would space it. Nothing if it is not valid.
std::optional<Candidate> recognised(const choice::InputSource& source, std::string_view input);

}  // namespace clove::stress
