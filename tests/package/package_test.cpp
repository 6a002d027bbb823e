#include "os/archive.hpp"
#include "package/submissions.hpp"
#include "support/judging.hpp"

namespace clove::test {
namespace {

constexpr const char* newest = "problem_format_version: 2025-09\n";
constexpr const char* all_verdicts = R"(.tests[] | .name + ":" + .verdict + " ")";

// The package `p` asks for a line to be copied.
class Package : public Judging {
 protected:
  Package() {
    write("p/problem.yaml", "name: Copy\n");
    write("p/.timelimit", "1\n");
    add_case("secret/1", "a", "a");
    write_script("copy", "cat");
  }

  void add_case(const std::string& name, std::string_view input, std::string_view answer) const {
    write(fmt::format("p/data/{}.in", name), fmt::format("{}\n", input));
    write(fmt::format("p/data/{}.ans", name), fmt::format("{}\n", answer));
  }

  void make_interactive() const {
    write("p/problem.yaml", "validation: custom interactive\n");
    write("p/.timelimit", "0.2");
    write_script("p/output_validators/talk/run", R"(cat "$1"; read reply; echo bye
        test "$reply" = a && exit 42; echo "heard $reply" >"$3judgemessage.txt"; exit 43)");
  }
};

TEST_F(Package, RunsNestedGroupsInByteOrderWithInheritedFlags) {
  write("p/problem.yaml", "validator_flags: float_absolute_tolerance 0.1\n");
  write("p/data/secret/g/testdata.yaml", "output_validator_flags: case_sensitive\n");
  add_case("sample/z", "yes 1.05", "YES 1");
  add_case("secret/10", "1.2", "1");
  add_case("secret/2", "a  b", "a\r\nb");
  add_case("secret/g/deep/1", "yes", "YES");
  add_case("secret/g/2", "1.05", "1");
  add_case("secret/a+b", "ignored", "");
  EXPECT_EQ(query("clove judge p copy", all_verdicts),
            "sample/z:AC secret/1:AC secret/10:WA secret/2:AC secret/g/2:AC secret/g/deep/1:WA ");
  EXPECT_TRUE(says(sh("clove judge p copy"), 1, "p/data/secret/a+b.in: is ignored"));
}

TEST_F(Package, TheNewestVersionHasArgumentsFilesAndConstants) {
  write("p/problem.yaml", fmt::format("{}constants: {{eps: {{value: 0.5}}}}\n", newest));
  write("p/data/secret/test_group.yaml", "output_validator_args: [float_tolerance, \"{{eps}}\"]\n");
  add_case("secret/1", "1", "1.2 two words extra shared");
  write("p/data/secret/1.yaml", "args: [two words]\n");
  write("p/data/secret/1.files/extra.txt", "extra ");
  write("p/include/default/shared.txt", "shared");
  add_case("secret/2", "1", "1 shared");
  write_script("a", R"(cat; echo "$1"; cat *.txt)");
  EXPECT_EQ(query("clove judge p a", all_verdicts), "secret/1:AC secret/2:AC ");
}

TEST_F(Package, IncludedFilesAreBuiltWithTheSolution) {
  write("p/include/cpp/main.cpp",
        "#include <cstdio>\nchar answer();\nint main() { std::putchar(answer()); }");
  write("p/include/python3/__main__.py", "import mine\nprint(mine.answer)");
  write("mine.cpp", "char answer() { return 'a'; }");
  write("mine.py", "answer = 'a'");
  EXPECT_TRUE(says(sh("clove judge p mine.cpp"), 0, "AC"));
  EXPECT_TRUE(says(sh("clove judge p mine.py"), 0, "AC"));
}

TEST_F(Package, CustomValidatorsOfEveryFormGiveTheirMessages) {
  write("p/problem.yaml", "validation: custom\nvalidator_flags: seven\n");
  const std::string source = R"(import sys
open(sys.argv[3] + "judgemessage.txt", "w").write(sys.argv[4] + " " + input())
sys.exit(43))";
  write("p/output_validators/check.py", source);
  EXPECT_TRUE(says(sh("clove judge p copy"), 1, "seven a"));

  must("rm -r p/output_validators/*");
  write("p/output_validators/check/source.txt", source);
  write("p/output_validators/check/build", "(echo '#!/usr/bin/env python3'; cat source.txt) >run");
  EXPECT_TRUE(says(sh("clove judge p copy"), 1, "seven a"));
  EXPECT_EQ(must("ls p/output_validators/check"), "build\nsource.txt\n");

  write("p/problem.yaml", newest);
  write("p/output_validator/code.h", "#define CODE 43");
  write("p/output_validator/check.c", "#include \"code.h\"\nint main() { return CODE; }");
  EXPECT_TRUE(says(sh("clove judge p copy"), 1, "the output validator rejects"));
}

TEST_F(Package, AnInteractiveRunAlwaysEndsInAVerdict) {
  make_interactive();
  const std::vector<std::array<std::string, 2>> cases{
      {"read x; echo $x", "AC"},
      {"read x; echo b", "WA"},
      {"echo b; while :; do :; done", "WA"},
      {"echo b; cat; exit 1", "WA"},
      {"exit 0", "WA"},
      {"exit 3", "RTE"},
      {"read x; echo $x; read y; exit 3", "RTE"},
      {"read x; read never", "TLE"},
      {"read x; echo $x; while :; do :; done", "TLE"}};
  for (const auto& [script, verdict] : cases) {
    write_script("a", script);
    EXPECT_EQ(query("clove judge p a", ".verdict"), verdict) << script;
  }
  write_script("a", "echo b");
  EXPECT_TRUE(says(sh("clove judge p a"), 1, "heard b"));
}

TEST_F(Package, TheTimeLimitIsStatedOrDerived) {
  write_c("slow.c", R"(while (clock() < CLOCKS_PER_SEC / 4); puts("a");)");
  must("rm p/.timelimit; mkdir -p p/submissions/accepted; cp slow.c p/submissions/accepted");
  EXPECT_TRUE(says(sh("clove judge p slow.c"), 0, "The time limit is 2.000 s, derived"));
  write("p/problem.yaml", fmt::format("{}limits: {{time_resolution: 0.2}}", newest));
  EXPECT_TRUE(says(sh("clove judge p slow.c"), 0, "The time limit is 0.600 s"));
  write("p/domjudge-problem.ini", "name = x\r\ntimelimit = '0.1'\r\n");
  EXPECT_TRUE(says(sh("clove judge p slow.c"), 1, "time limit of 0.100 s"));
  write("p/problem.yaml", fmt::format("{}limits: {{time_limit: 0.2}}", newest));
  EXPECT_TRUE(says(sh("clove judge p slow.c"), 1, "time limit of 0.200 s"));
  EXPECT_EQ(sh("clove judge p slow.c --time-limit 1").code, 0);
}

TEST_F(Package, WhatIsNotSupportedIsNamed) {
  for (const char* type : {"multi-pass", "submit-answer"}) {
    write("p/problem.yaml", fmt::format("{}type: [pass-fail, {}]\n", newest, type));
    EXPECT_EQ(
        sh("clove judge p copy"),
        refuses(fmt::format("p/problem.yaml:2:7: type: {} problems are not supported", type)));
  }
  write("p/problem.yaml", "type: scoring\n");
  EXPECT_TRUE(says(sh("clove judge p copy"), 0, "judged pass-fail"));
}

TEST_F(Package, ABadOneIsRefusedWithTheFilesName) {
  const std::vector<std::array<std::string, 2>> cases{
      {"echo 'a: [' >q/problem.yaml", "q/problem.yaml:2:1: not valid YAML"},
      {R"(printf 'limits:\n\tmemory: 9\n' >q/problem.yaml)", "indent with spaces, not tabs"},
      {"printf 'name:\u00A0a\nsource: b\n' >q/problem.yaml", "has a no-break space"},
      {"echo 'validaton: custom' >q/problem.yaml",
       "q/problem.yaml:1:1: unknown key \"validaton\"; did you mean \"validation\"?"},
      {"echo 'limits: {memory: lots}' >q/problem.yaml",
       "q/problem.yaml:1:18: memory: expected a positive number"},
      {"echo 'problem_format_version: 2099' >q/problem.yaml", "found \"2099\""},
      {"echo 'validator_flags: exact' >q/problem.yaml", "has no flag \"exact\""},
      {"echo 'grading: custom' >q/data/testdata.yaml",
       "q/data/testdata.yaml:1:10: grading: custom graders are not supported"},
      {"rm q/data/secret/1.ans", "q/data/secret/1.in: no answer beside it: expected 1.ans"},
      {"custom; rm q/problem.yaml", "q: not a package: it has no problem.yaml"},
      {"rm -r q/data", "q/data: no tests"},
      {"custom", "q/problem.yaml: asks for an output validator"},
      {"custom; echo nonsense >q/output_validators/v.c",
       "cannot build the output validator q/output_validators/v.c"},
      {"custom; echo pass >q/output_validators/v.py",
       "q/output_validators/v.py exited with code 0, but must exit with 42 or 43"},
      {"ln -s ../../../copy q/data/secret/2.in",
       "q/data/secret/2.in: this link leads outside the package"},
      {"ln -s .. q/data/secret/up", "q/data/secret/up: this link leads to a folder that holds it"}};
  for (const auto& [damage, message] : cases) {
    must(
        "rm -rf q; cp -r p q; custom() { echo validation: custom >q/problem.yaml; mkdir "
        "q/output_validators; }; " +
        damage);
    EXPECT_TRUE(says(sh("clove judge q copy"), 2, message));
  }
}

TEST_F(Package, AZipIsReadFlatOrInAFolderButNeverOutsideItself) {
  must(
      "ln -s 1.in p/data/secret/2.in; ln -s 1.in p/data/secret/2.ans; zip -qry nested.zip p; cd p; "
      "zip -qry ../flat.kpp .");
  EXPECT_TRUE(says(sh("clove judge nested.zip copy"), 0, "2 of 2"));
  EXPECT_TRUE(says(sh("clove judge flat.kpp copy"), 0, "2 of 2"));
  for (const std::string& name :
       {std::string("../escaped"), std::string("a\\..\\..\\escaped"), path("escaped").string()}) {
    os::pack({{"problem.yaml", ""}, {name, "x"}}, path("bad.zip"));
    EXPECT_TRUE(says(sh("clove judge bad.zip copy"), 2, "escaped leads outside the package"));
  }
  EXPECT_TRUE(says(sh("ln -s \"$PWD\" p/out; zip -qry link.zip p; clove verify link.zip"), 2,
                   "link.zip/out: this link leads outside"));
  EXPECT_TRUE(says(sh("head -c 300 nested.zip >cut.zip; clove verify cut.zip"), 2,
                   "cut.zip: not a zip archive"));
  EXPECT_FALSE(std::filesystem::exists(path("escaped")));
}

TEST_F(Package, AZipThatUnpacksPastTheLimitIsRefusedUnread) {
  os::pack({{"problem.yaml", "name: x"}}, path("bomb.zip"));
  std::string bytes = read("bomb.zip");
  bytes[bytes.find("PK\1\2") + 27] = 0x7F;  // the top byte of the stated size
  write("bomb.zip", bytes);
  EXPECT_EQ(sh("clove verify bomb.zip"),
            refuses("bomb.zip: unpacks to more than the limit of 1024 MiB"));
}

TEST_F(Package, VerifyHoldsEachSubmissionToItsClass) {
  write("p/.timelimit", "0.2");
  write("p/problem.yaml", "limits: {memory: 32, output: 1}\n");
  write_script("p/input_validators/any/run", "exit 42");
  write("p/input_validators/other.viva", "");
  write_c("p/submissions/accepted/a.c", R"(puts("a");)");
  write("p/submissions/accepted/a.hs", "");
  write_c("p/submissions/wrong_answer/b.c", R"(puts("b");)");
  write_c("p/submissions/time_limit_exceeded/loop.c", "for (;;);");
  write_c("p/submissions/run_time_error/memory.c", "for (;;) *(volatile char*)malloc(999) = 1;");
  write_c("p/submissions/run_time_error/output.c", R"(for (;;) puts("a");)");
  EXPECT_TRUE(says(sh("clove verify p"), 0, "Verified: 6 ok, 0 failed, 2 skipped."));
  EXPECT_TRUE(says(sh("clove verify p"), 0, "Derived time limit: 1.000 s."));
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

TEST(Glob, MatchesWithinNamesAndBelowFolders) {
  EXPECT_TRUE(package::glob_matches("secret", "secret/g/1"));
  EXPECT_TRUE(package::glob_matches("*/a.{py,c*}", "accepted/a.cpp"));
  EXPECT_FALSE(package::glob_matches("*.py", "accepted/a.py"));
  EXPECT_FALSE(package::glob_matches("secret/1", "secret/10"));
}

}  // namespace
}  // namespace clove::test
