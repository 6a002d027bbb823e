#include "support/judging.hpp"

namespace clove::test {
namespace {

constexpr const char* adds = R"(int a, b; scanf("%d %d", &a, &b); printf("%d\n", a + b);)";

class Grade : public Judging {
 protected:
  Grade() {
    write_test("2", "2 2\n", "4\n");
    write_script("sum", "read a b; echo $((a + b))");
  }

  // Each row's verdict, or else its error. The exit code must be 0.
  [[nodiscard]] std::string verdicts(const std::string& arguments) const {
    return must(fmt::format(
        "clove grade {} --format json | jq -r '.submissions[] | .verdict // .error'", arguments));
  }

  void zip(const std::string& name, const std::string& files) const {
    must(fmt::format("python3 -m zipfile -c {} {}", name, files));
  }
};

TEST_F(Grade, GivesEachTheVerdictThatJudgeDoesInTheOrderGiven) {
  write_script("product", "read a b; echo $((a * b))");
  write_script("crash", "exit 3");
  write("broken.c", "int main( {");
  std::string judged;
  for (const char* name : {"./product", "broken.c", "./sum", "./crash"}) {
    judged += query(fmt::format("clove judge tests {}", name),
                    R"x("\(.verdict) \([.tests[] | select(.verdict == "AC")] | length)\n")x");
  }
  EXPECT_EQ(judged, "WA 1\nCE 0\nAC 2\nRTE 0\n");
  for (const char* jobs : {"1", "3", "16"}) {
    EXPECT_EQ(query(fmt::format("clove grade tests product broken.c sum crash --jobs {}", jobs),
                    R"x(.submissions[] | "\(.verdict) \(.passed)\n")x"),
              judged);
  }
  EXPECT_EQ(query("clove grade tests product", ".submissions[0] | .name, .tests, .failed_test"),
            "product21");
  EXPECT_TRUE(says(sh("clove grade tests broken.c"), 0, "broken.c:1:11: error:"));
}

TEST_F(Grade, FindsTheProgramAmongWhatStudentsHandIn) {
  write_c("mac/homework/src/my sum.c", adds);
  write("mac/__MACOSX/homework/src/._my sum.c", "junk");
  write("mac/homework/README.md", "# Sum");
  write_c("mac/homework/build/CMakeFiles/compiler_id.c", "");
  zip("mac.ZIP", "mac/*");
  must("mkdir platform; cp mac.ZIP platform; mkdir script; cp sum script");
  write("modules/solve.py", "from adder import add\nprint(add(*map(int, input().split())))\n");
  write("modules/adder.py", "def add(a, b):\n    return a + b\n");
  zip("modules.zip", "modules");
  write_c("linked/z.c", R"(int a, b; scanf("%d %d", &a, &b); printf("%d\n", add(a, b));)",
          "#include \"twice.c\"\nint add(int, int);");
  write("linked/add.c", "// Called from main().\nint add(int a, int b) { return a + b; }\n");
  write("linked/twice.c", "int twice(int a) { return 2 * a; }\n");
  EXPECT_EQ(verdicts("tests mac mac.ZIP platform script modules.zip linked/"),
            "AC\nAC\nAC\nAC\nAC\nAC\n");
}

TEST_F(Grade, WhatCannotBeRunIsARowWithItsReason) {
  write_c("two/a.c", adds);
  write_c("two/old/a.c", "");
  zip("two.zip", "two/*");
  write("scripts/a.py", "print(3)\n");
  write("scripts/b.py", "print(4)\n");
  write("essay/essay.pdf", "%PDF");
  write("damaged.zip", "PK");
  write("blank.c", "");
  must("mkdir nothing; mkfifo pipe.c");
  EXPECT_EQ(verdicts("tests two.zip scripts essay damaged.zip blank.c nothing pipe.c gone.c sum"),
            "it holds more than one program: a.c and old/a.c\n"
            "it holds more than one program: a.py and b.py\n"
            "it holds no source file that Clove knows, only essay.pdf\n"
            "damaged.zip: not a zip archive, or a damaged one\n"
            "blank.c is empty\n"
            "it holds no files\n"
            "it is neither a file nor a folder\n"
            "cannot read gone.c: No such file or directory\n"
            "AC\n");
  write("bad/a.c", "int main( {");
  zip("bad.zip", "bad");
  EXPECT_TRUE(says(sh("clove grade tests bad.zip"), 0, " bad.zip/bad/a.c:1:11: error:"));
}

TEST_F(Grade, ACheckerThatBreaksOnOneOutputCostsOnlyThatRow) {
  write_script("checker", R"(grep -q junk "$2" && exit 3; cmp -s "$2" "$3")");
  write_script("junk", "echo junk");
  const std::string rows = verdicts("tests junk sum --checker ./checker");
  EXPECT_TRUE(contains(rows, "exited with code 3"));
  EXPECT_TRUE(rows.ends_with("\nAC\n")) << rows;
  EXPECT_EQ(sh("clove grade no-such-problem sum").code, 2);
}

TEST_F(Grade, ShowsTheScoreWhereThereIsOne) {
  const std::string command =
      R"(cd "$SOURCE/examples/subtasks"; clove grade . submissions/{accepted/product.py,part*/narrow.c})";
  EXPECT_EQ(must(command + " --json | jq -c '[.submissions[].score]'"), "[100,40]\n");
  EXPECT_EQ(must(command + " --format csv | cut -d, -f2,5"), "verdict,score\nAC,100\nWA,40\n");
  EXPECT_TRUE(contains(must(command), "passed  score  slowest"));
  EXPECT_EQ(query("clove grade tests sum", R"(.submissions[0] | has("score"))"), "false");
}

TEST_F(Grade, MarksAVerdictThatChangesFromRunToRun) {
  write_c("coin.c", R"(int a, b; scanf("%d %d", &a, &b);
                       printf("%d\n", a + b + (getc(fopen("/dev/urandom", "r")) & 1));)");
  EXPECT_EQ(query("clove grade tests coin.c sum", R"jq(.submissions[] | "\(has("unstable")) ")jq"),
            "true false ");
  EXPECT_TRUE(says(sh("clove grade tests coin.c"), 0, "unstable: test "));
}

TEST_F(Grade, ASubmissionCanNeitherSpoilNorSpy) {
  const std::string tests = path("tests");
  write("in/honest.py", "import heapq\nprint(sum(map(int, heapq.nlargest(2, input().split()))))");
  write("in/heapq.py", "print(3)");
  write("in/imports.py", "import honest");
  write("in/includes.c", fmt::format("#include \"{}/right.c\"", tests));
  write_c("tests/right.c", adds);
  write_script(
      "in/overwrites",
      fmt::format("echo 0 | tee {0}/1.ans {0}/2.ans {0}/../in/honest.py; rm {0}/2.in", tests));
  write_script("in/reads", fmt::format("grep -q 1 && cat {0}/1.ans || cat {0}/2.ans", tests));
  write_script("in/tells", "echo x$SECRET");
  const std::string before = must("cat tests/* in/*");
  const std::string rows =
      must("SECRET=hush clove grade tests in/* --format csv | cut -d, -f1,2,8-");
  EXPECT_EQ(sh("cut -d, -f1,2", rows).out,
            "name,verdict\nin/heapq.py,WA\nin/honest.py,AC\nin/imports.py,RTE\nin/includes.c,CE\n"
            "in/overwrites,RTE\nin/reads,RTE\nin/tells,WA\n");
  EXPECT_FALSE(contains(rows, "hush"));
  EXPECT_EQ(must("cat tests/* in/*"), before);
  EXPECT_EQ(verdicts("tests in/reads --no-sandbox"), "AC\n");
}

TEST_F(Grade, NamesStayText) {
  must(R"(cp sum '=1+1,"x"'; cp sum $'red\e[31m\n')");
  EXPECT_TRUE(says(sh("clove grade tests =* --format csv"), 0, "\n\"'=1+1,\"\"x\"\"\",AC,2,2,"));
  for (const char* format : {"text", "csv", "json"}) {
    const std::string out = must(fmt::format("clove grade tests red* --format {}", format));
    EXPECT_EQ(out.find('\033'), std::string::npos) << out;
  }
}

// The program stands for one that the other cores slow down: only its first run is slow.
TEST_F(Grade, ATimeOutCountsOnlyIfItHappensAloneToo) {
  write_script("unlucky", fmt::format("mkdir '{}' && while :; do :; done; read a b; echo $((a+b))",
                                      path("mark").string()));
  write_script("loop", "while :; do :; done");
  EXPECT_EQ(verdicts("tests unlucky loop --jobs 2 --time-limit 0.1 --no-sandbox"), "AC\nTLE\n");
}

TEST_F(Grade, AfterCtrlCKeepsTheFinishedRowsAndBlamesNobody) {
  write_script("waits", fmt::format("touch '{}'; sleep 100", path("started").string()));
  EXPECT_EQ(
      sh(R"(clove grade tests sum waits sum --jobs 1 --time-limit 60 --no-sandbox --json >rows &
                  until test -e started; do sleep 0.02; done; kill $!; wait $! 2>/dev/null; echo $?
                  jq -r '.submissions[] | .verdict // .error' rows)")
          .out,
      "143\nAC\ngrading was interrupted\ngrading was interrupted\n");
}

}  // namespace
}  // namespace clove::test
