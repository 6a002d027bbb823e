// A contestant's loop, inside a problem's folder.
#include "support/judging.hpp"

namespace clove::test {
namespace {

class Loop : public Judging {
 protected:
  Loop() {
    write("tests/input.shape", "a in 1..9, b in 1..9\n");
    write("tests/mine.c",
          "#include <stdio.h>\n#include <value.h>\nint main() { printf(\"%d\", VALUE + MORE); }");
    write("lib/value.h", "#define VALUE 1");
  }

  void write_config(std::string_view yaml) const { write("../config/clove/config.yaml", yaml); }
};

TEST_F(Loop, TheProblemIsTheSolutionsFolderAndBruteIsTheReference) {
  write("tests/three.py", "print(3)");
  write("tests/Brute.py", "print(sum(map(int, input().split())))");
  EXPECT_TRUE(says(sh("clove judge tests/three.py"), 0, "AC: 1 of 1"));
  EXPECT_TRUE(says(sh("cd tests; clove judge three.py --jobs 1"), 0, "AC: 1 of 1"));
  EXPECT_EQ(query("clove stress tests tests/three.py --no-causes", ".input"), "1 1\n");
  EXPECT_TRUE(says(sh("clove judge tests"), 2, "SOLUTION is required"));
  EXPECT_TRUE(says(sh("clove judge tests/three.py --job 1"), 2, "unknown option"));
  write("tests/brute.c", "");
  EXPECT_TRUE(
      says(sh("clove stress tests tests/three.py --cases 1"), 0, "could each be the reference"));
}

TEST_F(Loop, RunReadsTheSettingsBesideTheSolution) {
  write("tests/clove.yaml", "include: ../lib\nflags: -DMORE=4");
  EXPECT_EQ(sh("clove run tests/mine.c").out, "5");
}

TEST_F(Loop, TheUsersConfigComesLastAndOnlyForTheUsersOwnWork) {
  write_config("flags: -DMORE=2\ninclude: ../../work/lib\n");
  write("tests/three.py", "print(3)");
  EXPECT_TRUE(says(sh("clove judge tests/mine.c"), 0, "AC"));
  EXPECT_TRUE(says(sh("clove judge tests/three.py"), 0, "AC"));
  EXPECT_EQ(sh("clove run tests/mine.c --flags -DMORE=7").out, "8");
  EXPECT_EQ(query("clove grade tests tests/mine.c", ".submissions[0].verdict"), "CE");
  write_config("flags: {c: -DMORE=3, py: -O}\ninclude: [../../work/lib]\n");
  EXPECT_EQ(sh("clove run tests/mine.c").out, "4");
  write_config("flag: -O2");
  EXPECT_TRUE(says(sh("clove run tests/mine.c"), 2, "config.yaml:1:1: unknown key"));
  write_config("template: none.cpp");
  EXPECT_TRUE(says(sh("clove run tests/mine.c"), 2, "none.cpp is not a file"));
}

TEST_F(Loop, WatchRunsAgainAtEachSaveAndEndsAStaleRun) {
  write("tests/a.py", "import helper\nprint(helper.value)");
  write("tests/helper.py", "value = 4");
  EXPECT_EQ(sh(R"sh(clove judge tests/a.py --watch --json --time-limit 100 >results 2>notes &
      runs() { until test "$(grep -c "$1" notes)" = "$2"; do sleep 0.02; done; }
      runs Waiting 1
      echo 'value = 3' >new; mv new tests/helper.py; runs Waiting 2
      echo 'import time; time.sleep(500)' >tests/helper.py; runs '^--- run' 3
      echo 'value = 3' >tests/helper.py; runs Waiting 3
      echo 5 >tests/1.ans; runs Waiting 4
      kill $!; wait $! 2>/dev/null; echo $?
      jq -r 'select(.interrupted | not) | .verdict' results)sh")
                .out,
            "143\nWA\nAC\nAC\nWA\n");
}

}  // namespace
}  // namespace clove::test
