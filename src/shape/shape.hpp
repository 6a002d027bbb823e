// An input described the way a statement describes it. docs/shapes.md is the language.
#pragma once

#include <memory>

#include "choice/input_source.hpp"

namespace clove::shape {

inline constexpr std::size_t max_file_size = 1 << 20;

struct Syntax;

// A mistake in the shape is a text::Error that points at it, whenever it shows.
class Shape final : public choice::InputSource {
 public:
  Shape(const std::string& name, std::string_view bytes);

  [[nodiscard]] std::string generate(choice::Choices& choices) const override;
  std::vector<std::int64_t> recognise(numbers::TokenReader& reader) const override;
  [[nodiscard]] std::vector<std::string> warnings() const override;

  // One C++17 file: an input validator that exits with 42 or 43, as the ICPC package format asks.
  [[nodiscard]] std::string validator_source() const;

 private:
  std::shared_ptr<const Syntax> syntax_;
};

}  // namespace clove::shape
