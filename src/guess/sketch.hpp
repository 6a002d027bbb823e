// The layouts that fit the samples, as plain values, for a reader that knows more than they show.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "guess/guess.hpp"

namespace clove::guess {

// Of a list's items, a word's characters or a repeat's turns.
struct SketchCount {
  static constexpr std::size_t turn = SIZE_MAX;  // as an operand: of the innermost repeat

  std::string formula = {};  // such as "{0}-1", "{0}*{1}" or "3"; empty if it is not printed
  std::array<std::size_t, 2> operands = {};  // places in Sketch::columns
  std::size_t fewest = 0;                    // that were seen
  std::size_t most = 0;
};

struct SketchColumn {
  enum class Type { integer, real, word, literal };  // a literal is a tag, a label or a sentinel

  Type type = Type::integer;
  std::optional<SketchCount> list = {};
  std::vector<std::string> tokens = {};    // the first 10,000 that it stands for
  std::optional<SketchCount> length = {};  // of each token, if an earlier value gives it
  std::string pattern = {};                // of words that an alphabet does not describe well
};

struct SketchPart {
  enum class Kind { line, repeat, one_of };

  Kind kind = Kind::line;
  std::vector<std::size_t> columns = {};
  std::vector<SketchPart> body = {};
  SketchCount turns = {};
};

struct Sketch {
  std::vector<SketchColumn> columns = {};  // in the order of the input
  std::vector<SketchPart> parts = {};
  double cost = 0;  // in bits
};

// At most `most`, the cheapest first. Throws as Guess does. With `counts_tests`, the first line is
// taken for the number of tests, if any such layout fits.
std::vector<Sketch> sketches_for(const std::vector<Sample>& samples, std::size_t most,
                                 bool counts_tests = false);

}  // namespace clove::guess
