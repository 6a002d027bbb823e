#include "support/judging.hpp"

namespace clove::test {
namespace {

// The folder `tests` asks for the sum of two numbers.
class Folder : public Judging {
 protected:
  Folder() {
    write_script("sum", "read a b; echo $((a + b))");
    write_script("three", "echo 3");
    write("tests/input.shape", "a in 1..50, b in 1..50\n");
  }
};

TEST_F(Folder, NoTestIsLeftOutInSilence) {
  write("tests/in2.txt", "2 2");
  write("tests/ans2.txt", "4");
  write("elsewhere/Input3.txt", "2 3");
  write("elsewhere/Output3.txt", "5");
  must(
      "ln -s ../elsewhere tests/linked; ln -s . tests/again; cp /bin/true tests/a.out; touch "
      "tests/{in4.txt,5.out}");
  EXPECT_EQ(query("clove judge tests three", R"(.tests[] | .name + ":" + .verdict + " ")"),
            "1:AC in2:WA linked/Input3:WA ");
  EXPECT_EQ(sh("clove judge tests sum").err,
            "warning: tests: left out, for want of an answer: in4.txt\n"
            "warning: tests: left out, as no input goes with it: 5.out\n");
}

TEST_F(Folder, TwoAnswersMustAgree) {
  write("tests/1.expected", "3 \r\n");
  EXPECT_EQ(sh("clove judge tests sum").code, 0);
  write("tests/1.expected", "4\n");
  EXPECT_TRUE(
      says(sh("clove judge tests sum"), 2, "two answers that differ, 1.ans and 1.expected"));
}

TEST_F(Folder, PastedSpacesAreSpaces) {
  write_script("copy", "cat");
  write_test("1", "1\u00A02\u30003\n", "1 2\u202F3\n");
  write_test("2", "\u00E9 1\n", "\u00E9\u00A01\n");
  write_test("3", "\u548C 1\n", "\u548C\u30001\n");
  EXPECT_EQ(query("clove judge tests copy", R"(.tests[] | .verdict + " ")"), "AC AC WA ");
}

TEST_F(Folder, UnmarkedUtf16IsNoTest) {
  must("echo 1 2 | iconv -t UTF-16LE >tests/1.in");
  EXPECT_TRUE(says(sh("clove judge tests sum"), 2, "1.in: line 1 is not UTF-8"));
}

TEST_F(Folder, NothingIsSavedOverAHeaderOfAnyProgram) {
  write("valid.h", "int main(void) { return 0; }\n");
  write("valid.c", "#include \"valid.h\"\n");
  EXPECT_TRUE(
      says(sh("clove stress tests three --reference sum --validator valid.c --save valid.h"), 2,
           "would replace"));
}

TEST_F(Folder, AZipOfTestsIsAFolder) {
  write("tests/clove.yaml", "checker: never\n");
  write_script("tests/never", R"(echo no >&2; cmp -s "$2" "$3")");
  write_script("four", "echo 4");
  must("zip -qr nested.ZIP tests; cd tests; zip -q ../flat.zip 1.*");
  EXPECT_TRUE(says(sh("clove judge flat.zip sum"), 0, "AC: 1 of 1"));
  EXPECT_TRUE(says(sh("clove judge nested.ZIP four"), 1, "\nno\n"));
  EXPECT_TRUE(says(
      sh("ln -s /etc/passwd 1.in; touch 1.ans; zip -qy link.zip 1.*; clove judge link.zip sum"), 2,
      "link.zip/1.in: this link leads outside"));
}

TEST_F(Folder, OptionsAreTypedOnceAndTheCommandLineWins) {
  write_script("tests/tools/strict", R"(cmp -s "$2" "$3")");
  write_script("near", "echo 3.01");
  write_script("sleeper", "sleep 600");
  for (const char* yaml : {"time-limit: 0.01\nchecker: tools/strict\n",
                           "\uFEFF# limits\r\ntime-limit: 0.01\r\n\r\nchecker: tools/strict\r\n"}) {
    write("tests/clove.yaml", yaml);
    EXPECT_TRUE(says(sh("clove judge tests sleeper"), 1, "wall time (0.520 s)"));
    EXPECT_TRUE(says(sh("clove judge tests near --time-limit 9"), 1, "the checker rejects"));
    EXPECT_TRUE(says(sh("clove judge tests near --time-limit 9 --tolerance 0.1"), 0, "AC"));
  }
}

TEST_F(Folder, ABadConfigurationNamesFileLineAndKey) {
  const std::vector<std::array<std::string, 2>> cases{
      {"name: x\ntime_limit: 1", "2:1: unknown key \"time_limit\"; did you mean \"time-limit\"?"},
      {"time-limit: 1s", "1:13: time-limit: expected a number from 0.001 to 86400, found \"1s\""},
      {"ignore-case: maybe", "1:14: ignore-case: expected true or false"},
      {"output-file: ../x", "1:14: output-file: expected a file name without a folder"},
      {"include: [none]", "1:10: include: tests/none is not a folder"},
      {"checker: [a, b]", "1:10: checker: expected one value"},
      {"url: a\nreference:", "2:1: reference: expected a value"},
      {"time-limit: 1\ntime-limit: 2", "2:1: \"time-limit\" is given twice"},
      {"checker: a\ntolerance: 1", "2:12: tolerance: give --checker or --tolerance"}};
  for (const auto& [yaml, message] : cases) {
    write("tests/clove.yaml", yaml);
    EXPECT_TRUE(says(sh("clove judge tests sum"), 2, "tests/clove.yaml:" + message));
  }
}

TEST_F(Folder, TheFirstRightSolutionIsTheReference) {
  must("mkdir tests/right; cp sum tests/right/a; cp three tests/right/b");
  EXPECT_EQ(query("clove stress tests three --no-causes", ".input, .expected"), "1 1\n2\n");
  EXPECT_TRUE(says(sh("clove stress tests tests/right/a --cases 3"), 0, "is the reference itself"));
  EXPECT_TRUE(says(sh("clove stress tests three --save tests/1.ans"), 2, "would replace"));
}

TEST_F(Folder, ServesShowGenAndValidate) {
  write("tests/statement.md", "# Sum\r\n\r\nAdd \x1b them.\r\n");
  EXPECT_EQ(must("clove show tests"),
            "# Sum\n\nAdd \\x1b them.\n\nThe time limit is 2 s.\n\n"
            "Sample input 1\n    1 2\nSample output 1\n    3\n");
  EXPECT_EQ(sh("clove gen tests >a; echo 0 1 >b; clove validate tests a b"),
            rejects("valid: a\nnot valid: b:1:1: a: expected 1 to 50, found 0\n"));
}

TEST_F(Folder, AValidatorDropsInputsAndSaysSo) {
  write_script("tests/even", "read a b; test $((a % 2)) = 0 && exit 42; echo odd >&2; exit 1");
  write("tests/clove.yaml", "validator: even");
  EXPECT_EQ(must("for s in 1 2 3 4 5 6 7 8; do clove gen tests --seed $s; done | awk '{print $1 % "
                 "2}' | uniq"),
            "0\n");
  EXPECT_EQ(sh("clove validate tests", "1 1\n"),
            rejects("not valid: stdin: the validator tests/even exited with code 1: odd\n"));
  EXPECT_TRUE(says(sh("clove gen tests --size max --validator /bin/false"), 2,
                   "all 100 inputs were refused"));
}

TEST_F(Folder, ASolutionWithNamedFilesWorksBesideAReferenceWithout) {
  write_c("files.c", R"(int a, b; freopen("sum.in", "r", stdin); freopen("sum.out", "w", stdout);
      scanf("%d%d", &a, &b); printf("%d\n", a + b + (a == 7));)");
  EXPECT_TRUE(says(sh("clove judge tests files.c"), 1, "give --output-file sum.out"));
  write("tests/clove.yaml", "input-file: sum.in\noutput-file: sum.out\nreference: ../sum\n");
  EXPECT_TRUE(says(sh("clove judge tests files.c"), 0, "AC"));
  EXPECT_EQ(query("clove stress tests files.c --no-causes", ".input, .output"), "7 1\n9\n");
}

TEST_F(Folder, OnlyTheSearchMakesDoWithAGuessedShape) {
  must("rm tests/input.shape");
  EXPECT_EQ(query("clove stress tests three --reference sum", ".verdict"), "WA");
  EXPECT_TRUE(says(sh("clove gen tests"), 2, "tests has no input.shape; `clove guess`"));
  must("rm tests/1.*");
  EXPECT_EQ(sh("clove stress tests three --reference sum"),
            refuses("tests has no input.shape, and no test to guess one from"));
}

TEST_F(Folder, IncludedFoldersReachEveryProgram) {
  write("tests/my lib/code.h", "#define CODE 1");
  write("tests/check.c", R"(#include <code.h>
#include <stdio.h>
int main(int count, char** files) { int first = getc(fopen(files[2], "r")); return first != '3' && first != '0' + CODE * 9; })");
  write_c("a.c", R"(printf("%d", CODE);)", "#include <code.h>");
  write("tests/clove.yaml", "include: my lib\nchecker: check.c\n");
  EXPECT_EQ(query("clove judge tests a.c", ".verdict"), "WA");
  write("other/code.h", "#define CODE 0");
  EXPECT_EQ(query("clove judge --include other tests a.c", ".verdict"), "AC");
}

}  // namespace
}  // namespace clove::test
