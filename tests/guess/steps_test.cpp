#include <gtest/gtest.h>

#include <set>

#include "guess/samples.hpp"
#include "os/files.hpp"
#include "shape/shape.hpp"
#include "support/shell.hpp"
#include "support/sources.hpp"

namespace clove::test {
namespace {

using Constants = std::vector<std::int64_t>;

Texts step_shapes(const Texts& samples, const Constants& constants = {}) {
  Texts shapes;
  for (const guess::SearchStep& step : guess::Guess(samples_of(samples)).steps(constants))
    shapes.push_back(without_comments(step.shape));
  return shapes;
}

bool shape_accepts(const std::string& shape, std::string_view input) try {
  values_in(shape::Shape("step", shape), input);
  return true;
} catch (const text::FormatError&) {
  return false;
}

// Expects each input to be let in by a later step than the one before it.
void expect_entry_in_order(const Texts& samples, const Texts& inputs) {
  const std::vector<guess::SearchStep> steps = guess::Guess(samples_of(samples)).steps({});
  std::ptrdiff_t before = -1;
  for (const std::string& input : inputs) {
    const auto first = std::ranges::find_if(steps, [&input](const guess::SearchStep& step) {
      return shape_accepts(step.shape, with_line_ends(input));
    });
    ASSERT_NE(first, steps.end()) << input;
    EXPECT_GT(first - steps.begin(), before) << input;
    before = first - steps.begin();
  }
}

// Without the words that all doubts end in.
Texts broken_claims(const Texts& samples, std::string_view input) {
  Texts claims = guess::Guess(samples_of(samples)).doubts(with_line_ends(input));
  for (std::string& claim : claims)
    claim = text::replaced(claim, " in every sample, but not in this input", "");
  return claims;
}

TEST(GuessSteps, GoFromTheSamplesToTheUsualLimits) {
  EXPECT_EQ(step_shapes({"5 2", "6 5", "8 3"}),
            (Texts{"a in 5..8, b in 2..min(5, a-1)", "a in 5..1000, b in 2..a-1",
                   "a in 2..1000, b in 1..a-1", "a in 1..1000, b in 1..1000",
                   "a in 2..1e9, b in 1..a-1", "a in 1..1e9, b in 1..1e9"}));
}

TEST(GuessSteps, KeepTheLeastValuesAtFirst) {
  expect_entry_in_order({"2 2", "9 4", "5 30"}, {"2 30", "70 2", "1 1", "1000000 1"});
  expect_entry_in_order({"abba", "cab"}, {"bcc", "ccccccc", "a"});
}

TEST(GuessSteps, GiveUpWhatMayBeChance) {
  expect_entry_in_order({"4/3 1 5 2", "3/7 2 1", "3/1 3 2"}, {"3/2 1 3", "1/1", "2/1 1"});
  expect_entry_in_order({"5/3 1 5 3 1", "4/2 4 2 2"}, {"4/4 1 4 1", "2/9 1", "2/1000000000 1"});
  expect_entry_in_order({"4 4/1 2/3 2/3 4/4 1"}, {"4 4/1 3/3 2/2 4/4 1", "4 1/2 1", "2 1/1 1"});
  expect_entry_in_order({"4/(())", "6/()(())"}, {"4/()()", "2/()", "2/)("});
}

TEST(GuessSteps, GiveUpTheWeakerOfTwoBoundsFirst) {
  expect_entry_in_order({"5 4 3/1 2/5 3/3 1", "3 4 4/3 1/1 4/2 2/3 3"},
                        {"5 4 3/1 3/2 1/5 2", "5 4 1/1 4", "5 4 1/1 5"});
}

TEST(GuessSteps, NeverGiveUpWhatIsSure) {
  const Texts permutations = {"9/3 1 5 9 2 8 4 7 6", "12/12 3 1 10 5 9 2 11 8 4 7 6"};
  for (const std::string& shape : step_shapes(permutations))
    EXPECT_TRUE(contains(shape, "distinct"));
  for (const std::string& shape : step_shapes({"5/1 2/3 2/2 4/5 4"}))
    EXPECT_TRUE(contains(shape, "tree n"));
}

TEST(GuessSteps, WidenToTheConstantsOfTheSources) {
  const Texts shapes = step_shapes({"3/70 20 70"}, {0, 2, 777, 5005, 1'000'000'007});
  EXPECT_EQ(Texts(shapes.end() - 3, shapes.end()),
            (Texts{"n in 1..777; a[n] in 1..777", "n in 1..5000; a[n] in 1..5000",
                   "n in 1..5000; a[n] in 1..1e9"}));
}

TEST(GuessSteps, KeepWideInputsWithinBounds) {
  EXPECT_EQ(step_shapes({"2/2/70 70/3/20 90 20"}).back(),
            "t in 1..100; repeat t {; n in 1..2e5; a[n] in 1..1e9; }; require sum(n) <= 2e5");
  EXPECT_EQ(step_shapes({"2/.#/##", "3/#../.#./###"}).back(),
            R"(n in 1..2e5; require n*n <= 1e6; repeat n { s[n] in "#." })");
}

TEST(GuessDoubts, SayHowAnInputLeavesTheSamples) {
  const Texts pairs = {"5 2", "6 5", "8 3"};
  EXPECT_EQ(guess::Guess(samples_of(pairs)).doubts("5 5\n"),
            Texts{"b < a in every sample, but not in this input"});
  EXPECT_EQ(broken_claims(pairs, "7 4"), Texts{});
  EXPECT_EQ(broken_claims(pairs, "1 9"), (Texts{"b <= a", "a >= 5", "b <= 5"}));
  EXPECT_EQ(broken_claims(pairs, "7 4/1"),
            Texts{"line 2 of this input is like no line of the samples"});
  EXPECT_EQ(broken_claims({"3/70 20 50", "2/90 30"}, "2/20 20"), Texts{"a has no value twice"});
  EXPECT_EQ(broken_claims({"5/1 2/3 2/2 4/5 4"}, "5/1 2/2 1/3 4/4 5"),
            Texts{"the edges form a tree"});
  EXPECT_EQ(broken_claims({"codeforces", "tour"}, "z"),
            (Texts{"len(s) >= 4", R"(s is made of "c-for-u")"}));
}

// Every small input, against the rules as one would say them of these samples.
TEST(GuessDoubts, AreAbsentJustWithinTheFirstStep) {
  const guess::Guess guess(samples_of({"3 2", "5 4", "4 1"}));
  const std::string first = guess.steps({})[0].shape;
  for (int n = 1; n <= 6; ++n) {
    for (int k = 1; k <= 6; ++k) {
      const std::string input = fmt::format("{} {}\n", n, k);
      const bool is_like_samples = n >= 3 && n <= 5 && k < n;
      EXPECT_EQ(shape_accepts(first, input), is_like_samples) << input;
      EXPECT_EQ(guess.doubts(input).empty(), is_like_samples) << input;
    }
  }
}

TEST(GuessSteps, AcceptTheSamplesOfOtherShapesAndMakeInputs) {
  for (const Path& folder : fs::directory_iterator(source_path("examples/shapes"))) {
    if (!fs::exists(folder / "input.shape")) continue;
    const shape::Shape source("source", os::read_file(folder / "input.shape"));
    const std::vector<guess::Sample> samples = {{"1.in", source.generate_from(1, {6})},
                                                {"2.in", source.generate_from(2, {6})}};
    const std::vector<guess::SearchStep> steps = guess::Guess(samples).steps(Constants{1005});
    EXPECT_EQ(steps[0].change, "all that the samples show") << folder;
    std::set<std::string> seen;
    for (const guess::SearchStep& step : steps) {
      SCOPED_TRACE(step.shape);
      EXPECT_TRUE(seen.insert(step.shape).second);
      const shape::Shape shape("step", step.shape);
      for (const guess::Sample& sample : samples) values_in(shape, sample.text);
      values_in(shape, shape.generate_from(7, {6}));
    }
  }
}

}  // namespace
}  // namespace clove::test
