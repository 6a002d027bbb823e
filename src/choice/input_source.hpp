// Whatever can make and recognise the inputs of a problem.
#pragma once

#include <string>
#include <vector>

#include "choice/choices.hpp"
#include "numbers/token_reader.hpp"

namespace clove::choice {

// The input asked for is more than a source will generate.
class TooLarge : public text::Error {
 public:
  using text::Error::Error;
};

class InputSource {
 public:
  virtual ~InputSource() = default;

  // A valid input, with every decision taken from `choices`. May throw DeadEnd when they replay.
  [[nodiscard]] virtual std::string generate(Choices& choices) const = 0;

  // The values with which generate() makes the input that `reader` holds. Throws
  // text::FormatError if that input is not valid.
  virtual std::vector<std::int64_t> recognise(numbers::TokenReader& reader) const = 0;

  // What is legal in its description, but probably not meant. Each is safe for a terminal.
  [[nodiscard]] virtual std::vector<std::string> warnings() const { return {}; }

  // The families that suit this source, beside those of full_size_inputs().
  [[nodiscard]] virtual std::vector<FullSize> hard_families() const { return {}; }

  [[nodiscard]] std::string generate_from(std::uint64_t seed, Scale scale) const {
    Choices choices(seed, scale);
    return generate(choices);
  }
};

}  // namespace clove::choice
