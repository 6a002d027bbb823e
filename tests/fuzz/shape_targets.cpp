#include "fuzz/targets.hpp"
#include "shape/shape.hpp"

namespace clove::test {
namespace {

// A shape, then maybe an input for it.
void fuzz_shapes(std::string_view bytes) {
  succeeds([bytes] {
    const shape::Shape shape("s", halves_of(bytes).first);
    const auto recognise = [&shape](std::string_view input, numbers::Spacing spacing) {
      numbers::TokenReader reader("in", text::source_of(input), spacing);
      return shape.recognise(reader);
    };
    succeeds([&] { recognise(halves_of(bytes).second, numbers::Spacing::any); });
    const std::string input = shape.generate_from(bytes.size(), {4});
    if (input.size() > 100'000) return;
    choice::Record record;
    require(
        succeeds([&] { record = choice::flat_record(recognise(input, numbers::Spacing::exact)); }),
        "a generated input is not valid");
    choice::Choices choices(record);
    require(shape.generate(choices) == input, "an input's values give another input");
  });
}

const FuzzTarget shapes_target("shapes", fuzz_shapes);

}  // namespace
}  // namespace clove::test
