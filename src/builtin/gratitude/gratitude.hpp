#pragma once

#include <clove/gratitude.hpp>

#include "builtin/common.hpp"

namespace clove::builtin::gratitude {

struct Limits {
  std::int64_t people;
  std::int64_t presses;
};

inline constexpr Limits contest_limits{1000, 1000};
inline constexpr Limits library_limits{clove::gratitude::max_people, clove::gratitude::max_presses};

struct Input {
  std::int64_t people;
  numbers::Numbers presses;
};

Input read_input(numbers::TokenReader& reader, const Limits& limits);

class Gratitude final : public BuiltIn {
 public:
  [[nodiscard]] Facts facts() const override;
  void solve(text::Stream input, const numbers::ByteSink& answer) const override;
  [[nodiscard]] Rejection check(text::Stream input, text::Stream output) const override;
  [[nodiscard]] page::Document explain(text::Stream input, std::size_t most_rows) const override;

  [[nodiscard]] std::string generate(choice::Choices& choices) const override;
  std::vector<std::int64_t> recognise(numbers::TokenReader& reader) const override;
  [[nodiscard]] std::vector<NamedInput> aimed_tests() const override;
};

}  // namespace clove::builtin::gratitude
