// `export` and `verify` on a problem folder.
#include "support/judging.hpp"

namespace clove::test {
namespace {

class OwnProblem : public Judging {
 protected:
  OwnProblem() {
    write("sum/input.shape", "a in 1..1000, b in 1..1000\n");
    write("sum/statement.md", "# Sum\n\nPrint $a+b$.\n");
    write("sum/sample.in", "1 2\n");
    write("sum/sample.ans", "3\n");
    write_solution("right/add.c", "");
  }

  // Helper programs are slow to start.
  void keep_to_few_inputs() const { write("sum/input.shape", "a in 1..2, b in 1..2\n"); }

  // It prints `sum`, after `change` has had its say.
  void write_solution(const std::string& name, std::string_view change) const {
    write_c(
        "sum/" + name,
        fmt::format(R"(int a, b; scanf("%d %d", &a, &b); int sum = a + b; {} printf("%d\n", sum);)",
                    change));
  }

  [[nodiscard]] Result exported(const std::string& options = "") const {
    return sh("rm -rf p; clove export sum p --cases 3000 " + options);
  }

  // In each version, the package must verify and give these programs these verdicts.
  void expect_verdicts(const std::string& programs, const std::string& verdicts) const {
    for (const char* version : {"legacy", "2025-09"}) {
      ASSERT_TRUE(says(sh(fmt::format("rm -f p.zip; clove export sum p.zip --cases 50 "
                                      "--package-version {}",
                                      version)),
                       0, "wrote"));
      must("mv sum away");
      EXPECT_TRUE(says(sh("clove verify p.zip"), 0, " 0 failed, 0 skipped")) << version;
      EXPECT_EQ(must(fmt::format("clove grade p.zip {} --json | jq -j '.submissions[].verdict'",
                                 programs)),
                verdicts)
          << version;
      must("mv away sum");
    }
  }

  void expect_false_claim(std::string_view message) const {
    EXPECT_TRUE(says(exported(), 1, message));
    EXPECT_FALSE(fs::exists(path("p")));
    EXPECT_TRUE(says(sh("clove verify sum --cases 3000"), 1, message));
  }
};

TEST_F(OwnProblem, EachWrongSolutionGetsAShrunkTestAndItsClass) {
  write_solution("wrong/big a.c", "if (a >= 777) sum = 0;");
  write_solution("wrong/crash.c", "if (b >= 555) abort();");
  write_solution("wrong/mixed.c", "if (a >= 777) sum = 0; else if (b >= 555) abort();");
  write("sum/again.in", "1 2");
  write("sum/own.in", "40 2 \r\n\r\n");
  const Result result = exported();
  EXPECT_TRUE(says(result, 0, "defeated by secret/002-defeats-big-a\n"));
  EXPECT_TRUE(contains(result.err, "again repeats the input of sample"));
  EXPECT_EQ(must("cat p/data/secret/00[123]-*"), "42\n40 2\n778\n777 1\n556\n1 555\n");
  EXPECT_EQ(must("sort p/data/*/*.in | uniq -d"), "");
  EXPECT_EQ(must("cd p/submissions; echo */*"),
            "accepted/add.c run_time_error/crash.c run_time_error/mixed.c wrong_answer/big-a.c\n");
  EXPECT_TRUE(says(sh("clove verify p"), 0, " 0 failed, 0 skipped"));

  // Neither the number of jobs, the folder's name nor a package inside it changes a byte.
  must("mv sum other; mv p other; clove export other p --cases 3000 --jobs 1; diff -r p other/p");
  must(
      "clove export other q --cases 3000 --package-version 2025-09; ls "
      "q/submissions/rejected/mixed.c");
  EXPECT_TRUE(says(sh("clove verify q"), 0, " 0 failed, 0 skipped"));
}

TEST_F(OwnProblem, ASlowSolutionIsDefeatedByATimeOut) {
  write_solution("slow/stuck.c", "for (volatile int stuck = a > 900; stuck;) {}");
  EXPECT_TRUE(says(exported("--time-limit 0.25 --package-version 2025-09"), 0, "TLE"));
  EXPECT_TRUE(contains(read("p/problem.yaml"), "time_limit: 0.25\n  time_resolution: 0.25\n"));
  EXPECT_TRUE(fs::exists(path("p/submissions/time_limit_exceeded/stuck.c")));
}

TEST_F(OwnProblem, ASurvivorStopsIt) {
  write_solution("wrong/fine.c", "");
  expect_false_claim("wrong/fine.c survives");
  must("mv sum/wrong sum/slow");
  expect_false_claim("slow/fine.c survives");
  write_solution("slow/fine.c", "++sum;");
  expect_false_claim("slow/fine.c gets WA on the test sample");
}

TEST_F(OwnProblem, RightSolutionsThatDisagreeStopIt) {
  write_solution("right/other.c", "if (a >= 777) sum = 0;");
  expect_false_claim("right/other.c and right/add.c disagree\n\ninput\n  777 1\n");
  must("mv sum/right/other.c sum; echo reference: other.c >sum/clove.yaml");
  expect_false_claim("right/add.c and other.c disagree");
}

TEST_F(OwnProblem, ABadTestOfItsOwnStopsIt) {
  write("sum/sample.ans", "4\n");
  expect_false_claim("right/add.c gets WA on the test sample");
  write("sum/sample.in", "0 4\n");
  expect_false_claim("a test is not valid: sample:1:1:");
}

TEST_F(OwnProblem, RefusesWhatNoPackageCanHold) {
  EXPECT_TRUE(
      says(exported("--output-file sum.out"), 2, "a package has no input-file or output-file"));
  write("sum/wrong/broken.c", "int main( {");
  EXPECT_TRUE(says(exported(), 2, "broken.c:1:"));
  must("rm -r sum/right");
  EXPECT_TRUE(says(exported(), 2, "sum has no right solution"));
  EXPECT_FALSE(fs::exists(path("p")));
}

TEST_F(OwnProblem, TheToleranceAndLetterCaseCarryOver) {
  write_solution("right/add.c", R"(printf("Sum 0.5 ");)");
  write("sum/sample.ans", "Sum 0.5 3\n");
  write_script("near", "read a b; echo Sum 0.5001 $((a + b))");
  write_script("lower", "read a b; echo sum 0.5 $((a + b))");
  write("sum/clove.yaml", "tolerance: 1e-3\nname: 'No: \"sum\"'\n");
  expect_verdicts("near lower", "ACWA");
  write("sum/clove.yaml", "ignore-case: true\n");
  expect_verdicts("near lower", "WAAC");
}

TEST_F(OwnProblem, ACheckerAndAValidatorCarryOverWithTheirHeaders) {
  keep_to_few_inputs();
  write("lib/deep/slack.h", "#include \"../one.c\"\n#define SLACK ONE\n");
  write("lib/one.c", "#define ONE 1\n");
  write("sum/near.cpp", R"(#include <cstdio>
#include <cstdlib>
#  include <deep/slack.h>
int number_in(const char* name) { int n = 0; std::fscanf(std::fopen(name, "r"), "%d", &n); return n; }
int main(int, char** files) {
  if (number_in(files[2]) == 0) std::fputs("partially correct (0)\n", stderr);
  else if (std::abs(number_in(files[2]) - number_in(files[3])) > SLACK) return 1;
})");
  write("sum/unequal.py", "a, b = input().split()\nexit(a == b)\n");
  write_c("sum/right/add.c", R"(int a, b; scanf("%d %d", &a, &b); printf("%d\n", ONE * a + b);)",
          "#include \"deep/slack.h\"");
  write("sum/clove.yaml", "checker: near.cpp\nvalidator: unequal.py\ninclude: ../lib\n");
  write_script("near", "read a b; echo $((a + b + 1))");
  write_script("far", "read a b; echo $((a + b + 2))");
  write_script("zero", "echo 0");
  expect_verdicts("near far zero", "ACWAWA");
  must("python3 -m zipfile -e p.zip p; c++ p/input_validators/own/*.cpp -o own");
  EXPECT_EQ(sh("./own", "1 2\n").code, 42);
  EXPECT_EQ(sh("./own", "2 2\n").code, 43);
}

TEST_F(OwnProblem, ACheckerThatNeedsItsFolderIsRefused) {
  keep_to_few_inputs();
  write("sum/check.py", "import helper\n");
  write("sum/helper.py", "");
  EXPECT_TRUE(says(sh("clove export sum p --cases 5 --checker sum/check.py"), 2,
                   "the checker does not work away from its folder"));
  EXPECT_FALSE(fs::exists(path("p")));
}

TEST_F(OwnProblem, AnInteractorCarriesOverAloneOrWithAChecker) {
  keep_to_few_inputs();
  write_script(
      "sum/ask",
      R"sh(read a b <"$1"; echo $a $b; read sum; echo $sum >"$2"; test $sum -ge $((a + b)))sh");
  write_script("sum/same", R"(cmp -s "$2" "$3")");
  write_script("more", "read a b; echo 5000");
  write_script("less", "read a b; echo 1");
  write("sum/clove.yaml", "interactor: ask\n");
  expect_verdicts("more less", "ACWA");
  write("sum/clove.yaml", "interactor: ask\nchecker: same\n");
  expect_verdicts("more less", "WAWA");
  must("python3 -m zipfile -e p.zip p");
  write(
      "mode.py",
      "import zipfile\n"
      "print(oct(zipfile.ZipFile('p.zip').getinfo('output_validator/build').external_attr >> 16))");
  EXPECT_EQ(must("python3 mode.py"), "0o100755\n");
  EXPECT_EQ(read("p/data/sample/1.interaction"), "<1 2\n>3\n");
}

TEST_F(OwnProblem, AnInteractorThatMustCloseItsOutputIsRefused) {
  keep_to_few_inputs();
  write_script("sum/ask", R"sh(cat "$1"; exec >&-; read sum; test -n "$sum")sh");
  write_solution("right/add.c", "while (getchar() != EOF) {}");
  write("sum/clove.yaml", "interactor: ask\ntime-limit: 1\n");
  EXPECT_TRUE(says(sh("clove export sum p --cases 5"), 2, "the interactor closes its output"));
  EXPECT_FALSE(fs::exists(path("p")));
}

TEST_F(OwnProblem, ASignalLeavesNothing) {
  write_script("sum/wrong/waits", fmt::format("touch '{}'; sleep 100", path("started").string()));
  EXPECT_EQ(sh(R"(clove export sum out/p --time-limit 60 &
                  until test -e started; do sleep 0.02; done; kill $!; wait $! 2>/dev/null; echo $?; ls -A)")
                .out,
            "143\nstarted\nsum\ntests\n");
}

}  // namespace
}  // namespace clove::test
