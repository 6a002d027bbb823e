// Shapes guessed from sample inputs.
//
// The layout of lines and counts comes from a beam search for the shortest description (search.hpp;
// moves.hpp prices each clause in bits). An outline sorts the samples' tokens into its columns, and
// every rule that holds in them is listed with the evidence for it (rules.hpp). A shape is that
// outline, printed with some of the rules.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clove::guess {

struct Sample {
  std::string name;  // for messages
  std::string text;  // as an editor saved it
};

struct SearchStep {
  std::string shape;   // accepts every sample
  std::string change;  // for people, such as "without k < n"
};

class Guess {
 public:
  // Where no layout fits, a text::Error names the file and the line. Empty samples are left out.
  // The others may hold 20 million values in all.
  explicit Guess(const std::vector<Sample>& samples);

  // The likeliest shape: round limits, and the rules that are unlikely to be chance.
  [[nodiscard]] std::string shape() const;

  // Shapes to search in turn, no two alike. The first keeps to all that the samples show. The next
  // give up rules, the weakest first, and the last reach the usual limits and those among
  // `constants`, the integers in the programs' sources.
  [[nodiscard]] std::vector<SearchStep> steps(std::span<const std::int64_t> constants) const;

  // A sentence for each way in which `input` leaves what the samples show, the gravest first.
  [[nodiscard]] std::vector<std::string> doubts(std::string_view input) const;

 private:
  struct Evidence;

  std::shared_ptr<const Evidence> evidence_;
};

inline std::string shape_for(const std::vector<Sample>& samples) { return Guess(samples).shape(); }

// A shape is a guess, wherever it lies, while its first line starts with "# Guessed".
bool is_guessed(std::string_view shape);

}  // namespace clove::guess
