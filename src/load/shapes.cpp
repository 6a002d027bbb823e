#include "load/shapes.hpp"

#include "shape/shape.hpp"
#include "text/encoding.hpp"

namespace clove::load {
namespace {

judge::Inputs inputs_of(const std::string& name, const std::string& text,
                        judge::ShapeSource source) {
  judge::Inputs inputs{
      .source = std::make_shared<shape::Shape>(name, text), .shape = text, .shape_source = source};
  if (inputs.is_guessed())
    inputs.guesses = [only = judge::GuessedShape{text, inputs.source}](auto) {
      return std::vector{only};
    };
  return inputs;
}

}  // namespace

judge::Inputs read_shape(const Path& file, const std::string& shown_as) {
  const std::string text = text::decoded(os::read_file(file, shape::max_file_size));
  return inputs_of(
      shown_as, text,
      text.starts_with("# Guessed") ? judge::ShapeSource::samples : judge::ShapeSource::written);
}

judge::Inputs guess_shape(const Path& location, const std::vector<guess::Sample>& samples) {
  const std::string lack = text::printable(location.string()) + " has no input.shape";
  if (samples.empty()) throw text::Error(lack + ", and no test to guess one from");
  try {
    return inputs_of("the guessed shape", guess::shape_for(samples), judge::ShapeSource::samples);
  } catch (const text::Error& error) {
    throw text::Error(fmt::format("{}, and none could be guessed: {}", lack, error.what()));
  }
}

}  // namespace clove::load
