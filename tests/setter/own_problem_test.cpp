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
  EXPECT_TRUE(contains(result.err, "wrong/mixed.c fails in several ways"));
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
  EXPECT_TRUE(says(exported("--compare any-order"), 2, "a package cannot compare by any-order"));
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
  write("sum/check.py",
        "import helper, sys\nexit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n");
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
  EXPECT_EQ(must("find p/output_validator -mindepth 1 -type d"), "");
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

TEST_F(OwnProblem, ASampleKeepsADialogueWithDots) {
  keep_to_few_inputs();
  write_script("sum/ask", R"sh(echo $(cat "$1") ...; read sum; test "$sum" -gt 0)sh");
  EXPECT_TRUE(says(exported("--interactor sum/ask"), 0, "wrote"));
  EXPECT_EQ(read("p/data/sample/1.interaction"), "<1 2 ...\n>3\n");
}

TEST_F(OwnProblem, ACheckerOfAnyStyleCarriesOver) {
  keep_to_few_inputs();
  write_script("more", "read a b; echo 5000");
  write_script("sum/ask", R"sh(cat "$1"; read sum; echo $sum >"$2")sh");
  write_script("sum/icpc", R"(cmp -s "$2" - && exit 42; exit 43)");
  write_script("sum/cms", R"(cmp -s "$2" "$3" && echo 1.0 || echo 0.5)");
  for (const char* settings :
       {"checker: icpc\nchecker-style: icpc", "checker: cms\nchecker-style: cms",
        "checker: icpc\nchecker-style: icpc\ninteractor: ask"}) {
    write("sum/clove.yaml", settings);
    ASSERT_TRUE(says(exported(), 0, "wrote")) << settings;
    EXPECT_TRUE(says(sh("clove judge p more --fail-fast"), 1, "WA")) << settings;
  }
}

TEST_F(OwnProblem, OnlyATestThatIsCalledASampleIsPublished) {
  must("rm sum/sample.*");
  write("sum/counterexample_to_greedy.in", "7 7\n");
  write("sum/not_a_sample.in", "8 8\n");
  write("sum/secret/sample1.in", "9 9\n");
  EXPECT_TRUE(says(exported(), 0, "the package has no sample"));
  EXPECT_FALSE(fs::exists(path("p/data/sample")));
  write("sum/00_sample_1.in", "1 2\n");
  write("sum/examples/big.in", "3 4\n");
  EXPECT_TRUE(says(exported(), 0, "Public, as samples: 00_sample_1 and examples/big.\n"));
  EXPECT_EQ(must("cat p/data/sample/*.in"), "1 2\n3 4\n");
}

TEST_F(OwnProblem, SaysWhatThePackageLeavesOut) {
  write("sum/statement.md", "![](art/a.png) <!-- jury only -->");
  write("sum/art/a.png", "bytes");
  write("sum/lib/one.h", "");
  write("sum/right/add.c", "#include \"../lib/one.h\"\n" + read("sum/right/add.c"));
  EXPECT_EQ(exported().err, "");
  EXPECT_EQ(sh("grep -r jury p/problem_statement").code, 1);
  write("sum/subtask1/1.in", "5 5\n");
  write("sum/subtask2/1.in", "6 6\n");
  for (const char* name : {"sum/partial/half.py", "sum/gen/big.py", "sum/old.c"}) write(name, "");
  const Result result = exported();
  EXPECT_TRUE(says(result, 0, "no subtasks: the tests of subtask1/ and subtask2/ join"));
  EXPECT_TRUE(says(result, 0, "the package leaves out gen/, old.c and partial/: "));
}

TEST_F(OwnProblem, ASolutionIsCheckedAsThePackageRunsIt) {
  keep_to_few_inputs();
  must("rm sum/sample.ans");
  write_solution("right/add.c", "\n#ifndef ONLINE_JUDGE\nsum = 0;\n#endif\n");
  const Result local = exported();
  EXPECT_TRUE(says(local, 1, "right/add.c gets WA"));
  EXPECT_TRUE(says(local, 1, "right/add.c mentions ONLINE_JUDGE"));

  write_solution("right/add.c", "");
  write("sum/right/new.cpp", R"(#include <cstdio>
consteval int zero() { return 0; }
int main() { int a, b; std::scanf("%d %d", &a, &b); std::printf("%d\n", a + b + zero()); })");
  EXPECT_TRUE(says(exported(), 2, "right/new.cpp does not compile as a judge builds it"));
  EXPECT_TRUE(says(exported("--flags -std=c++20"), 0, "a package cannot ask for -std=c++20"));

  must("rm sum/right/new.cpp");
  write("sum/lib/adding.py", "def add(a, b): return int(a) + int(b)\n");
  write("sum/right/far.py",
        "import os, sys\nsys.path.append(os.path.dirname(__file__) + '/../lib')\n"
        "import adding\nprint(adding.add(*input().split()))\n");
  EXPECT_TRUE(says(exported(), 0, "wrote"));
  EXPECT_EQ(sh("python3 -B p/submissions/accepted/far", "1 2\n"), prints("3\n"));
  write("sum/right/far.py", "open(__file__.rsplit('/', 2)[0] + '/lib/adding' + '.py')\n");
  EXPECT_TRUE(says(exported(), 1, "FileNotFoundError"));
}

TEST_F(OwnProblem, AScriptTakesItsModulesAlongAndMeetsNoOtherSolution) {
  keep_to_few_inputs();
  must("rm -r sum/right");
  write("sum/adding.py", "def add(a, b): return int(a) + int(b)\n");
  write("sum/sum.py", "import adding\nprint(adding.add(*input().split()))\n");
  write("sum/clove.yaml", "reference: sum.py\n");
  write("sum/wrong/random.py", "print(0)\n");
  write("sum/wrong/fine.py",
        "import random\nprint(random.choice([sum(map(int, input().split()))]))\n");
  EXPECT_TRUE(says(exported(), 1, "wrong/fine.py survives"));
  must("rm sum/wrong/fine.py");
  EXPECT_TRUE(says(exported(), 0, "wrote"));
  EXPECT_EQ(sh("python3 -B p/submissions/accepted/sum", "1 2\n"), prints("3\n"));
}

TEST_F(OwnProblem, AJavaSolutionGetsANameThatCompiles) {
  if (sh("command -v javac").code != 0) GTEST_SKIP() << "no javac";
  keep_to_few_inputs();
  must("rm sum/right/add.c");
  write("sum/right/alice.java", R"(public class Main { public static void main(String[] words) {
  var in = new java.util.Scanner(System.in);
  System.out.println(System.getProperty("ONLINE" + "_JUDGE") != null ? 0 : in.nextInt() + in.nextInt());
} })");
  EXPECT_TRUE(
      says(exported("--memory-limit 128 --time-limit 20"), 0, "leaves Java and Kotlin no heap"));
  EXPECT_EQ(must("cd p/submissions; find . -type f"), "./accepted/alice/Main.java\n");
}

TEST_F(OwnProblem, AValidatorThatNeedsItsFolderIsRefused) {
  keep_to_few_inputs();
  write("sum/valid.py", "import helper\n");
  write("sum/helper.py", "");
  EXPECT_TRUE(says(exported("--validator sum/valid.py"), 2,
                   "the validator does not work away from its folder"));
}

TEST_F(OwnProblem, GeneratorsAddTheirTests) {
  write_script("sum/gen", "echo $1 $2 ' '");
  write("sum/clove.yaml", "generators: [gen 613 417, 'gen 719 {seed}']\n");
  EXPECT_TRUE(says(exported(), 0, "wrote"));
  EXPECT_EQ(must("cat p/data/secret/*-gen-613-417.{in,ans} p/data/secret/*-gen-719-*.in"),
            "613 417\n1030\n719 1\n719 2\n719 3\n719 4\n719 5\n");
  write("sum/clove.yaml", "generators: [gen 1001 1]\n");
  EXPECT_TRUE(says(exported(), 1, "a generated test is not valid: gen 1001 1:1:1: "));
}

TEST_F(OwnProblem, LargeTestsDoNotAllGetOneAnswer) {
  write("sum/input.shape", "n in 2..3000\na[n] in 1..1e9\n");
  write("sum/sample.in", "2\n1 2\n");
  write("sum/sample.ans", "-1\n");
  const auto answer_if = [this](std::string_view condition) {
    write_c("sum/right/add.c", fmt::format(R"(int n, a[3000], falls = 0, rises = 0; scanf("%d", &n);
      for (int i = 0; i < n; ++i) scanf("%d", a + i);
      for (int i = 1; i < n; ++i) falls += a[i] < a[i - 1], rises += a[i] > a[i - 1];
      printf("%d\n", {} ? a[0] : -1);)",
                                           condition));
  };
  answer_if("n > 2 && falls + rises == 0 && a[0] > 1 && a[0] < 1e9");
  const Result result = exported();
  EXPECT_TRUE(says(result, 0, "wrote"));
  EXPECT_FALSE(contains(result.err, "may test little"));
  EXPECT_GE(std::stoi(must("cat p/data/secret/*-large-other-answer.ans | grep -cvx -- -1")), 3);

  answer_if("0");
  EXPECT_TRUE(says(exported(), 0, "full-size tests have the answer \"-1\""));
}

TEST_F(OwnProblem, CreditsCarryOver) {
  keep_to_few_inputs();
  write("sum/clove.yaml", "license: CC BY-SA\n");
  EXPECT_TRUE(says(exported(), 2, "a license needs an author or a source"));
  write("sum/clove.yaml", "license: MIT\n");
  EXPECT_TRUE(says(exported(), 2, R"(educational or permission, and not "mit")"));
  write("sum/clove.yaml", "license: CC BY-SA\nauthor: 'No'\nsource: 2026\nurl: a.org\n");
  EXPECT_TRUE(says(exported(), 0, "wrote"));
  EXPECT_TRUE(
      contains(read("p/problem.yaml"),
               "author: \"No\"\nsource: \"2026\"\nlicense: cc by-sa\nsource_url: \"a.org\"\n"));
  EXPECT_TRUE(says(exported("--package-version 2025-09"), 0, "wrote"));
  EXPECT_TRUE(contains(read("p/problem.yaml"), "credits: \"No\"\n"));
}

TEST_F(OwnProblem, ASignalLeavesNothing) {
  write_script("sum/wrong/waits", fmt::format("touch '{}'; sleep 100", path("started").string()));
  EXPECT_EQ(sh(R"(clove export sum out/p --time-limit 60 --no-sandbox &
                  until test -e started; do sleep 0.02; done; kill $!; wait $! 2>/dev/null; echo $?; ls -A)")
                .out,
            "143\nstarted\nsum\ntests\n");
}

}  // namespace
}  // namespace clove::test
