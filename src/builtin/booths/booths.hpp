#pragma once

#include <clove/booths.hpp>

#include "builtin/common.hpp"

namespace clove::builtin::booths {

struct Limits {
  std::int64_t clubs;
  std::int64_t slots;
  std::int64_t contribution;
};

inline constexpr Limits contest_limits{100'000, 1'000'000'000, 1'000'000'000};
inline constexpr Limits library_limits{clove::booths::max_clubs, clove::booths::max_slots,
                                       clove::booths::max_contribution};

struct Input {
  std::int64_t slots;
  numbers::Numbers contributions;
};

Input read_input(numbers::TokenReader& reader, const Limits& limits);

class Booths final : public BuiltIn {
 public:
  [[nodiscard]] Facts facts() const override;
  void solve(text::Stream input, const numbers::ByteSink& answer) const override;
  [[nodiscard]] Rejection check(text::Stream input, text::Stream output) const override;
  [[nodiscard]] page::Document explain(text::Stream input, std::size_t most_rows) const override;

  [[nodiscard]] std::string generate(choice::Choices& choices) const override;
  std::vector<std::int64_t> recognise(numbers::TokenReader& reader) const override;
  [[nodiscard]] std::vector<NamedInput> aimed_tests() const override;
};

}  // namespace clove::builtin::booths
