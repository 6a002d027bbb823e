// Shrinking with real programs, which can be slow, endless or unreliable.
#include "support/judging.hpp"

namespace clove::test {
namespace {

class Minimise : public Judging {
 protected:
  Minimise() {
    write("list.shape", "n in 1..1000\na[n] in 1..1e9\n");
    write_reader("right.c", "");
    write("in", "9\n9 8 7 6 5 4 3 2 999999999\n");
  }

  // Prints n, after running `twist` on n and a.
  void write_reader(std::string_view name, std::string_view twist) const {
    write_c(name,
            fmt::format(R"(int n; scanf("%d", &n); for (int i = 0; i < n; ++i) scanf("%d", a + i);
                           {} printf("%d\n", n);)",
                        twist),
            "int a[1000], getentropy(void*, size_t);\n"
            "int one_in(unsigned odds) { unsigned x; getentropy(&x, 4); return x % odds == 0; }");
  }

  [[nodiscard]] std::string shrink(const std::string& options, const std::string& filter) const {
    return query("clove shrink list.shape a.c in --reference right.c " + options, filter);
  }
};

TEST_F(Minimise, ShrinkKeepsTheVerdictButStressTakesTheSmallestFailure) {
  write_reader("a.c", "assert(a[n - 1] < 5000); n += a[n - 1] == 2;");
  EXPECT_EQ(shrink("--no-causes", ".verdict, .input"), "RTE1\n5000\n");
  for (int seed = 1; seed <= 3; ++seed) {
    EXPECT_EQ(query(fmt::format("clove stress list.shape a.c --reference right.c --no-causes "
                                "--size max --seed {}",
                                seed),
                    ".verdict, .input"),
              "WA1\n2\n");
  }
}

TEST_F(Minimise, AFaultThatRarelyCrashesIsShrunkUnderTheSanitizer) {
  write_reader("a.c",
               "static volatile int b[4]; b[n < 4 ? n : 4] = 1; if (n >= 4 && one_in(2)) abort();");
  EXPECT_EQ(shrink("", ".verdict, .repeats, .sanitized, .causes[0].kind, .input"),
            "RTEtruetrueundefined-behaviour4\n1 1 1 1\n");
}

TEST_F(Minimise, ItEndsOnAnInputThatFailsEveryTime) {
  write_reader("a.c", "n += n >= 5 || one_in(3);");
  EXPECT_EQ(shrink("--no-causes", ".repeats, .input"), "true5\n1 1 1 1 1\n");
}

TEST_F(Minimise, TheUsersOwnBytesAreRun) {
  write_reader("a.c", "n += getchar() == '\\r';");
  write("in", "2\r\n5 6\r\n");
  EXPECT_EQ(shrink("--no-causes", ".verdict, .input"), "WA2\r\n5 6\r\n");
  EXPECT_TRUE(says(sh("clove shrink list.shape a.c in --reference right.c --no-causes"), 1,
                   "passes once the input is written tidily"));
}

TEST_F(Minimise, EveryCandidateMeetsTheValidator) {
  write_reader("a.c", "++n;");
  write_script("odd", "read n; test $n -ge 3 && test $((n % 2)) = 1");
  EXPECT_EQ(shrink("--no-causes --validator odd", ".input"), "3\n1 1 1\n");
  write("in", "2\n1 1\n");
  EXPECT_TRUE(says(sh("clove shrink list.shape a.c in --validator odd"), 2,
                   "cannot shrink in: the validator odd"));
}

TEST_F(Minimise, AGuessedShapeFitsTheInputAndIsShownWithItsCaveat) {
  write_test("1", "2\n5 6\n", "2\n");
  write_test("2", "3\n5 6 7\n", "3\n");
  write_reader("a.c", "++n;");
  write_reader("right.c", "assert(n >= 2);");
  const std::string command = "clove shrink tests a.c in --reference right.c --no-causes";
  EXPECT_EQ(query(command, R"(.input[:2], (.guessed_shape | contains(" in ")))"), "2\ntrue");
  EXPECT_TRUE(says(sh(command), 1, "check the input against the statement"));
}

TEST_F(Minimise, AnInputThatBarelyMeetsARequireIsRunAsItIs) {
  const std::string stack = "q in 1..100\nrepeat q { one of {\n\"pop\"\n\"push\", x in 1..9\n} }\n";
  write_script("pops", "test $(grep -c pop) -lt 7");
  write("a.shape", stack + "require sum(x) <= 5\n");
  const std::string seven_pops = "pop\npop\npop\npop\npop\npop\npop\n";
  write("in", "8\npop\n" + seven_pops);
  EXPECT_EQ(query("clove shrink a.shape pops in", ".input"), "7\n" + seven_pops);
  write("a.shape", stack + "require sum(x) <= 5 and sum(x) >= 1\n");
  write("in", "8\n" + seven_pops + "push 3\n");
  EXPECT_EQ(query("clove shrink a.shape pops in", ".input"), "8\n" + seven_pops + "push 1\n");
}

TEST_F(Minimise, EndlessOutputIsShrunk) {
  write_reader("a.c", R"(while (n > 1) printf("%999d", n);)");
  EXPECT_EQ(shrink("--no-causes --time-limit 9", ".verdict, .input"), "OLE2\n1 1\n");
}

TEST_F(Minimise, ATimeOutShowsBothTimes) {
  write_reader("a.c", "while (n > 1);");
  const Result result =
      sh("clove shrink list.shape a.c in --reference right.c --time-limit 0.2 --no-causes");
  EXPECT_TRUE(says(result, 1, "input\n  2\n  1 1\n"));
  EXPECT_TRUE(says(result, 1, " s, and the reference for 0."));
}

}  // namespace
}  // namespace clove::test
