#include "guess/sketch.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "guess/samples.hpp"

namespace clove::test {
namespace {

// Columns are called a, b, c in their order, and the turn #.
std::string sketched(const guess::SketchCount& count) {
  const auto name = [](std::size_t column) {
    return std::string{column == guess::SketchCount::turn ? '#' : static_cast<char>('a' + column)};
  };
  return text::replaced(text::replaced(count.formula, "{0}", name(count.operands[0])), "{1}",
                        name(count.operands[1]));
}

std::string sketched(const guess::Sketch& sketch, const std::vector<guess::SketchPart>& parts) {
  Texts lines;
  for (const guess::SketchPart& part : parts) {
    std::string& line = lines.emplace_back();
    for (const std::size_t index : part.columns) {
      const guess::SketchColumn& column = sketch.columns[index];
      line += static_cast<char>('a' + index);
      if (column.list) line += fmt::format("[{}]", sketched(*column.list));
    }
    if (part.kind == guess::SketchPart::Kind::line) continue;
    line = fmt::format(
        "{} {{{}}}", part.kind == guess::SketchPart::Kind::repeat ? sketched(part.turns) : "one of",
        sketched(sketch, part.body));
  }
  return fmt::to_string(fmt::join(lines, "; "));
}

void expect_sketches(const Texts& samples, const std::string& first, const Texts& others) {
  const std::vector<guess::Sketch> sketches = guess::sketches_for(samples_of(samples), 16);
  EXPECT_TRUE(std::ranges::is_sorted(sketches, {}, &guess::Sketch::cost));
  Texts found;
  for (const guess::Sketch& sketch : sketches) found.push_back(sketched(sketch, sketch.parts));
  EXPECT_EQ(found[0], first);
  for (const std::string& other : others) EXPECT_EQ(std::ranges::count(found, other), 1) << other;
}

TEST(GuessSketches, OfferEachWayToReadFewSamples) {
  expect_sketches({"3/1 2 3"}, "a; b[a]", {"a; bcd"});
  expect_sketches({"2 2/70 20"}, "ab; c[a]", {"ab; c[b]", "ab; cd"});
  expect_sketches({"3/70/20 20/50 10 50"}, "a; a {b[#]}", {});
  expect_sketches({"2 5 4 0 4"}, "a[5]", {"abcde"});
  expect_sketches({"4/1 70/2 50/1 30/2 80"}, "a; a {bc}", {"a; a {one of {bc; de}}"});
}

TEST(GuessSketches, KeepToACountOfTestsIfTheyCan) {
  const auto first_with_tests = [](const std::string& sample) {
    const guess::Sketch sketch = guess::sketches_for(samples_of({sample}), 16, true).at(0);
    return sketched(sketch, sketch.parts);
  };
  EXPECT_EQ(first_with_tests("1/3/70 20 50/2/1 3/2 1"), "a; a {b; c[b]; d; d {ef}}");
  EXPECT_EQ(first_with_tests("5/ab/cd/ab/cd/ef/gh/ab/cd/ef/gh"), "a; a {b; c}");
  EXPECT_EQ(first_with_tests("3/70 20 50"), "a; b[a]");
}

TEST(GuessSketches, HoldTheTokensAndWhatGivesTheirLength) {
  const guess::Sketch sketch = guess::sketches_for(samples_of({"3/101", "2/11"}), 1).at(0);
  EXPECT_EQ(sketch.columns.at(1).tokens, (Texts{"101", "11"}));
  EXPECT_EQ(sketched(sketch.columns[1].length.value_or(guess::SketchCount{})), "a");
}

}  // namespace
}  // namespace clove::test
