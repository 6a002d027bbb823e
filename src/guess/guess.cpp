#include "guess/guess.hpp"

#include "guess/facts.hpp"
#include "guess/printing.hpp"
#include "guess/search.hpp"
#include "shape/shape.hpp"

namespace clove::guess {
namespace {

void check_against(const Inputs& inputs, const std::string& text) try {
  const shape::Shape shape("the guess", text);
  for (const Input& input : inputs.all()) {
    numbers::TokenReader reader(input.name, text::source_of(input.text), numbers::Spacing::any);
    shape.recognise(reader);
  }
} catch (const text::Error& error) {
  throw text::Error(
      fmt::format("cannot guess a shape: the best guess fails its check: {}", error.what()));
}

}  // namespace

std::string shape_for(const std::vector<Sample>& samples) {
  if (samples.empty()) throw text::Error("there are no inputs to guess a shape from");
  const Inputs inputs(samples);
  Outline outline(find_layout(inputs.all()), inputs.all());

  // Words and graphs go first, because they show which numbers are sizes.
  find_word_facts(outline);
  find_graphs(outline);
  find_ranges(outline);
  find_relations(outline);
  find_order(outline);
  find_totals(outline);
  std::string text = printed(outline);
  check_against(inputs, text);
  return text;
}

}  // namespace clove::guess
