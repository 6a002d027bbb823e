#pragma once

#include <clove/mountain.hpp>

#include "builtin/common.hpp"

namespace clove::builtin::mountain {

struct Limits {
  std::int64_t peaks;
  std::int64_t height;
};

inline constexpr Limits contest_limits{100, 100};
inline constexpr Limits library_limits{clove::mountain::max_peaks, clove::mountain::max_height};

struct Input {
  std::int64_t raised;
  numbers::Numbers heights;
  std::int64_t lowerable = 0;  // how many peaks can be lowered, which is at least `raised`
};

Input read_input(numbers::TokenReader& reader, const Limits& limits);

class Mountain final : public BuiltIn {
 public:
  [[nodiscard]] Facts facts() const override;
  void solve(text::Stream input, const numbers::ByteSink& answer) const override;
  [[nodiscard]] Rejection check(text::Stream input, text::Stream output) const override;
  [[nodiscard]] page::Document explain(text::Stream input, std::size_t most_rows) const override;

  [[nodiscard]] std::string generate(choice::Choices& choices) const override;
  std::vector<std::int64_t> recognise(numbers::TokenReader& reader) const override;
  [[nodiscard]] std::vector<NamedInput> aimed_tests() const override;
};

}  // namespace clove::builtin::mountain
