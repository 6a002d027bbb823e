#include <clove/booths.hpp>
#include <clove/gratitude.hpp>
#include <numeric>

#include "numbers/number_writer.hpp"
#include "support/shell.hpp"

namespace clove::test {
namespace {

using Solve = Shell;

TEST_F(Solve, AnswersTheSevenSamplesByteForByte) {
  const std::vector<std::array<std::string, 3>> samples{
      {"booths", "4 7\n2 1 4 3\n", "1 1 3 2\n"},
      {"booths", "9 27\n801 919 210 101 417 713 304 613 921\n", "4 4 2 1 3 4 2 3 4\n"},
      {"mountain", "3 2\n0 5 3 5 1 5 2\n", "0 5 3 4 1 4 2\n"},
      {"mountain", "1 1\n0 2 0\n", "0 1 0\n"},
      {"gratitude", "4 4\n1 2 3 2\n", "2 1 0 1\n"},
      {"gratitude", "2 3\n2 2 2\n", "3 0\n"},
      {"gratitude", "3 4\n1 2 3 1\n", "2 1 1\n"}};
  for (const auto& [problem, input, answer] : samples) {
    EXPECT_EQ(sh("clove solve " + problem, input), prints(answer));
    EXPECT_TRUE(contains(must("clove show " + problem), answer));
  }
}

TEST_F(Solve, TakesInputAsEditorsAndBrowsersLeaveIt) {
  for (const char* input :
       {"4 7\r\n2 1 4 3\r\n", "4 7\r2 1 4 3", "\n\n4\t7 2\n1\n\n4  3 \n\n", "\uFEFF4 7\n2 1 4 3\n",
        "4\u00A07\n2\u30001 4 3\n", "+4 007\n2 1 4 0000000000000000000000003\n", "4 7\n2 1 4 3\x1a",
        "4 7\r\n2 1 4 3\r\n\x1a"}) {
    EXPECT_EQ(sh("cat | clove solve booths -", input), prints("1 1 3 2\n")) << input;
  }
  for (const std::string encoding : {"UTF-16LE", "UTF-16BE"}) {
    const std::string command = "iconv -t " + encoding + " | clove solve booths";
    EXPECT_EQ(sh(command, "\uFEFF4 7\n2 1 4 3\n"), prints("1 1 3 2\n"));
    EXPECT_TRUE(says(sh(command, "4 7\n2 1 4 3\n"), 2, "UTF-16 without its byte order mark"));
  }
}

TEST_F(Solve, SaysWhereAnInputIsBad) {
  const std::vector<std::array<std::string, 3>> cases{
      {"booths", "", "1:1: the number of clubs: expected an integer, found the end of the input"},
      {"booths", "4 7\n2 1 4x 3\n", "2:5: contribution 3 of 4: expected an integer, found \"4x\""},
      {"booths", "2 7\n2\n",
       "3:1: contribution 2 of 2: expected an integer, found the end of the input"},
      {"booths", "2 7\n2 1 4\n", "2:5: expected the end of the input, found \"4\""},
      {"booths", "1 -7\n2\n",
       "1:3: the number of slots: expected 1 to 1000000000000000000, found -7"},
      {"booths", "1 7\n18446744073709551617\n",
       "2:1: contribution 1 of 1: expected 1 to 1000000000000000000, found 18446744073709551617"},
      {"booths", "1\u00A07\u3000\x1b[2J",
       "1:5: contribution 1 of 1: expected an integer, found \"\\x1b[2J\""},
      {"booths",
       "2 7\n1\x1a"
       "2",
       R"(2:1: contribution 1 of 2: expected an integer, found "1\x1a2")"},
      {"mountain", "1 2\n0 2 0\n", "1:3: the number of raised peaks: expected 1 to 1, found 2"},
      {"mountain", "2 1\n0 5 1 3 3\n",
       "2:9: height 5 of 5: position 4 is not a peak: it is level with its right neighbour"},
      {"mountain", "1 1\n3 2 0\n",
       "2:3: height 2 of 3: position 2 is not a peak: it is lower than its left neighbour"},
      {"mountain", "2 2\n0 5 1 2 0\n",
       "1:3: no answer exists: 2 peaks must be lowered, but only 1 can be"},
      {"gratitude", "2 2\n1 3\n", "2:3: press 2 of 2: expected 1 to 2, found 3"}};
  for (const auto& [problem, input, message] : cases) {
    write("in.txt", input);
    EXPECT_EQ(sh(fmt::format("clove solve {} in.txt", problem)), refuses("in.txt:" + message));
  }
  EXPECT_EQ(sh("clove solve booths none"), refuses("cannot read none: No such file or directory"));
  EXPECT_EQ(sh("clove solve booths ."), refuses("cannot read .: Is a directory"));
}

TEST_F(Solve, FindsABrokenPeakDeepInALongInput) {
  EXPECT_EQ(sh("(echo 400000 1; yes '0 2' | head -n 399999; echo 0 0 0) | clove solve mountain"),
            refuses("stdin:400001:3: height 800000 of 800001: position 800000 is not a peak: "
                    "it is level with its left neighbour"));
}

TEST_F(Solve, RefusesEmptyPromisesAndEndlessJunkInLittleMemory) {
#ifndef CLOVE_SANITIZED  // sanitizers reserve terabytes of address space
  const std::string limit = "ulimit -v 300000; ";
#else
  const std::string limit;
#endif
  EXPECT_EQ(sh(limit + "clove solve booths", "100000000 5\n1 2 3"),
            refuses("stdin:2:6: contribution 4 of 100000000: expected an integer, found the end of "
                    "the input"));
  EXPECT_TRUE(says(sh(limit + "clove solve gratitude", "100000000 3\n1 2 x"), 2, "press 3 of 3"));
  EXPECT_TRUE(says(sh(limit + "clove solve booths /dev/zero"), 2,
                   "1:1: the number of clubs: expected an integer"));
  EXPECT_TRUE(says(sh(limit + "clove solve booths <(echo 100000000 1; yes)"), 2,
                   "2:1: contribution 1 of 100000000"));
  EXPECT_TRUE(
      says(sh(limit + "yes 1 | clove solve booths"), 2, "4:1: expected the end of the input"));
  EXPECT_TRUE(
      says(sh(limit + "yes 0 | tr -d '\\n' | clove solve booths"), 2, "1:1: the number of clubs"));
}

TEST_F(Solve, ReportsAFailedWrite) {
  EXPECT_EQ(sh("clove gen booths --size max | head -c 6"), (Result{2, "100000", ""}));
  EXPECT_EQ(sh("clove solve booths >/dev/full", "1 1 1"),
            refuses("cannot write standard output: No space left on device"));
  EXPECT_EQ(sh("(echo 900000 5; seq 900000) | clove solve booths >/dev/full"),
            refuses("cannot write standard output: No space left on device"));
  EXPECT_EQ(sh("clove solve booths >&-", "1 1 1"),
            refuses("cannot write standard output: Bad file descriptor"));
}

TEST_F(Solve, WidensToSixtyFourBitsInMidListOnEveryPath) {
  must("(echo 700001 1000000000000000000; seq 700000; echo 1000000000000000000) >in");
  std::vector<std::uint64_t> contributions(700'001);
  std::iota(contributions.begin(), contributions.end(), 1);
  contributions.back() = booths::max_contribution;
  write("expected", numbers::line_of(booths::allocate(contributions, booths::max_slots)));
  for (const char* command : {"clove solve booths in", "cat in | clove solve booths",
                              "CLOVE_PORTABLE=1 clove solve booths in"}) {
    EXPECT_EQ(sh(fmt::format("{} | cmp - expected", command)), prints(""));
  }
}

TEST_F(Solve, PlaysPressesWhileItReadsButPrintsNothingForABadOne) {
  std::vector<std::uint64_t> presses(520'000);
  for (std::uint64_t i = 0; i < presses.size(); ++i) presses[i] = i * i / 7 % 9001 + 1;
  write("presses", numbers::line_of(presses));
  EXPECT_EQ(sh("(echo 9001 520000; cat presses) | clove solve gratitude"),
            prints(numbers::line_of(gratitude::count_messages(9001, presses))));
  EXPECT_EQ(sh("(echo 9001 520001; cat presses; echo 9002) | clove solve gratitude"),
            refuses("stdin:3:1: press 520001 of 520001: expected 1 to 9001, found 9002"));
}

// Long lists are solved and printed in parts, which a tie or a run of lowered peaks may straddle.
TEST_F(Solve, AnswersLongListsInParts) {
  must(R"(echo 'repeat() { yes "$2" | head -n $1; }; line() { paste -sd " "; }' >helpers)");
  const auto answers = [this](std::string_view problem, std::string_view input,
                              std::string_view answer) {
    return sh(fmt::format("source helpers; clove solve {} <({}) | cmp - <(({}) | line)", problem,
                          input, answer));
  };
  for (const int winners : {1, 131'072, 131'073, 200'001, 400'000}) {
    EXPECT_EQ(
        answers("booths", fmt::format("echo 800000 {}; repeat 400000 '8 9'", 400'000 + winners),
                fmt::format("repeat {} '1 1'; repeat {} '0 1'", winners, 400'000 - winners)),
        prints(""));
    EXPECT_EQ(answers("booths", fmt::format("echo 800000 {}; seq 800001 1600000", winners),
                      fmt::format("repeat {} 0; repeat {} 1", 800'000 - winners, winners)),
              prints(""));
    EXPECT_EQ(answers("mountain", fmt::format("echo 400000 {} 0; repeat 400000 '2 0'", winners),
                      fmt::format("echo 0; repeat {} '2 0'; repeat {} '1 0'", 400'000 - winners,
                                  winners)),
              prints(""));
  }
  EXPECT_EQ(answers("gratitude", "echo 800000 1 700000", "repeat 700000 0; echo 1; repeat 99999 0"),
            prints(""));
}

}  // namespace
}  // namespace clove::test
