#include "package/glob.hpp"
#include "package/package_fixture.hpp"

namespace clove::test {
namespace {

TEST_F(Package, VerifyHoldsEachSubmissionToItsClass) {
  complete();
  write("p/.timelimit", "0.5");
  write("p/problem.yaml", "limits: {memory: 32, output: 1, time_resolution: 50}\n");
  write("p/input_validators/other.viva", "");
  write_c("p/submissions/accepted/a.c", R"(puts("a");)");
  write("p/submissions/accepted/a.cob", "");
  write_c("p/submissions/wrong_answer/b.c", R"(puts("b");)");
  write_c("p/submissions/time_limit_exceeded/loop.c", "for (;;);");
  write_c("p/submissions/run_time_error/memory.c", "for (;;) *(volatile char*)malloc(999) = 1;");
  write_c("p/submissions/run_time_error/output.c", R"(for (;;) puts("a");)");
  const Result first = sh("clove verify p");
  EXPECT_TRUE(says(first, 0,
                   "Verified in part: 6 ok, 0 failed, 2 skipped. Not checked: "
                   "input_validators/other.viva and accepted/a.cob."));
  EXPECT_TRUE(says(first, 0, "Derived time limit: 50.000 s."));
  EXPECT_TRUE(says(sh("CC=nocc clove verify p"), 0, "skipped: cannot find nocc"));

  must(
      "cd p/submissions; rm -r run_time_error time_limit_exceeded; cp accepted/a.c wrong_answer; "
      "cp wrong_answer/b.c accepted");
  write_script("p/input_validators/any/run", "exit 0");
  const Result result = sh("clove verify p");
  for (const char* part : {"FAILED: no test gives WA", "FAILED: WA on secret/1 is not allowed",
                           "data/secret/1.in is not valid: it exited with code 0"}) {
    EXPECT_TRUE(says(result, 1, part));
  }
}

TEST_F(Package, VerifyFollowsSubmissionsYamlAndSelfTests) {
  write("p/problem.yaml", newest);
  add_case("secret/2-hard", "b", "b");
  write_script("p/input_validators/letter/run", "grep -q '[a-z]' && exit 42");
  write("p/data/invalid_input/digit.in", "7\n");
  write("p/submissions/accepted/copy.py", "print(input())");
  write("p/submissions/partial/a.py", "print('a')");
  write("p/submissions/submissions.yaml",
        "partial/{a,b}.py:\n  secret/1: {permitted: [AC]}\n  secret/*-hard: {required: [WA]}\n");
  EXPECT_TRUE(says(sh("clove verify p"), 0, "4 ok, 0 failed, 0 skipped"));
  write("p/data/invalid_input/letter.in", "x\n");
  write("p/submissions/partial/b.py", "print(input())");
  EXPECT_TRUE(says(sh("clove verify p"), 1, "data/invalid_input/letter.in is accepted"));
  EXPECT_TRUE(says(sh("clove verify p"), 1, "no test in secret/*-hard gives WA"));
}

class PackageClaims : public Package {
 protected:
  PackageClaims() {
    complete();
    write("p/problem.yaml", newest);
    write("p/submissions/accepted/copy.py", "print(input())");
  }

  [[nodiscard]] Result verify_with(std::string_view rules) const {
    write("p/submissions/submissions.yaml", rules);
    return sh("clove verify p");
  }
};

TEST_F(PackageClaims, TheLastLineSaysWhatWasNotChecked) {
  EXPECT_TRUE(sh("clove verify p").out.ends_with("\nVerified: 2 ok, 0 failed, 0 skipped.\n"));
  must(
      "cd p; rm -r problem_statement input_validators/any; touch input_validators/v.viva; "
      "mkdir static_validator");
  EXPECT_EQ(must("clove verify p | tail -n 1"),
            "Verified in part: 1 ok, 0 failed, 1 skipped. Not checked: the statement (there is "
            "none), static validation, the inputs and input_validators/v.viva.\n");
}

TEST_F(PackageClaims, ARepeatedInputGetsAWarning) {
  add_case("secret/2", "b", "b");
  EXPECT_FALSE(contains(must("clove verify p"), "same input"));
  add_case("secret/3", "a", "a");
  add_case("secret/more/4", "a", "a");
  add_case("secret/5", "a", "a");
  write("p/data/secret/5.yaml", "args: [--loud]\n");
  EXPECT_TRUE(says(sh("clove verify p"), 0,
                   "warning: secret/1, secret/3 and secret/more/4 have the same input."));
}

TEST_F(PackageClaims, SubtasksMayShareAnInput) {
  write("p/problem.yaml", "type: scoring\n");
  must("cd p/data/secret; mkdir a; mv 1.* a; cp -r a b");
  EXPECT_FALSE(contains(must("clove verify p"), "same input"));
  add_case("secret/b/2", "a", "a");
  EXPECT_TRUE(says(sh("clove verify p"), 0, "warning: secret/b/1 and secret/b/2 have the same"));
}

TEST_F(PackageClaims, AnOutputValidatorIsTriedBeforeItIsBelieved) {
  add_case("sample/1", "", "");  // where nothing is right, and so tells nothing
  for (const auto& [body, flaw] :
       {std::pair{"exit 42", "accepts junk"},
        {"grep -qvx -e a -e '' && exit 43; exit 42", "accepts an empty output"}}) {
    write_script("p/output_validator/run", body);
    EXPECT_TRUE(says(sh("clove verify p"), 1, fmt::format("FAILED: it {}", flaw)));
    EXPECT_TRUE(says(sh("clove judge p copy"), 2, flaw));
    EXPECT_TRUE(says(sh("clove grade p copy"), 2, flaw));
  }
}

TEST_F(PackageClaims, AnAnswerNeedNotBeAnOutput) {
  add_case("secret/1", "a", "1 letter");
  write_script("p/output_validator/run", "grep -qx '[a-z]' && exit 42; exit 43");
  EXPECT_TRUE(says(sh("clove verify p"), 0, "Verified: 2 ok"));
  EXPECT_TRUE(says(sh("clove judge p copy"), 0, "AC"));
}

TEST_F(PackageClaims, AnOutputValidatorThatNeedsTheFinalNewlineGetsAWarning) {
  write_script("p/output_validator/run", "grep -qx a && exit 42; exit 43");
  EXPECT_FALSE(contains(must("clove verify p"), "newline"));
  write_script("p/output_validator/run", R"(cmp -s - "$2" && exit 42; exit 43)");
  EXPECT_TRUE(
      says(sh("clove verify p"), 0,
           "warning: the output validator rejects a right output that lacks its final newline."));
}

TEST_F(PackageClaims, AnInputValidatorsCrashIsNoRefusal) {
  write("p/data/invalid_input/digit.in", "7\n");
  write("p/input_validators/letter.py", "assert input().isalpha()\nraise SystemExit(42)");
  EXPECT_TRUE(says(sh("clove verify p"), 0, "1 input refused"));
  write("p/input_validators/letter.py", "input().isalpha() or complain()\nraise SystemExit(42)");
  EXPECT_TRUE(says(sh("clove verify p"), 2, "NameError"));
  must("rm -r p/input_validators/letter.py p/data/invalid_input");
  write_script("p/input_validators/any/run", "kill -SEGV $$");
  EXPECT_TRUE(says(sh("clove verify p"), 2, "on p/data/secret/1.in"));
}

TEST_F(PackageClaims, OnlyTheSubmissionsThatAreNamedAreChecked) {
  write("p/submissions/wrong_answer/b.py", "print('b')");
  write("p/submissions/wrong_answer/right.py", "print('a')");
  for (const char* name :
       {"b.py", "wrong_answer/b.py", "'*/b.*'", "p/submissions/wrong_answer/b.py"}) {
    EXPECT_TRUE(
        says(sh(fmt::format("clove verify p {}", name)), 0,
             "Verified in part: 2 ok, 0 failed, 0 skipped. Not checked: 2 other submissions."));
  }
  EXPECT_TRUE(says(sh("clove verify p wrong_answer/"), 1, "2 ok, 1 failed"));
  EXPECT_TRUE(
      says(sh("clove verify p b.py accepted/cpy.py"), 2, R"(did you mean "accepted/copy.py"?)"));
  write("p/problem.yaml", "limits: {time_resolution: 50}");
  EXPECT_TRUE(says(sh("rm p/.timelimit; clove verify p b.py"), 0, "Derived time limit: 50.000 s."));
}

TEST_F(PackageClaims, EachProgramSeesOnlyWhatItsRoleGivesIt) {
  write("private", "");
  write("p/problem.yaml", "{type: scoring, validation: custom}");
  write("p/data/secret/testdata.yaml", "grading: custom");
  const std::string guard =
      fmt::format(R"(test -z "$PRIVATE" && ! cat '{}' && ! cat '{}' || exit 1;)",
                  path("private").string(), path("p/problem.yaml").string());
  write_script("p/input_validators/any/build", guard);
  write_script("p/input_validators/any/run", guard + "exit 42");
  write_script("p/output_validators/v/run", guard + R"(grep -qxf "$2" && exit 42; exit 43)");
  write_script("p/graders/g/run", guard + "echo AC 1");
  write("p/submissions/run_time_error/peeks.py",
        fmt::format("print(open('{}').read())", path("p/data/secret/1.ans").string()));
  EXPECT_TRUE(says(sh("PRIVATE=1 clove verify p"), 0, "Verified: 3 ok"));
  EXPECT_EQ(query("clove judge p p/submissions/run_time_error/peeks.py", ".verdict"), "RTE");
}

TEST_F(PackageClaims, JsonHasEachRowOfTheReport) {
  write("p/submissions/accepted/b.py", "print('b')");
  write("p/input_validators/v.viva", "");
  EXPECT_EQ(
      query("clove verify p",
            "[.verified, .time_limit, .warnings, .unchecked, (.validators, .submissions | "
            "map([.name, .status, .verdict]))] | tojson"),
      R"([false,5,[],[],[["input_validators/any","ok",null],["input_validators/v.viva","skipped",null]],)"
      R"([["accepted/b.py","failed","WA"],["accepted/copy.py","ok","AC"]]])");
}

TEST_F(Package, VerifyGivesAProblemFoldersCounterexamplesAsJson) {
  write("tests/input.shape", "a in 1..2, b in 2..2\n");
  write("tests/statement.md", "# Sum\n");
  write("tests/right/sum.py", "print(sum(map(int, input().split())))");
  write("tests/right/three.py", "print(3)");
  EXPECT_EQ(
      query(
          "clove verify tests --search --cases 9",
          R"([.verified, (.counterexamples[] | .input, .expected, (.defeats[] | endswith("three.py")))] | tojson)"),
      R"([false,"2 2\n","4\n",true])");
}

TEST_F(PackageClaims, SamplesAloneAreNotEnough) {
  must("mv p/data/secret p/data/sample; mkdir p/data/secret");
  EXPECT_TRUE(says(sh("clove verify p"), 1, "FAILED: it holds no tests"));
}

TEST_F(PackageClaims, WhatSubmissionsYamlMisspellsIsAnError) {
  const std::vector<std::array<std::string, 2>> cases{
      {"accepted: {requried: [WA]}", R"(1:12: unknown key "requried"; did you mean "required"?)"},
      {"accepted: {secret: {permited: [WA]}}", R"(unknown key "permited")"},
      {"accepted: {secrit: {required: [WA]}}", R"(no test and no group; did you mean "secret"?)"},
      {"accepted/cpy.py: {required: [WA]}", R"(no submission; did you mean "accepted/copy.py"?)"},
      {"accepted: {use_for_time_limit: both}", "expected true, false, lower or upper"},
      {"accepted/*: {required: }", "required: expected a value"},
      {"accepted: {permitted: []}", "expected at least one verdict"},
      {"accepted: {required: [MLE]}", "expected AC, WA, TLE or RTE"},
      {"accepted: {score: 100}", "this needs `type: scoring`"}};
  for (const auto& [rules, message] : cases) EXPECT_TRUE(says(verify_with(rules), 2, message));
  EXPECT_EQ(verify_with("wrong_answer/*: {authors: {name: A}}").code, 0);
}

TEST_F(PackageClaims, UseForTimeLimitIsAClaimToo) {
  write("p/submissions/rejected/b.py", "print('b')");
  EXPECT_TRUE(says(verify_with("rejected: {use_for_time_limit: upper}"), 1, "no test gives TLE"));
  const std::string spared = "accepted: {use_for_time_limit: false}\n";
  EXPECT_TRUE(says(verify_with(spared), 0, "Derived time limit: none"));
  const Result lower = verify_with(spared + "rejected/b.py: {use_for_time_limit: lower}");
  EXPECT_EQ(lower.code, 0);
  EXPECT_FALSE(contains(lower.out, "Derived time limit: none"));
}

TEST_F(PackageClaims, LanguageAndEntrypointOverruleTheFileNames) {
  write("p/submissions/accepted/plain.txt", "print('a')");
  write("p/submissions/accepted/newer.c", "#include <cstdio>\nint main() { std::puts(\"a\"); }");
  write("p/submissions/accepted/two/main.py", "answer = 'a'");
  write("p/submissions/accepted/two/start.py", "from main import *\nprint(answer)");
  write("p/submissions/accepted/two/unused.c", "");
  EXPECT_TRUE(says(verify_with(R"(
accepted/plain.txt: {language: python3}
accepted/newer.c: {language: cpp}
accepted/two: {language: python3, entrypoint: start.py}
accepted/copy.py: {language: python2})"),
                   0, "4 ok, 0 failed, 1 skipped. Not checked: accepted/copy.py."));
  must("cd p/submissions/accepted; rm newer.c two/unused.c");
  EXPECT_TRUE(
      says(verify_with("accepted/two: {entrypoint: go.py}"), 1, "lacks its entrypoint, go.py"));
  must("cd p/submissions/accepted/two; mv main.py first.py");
  EXPECT_TRUE(says(verify_with(""), 1, "has no main file, so first.py is started"));
}

TEST_F(PackageClaims, AJavaEntrypointIsAClass) {
  constexpr const char* source =
      R"(class {} {{ public static void main(String[] a) {{ System.out.print("{}"); }} }})";
  write("p/submissions/accepted/two/Main.java", fmt::format(source, "Main", "b"));
  write("p/submissions/accepted/two/Other.java", fmt::format(source, "Other", "a"));
  EXPECT_TRUE(says(verify_with("accepted/two: {entrypoint: Other}"), 0, "Verified: 3 ok"));
  EXPECT_TRUE(says(verify_with("accepted/two: {entrypoint: her}"), 1, "lacks its entrypoint"));
}

TEST_F(PackageClaims, AMessageIsFoundAnywhereInAnyJudgeMessage) {
  EXPECT_TRUE(says(verify_with("accepted: {message: early}"), 0, "its message is not checked"));
  write_script("p/output_validator/run", R"(
    read answer; (echo "early $answer"; seq 20000) >"$3judgemessage.txt"
    echo hint >"$3teammessage.txt"; test "$answer" = a && exit 42; exit 43)");
  write("p/submissions/wrong_answer/b.py", "print('b')");
  EXPECT_EQ(verify_with("accepted: {message: early a}\nwrong_answer: {message: early b}").code, 0);
  EXPECT_TRUE(says(verify_with("wrong_answer: {message: hint}"), 1, R"(gives the message "hint")"));
}

TEST_F(PackageClaims, AnInputValidatorWorksAmongItsOwnFilesAndTheTests) {
  write("p/input_validators/any/allowed.txt", "a\n");
  write_script("p/input_validators/any/run", "read word; grep -qx $word *.txt && exit 42");
  add_case("secret/2", "b", "b");
  write("p/data/secret/2.files/more.txt", "b\n");
  EXPECT_TRUE(says(sh("clove verify p"), 0, "accepts 2 inputs"));
  add_case("secret/3", "b", "b");
  EXPECT_TRUE(says(sh("clove verify p --jobs 1"), 1, "data/secret/3.in is not valid"));
  write("p/data/secret/1.files/allowed.txt", "");
  EXPECT_TRUE(says(sh("clove verify p"), 2, "any has a file of the same name"));
}

TEST_F(PackageClaims, ASignalLeavesAReportOfWhatWasDone) {
  write("p/submissions/wrong_answer/waits.py", "import time\nopen('started', 'w')\ntime.sleep(60)");
  const Result result = sh(R"sh(clove verify p --time-limit 99 &
      until test -n "$(find "$TMPDIR" -name started)" || ! kill -0 $!; do sleep 0.01; done 2>/dev/null
      kill $!; wait $!)sh");
  EXPECT_TRUE(says(result, 143, "Interrupted: 2 ok, 0 failed, 1 skipped."));
  EXPECT_TRUE(contains(result.out, "accepted/copy.py"));
}

TEST(Glob, MatchesWithinNamesAndBelowFolders) {
  EXPECT_TRUE(package::glob_matches("secret", "secret/g/1"));
  EXPECT_TRUE(package::glob_matches("*/a.{py,c*}", "accepted/a.cpp"));
  EXPECT_FALSE(package::glob_matches("*.py", "accepted/a.py"));
  EXPECT_FALSE(package::glob_matches("secret/1", "secret/10"));
}

}  // namespace
}  // namespace clove::test
