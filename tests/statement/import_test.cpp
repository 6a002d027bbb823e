#include <gtest/gtest.h>

#include "statement/output_rules.hpp"
#include "support/shell.hpp"

namespace clove::test {
namespace {

using Import = Shell;

constexpr const char* tiny_statement =
    "Input\nThe line contains an integer x (1 ≤ x ≤ 9).\nOutput\nPrint it.\n"
    "Sample Input\n4\nSample Output\n4\n";

TEST_F(Import, EveryFormatGivesTheSameProblem) {
  for (const Path file : {"pasted.txt", "markdown.md", "olymp.tex", "page.html"}) {
    SCOPED_TRACE(file);
    const std::string source = "\"$SOURCE\"/tests/fuzz/statements/" + file.string();
    EXPECT_EQ(sh("clove import - < " + source), prints("b-lamp-posts\n"));
    EXPECT_EQ(must("cd b-lamp-posts; cat clove.yaml 1.in 1.ans 2.in 2.ans; tail -n +2 input.shape"),
              "name: \"B. Lamp Posts\"\ntime-limit: 1.5\nmemory-limit: 128\nignore-case: true\n"
              "3\n5 0 7\nYES\n1\n4\nNO\nn in 1..1e5\nx[n] in 0..1e9-1\n");
    EXPECT_EQ(must("clove guess b-lamp-posts"), read("b-lamp-posts/input.shape"));
    must(fmt::format("cmp {} b-lamp-posts/statement{}; rm -r b-lamp-posts", source,
                     file.extension().string()));
  }
}

TEST_F(Import, AWindowsFileReadsLikeACleanOne) {
  write("s.txt", tiny_statement);
  must(
      R"(clove import s.txt a; sed 's/$/\r/' s.txt | iconv -f utf-8 -t utf-16 | clove import - b)");
  EXPECT_EQ(sh("diff -r a b"), prints(""));
}

TEST_F(Import, OverwritesNothing) {
  write("s.txt", tiny_statement);
  write("mine/1.in", "kept\n");
  EXPECT_EQ(sh("clove import s.txt mine").code, 2);
  EXPECT_EQ(must("ls mine; cat mine/1.in"), "1.in\nkept\n");
  EXPECT_EQ(must("clove import s.txt; clove import s.txt"), "problem\nproblem-2\n");
}

TEST_F(Import, RefusesWhatIsNoStatementAndLeavesNothing) {
  EXPECT_TRUE(says(sh("clove import - p", "int main() {}\n"), 2, "does not read as a statement"));
  EXPECT_TRUE(says(sh("clove import - p", "%PDF-1.7\n"), 2, "is a PDF"));
  EXPECT_TRUE(says(sh("clove import - p", "Input\ncaf\xE9\n"), 2, "line 2 is not UTF-8"));
  EXPECT_EQ(sh("yes | clove import - p").code, 2);
  EXPECT_TRUE(says(sh("yes '<div>' | head -n 5000 | clove import - p"), 2, "nests more than"));
  EXPECT_EQ(must("ls -A"), "");
}

TEST_F(Import, SaysWhatItCouldNotTake) {
  const Result lone = sh("clove import - a", std::string(tiny_statement) + "Sample Input\n5\n");
  EXPECT_TRUE(says(lone, 0, "2 sample inputs and 1 output"));
  EXPECT_TRUE(says(lone, 0, "no input.shape"));
  EXPECT_TRUE(says(lone, 0, "no time limit"));
  EXPECT_TRUE(says(
      sh("clove import - b", "This is an interactive problem.\n" + std::string(tiny_statement)), 0,
      "--interactor"));
  EXPECT_EQ(must("ls b"), "1.ans\n1.in\nclove.yaml\nstatement.txt\n");
}

TEST_F(Import, TheStatementsTextStaysText) {
  const Result result =
      sh("clove import - p",
         "a\" \x1B[2J {checker}\nInput\nThe line contains x (1 ≤ x ≤ 9). It is never "
         "\x1B[31m red.\nOutput\nIf there are several answers \x1B[1m, print any.\n"
         "Sample Input\n4\nSample Output\n4\n");
  EXPECT_TRUE(says(result, 0, "several answers may be right"));
  EXPECT_TRUE(says(result, 0, "not understood: It is never"));
  EXPECT_EQ((result.err + read("p/input.shape") + read("p/clove.yaml")).find('\x1B'),
            std::string::npos);
  EXPECT_EQ(sh("clove validate p p/1.in").code, 0);
}

TEST_F(Import, GuessTakesAStatementBesideSamples) {
  write("statement.txt", "Input\nThe line contains integers n and k (1 ≤ k < n ≤ 70).\n");
  write("1.in", "5 2\n");
  EXPECT_TRUE(says(sh("clove guess statement.txt 1.in"), 0, "\nn in 2..70, k in 1..n-1\n"));
  EXPECT_TRUE(says(sh("clove guess statement.txt"), 2, "no sample"));
}

statement::OutputRules rules_of_output(const std::string& words) {
  return statement::output_rules_of(statement::document_of("Input\nn\nOutput\n" + words));
}

TEST(OutputRules, Tolerance) {
  for (const char* words :
       {"The absolute or relative error must not exceed $10^{-6}$.",
        "An error of at most 1e-6 is allowed.", "Its precision must be 0.000001.",
        "The relative error may be 10 - 6.", "It may differ by 10⁻⁶.",
        "Print at least six digits after the decimal point."}) {
    EXPECT_DOUBLE_EQ(rules_of_output(words).tolerance.value_or(0), 1e-6) << words;
  }
  EXPECT_FALSE(rules_of_output("Print the difference modulo $10^9 + 7$.").tolerance);
}

TEST(OutputRules, SeveralAnswers) {
  EXPECT_NE(rules_of_output("If there are many solutions, print any.").several_answers, "");
  for (const char* words : {"If there are several answers, print the lexicographically smallest.",
                            "Print the cost after sorting them in any order.",
                            "You can print each letter in any case."}) {
    EXPECT_EQ(rules_of_output(words).several_answers, "") << words;
  }
  EXPECT_FALSE(rules_of_output("For each test case, print one line.").ignores_case);
}

}  // namespace
}  // namespace clove::test
