#include "support/judging.hpp"
#include "text/split.hpp"

namespace clove::test {
namespace {

// The package `p` is the example, which asks for a product.
class Polygon : public Judging {
 protected:
  Polygon() {
    must(R"(cp -r "$SOURCE/examples/polygon" p)");
    write_script("product", "read a b; echo $((a * b))");
    write_script("answer42", "echo 42");
  }

  void edit(std::string_view from, std::string_view to) const {
    const std::string xml = read("p/problem.xml");
    ASSERT_TRUE(contains(xml, from));
    write("p/problem.xml", text::replaced(xml, from, to));
  }

  // The source has `output` and `answer`, and testlib's ways to end.
  void add_checker(std::string_view source, std::string_view tests = "") const {
    edit("<validators>",
         fmt::format(R"(<checker type="testlib"><source path="check.py"/>{}</checker><validators>)",
                     tests));
    write_checker(source);
  }

  void write_checker(std::string_view source) const {
    write("p/check.py", fmt::format(R"(import sys
output, answer = (open(name).read().strip() for name in sys.argv[2:4])
def quitp(points):
    print("points", points, file=sys.stderr)
    sys.exit(7)
{})",
                                    source));
  }

  [[nodiscard]] std::string verdicts(const std::string& arguments) const {
    return query("clove judge " + arguments, R"(.tests | map(.verdict) | join(" "))");
  }

  [[nodiscard]] std::string scores(const std::string& arguments) const {
    return query("clove judge " + arguments, "[.verdict, .score, .max_score] | tojson");
  }
};

TEST_F(Polygon, DescribedTestsAreJudgedAndNotTheStatementsExamples) {
  write("p/statements/english/example.01", "6 7\n");
  write("p/statements/english/example.01.a", "42\n");
  const std::string before = must("find p -type f | sort | xargs cksum");
  EXPECT_EQ(query("clove judge p ./product", R"(.tests | map(.name) | join(" "))"),
            "tests/01 tests/02 tests/03 tests/04");
  EXPECT_EQ(scores("p ./product"), R"(["AC",100,100])");
  EXPECT_EQ(verdicts("p ./answer42"), "AC WA");
  EXPECT_EQ(must("find p -type f | sort | xargs cksum"), before);
  EXPECT_EQ(must("zip -qr p.zip p; clove grade p.zip product p/solutions/narrow.c --format csv | "
                 "cut -d, -f2,5"),
            "verdict,score\nAC,100\nWA,40\n");
}

TEST_F(Polygon, TestsAreMadeOnceUntilWhatMakesThemChanges) {
  const auto makes_tests = [this](const std::string& change) {
    const Result result = sh(change + "; XDG_CACHE_HOME=$PWD/cache clove judge p ./product");
    EXPECT_EQ(result.code, 0) << change << '\n' << result.err;
    return result.err.find("Made 3 inputs and 4 answers") != std::string::npos;
  };
  EXPECT_TRUE(makes_tests("true"));
  EXPECT_FALSE(makes_tests("echo >>p/solutions/narrow.c"));
  EXPECT_TRUE(makes_tests("echo 5 5 >p/tests/01"));
  for (const char* file : {"files/gen.py", "files/val.py", "solutions/main.py", "problem.xml"})
    EXPECT_TRUE(makes_tests(fmt::format("echo >>p/{}", file))) << file;
}

TEST_F(Polygon, AStoredAnswerCountsOnlyWithItsStoredInput) {
  write("p/tests/01", "6 7\r\n");
  write("p/tests/02.a", "0\r\n");
  EXPECT_TRUE(says(sh("clove verify p main.py"), 0, "accepts 4 inputs"));
  write("p/tests/02", "1 1\r\n");
  EXPECT_EQ(verdicts("p ./product"), "AC WA");
}

TEST_F(Polygon, AGeneratorMayWriteSeveralTestsAndUseResources) {
  edit(R"(cmd="gen 1001")", R"(cmd="gen 'in files'" from-file="3")");
  edit(R"(cmd="gen 1000000000")", R"(cmd="gen 'in files'" from-file="4")");
  edit(
      "<executables>",
      R"(<resources><file path="lib/sizes.py"/><file path="olymp.sty"/></resources><executables>)");
  write("p/lib/sizes.py", "LARGE = 5000");
  const std::string generator = R"(import os, sys, sizes
print(2, 21)
if sys.argv[1] == "in files":
    open("3", "w").write(f"{sizes.LARGE} 1\n")
    )";
  write("p/files/gen.py", generator + R"(open("04", "w").write("42 1\n"))");
  EXPECT_EQ(verdicts("p ./answer42"), "AC AC WA");
  write("p/files/gen.py", generator + R"(open("5", "w").write("42 1\n"))");
  EXPECT_TRUE(says(sh("clove judge p ./product"), 2, R"(wrote no file "4", for tests/04)"));
}

TEST_F(Polygon, ItsProgramsSeeNeitherTheUsersFilesNorTheTests) {
  write("private", "");
  add_checker("sys.exit(output != answer)");
  const std::string guard = fmt::format(R"(import os
assert "PRIVATE" not in os.environ
for name in "{}", "{}":
    try:
        open(name)
    except PermissionError:
        continue
    os.abort()
)",
                                        path("private").string(), path("p/tests/01").string());
  for (const char* file : {"p/files/gen.py", "p/files/val.py", "p/check.py", "p/solutions/main.py"})
    write(file, guard + read(file));
  EXPECT_TRUE(says(sh("PRIVATE=1 clove verify p main.py"), 0, "2 ok, 0 failed"));
  EXPECT_TRUE(says(sh("PRIVATE=1 clove judge p p/solutions/main.py"), 0, "4 of 4"));
}

TEST_F(Polygon, TestsThatCannotBeMadeGiveNoVerdict) {
  must("cp -r p whole");
  struct Breakage {
    std::string change;
    std::string message;
    int verify_code;
  };
  const std::vector<Breakage> breakages{
      {"sed -i 's/gen 1000\"/gen 2000\"/' problem.xml",
       "tests/02, made by `gen 2000`, is not valid", 1},
      {"echo 'assert int(input()[0]) == 6' >solutions/main.py",
       "the main solution gets RTE on tests/02", 1},
      {"echo 'exit(3)' >files/gen.py", "the generator p/files/gen.py exited with code 3", 2},
      {"echo 'undefined()' >files/val.py", "NameError", 2},
      {"sed -i 's/gen 1001/other/' problem.xml", R"(tests/03 is made by "other")", 2},
      {"sed -i s/python.3/python.2/ problem.xml", R"(is in "python.2")", 2},
      {"sed -i 's/\"main\"/\"accepted\"/' problem.xml", R"(no solution has the tag "main")", 2},
      {"rm tests/01", "p/tests/01: is missing", 2},
      {"rm files/gen.py", "p/files/gen.py: is missing", 2},
      {"ln -sf ../../product tests/01", "this link leads outside", 2},
      {"mv problem.xml contest.xml; mkdir problems", "is a whole contest", 2}};
  for (const auto& [change, message, verify_code] : breakages) {
    must("rm -r p; cp -r whole p; cd p; " + change);
    EXPECT_TRUE(says(sh("clove judge p ./product --jobs 1"), 2, message));
    EXPECT_TRUE(says(sh("clove verify p --jobs 1"), verify_code, message));
  }
}

TEST_F(Polygon, ItsLimitsAndFilesHoldUnlessOthersAreGiven) {
  edit(R"(input-file="" output-file="")", R"(input-file="in.txt" output-file="out.txt")");
  write("p/solutions/main.py",
        "a, b = map(int, open('in.txt').read().split())\nprint(a * b, file=open('out.txt', 'w'))");
  write_script("files", "read a b <in.txt; echo $((a * b)) >out.txt");
  EXPECT_EQ(verdicts("p ./files"), "AC AC AC AC");
  EXPECT_TRUE(says(sh("clove verify p main.py"), 0, "time limit, used here: 2.000 s"));
  edit("268435456", "33554432");
  write("large.py", "x = b'x' * (40 << 20)\nprint(42)");
  EXPECT_EQ(verdicts("p large.py"), "MLE");
  EXPECT_EQ(verdicts("p large.py --memory-limit 99"), "AC WA");
}

TEST_F(Polygon, ItsCheckerDecidesOnceItHasBeenTried) {
  add_checker("sys.exit(0 if output.lstrip('+') == answer else 1)");
  write_script("signed", "read a b; echo +$((a * b))");
  EXPECT_EQ(verdicts("p ./signed"), "AC AC AC AC");
  EXPECT_EQ(verdicts("p ./answer42"), "AC WA");
  write_checker("");
  EXPECT_TRUE(says(sh("clove judge p ./signed"), 2, "accepts junk"));
  EXPECT_TRUE(says(sh("clove verify p main.py"), 1, "FAILED: it accepts junk"));
}

TEST_F(Polygon, ACheckersPointsAreATestsOrAShareOfThem) {
  edit("complete-group", "each-test");
  write_script("half", "read a b; test $a -gt 1001 && echo half || echo $((a * b))");
  add_checker(
      "quitp({'42': 1, '999000': 40, '1001000': 1}.get(answer, 60) if output == answer else 15 * "
      "(output == 'half'))");
  EXPECT_EQ(scores("p ./product"), R"(["AC",100,100])");
  EXPECT_EQ(scores("p ./half"), R"(["WA",55,100])");
  write_checker("quitp(100 if output == answer else 50 * (output == 'half'))");
  EXPECT_TRUE(
      says(sh("clove judge p ./product"), 2, "100 points on tests/02, which is outside 0 to 40"));
  edit("<judging ", R"(<judging treat-points-from-checker-as-percent="true" )");
  EXPECT_EQ(scores("p ./product"), R"(["AC",100,100])");
  EXPECT_EQ(scores("p ./half"), R"(["WA",70,100])");
}

TEST_F(Polygon, TheCheckerReadsWhatTheInteractorWroteOfEachSolution) {
  edit("<validators>", R"(<interactor><source path="ask.py"/></interactor><validators>)");
  write("p/ask.py", R"(import sys
print(open(sys.argv[1]).read().strip(), flush=True)
print("heard", sys.stdin.readline(), file=open(sys.argv[2], "w")))");
  add_checker("assert answer.startswith('heard')\nsys.exit(output != answer)");
  EXPECT_EQ(verdicts("p ./product"), "AC AC AC AC");
  EXPECT_EQ(verdicts("p ./answer42"), "AC WA");
}

TEST_F(Polygon, VerifyHoldsEachSolutionToItsTag) {
  std::string solutions;
  for (const char* tag : {"accepted", "rejected", "presentation-error", "time-limit-exceeded",
                          "memory-limit-exceeded", "time-limit-exceeded-or-accepted",
                          "time-limit-exceeded-or-memory-limit-exceeded", "failed", "do-not-run"}) {
    solutions += fmt::format(R"(<solution tag="{0}"><source path="s/{0}.py"/></solution>)", tag);
  }
  edit("</solutions>", solutions + "</solutions>");
  edit("268435456", "33554432");
  const auto fitting_tags = [this](std::string_view source) {
    write("one.py", source);
    return must(
        R"(for file in $(grep -o 's/[a-z-]*.py"/></solution>' p/problem.xml | cut -d'"' -f1); do
                     mkdir -p p/s; cp one.py p/$file
                   done
                   { clove verify p s || true; } | awk '/^s\// && $NF == "ok" { print $1 }' | xargs basename -s .py | xargs)");
  };
  EXPECT_EQ(fitting_tags(read("p/solutions/main.py")),
            "accepted time-limit-exceeded-or-accepted\n");
  EXPECT_EQ(fitting_tags("print(42)"), "rejected presentation-error\n");
  EXPECT_EQ(fitting_tags("exit(1)"), "rejected\n");
  EXPECT_EQ(fitting_tags("x = b'x' * (40 << 20)"),
            "rejected memory-limit-exceeded time-limit-exceeded-or-memory-limit-exceeded\n");
  must("for file in p/s/*; do echo 'while True: pass' >$file; done");
  EXPECT_TRUE(
      says(sh("clove verify p 'time-*' accepted.py --time-limit 0.05"), 1, "4 ok, 1 failed"));
  EXPECT_TRUE(says(sh("clove verify p failed.py"), 0, R"(its tag "failed" is not supported)"));
}

TEST_F(Polygon, VerifyRunsTheValidatorByGroupAndTheSelfTests) {
  const auto self_tests = [](const char* folder, const char* tests) {
    return fmt::format(R"(<testset><input-path-pattern>{0}/%d</input-path-pattern>
      <output-path-pattern>{0}/%d.o</output-path-pattern><answer-path-pattern>{0}/%d.a</answer-path-pattern>
      <tests>{1}</tests></testset>)",
                       folder, tests);
  };
  edit("</validator>",
       self_tests("v", R"(<test verdict="valid"/><test verdict="invalid" group="small"/>)") +
           "</validator>");
  add_checker(
      "sys.exit(3 if answer == '?' else output != answer)",
      self_tests("c",
                 R"(<test verdict="ok"/><test verdict="wrong-answer"/><test verdict="crashed"/>)"));
  must(
      "cd p; mkdir v c; echo 1001 1 | tee v/{1,2} c/{1,2,3}{,.o,.a}; echo 0 >c/2.o; echo '?' "
      ">c/3.a");
  EXPECT_TRUE(says(sh("clove verify p"), 0, "Verified: 4 ok, 0 failed, 0 skipped."));
  const Result result = sh("cd p; echo 1 1 | tee v/2 c/1.o; clove verify . main.py");
  EXPECT_TRUE(says(result, 1, "FAILED: it accepts its test v/2"));
  EXPECT_TRUE(says(result, 1, "FAILED: it rejects its test c/1"));
  EXPECT_TRUE(says(sh("echo 1001 1000 >p/tests/01; clove verify p main.py"), 1,
                   "tests/01 is not valid: AssertionError: a number is over 1000"));
}

TEST_F(Polygon, ItServesStressShrinkAndValidate) {
  EXPECT_EQ(sh("clove validate p", "1001 1\n"), prints("valid\n"));
  EXPECT_TRUE(says(sh("clove validate p", "0 1\n"), 1, "expected two positive integers"));
  EXPECT_EQ(query("clove stress p ./answer42 --cases 9 --no-causes",
                  "[.verdict, .answers_compared] | tojson"),
            R"(["WA",true])");
  write("p/input.shape", "a in 0..9, b in 0..9\n");
  write("found.in", "9 9\n");
  EXPECT_EQ(query("clove shrink p ./answer42 found.in --no-causes", "[.input, .expected] | tojson"),
            R"(["1 1\n","1\n"])");
}

TEST_F(Polygon, ACloveYamlMakesItAPlainFolder) {
  write("p/tests/01.a", "42\n");
  write("p/clove.yaml", "");
  EXPECT_EQ(verdicts("p ./answer42"), "AC");
}

}  // namespace
}  // namespace clove::test
