#include "guess/guess.hpp"

#include "guess/facts.hpp"
#include "guess/printing.hpp"
#include "guess/search.hpp"
#include "shape/shape.hpp"

namespace clove::guess {

std::string shape_for(const std::vector<Sample>& samples) {
  if (samples.empty()) throw text::Error("there are no inputs to guess a shape from");
  const Inputs inputs(samples);
  Outline outline(find_layout(inputs.all()), inputs.all());

  // Words and graphs go first, because they show which numbers are sizes.
  find_word_facts(outline);
  find_graphs(outline);
  find_ranges(outline);
  find_order(outline);
  find_totals(outline);
  std::string text = printed(outline);

  const shape::Shape shape("the guessed shape", text);
  for (const Input& input : inputs.all()) {
    numbers::TokenReader reader(input.name, text::source_of(input.text), numbers::Spacing::any);
    shape.recognise(reader);
  }
  return text;
}

}  // namespace clove::guess
