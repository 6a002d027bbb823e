#include "shape/shape.hpp"

#include "shape/generating/generator.hpp"
#include "shape/generating/structures.hpp"
#include "shape/reading/recogniser.hpp"
#include "shape/reading/untidy.hpp"
#include "shape/syntax/parser.hpp"
#include "shape/validator/source.hpp"
#include "text/encoding.hpp"
#include "text/split.hpp"

namespace clove::shape {
namespace {

// The message, then the line with a mark under the place.
[[noreturn]] void report(const std::string& name, std::string_view shape, const ShapeError& error) {
  std::string message = text::FormatError(name, error.at, error.message).what();
  const std::vector<std::string_view> lines = text::lines_of(shape);
  const auto index = static_cast<std::size_t>(error.at.line - 1);
  if (index < lines.size() && lines[index].size() < 200) {
    message +=
        fmt::format("\n    {}\n   {}^", text::printable(text::replaced(lines[index], "\t", " ")),
                    std::string(static_cast<std::size_t>(error.at.column), ' '));
  }
  if (error.too_large) throw choice::TooLarge(message);
  throw text::Error(message);
}

}  // namespace

Shape::Shape(const std::string& name, std::string_view bytes) {
  const std::string shape = text::plain_text(bytes);
  try {
    analysis_ = std::make_shared<Analysis>(parse(name, shape));
  } catch (const ShapeError& error) {
    report(name, shape, error);
  }
}

std::string Shape::generate(choice::Choices& choices) const {
  try {
    return shape::generate(*analysis_, choices);
  } catch (const ShapeError& error) {
    if (choices.replaying()) throw choice::DeadEnd{};
    report(analysis_->syntax.name, analysis_->syntax.text, error);
  }
}

std::vector<std::int64_t> Shape::recognise(numbers::TokenReader& reader) const {
  try {
    if (reader.spacing() == numbers::Spacing::any) return recognise_untidy(*analysis_, reader);
    return shape::recognise(*analysis_, reader);
  } catch (const ShapeError& error) {
    report(analysis_->syntax.name, analysis_->syntax.text, error);
  }
}

std::vector<std::string> Shape::warnings() const {
  constexpr std::size_t most = 10;
  std::vector<std::string> messages;
  for (const ShapeError& warning : analysis_->syntax.warnings) {
    if (messages.size() < most)
      messages.emplace_back(
          text::FormatError(analysis_->syntax.name, warning.at, warning.message).what());
  }
  return messages;
}

std::vector<choice::FullSize> Shape::hard_families() const {
  return shape::hard_families(*analysis_);
}

std::string Shape::validator_source() const { return shape::validator_source(*analysis_); }

}  // namespace clove::shape
