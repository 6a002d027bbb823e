#include "guess/guess.hpp"

#include "guess/samples.hpp"
#include "shape/shape.hpp"
#include "support/shell.hpp"
#include "support/sources.hpp"

namespace clove::test {
namespace {

std::string guess_from(const Texts& texts) { return guess::shape_for(samples_of(texts)); }

// The shape must also be able to make inputs.
void expect_guess(const Texts& samples, std::string_view expected) {
  const std::string text = guess_from(samples);
  EXPECT_EQ(without_comments(text), expected);
  expect_sound(shape::Shape("guess", text), 5);
}

TEST(Guess, CountsListsAndRowsByEarlierValues) {
  expect_guess({"3/70 20 50", "2/90 30"}, "n in 1..100; a[n] in 1..100");
  expect_guess({"4/70 20 70", "2/90"}, "n in 1..100; a[n-1] in 1..100");
  expect_guess({"2/70 20 70 9 9", "1/90 8 90"}, "n in 1..100; a[2*n+1] in 1..100");
  expect_guess({"5 2/70 20 70", "9 5/90 8 90 8", "8 6/50 50"},
               "n in 1..100, m in 1..100; require n-m >= 1; a[n-m] in 1..100");
  expect_guess({"2 3/70 20/50 10 50", "3 1/40 90 40/60"},
               "n in 1..100, m in 1..100; a[n] in 1..100; b[m] in 1..100");
  expect_guess({"2/3 50 10 50/1 70", "1/2 90 90"},
               "n in 1..100; repeat n { m in 1..100, a[m] in 1..100 }");
  expect_guess({"3/70/20 20/50 10 50", "2/90/30 30"},
               "n in 1..100; repeat j in 1..n { a[j] in 1..100 }");
}

TEST(Guess, FindsGrids) {
  expect_guess({"2 3/#../.##", "3 2/../#./##"},
               R"(n in 1..100, m in 1..100; repeat n { s[m] in "#." })");
  expect_guess({"2 3/010/110", "1 4/0111"},
               R"(n in 1..100, m in 1..100; repeat n { s[m] in "01" })");
  expect_guess({"XX./.../.XX", ".X./.X./.X."}, R"(repeat 3 { s[3] in ".X" })");
  expect_guess({"3 4/#..#/.#S./#...", "2 5/S..#./##..#"},
               R"(n in 1..100, m in 1..100; repeat n { s[m] in "#.S" }; )"
               R"(require sum(count(s, "S")) == 1)");
}

TEST(Guess, FindsSeveralTestsInAFile) {
  expect_guess({"3/2/70 70/1/50/3/20 90 20"},
               "t in 1..100; repeat t {; n in 1..100; a[n] in 1..100; }");
  expect_guess({"2/#../.../##./.##/#../###/.../..#"},
               R"(t in 1..100; repeat t {; repeat 4 { s[3] in "#." }; })");
  expect_guess({"2/70 70/1/50/3/20 90 20/0"},
               R"(repeat 1..100 {; n in 1..100; a[n] in 1..100; }; "0")");
  expect_guess({"70 20/10 50/30 30", "90 40", "20 60/80 10"},
               "repeat 1..100 { x in 1..100, y in 1..100 }");
}

TEST(Guess, FindsQueriesOfSeveralKinds) {
  expect_guess({"5/push 70/pop/push -20/pop/push 50"},
               R"(n in 1..100; repeat n {; one of {; "pop"; "push", x in -100..100; }; })");
  expect_guess({"4/1 70 20/2 50/1 30 90/2 80"},
               R"(n in 1..100; repeat n {; one of {; "1", x in 1..100, y in 1..100; )"
               R"("2", z in 1..100; }; })");
}

TEST(Guess, FindsTreesAndGraphs) {
  expect_guess({"5/1 2/3 2/2 4/5 4"}, "n in 2..100; tree n");
  expect_guess({"4/0 1 70/2 1 20/1 3 50"}, "n in 2..100; tree n from 0 with w in 1..100");
  expect_guess({"5/1 1 2 2", "4/1 2 1"}, "n in 1..100; p[i in 2..n] in 1..i-1");
  expect_guess({"4 4/1 2/3 2/3 4/4 1"}, "n in 2..100, m in 1..100; graph n m connected");
  expect_guess({"6 3/1 2/3 2/5 4"}, "n in 2..100, m in 1..100; graph n m");
  expect_guess({"4 3/1 2/2 1/3 4"}, "n in 2..100, m in 1..100; graph n m directed");
}

TEST(Guess, TellsSizesApartThatAreEqualByChance) {
  expect_guess({"5 5/70 20 70 10 30/1 2/3 2/2 4/5 4/1 5/2 3 80/1 2/2 5 40/1 3"},
               "n in 2..100, m in 1..100; a[n] in 1..100; tree n; repeat m {; one of {; "
               R"("1", x in 1..100; "2", y in 1..100, z in 1..100; }; })");
  expect_guess({"3 1/10 70 10/20 20 90", "2 1/50 50/30 30"},
               "n in 1..100, k in 1..n; a[n] in 1..100; b[n] in 1..100");
}

TEST(Guess, FindsQueriesAfterATree) {
  const std::string expected =
      "n in 2..100, m in 1..100; tree n; repeat m { x in 1..n, y in 1..n }";
  expect_guess({"4 2/1 2/2 3/2 4/3 4/1 3", "7 4/1 2/1 3/3 4/3 5/5 6/2 7/2 4/4 5/5 1/6 7"},
               expected);
  EXPECT_TRUE(
      contains(guess_from({"7 4/1 2/1 3/3 4/3 5/5 6/2 7/2 4/4 5/5 1/6 7"}), "tree n\nrepeat m {"));
  EXPECT_FALSE(contains(guess_from({"5/1 4/1 5/3 4/3 2/5 1"}), "tree"));
  expect_guess({"5 6/1 2/2 3/2 4/5 4/3 4/5 3/2 2/1 5/4 1/3 1"}, expected);
  expect_guess({"5 3/1/1/2/2/0/1/0/1/1/3 2/2 3/4 5", "4 2/1/2/1/1/0/0/1/1 4/2 2"},
               "n in 1..100, m in 1..100; repeat i in 2..n { p in 1..i-1 }; "
               "repeat n { x in 0..1 }; repeat m { y in 1..n, z in 1..n }");
  expect_guess({"4/1 1 1/1 0 0 1/3/get 1/pow 1/get 4", "2/1/0 1/3/pow 2/get 1/get 2"},
               "n in 1..100; p[i in 2..n] in 1..i-1; a[n] in 0..1; m in 1..100; repeat m {; "
               R"(one of {; "get", x in 1..100; "pow", y in 1..1000; }; })");
}

TEST(Guess, LooksPastAFirstTestThatFitsNearlyAnything) {
  EXPECT_TRUE(
      contains(guess_from({"3/2/1 1/1 2/4/1 2 1 2/1 2/2 3/3 4/5/1 1 0 1 2/1 2/2 3/3 4/3 5"}),
               "  tree n\n}"));
}

TEST(Guess, PrefersALayoutThatExplainsTheValues) {
  expect_guess({"3/3/010/101/2/11/10/4/1000/0011"},
               R"(t in 1..100; repeat t {; n in 1..100; s[n] in "01"; u[n] in "01"; })");
  expect_guess({"3 3/1 2 80/2 3 30/3 1 40"},
               "n in 2..100, m in 1..100; graph n m connected with w in 1..100");
}

TEST(Guess, BoundsRowsAndColumnsEachByItsOwnSide) {
  expect_guess({"5 4 5/1 2/5 4/3 3/2 1/4 2", "3 4 4/3 1/1 4/2 2/3 3"},
               "a in 1..1000, b in 1..1000, n in 1..100; repeat n { x in 1..a, y in 1..b }");
}

TEST(Guess, TakesASentenceForAnyNumberOfWords) {
  expect_guess({"the quick brown fox"}, "s[1..100] in /[a-z]{1,100}/");
  expect_guess({"7/the quick brown fox"}, "a in 1..1000; s[1..100] in /[a-z]{1,100}/");
}

TEST(Guess, TakesSpacesInAGridForCells) {
  const std::string expected = R"(n in 1..100, m in 1..100; repeat n { s[m] in " #" })";
  expect_guess({"3 4/# ##/#  #/####"}, expected);
  expect_guess({"3 2/ #/  /##", "2 3/# #/# #"}, expected);
  expect_guess({"5 3/# . #/. . #/# # #/. # ./# . .", "1 2/# ."},
               "n in 1..100, m in 1..100; repeat n { c[m] in /[#.]/ }");
}

TEST(Guess, TakesWordsInAnyScript) {
  expect_guess({"2/你好/世界", "1/好"}, "n in 1..100; repeat n { s in /(世|你|好|界){1,100}/ }");
  expect_guess({"naïve café été"}, "s[1..100] in /([a-z]|é|ï){1,100}/");
  expect_guess({"3/да 7/да 90/да 50"},
               "n in 1..100; repeat n { s in /(а|д){1,100}/, x in 1..100 }");
}

TEST(Guess, LeavesOutAnEmptySampleAndSaysSo) {
  EXPECT_EQ(guess_from({"2/70 20", " /", "1/50"}),
            "# Guessed from 2 samples, without 1 empty one. Check it against the statement, and "
            "correct the limits.\n"
            "n in 1..100     # a guess; seen: n 1..2\n"
            "a[n] in 1..100  # a guess; seen: a 20..70\n");
}

TEST(Guess, IsKnownByItsFirstLine) {
  const std::string shape = guess_from({"7"});
  EXPECT_TRUE(guess::is_guessed(shape));
  EXPECT_TRUE(guess::is_guessed("\uFEFF" + shape));
  EXPECT_FALSE(guess::is_guessed(shape.substr(shape.find('\n') + 1)));
  EXPECT_FALSE(guess::is_guessed("n in 1..9\n" + shape));
}

TEST(Guess, KeepsWhatIsUnlikelyToBeChance) {
  expect_guess({"3 2/70 20 70", "2 2/90 90", "4 1/50 10 50 30"},
               "n in 1..100, k in 1..n; a[n] in 1..100");
  expect_guess({"5 4/70 20 70 10 30/1 5/2 2/3 4/2 5"},
               "n in 1..100, m in 1..100; a[n] in 1..100; repeat m { l in 1..n, r in l..n }");
  expect_guess({"5/3 1 5 2 4", "4/2 4 1 3"}, "n in 1..100; p[n] in 1..n distinct");
  expect_guess({"5/3 1 5 3 1", "4/2 4 2 2"}, "n in 1..100; a[n] in 1..n");
  expect_guess({"5/10 30 30 70 90", "4/20 40 60 80"}, "n in 1..100; a[n] in 1..100 sorted");
  expect_guess({"6/0 1 1 0 1 0"}, "n in 1..100; a[n] in 0..1");
  expect_guess({"3/-70 20 0"}, "n in 1..100; a[n] in -100..100");
  expect_guess({"6/10 70/12 20/13 90/15 10/16 10/19 30"},
               "n in 1..100; repeat n { x in prev(x, 0)+1..100, y in 1..100 }");
}

TEST(Guess, DropsWhatMayWellBeChance) {
  expect_guess({"1 20", "3 8", "8 12"}, "a in 1..1000, b in 1..1000");
  expect_guess({"4/1/2/3/70"}, "n in 1..100; repeat n { x in 1..100 }");
  expect_guess({"3/20 50 70"}, "n in 1..100; a[n] in 1..100");
  expect_guess({"8/11 12 13 14 15 16 17 18"}, "n in 1..100; a[n] in 1..100");
}

TEST(Guess, DescribesWordsAndReals) {
  expect_guess({"5/LRRLR", "2/RL"}, R"(n in 1..100; s[n] in "LR")");
  expect_guess({"codeforces", "tour"}, R"(s[1..100] in "a-z")");
  expect_guess({"4/(())", "6/()(())"}, R"x(n in 1..100; s[n] in "()" balanced)x");
  expect_guess({"3/YES NO YES", "2/NO NO"}, "n in 1..100; s[n] in /NO|YES/");
  expect_guess({"12:21", "07:59"}, "s in /([01][0-9]|2[0-3]):[0-5][0-9]/");
  expect_guess({"123456789012345678901234", "7"}, "s in /[1-9][0-9]{0,99}/");
  expect_guess({"2/-0.5 1/0.25 30.1"},
               "n in 1..100; repeat n { x in -1..1 decimals 2, y in 1..100 decimals 1 }");
}

TEST(Guess, WidensRangesToRoundLimitsAndSaysWhatItSaw) {
  EXPECT_EQ(guess_from({"2 200000/7 987654321"}),
            "# Guessed from 1 sample. Check it against the statement, and correct the limits.\n"
            "n in 1..100, k in 1..2e5  # a guess; seen: n 2, k 200000\n"
            "a[n] in 1..1e9            # a guess; seen: a 7..987654321\n");
  expect_guess({"-9223372036854775807"}, "a in -9223372036854775807..9223372036854775807");
}

// Whatever the sizes, the layout of new inputs from the same source must be explained too.
TEST(Guess, AcceptsWhatOtherShapesMake) {
  for (const Path& folder : fs::directory_iterator(source_path("examples/shapes"))) {
    if (!fs::exists(folder / "input.shape")) continue;
    const shape::Shape source("source", os::read_file(folder / "input.shape"));
    for (std::uint64_t seed = 0; seed < 12; seed += 4) {
      std::vector<guess::Sample> samples;
      for (std::uint64_t i = 0; i < 3; ++i)
        samples.push_back({"in", source.generate_from(seed + i, {8})});
      const std::string text = guess::shape_for(samples);
      SCOPED_TRACE(text);
      const shape::Shape guessed("guess", text);
      for (const guess::Sample& sample : samples) values_in(guessed, sample.text);
      expect_sound(guessed, 3);
    }
  }
}

using GuessCommand = Shell;

TEST_F(GuessCommand, TakesFilesFoldersAndStandardInput) {
  write("p/1.in", "2\n70 70\n");
  write("p/1.ans", "not an input\n");
  write("p/deep/2.in", "3\n-5 20 -5\n");
  const std::string shape = must("clove guess p/1.in p/deep/2.in");
  EXPECT_EQ(without_comments(shape), "n in 1..100; a[n] in -100..100");
  EXPECT_EQ(must("clove guess p"), shape);
  EXPECT_EQ(must("cd p; zip -qr ../p.zip .; clove guess ../p.zip"), shape);
  EXPECT_EQ(must("clove guess p/1.in - <p/deep/2.in"), shape);
}

TEST_F(GuessCommand, OddFilesReadLikeCleanOnes) {
  const Result clean = sh("clove guess -", "2 3\nabc\ncab\n");
  EXPECT_TRUE(says(clean, 0, R"(repeat n { s[m] in "a-c" })"));
  for (const char* odd : {"2 3\r\nabc\r\ncab\r\n", "\uFEFF2 3\nabc\ncab", "2 3\rabc\rcab\r",
                          " 2\t3 \n\nabc  \ncab\n\n\n", "2\u00A03\nabc\ncab\n\x1a"}) {
    EXPECT_EQ(sh("clove guess -", odd), clean) << odd;
  }
  EXPECT_EQ(sh("iconv -t UTF-16 | clove guess -", "2 3\nabc\ncab\n"), clean);
}

TEST_F(GuessCommand, NamesTheLineWhereNothingFits) {
  write("1.in", "3\n10 20\n30 40\n50 60\n");
  write("2.in", "2\n10 20\n30 40\n");
  write("3.in", "4\n10 20\n30 40\n\n50 60 70\n80 90\n");
  EXPECT_TRUE(says(sh("clove guess ?.in"), 2, "3.in:5:1: cannot guess a shape: "));
  EXPECT_TRUE(says(sh("clove guess ."), 2, "3.in:5:1: cannot guess a shape: "));
  write("4.in", "1\nna\xEFve\n");
  EXPECT_TRUE(
      says(sh("clove guess 4.in"), 2, "4.in:2:3: a shape can describe only printable UTF-8"));
  write("5.in", " \n");
  EXPECT_TRUE(says(sh("clove guess 5.in"), 2, "5.in:1:1: this input is empty"));
  EXPECT_TRUE(says(sh("mkdir none; clove guess none"), 2, "there are no inputs"));
}

TEST_F(GuessCommand, LargeTestsGiveTheirOwnLimits) {
  write("big.shape",
        "n in 2..3000, q in 1..2000\na[n] in 1..1e9\ntree n\nrepeat q { l in 1..n, r in l..n }\n");
  EXPECT_EQ(
      without_comments(must("clove gen big.shape --size max --seed 1 | clove guess -")),
      "n in 2..3000, m in 1..2000; a[n] in 1..1e9; tree n; repeat m { l in 1..n, r in l..n }");
}

}  // namespace
}  // namespace clove::test
