#include "shape/shape.hpp"

#include "shape/generator.hpp"
#include "shape/parser.hpp"
#include "shape/recogniser.hpp"
#include "shape/validator/source.hpp"
#include "text/encoding.hpp"
#include "text/split.hpp"

namespace clove::shape {
namespace {

// The message, then the line with a mark under the place.
[[noreturn]] void report(const Syntax& syntax, const ShapeError& error) {
  std::string message = text::FormatError(syntax.name, error.at, error.message).what();
  const std::vector<std::string_view> lines = text::lines_of(syntax.text);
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
  const auto syntax = std::make_shared<Syntax>();
  syntax->name = name;
  syntax->text = text::with_unix_lines(text::decoded(bytes));
  try {
    parse(*syntax);
  } catch (const ShapeError& error) {
    report(*syntax, error);
  }
  syntax_ = syntax;
}

std::string Shape::generate(choice::Choices& choices) const {
  try {
    return shape::generate(*syntax_, choices);
  } catch (const ShapeError& error) {
    if (choices.replaying()) throw choice::DeadEnd{};
    report(*syntax_, error);
  }
}

std::vector<std::int64_t> Shape::recognise(numbers::TokenReader& reader) const {
  try {
    return shape::recognise(*syntax_, reader);
  } catch (const ShapeError& error) {
    report(*syntax_, error);
  }
}

std::vector<std::string> Shape::warnings() const {
  constexpr std::size_t most = 10;
  std::vector<std::string> messages;
  for (const ShapeError& warning : syntax_->warnings) {
    if (messages.size() < most)
      messages.emplace_back(text::FormatError(syntax_->name, warning.at, warning.message).what());
  }
  return messages;
}

std::string Shape::validator_source() const { return shape::validator_source(*syntax_); }

}  // namespace clove::shape
