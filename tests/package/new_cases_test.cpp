#include "package/package_fixture.hpp"

namespace clove::test {
namespace {

// The package asks for half of an even number.
class PackageSearch : public Package {
 protected:
  PackageSearch() {
    must("rm -r p/data");
    add_case("sample/1", "4", "2");
    add_case("secret/1-small/1", "2", "1");
    add_case("secret/2-large/1", "60", "30");
    write("p/data/secret/testdata.yaml", "input_validator_flags: 2 10\n");
    write("p/data/sample/testdata.yaml", "input_validator_flags: 2 10\n");
    write("p/data/secret/2-large/testdata.yaml", "input_validator_flags: 20 60\n");
    write_script("p/input_validators/range/run",
                 "read n; test $n -ge $1 && test $n -le $2 && exit 42; echo out of range; exit 43");
    write_script("p/input_validators/even/run", "read n; test $((n % 2)) = 0 && exit 42; exit 0");
    write("p/submissions/accepted/half.py", "print(int(input()) // 2)");
    write_script("wrong", "read n; echo $((n > 10 && n != 60 ? 0 : n / 2))");
  }
};

TEST_F(PackageSearch, AnInputIsValidIfSomeSubtasksValidatorsAllAcceptIt) {
  for (const auto& [input, code] : {std::pair{2, 0}, {10, 0}, {20, 0}, {9, 1}, {14, 1}, {62, 1}})
    EXPECT_EQ(sh("clove validate p", fmt::format("{}\n", input)).code, code) << input;
  EXPECT_TRUE(says(sh("clove validate p", "62\n"), 1, "input_validators/range"));
  EXPECT_TRUE(
      says(sh("rm -r p/input_validators; clove validate p", "2\n"), 2, "has no input validator"));
  EXPECT_TRUE(says(sh("clove gen p"), 2, "is an ICPC package, which is for"));
}

TEST_F(PackageSearch, TheAcceptedSubmissionIsTheReferenceAndTheFindIsValid) {
  EXPECT_EQ(query("clove judge p ./wrong", ".verdict"), "AC");
  const std::string found = "[.verdict, .input, .expected] | tojson";
  EXPECT_EQ(query("clove stress p ./wrong --cases 99 --no-causes", found),
            R"(["WA","20\n","10\n"])");
  write("p/input.shape", "n in 1..60\n");
  write("found.in", "48\n");
  EXPECT_EQ(query("clove shrink p ./wrong found.in --no-causes", found), R"(["WA","20\n","10\n"])");
  EXPECT_TRUE(
      says(sh("clove shrink p ./wrong found.in --save p/data/sample/1.in"), 2, "would replace"));
}

TEST_F(PackageSearch, VerifyFindsTheAcceptedSubmissionsThatAreWrong) {
  write("p/statement/problem.en.md",
        "# Half\n\n## Input\n\nOne integer $n$ ($2 \\le n \\le 60$).\n\n## Output\n\nIts half.\n");
  const std::string verify = "clove verify p --search --cases 99";
  EXPECT_TRUE(says(sh(verify), 0, "Not checked: new inputs (none but the reference passes"));
  write("p/submissions/accepted/shift.py", "print(int(input()) >> 1)");
  EXPECT_TRUE(says(sh(verify), 0, "defeated 0 of the 1 program"));
  write("p/submissions/accepted/table.py", "n = int(input())\nprint(0 if 10 < n < 60 else n // 2)");
  write("p/submissions/wrong_answer/zero.py", "print(0)");
  EXPECT_EQ(query("clove verify p", "[.verified, has(\"counterexamples\")] | tojson"),
            "[true,false]");
  EXPECT_TRUE(says(sh(verify), 1, "Not verified"));
  EXPECT_EQ(
      query(verify, "[.verified, (.counterexamples[] | .input, .expected, .defeats)] | tojson"),
      R"([false,"20\n","10\n",["accepted/table.py"]])");
}

TEST_F(PackageSearch, TheStatementGivesLimitsThatNoTestReaches) {
  write_script("p/input_validators/range/run", "exit 42");
  write("p/problem_statement/problem.sv.tex", "");
  write("p/problem_statement/problem.en.tex", R"(\problemname{Half} Halve it.
\section*{Input}
One even integer $n$ ($2 \le n \le 7000$).
\section*{Output}
Its half.)");
  write_script("short", "read n; echo $((n < 7000 ? n / 2 : 0))");
  EXPECT_EQ(
      query("clove stress p ./short --cases 200 --no-causes", "[.shape_source, .input] | tojson"),
      R"(["statement","7000\n"])");
}

TEST_F(PackageSearch, ASearchStartsFromTheSmallestTestsAndSaysSo) {
  for (int n = 1; n <= 19; ++n) add_case(fmt::format("secret/1-small/more{}", n), "2", "1");
  EXPECT_TRUE(says(sh("clove stress p ./wrong --cases 99 --no-causes"), 1,
                   "the 20 smallest are used; `clove judge` runs the other 2 too."));
}

TEST_F(PackageSearch, ANewCaseIsJudgedWithTheFlagsOfTheTests) {
  write("p/input.shape", "n in 2..4\n");
  write("p/data/testdata.yaml", "output_validator_flags: float_tolerance 0.1\n");
  write_script("near", "read n; echo $((n / 2)).01");
  EXPECT_TRUE(
      says(sh("clove stress p ./near"), 0, "The reference is p/submissions/accepted/half.py."));
  write("p/problem.yaml", "validation: custom\n");
  write_script("p/output_validators/v/run",
               R"(grep -qx "$(cat "$2")\(.01\)\?" && test $5 = 0.1 && exit 42; exit 43)");
  EXPECT_EQ(query("clove stress p ./near", ".verdict"), "AC");
  write_script("far", "read n; echo $((n / 2)).5");
  EXPECT_EQ(query("clove stress p ./far --no-causes", ".verdict"), "WA");
}

TEST_F(PackageSearch, TestsThatAreMoreThanAnInputAreRefusedByName) {
  write("p/data/sample/1.files/table.txt", "");
  EXPECT_TRUE(says(sh("clove stress p ./wrong"), 2, "sample/1.in: has arguments or files"));
}

}  // namespace
}  // namespace clove::test
