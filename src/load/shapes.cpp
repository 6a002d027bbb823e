#include "load/shapes.hpp"

#include "shape/shape.hpp"
#include "statement/statement.hpp"
#include "text/encoding.hpp"

namespace clove::load {
namespace {

using judge::ShapeSource;

constexpr const char* guess_name = "the guessed shape";

ShapeSource source_of_shape(std::string_view text) {
  if (!guess::is_guessed(text)) return ShapeSource::written;
  return text.starts_with("# Guessed from the statement") ? ShapeSource::statement
                                                          : ShapeSource::samples;
}

judge::Inputs inputs_of(const std::string& name, const std::string& text) {
  judge::Inputs inputs{.source = std::make_shared<shape::Shape>(name, text),
                       .shape = text,
                       .shape_source = source_of_shape(text)};
  if (inputs.is_guessed())
    inputs.guesses = [only = judge::GuessedShape{text, inputs.source}](auto) {
      return std::vector{only};
    };
  return inputs;
}

judge::Inputs from_statement(const ShapeClues& clues, const text::Observer& observer) {
  const statement::StatedShape stated = statement::shape_of(*clues.statement, clues.samples);
  const std::optional<judge::Inputs>& saved = clues.saved_guess;
  if (saved && saved->shape_source == ShapeSource::statement && saved->shape != stated.text) {
    observer.note(
        "input.shape is marked as a guess, so the statement is read in its place. If you have "
        "corrected it, delete its first line.");
  }
  judge::Inputs inputs = inputs_of(guess_name, stated.text);
  inputs.doubts = [doubts = stated.doubts](auto) { return doubts; };
  return inputs;
}

judge::Inputs from_samples(const ShapeClues& clues) {
  const guess::Guess guess(clues.samples);
  judge::Inputs inputs = inputs_of(guess_name, guess.shape());
  // What the user may have corrected is searched first.
  std::vector<judge::GuessedShape> first;
  if (const auto& saved = clues.saved_guess; saved && saved->shape != inputs.shape)
    first.push_back({saved->shape, saved->source, "as in input.shape"});
  inputs.guesses = [guess, first](std::span<const std::int64_t> constants) {
    std::vector<judge::GuessedShape> shapes = first;
    for (const auto& [text, change] : guess.steps(constants))
      shapes.push_back({text, std::make_shared<shape::Shape>(guess_name, text), change});
    return shapes;
  };
  inputs.doubts = std::bind_front(&guess::Guess::doubts, guess);
  return inputs;
}

}  // namespace

judge::Inputs read_shape(const Path& file, const std::string& shown_as) {
  return inputs_of(shown_as, text::plain_text(os::read_file(file, shape::max_file_size)));
}

judge::Inputs guess_shape(const Path& location, const ShapeClues& clues,
                          const text::Observer& observer) {
  try {
    if (clues.statement) return from_statement(clues, observer);
  } catch (const text::Error& error) {
    observer.warn(fmt::format("the statement gives no shape: {}", error.what()));
  }
  const std::optional<judge::Inputs>& saved = clues.saved_guess;
  if (saved && (saved->shape_source == ShapeSource::statement || clues.samples.empty()))
    return *saved;
  const std::string lack = text::printable(location.string()) + " has no input.shape";
  if (clues.samples.empty()) throw text::Error(lack + ", and no test to guess one from");
  try {
    return from_samples(clues);
  } catch (const text::Error& error) {
    if (saved) return *saved;
    throw text::Error(fmt::format("{}, and none could be guessed: {}", lack, error.what()));
  }
}

}  // namespace clove::load
