// From samples and a brute force alone to a failure, with real programs.
#include "stressing.hpp"

namespace clove::test {
namespace {

class StressFromSamples : public Stressing {
 protected:
  // brute.c runs `common` and prints `right`, and mine.c prints `wrong`.
  void write_programs(std::string_view common, std::string_view right,
                      std::string_view wrong) const {
    for (const auto& [name, answer] : {std::pair{"brute.c", right}, {"mine.c", wrong}}) {
      write_c(name, fmt::format(R"({} printf("%lld\n", (long long)({}));)", common, answer),
              "long long a[200005];");
    }
  }

  // The answers are those of brute.c.
  void write_samples(const std::vector<std::string>& inputs) const {
    for (std::size_t i = 1; i <= inputs.size(); ++i) {
      write_test(std::to_string(i), inputs[i - 1], "");
      must(fmt::format("clove run brute.c tests/{0}.in >tests/{0}.ans", i));
    }
  }

  [[nodiscard]] std::string found(const std::string& filter) const {
    return values(command, filter);
  }

  const std::string command =
      "clove stress tests mine.c --reference brute.c --no-causes --cases 3000";
  static constexpr const char* reads_two = R"(long long n, k; scanf("%lld %lld", &n, &k);)";
  static constexpr const char* reads_a_list =
      R"(int n, ties = 0; long long sum = 0; scanf("%d", &n);
      for (int i = 0; i < n; ++i) scanf("%lld", a + i), sum += a[i], ties += i && a[i] == a[i - 1];)";
  static constexpr const char* numbers =
      R"((.input | split("\\s+"; "") | map(select(. != "") | tonumber)))";
};

TEST_F(StressFromSamples, AFailingSampleIsShownAsItIs) {
  write_programs(reads_two, "n + k", "n + k + (n != 5)");
  write_samples({"5 2\n", "60 50\n"});
  EXPECT_EQ(found(".input, .shape_source, .doubts"), R"(["60 50\n","samples",[]])");
  EXPECT_TRUE(says(sh(command), 1, "on the test 2"));
}

TEST_F(StressFromSamples, AFailureThatKeepsTheOrderOfTheSamplesComesFirst) {
  write_programs(reads_two, "n - k", "n - k + (k >= n || (n > 20 && k == n / 2))");
  write_samples({"5 2\n", "6 5\n", "8 3\n"});
  EXPECT_EQ(found(fmt::format("({} | .[1] < .[0])", numbers)), "[true]");

  write_programs(reads_two, "n - k", "n - k + (k >= n)");
  EXPECT_EQ(found(".verdict, (.doubts | length > 0)"), R"(["WA",true])");
  const Result result = sh(command);
  EXPECT_TRUE(says(result, 1, "\ndoubts\n"));
  EXPECT_TRUE(says(result, 1, "check the input against the statement"));
}

TEST_F(StressFromSamples, ValuesThatHappenToDifferAreTriedWithTies) {
  write_programs(reads_a_list, "sum", "sum + ties");
  write_samples({"3\n7 2 9\n", "4\n1 8 3 5\n", "5\n6 4 10 2 1\n"});
  EXPECT_EQ(found(".verdict"), R"(["WA"])");
}

TEST_F(StressFromSamples, ValuesThatHappenToBeAtMostTheLengthAreTriedLarge) {
  write_programs(reads_a_list, "a[0] * 100", "(int)(a[0] * 100)");
  write_samples({"3\n1 3 3\n", "5\n2 5 1 1 4\n", "4\n4 2 2 1\n"});
  EXPECT_EQ(found(".verdict"), R"(["WA"])");
}

TEST_F(StressFromSamples, ASavedGuessIsStillAGuess) {
  const char* const reads_n = R"(long long n; scanf("%lld", &n);)";
  write_programs(reads_n, "n * n", "(int)(n * n)");
  write_samples({"3\n", "12\n"});
  must("clove guess tests >saved; mv saved tests/input.shape");
  EXPECT_EQ(found(".verdict, .shape_source"), R"(["WA","samples"])");

  write_programs(reads_n, "n * n", "n * n");
  EXPECT_EQ(found(".verdict, .exhaustive"), R"(["AC",false])");
  const Result result = sh(command);
  EXPECT_TRUE(says(result, 0, "of a guessed shape."));
  EXPECT_TRUE(says(result, 0, "from the strictest guess to the widest"));
  EXPECT_TRUE(says(result, 0, "\nguessed shape\n  a in "));
}

TEST_F(StressFromSamples, GarbageThatTheReferenceReadsOutOfBoundsIsNoAnswer) {
  write_programs(
      std::string(reads_two) + "static struct { volatile int b[9], c[99]; } s = {{0}, {7, 7, 7}};",
      "k < 100 ? s.b[k] : 0", "0");
  write_samples({"5 2\n", "6 5\n", "8 3\n"});
  EXPECT_EQ(found(".verdict, .dropped > 0"), R"(["AC",true])");
}

TEST_F(StressFromSamples, TheShapeForShrinkFitsTheInputToo) {
  write_programs(std::string(reads_a_list) + "assert(n >= 2);", "n", "n + 1");
  write_samples({"2\n5 6\n", "3\n5 6 7\n"});
  write("in", "9\n9 8 7 6 5 4 3 2 999999999\n");
  EXPECT_EQ(values("clove shrink tests mine.c in --reference brute.c --no-causes",
                   R"(.input[:2], (.guessed_shape | contains(" in ")))"),
            R"(["2\n",true])");
}

}  // namespace
}  // namespace clove::test
