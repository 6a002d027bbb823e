// An input described the way a statement describes it. docs/shapes.md is the language.
//
// syntax/ parses it into a tree, and analysis/ works out the rest beside that tree. generating/ and
// reading/ go through it with the one walker of walking/. validator/ writes it out as C++, with the
// helpers in programs/. Other rooms include only the headers of this folder.
#pragma once

#include <memory>

#include "choice/input_source.hpp"
#include "shape/limits.hpp"

namespace clove::shape {

struct Analysis;

// A mistake in the shape is a text::Error that points at it, whenever it shows.
class Shape final : public choice::InputSource {
 public:
  Shape(const std::string& name, std::string_view bytes);

  [[nodiscard]] std::string generate(choice::Choices& choices) const override;
  std::vector<std::int64_t> recognise(numbers::TokenReader& reader) const override;
  [[nodiscard]] std::vector<std::string> warnings() const override;
  [[nodiscard]] std::vector<choice::FullSize> hard_families() const override;

  // One C++17 file: an input validator that exits with 42 or 43, as the ICPC package format asks.
  [[nodiscard]] std::string validator_source() const;

 private:
  std::shared_ptr<const Analysis> analysis_;
};

}  // namespace clove::shape
