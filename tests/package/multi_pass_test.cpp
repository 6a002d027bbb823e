#include "package/package_fixture.hpp"

namespace clove::test {
namespace {

// Each pass must add one to a number, from 1 until the answer is reached.
class PackagePasses : public Package, public testing::WithParamInterface<bool> {
 protected:
  PackagePasses() {
    set_type("multi-pass", "");
    add_case("secret/1", "1", "3");
    add_case("secret/2", "1", "2");
    write_validator("");
    write_script("adds", "read n; echo $((n + 1))");
  }

  void set_type(std::string_view type, std::string_view more) const {
    write("p/problem.yaml",
          fmt::format("{}type: [{}{}]\n{}", newest, type, GetParam() ? ", interactive" : "", more));
  }

  void write_validator(std::string_view at_the_end) const {
    write_script("p/output_validator/run",
                 fmt::format(R"sh({}
      read given <"$1"; read reply
      test -e "$3nextpass.in" && exit 1
      echo "$given to $reply" >>"$3judgemessage.txt"
      test "$reply" = $((given + 1)) || exit 43
      test "$reply" = "$(cat "$2")" || echo "$reply" >"$3nextpass.in"
      {}
      exit 42)sh",
                             GetParam() ? R"(cat "$1")" : "", at_the_end));
  }
};

TEST_P(PackagePasses, EachPassGetsWhatTheValidatorMadeOfTheLast) {
  EXPECT_EQ(query("clove judge p adds", all_verdicts), "secret/1:AC secret/2:AC ");
  write_script("two", "read n; echo 2");
  EXPECT_EQ(query("clove judge p two", all_verdicts), "secret/1:WA secret/2:AC ");
  EXPECT_TRUE(says(sh("clove judge p two"), 1, "input\n  2\n"));
  EXPECT_TRUE(says(sh("clove judge p two"), 1, "in pass 2: 1 to 2\n2 to 2"));
}

TEST_P(PackagePasses, NoFileOfTheSolutionSurvivesAPassButThoseOfTheTestDo) {
  write("p/data/secret/1.files/step", "1");
  write("p/data/secret/2.files/step", "1");
  write_script("a", "test -e note && exit 1; touch note; read n; echo $((n + $(cat step)))");
  EXPECT_EQ(query("clove judge p a", ".verdict"), "AC");
}

TEST_P(PackagePasses, ACrashInAnyPassIsTheVerdict) {
  for (const char* pass : {"1", "2"}) {
    write_script("a", fmt::format("read n; echo $((n + 1)); test $n != {}", pass));
    EXPECT_EQ(query("clove judge p a", ".verdict"), "RTE") << pass;
  }
}

TEST_P(PackagePasses, TheTimeIsThatOfTheSlowestPass) {
  write_c(
      "a.c",
      R"(int n; scanf("%d", &n); while (n == 1 && clock() < CLOCKS_PER_SEC / 10); printf("%d\n", n + 1);)");
  EXPECT_EQ(query("clove judge p a.c", "[.verdict, .tests[0].seconds >= 0.09] | tojson"),
            R"(["AC",true])");
}

TEST_P(PackagePasses, TheLastPassGivesTheScore) {
  set_type("multi-pass, scoring", "");
  write_validator(R"(echo "$reply" >"$3score.txt")");
  EXPECT_EQ(query("clove judge p adds", ".score"), "5");
}

TEST_P(PackagePasses, AValidatorThatBreaksTheRulesGivesNoVerdict) {
  add_case("secret/1", "1", "4");
  EXPECT_TRUE(says(sh("clove judge p adds"), 2, "pass 3 on 1, but validation_passes is 2"));
  set_type("pass-fail", "");
  EXPECT_TRUE(says(sh("clove judge p adds"), 2, "the problem's type is not multi-pass"));
  set_type("multi-pass", "limits: {validation_passes: 3}");
  EXPECT_EQ(query("clove judge p adds", ".verdict"), "AC");
  write_validator("exit 43");
  EXPECT_TRUE(says(sh("clove judge p adds"), 2, "rejects an output, yet makes nextpass.in"));
}

INSTANTIATE_TEST_SUITE_P(Package, PackagePasses, testing::Bool(),
                         [](const auto& kind) { return kind.param ? "Interactive" : "Batch"; });

}  // namespace
}  // namespace clove::test
