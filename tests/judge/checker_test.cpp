// Checkers and validators: how they are called, and when they are believed.
#include "support/judging.hpp"

namespace clove::test {
namespace {

class Checkers : public Judging {
 protected:
  Checkers() {
    write_script("three", "echo 3");
    write_script("four", "echo 4");
  }

  // A testlib checker that is honest, but for what it does with the output 4.
  void write_checker(std::string_view on_four) const {
    write_script("checker",
                 fmt::format(R"(grep -qx 4 "$2" && {{ {}; }}; cmp -s "$2" "$3")", on_four));
  }

  [[nodiscard]] Result judge(const std::string& solution,
                             const std::string& checker = "checker") const {
    return sh(fmt::format("clove judge tests {} --checker {}", solution, checker));
  }
};

TEST_F(Checkers, TestlibsExitCodeDecides) {
  for (const auto& [code, ours] : {std::pair{0, 0}, {1, 1}, {2, 1}, {3, 2}}) {
    write_checker(fmt::format(
        R"sh(echo "saw $(cat "$1") / $(cat "$2") / $(cat "$3")" >&2; exit {})sh", code));
    EXPECT_TRUE(says(judge("four"), ours, code == 0 ? "AC" : "saw 1 2 / 4 / 3")) << code;
  }
}

TEST_F(Checkers, PartialPointsAreAWrongAnswer) {
  for (const auto& [words, code] : {std::pair{"partially correct (0) close", 0},
                                    {"partially correct (1) close", 1},
                                    {"partially correct (50) close", 50},
                                    {"points 12.5 close", 7}}) {
    write_checker(fmt::format("echo '{}' >&2; exit {}", words, code));
    EXPECT_EQ(
        query("clove judge tests four --checker checker", R"(.verdict, ": ", .tests[0].message)"),
        fmt::format("WA: {}", words));
  }
  write_checker("exit 7");
  EXPECT_TRUE(says(judge("four"), 2, "exited with code 7"));
}

TEST_F(Checkers, OneThatCannotTellOutputsApartIsRefused) {
  for (const auto& [body, message] :
       {std::pair{"exit 0", "cannot be trusted: it accepts junk"},
        {R"(test ! -s "$2" || cmp -s "$2" "$3")", "it accepts an empty output"},
        {"echo 0.0", "give --checker-style cms"},
        {"exit 43", "give --checker-style icpc"},
        {"exit 1", "rejects a test's own answer"}}) {
    write_script("checker", body);
    EXPECT_TRUE(says(judge("three"), 2, message)) << body;
  }
  write_script("checker", "exit 0");
  EXPECT_TRUE(says(sh("clove grade tests three four --checker checker"), 2, "accepts junk"));
  write("n.shape", "n in 1..9");
  EXPECT_TRUE(says(sh("clove stress n.shape four --reference three --checker checker --cases 3"), 2,
                   "accepts junk"));
}

TEST_F(Checkers, AnAnswerNeedNotBeAWholeOutput) {
  write_test("1", "1 2\n", "possible\n");
  write_script("checker", R"sh(grep -qx 3 "$2" || { echo "not the sum: $(cat "$2")"; exit 1; })sh");
  EXPECT_TRUE(says(judge("three"), 0, "AC"));
  EXPECT_TRUE(says(judge("four"), 1, "not the sum: 4"));
}

TEST_F(Checkers, OtherStylesGetTheirOwnArguments) {
  write_script("icpc", R"(grep -qx '1 2' "$1" && cmp -s - "$2" && exit 42
                          echo differs >"$3/judgemessage.txt"; exit 43)");
  write_script("cms", R"(grep -qx 3 "$2" || exit 1; cmp -s "$2" "$3" && echo 1.0 && exit
                         echo differs >&2; grep -qx 4 "$3" && echo 0.5 || echo 0.0)");
  for (const char* style : {"icpc", "cms"}) {
    const std::string checker = fmt::format("{0} --checker-style {0}", style);
    EXPECT_TRUE(says(judge("three", checker), 0, "AC"));
    EXPECT_TRUE(says(judge("four", checker), 1, "differs"));
  }
  EXPECT_TRUE(says(judge("four", "cms --checker-style cms"), 1, "0.5 points"));
  EXPECT_TRUE(says(judge("four", "three --checker-style cms"), 2, "a score from 0 to 1"));
}

TEST_F(Checkers, ACrashIsNoVerdictButAFailedAssertionIs) {
  const std::string start =
      "import sys\nfound, right = (open(name).read() for name in sys.argv[2:])\n";
  write("check.py", start + "assert found == right");
  EXPECT_TRUE(says(judge("four", "check.py"), 1, "WA"));
  write("check.py", start + "if found != right: sys.exit(mesage)");
  EXPECT_TRUE(says(judge("four", "check.py"), 2, "NameError"));
  write("check.py", start + "assert fuond == right");
  EXPECT_TRUE(says(sh("clove grade tests three --checker check.py"), 2, "NameError"));
}

TEST_F(Checkers, AValidatorsCrashIsNoRefusal) {
  write("n.shape", "n in 1..9");
  for (const auto& [body, code] : {std::pair{"exit 1", 1},
                                   {"kill -ABRT $$", 1},
                                   {"kill -SEGV $$", 2},
                                   {"no-such-command", 2}}) {
    write_script("validator", body);
    EXPECT_EQ(sh("clove validate n.shape --validator validator", "5\n").code, code) << body;
  }
}

}  // namespace
}  // namespace clove::test
