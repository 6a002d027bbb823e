// What the ways of choosing the next input have in common.
#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "choice/generated.hpp"
#include "judge/inputs.hpp"

namespace clove::stress {

// An input to try. It has no record if it is large, or if the source did not make it.
struct Candidate : choice::Generated {
  Candidate() = default;
  Candidate(choice::Generated generated) : Generated(std::move(generated)) {}

  const judge::GeneratorCall* generator = nullptr;  // in place of `input`
  std::uint64_t generator_seed = 0;
  std::optional<std::size_t> test;  // its number, if it is one of the problem's
  bool is_foreign = false;          // the source might not make it, or it has come before
  bool is_enumerated = false;       // it comes from the walk through all inputs

  bool awaits_answer = false;  // its strategy learns from it, though it has no record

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
  // Called once for each proposal that has a record or awaits its answer. There is no answer if
  // that was not run to the end.
  virtual void learn(const Candidate& /*own*/, std::optional<Answer> /*answer*/) {}
  [[nodiscard]] virtual bool finished() const { return false; }
};

std::uint64_t hash_of(std::string_view bytes);

}  // namespace clove::stress
