#include "os/archive.hpp"
#include "package/metadata.hpp"
#include "package/package_fixture.hpp"

namespace clove::test {
namespace {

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
    const std::string limit = verdict == "TLE" ? " --time-limit 0.2" : "";
    EXPECT_EQ(query("clove judge p a" + limit, ".verdict"), verdict) << script;
  }
  write_script("a", "echo b");
  EXPECT_TRUE(says(sh("clove judge p a"), 1, "heard b"));
}

TEST(PackageMetadata, TheDerivedLimitIsTheLeastMultipleThatLeavesRoom) {
  const auto limit = [](const std::string& yaml, double slowest) {
    return package::read_metadata({"problem.yaml", yaml}).margins.limit_for(slowest);
  };
  EXPECT_EQ(limit("", 0), 1);
  EXPECT_EQ(limit("", 0.25), 2);
  EXPECT_EQ(limit("limits: {time_multiplier: 3}", 1), 3);
  EXPECT_EQ(limit(newest, 0.75), 2);
  EXPECT_DOUBLE_EQ(limit(fmt::format("{}limits: {{time_resolution: 0.2}}", newest), 0.25), 0.6);
}

// Any run that ends in time gives the same limit.
TEST_F(Package, TheTimeLimitIsDerivedFromTheAcceptedSubmissions) {
  must("rm p/.timelimit");
  EXPECT_TRUE(says(sh("clove judge p copy"), 0, "2.000 s: the package states none"));
  write("p/problem.yaml", "limits: {time_resolution: 50}");
  write_c("p/submissions/accepted/a.c", R"(puts("a");)");
  EXPECT_TRUE(says(sh("clove judge p copy"), 0, "The time limit is 50.000 s, derived"));
}

TEST_F(Package, TheTimeLimitMayBeStatedInFourPlaces) {
  write_script("spin", "while :; do :; done");
  must("rm p/.timelimit p/problem.yaml");
  write("p/domjudge-problem.ini", "; a comment\r\nname = x\r\nTimeLimit = '0.04' ; seconds\r\n");
  EXPECT_TRUE(says(sh("clove judge p spin"), 1, "time limit of 0.040 s"));
  EXPECT_TRUE(says(sh("zip -qr p.zip p; clove judge p.zip spin"), 1, "time limit of 0.040 s"));
  write("p/.timelimit", "0.03\n");
  EXPECT_TRUE(says(sh("clove judge p spin"), 1, "time limit of 0.030 s"));
  write("p/problem.yaml", fmt::format("{}limits: {{time_limit: 0.02}}", newest));
  EXPECT_TRUE(says(sh("clove judge p spin"), 1, "time limit of 0.020 s"));
  EXPECT_TRUE(says(sh("clove judge p spin --time-limit 0.01"), 1, "time limit of 0.010 s"));
}

TEST_F(Package, WhatIsLeftOutIsNamed) {
  write("copy.py", "print(input())  # " + std::string(2000, '.'));
  const std::vector<std::array<std::string, 2>> cases{
      {"mv data/secret data/sample", "q/data: has no tests in secret/"},
      {"touch data/secret/2.ans", "q/data/secret/2.ans: is ignored: there is no 2.in"},
      {"touch data/secret/2.IN", "q/data/secret/2.IN: is ignored"},
      {"touch data/secret/testdata.yml", "q/data/secret/testdata.yml: is ignored"},
      {"mkdir data/secret/empty", "q/data/secret/empty: is ignored: it holds no tests"},
      {"cp -r data/secret data/hidden", "q/data/hidden: is ignored: tests belong in"},
      {"echo accept_score: 5 >data/testdata.yaml", R"(so "accept_score" is not used)"},
      {"echo grader_flags: always_accept >data/testdata.yaml", "every test must pass"},
      {"echo special_compare=float >domjudge-problem.ini", "special_compare is not used"},
      {"echo 'languages: [cpp]' >problem.yaml", "copy.py: is in Python, which the package does"},
      {"echo 'limits: {code: 1}' >problem.yaml", "copy.py: is over the package's limit of 1 KiB"}};
  for (const auto& [change, warning] : cases) {
    must("rm -rf q; cp -r p q; cd q; " + change);
    EXPECT_TRUE(says(sh("clove judge q copy.py"), 0, warning));
  }
  EXPECT_EQ(sh("clove judge p copy.py").err, "");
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
       "q/data/testdata.yaml:1:10: grading: a custom grader needs `type: scoring`"},
      {"echo 'type: submit-answer' >q/problem.yaml", "submit-answer problems are not supported"},
      {"echo 'type: [pass-fail, scoring]' >q/problem.yaml", "both pass-fail and scoring"},
      {"echo 'output_validator_arg: [a]' >q/data/secret/test_group.yaml",
       R"(test_group.yaml:1:1: unknown key "output_validator_arg"; did you mean)"},
      {"echo 'problem_format_version: 2025-09' >q/problem.yaml; echo 'arg: [a]' "
       ">q/data/secret/1.yaml",
       R"(1.yaml:1:1: unknown key "arg")"},
      {"echo 'input_validator_args: {lost: [a]}' >q/data/testdata.yaml",
       R"(there is no validator "lost")"},
      {R"(printf 'args: a\nargs: b' >q/data/testdata.yaml)", R"("args" is given twice)"},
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
  EXPECT_TRUE(says(sh("tar czf p.tar.gz p; clove judge p.tar.gz copy"), 0, "2 of 2"));
  EXPECT_TRUE(says(sh("cp nested.zip P.KPP; clove judge P.KPP copy"), 0, "2 of 2"));
  for (const std::string& name :
       {std::string("../escaped"), std::string("a\\..\\..\\escaped"), path("escaped").string()}) {
    os::pack({{"problem.yaml", ""}, {name, "x"}}, path("bad.zip"));
    EXPECT_TRUE(says(sh("clove judge bad.zip copy"), 2, " leads outside the package"));
  }
  EXPECT_TRUE(says(sh("ln -s \"$PWD\" p/out; zip -qry link.zip p; clove verify link.zip"), 2,
                   "link.zip/p/out: this link leads outside"));
  EXPECT_TRUE(says(sh("head -c 300 nested.zip >cut.zip; clove verify cut.zip"), 2,
                   "cut.zip: not a zip archive"));
  EXPECT_FALSE(std::filesystem::exists(path("escaped")));
}

TEST_F(Package, AZipThatUnpacksPastTheLimitIsRefusedUnread) {
  os::pack({{"problem.yaml", "name: x"}}, path("bomb.zip"));
  std::string bytes = read("bomb.zip");
  bytes[25] = bytes[bytes.find("PK\1\2") + 27] = 0x7F;  // the top byte of each stated size
  write("bomb.zip", bytes);
  EXPECT_EQ(sh("clove verify bomb.zip"),
            refuses("bomb.zip: unpacks to more than the limit of 1024 MiB"));
}

TEST_F(Package, LegacyFlagsMayChooseAnOutputValidator) {
  write("p/data/testdata.yaml", "output_validator_flags: {name: default, flags: case_sensitive}");
  add_case("secret/1", "a", "A");
  EXPECT_EQ(query("clove judge p copy", all_verdicts), "secret/1:WA ");

  write("p/problem.yaml", "validation: custom\n");
  write_script("p/output_validators/told/run", "exit ${4:-42}");
  write_script("p/output_validators/never/run", "exit 43");
  must("rm p/data/testdata.yaml");
  for (const auto& [group, flags] : {std::pair{"a", "{name: told, flags: '42'}"},
                                     {"b", "{name: told, flags: '43'}"},
                                     {"c", "told"}}) {
    add_case(fmt::format("secret/{}/1", group), "a", "a");
    write(fmt::format("p/data/secret/{}/testdata.yaml", group),
          fmt::format("output_validator_flags: {}", flags));
  }
  EXPECT_EQ(query("clove judge p copy", all_verdicts),
            "secret/1:WA secret/a/1:AC secret/b/1:WA secret/c/1:AC ");
  write("p/data/testdata.yaml", "output_validator_flags: {name: tolt}");
  EXPECT_TRUE(says(sh("clove judge p copy"), 2, R"(no validator "tolt"; did you mean "told"?)"));
}

TEST_F(Package, ATerminalGetsOnlyTheFailuresAndASummary) {
  add_case("secret/2", "a", "b");
  const std::string shown = sh("script -qec 'clove judge p copy' /dev/null").out;
  EXPECT_FALSE(contains(shown, "secret/1"));
  EXPECT_TRUE(contains(shown, "MiB  secret/2"));
  EXPECT_TRUE(contains(shown, "on secret/2: 1 of 2 tests passed"));
  EXPECT_TRUE(says(sh("clove judge p copy"), 1, "MiB  secret/1"));
}

TEST_F(Package, MemoryThatIsNotStatedIsWhatJudgesUsuallyGive) {
  write("config/clove/languages.yaml",
        "- {name: Limit, extensions: [.limit], run: 'sh {source} {memory}'}");
  add_case("secret/1", "", "2048");
  EXPECT_TRUE(says(sh("echo 'echo $1' >a.limit; XDG_CONFIG_HOME=$PWD/config clove judge p a.limit"),
                   0, "AC"));
}

TEST_F(Package, SettingsMayBeMergedFromAnAnchor) {
  add_case("secret/1", "a", "A");
  write("p/data/testdata.yaml",
        "hint: &exact {output_validator_flags: case_sensitive}\n<<: *exact\n");
  EXPECT_EQ(query("clove judge p copy", all_verdicts), "secret/1:WA ");
}

TEST_F(Package, TheNewestVersionCountsBothStreamsAgainstTheOutputLimit) {
  write_script("loud", "cat; printf '%700000s' ''; printf '%700000s' '' >&2");
  write("p/problem.yaml", "limits: {output: 1}");
  EXPECT_EQ(query("clove judge p loud", ".verdict"), "AC");
  write("p/problem.yaml", fmt::format("{}limits: {{output: 1}}", newest));
  EXPECT_EQ(query("clove judge p loud", ".verdict"), "OLE");
}

TEST_F(Package, TimeLimitsThatDifferGetAWarning) {
  write("p/domjudge-problem.ini", "timelimit = '5.0'\n");
  EXPECT_EQ(sh("clove judge p ./copy").err, "");
  write("p/domjudge-problem.ini", "timelimit = 3\n");
  EXPECT_TRUE(says(sh("clove judge p ./copy"), 0,
                   R"(domjudge-problem.ini: its time limit, "3", is not used: .timelimit has 5)"));
  write("p/problem.yaml", "limits: {time_limit: 3}\n");
  EXPECT_TRUE(says(sh("clove judge p ./copy"), 0,
                   R"(.timelimit: its time limit, "5", is not used: problem.yaml has 3)"));
}

}  // namespace
}  // namespace clove::test
