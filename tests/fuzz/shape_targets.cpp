#include "fuzz/targets.hpp"
#include "shape/shape.hpp"

namespace clove::test {
namespace {

// Nothing if it is not valid.
std::optional<std::string> replayed(const shape::Shape& shape, std::string_view input,
                                    numbers::Spacing spacing = numbers::Spacing::exact) {
  choice::Record record;
  try {
    numbers::TokenReader reader("in", text::source_of(input), spacing);
    record = choice::flat_record(shape.recognise(reader));
  } catch (const text::FormatError& error) {
    require(text::printable(error.what()) == error.what(), "a message has control codes");
    return std::nullopt;
  }
  try {
    choice::Choices choices(record);
    return shape.generate(choices);
  } catch (const choice::DeadEnd&) {
    throw std::logic_error("the values of a valid input lead nowhere");
  }
}

void check_shape(std::string_view text, std::string_view input) {
  succeeds([&] {
    const shape::Shape shape("s", text);
    require(!shape.validator_source().empty(), "there is no validator");
    succeeds([&] {
      numbers::TokenReader reader("in", text::source_of(input), numbers::Spacing::any);
      shape.recognise(reader);
    });
    succeeds([&] {
      require(replayed(shape, input).value_or(std::string(input)) == input,
              "a given input's values give another input");
    });
    const std::string drawn = shape.generate_from(text.size() + input.size(), {4});
    if (drawn.size() > 100'000) return;
    require(replayed(shape, drawn) == drawn,
            "a drawn input is not valid, or its values give another");
    require(replayed(shape, drawn, numbers::Spacing::any) == drawn,
            "a valid input is read otherwise where any spacing will do");
  });
}

// A shape, then maybe an input for it.
void fuzz_shapes(std::string_view bytes) {
  check_shape(halves_of(bytes).first, halves_of(bytes).second);
}

// A pattern, then maybe a line for it.
void fuzz_patterns(std::string_view bytes) {
  check_shape(fmt::format("s in /{}/", halves_of(bytes).first), halves_of(bytes).second);
}

const FuzzTarget shapes_target("shapes", fuzz_shapes);
const FuzzTarget patterns_target("patterns", fuzz_patterns);

}  // namespace
}  // namespace clove::test
