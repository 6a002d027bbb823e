#pragma once

#include "builtin/builtin.hpp"

namespace clove::builtin::gratitude {

class Gratitude final : public BuiltIn {
 public:
  [[nodiscard]] Facts facts() const override;
  void solve(text::Stream input, const numbers::ByteSink& answer) const override;
  [[nodiscard]] Fault check(text::Stream input, text::Stream output) const override;
  [[nodiscard]] page::Document explain(text::Stream input, std::size_t most_rows) const override;

  [[nodiscard]] std::string generate(choice::Choices& choices) const override;
  std::vector<std::int64_t> recognise(numbers::TokenReader& reader) const override;
  [[nodiscard]] std::vector<NamedInput> aimed_tests() const override;
};

}  // namespace clove::builtin::gratitude
