// What becomes of a fault that only a sanitized build shows, in the solution or in the reference.
#include "fake_host.hpp"

namespace clove::test {
namespace {

// The sanitized builds are "mine.c" and "brute.c". At first they do as the ordinary ones.
class StressSanitized : public OnFakeHost {
 protected:
  StressSanitized() {
    looks_for_causes = true;
    set_shape("n in 1..1e9");
    for (run::Program* const program : {&solution.program, &*problem.oracle.reference}) {
      const std::string source = program->name + ".c";
      host.programs[source] = host.programs[program->name];
      write(source, "int main(void) {}\n");
      program->sources = {path(source)};
    }
    problem.builder.build = [](const Path& file, auto&) {
      return judge::Solution{{file, {file.filename()}}};
    };
  }

  static std::string warnings_of(const stress::StressResult& result) {
    std::string warnings;
    for (const stress::Cause& cause : result.causes)
      warnings += fmt::format("{} on {}", cause.kind, cause.input.value_or("no input"));
    return warnings;
  }

  const FakeRun overrun{.signal = SIGABRT,
                        .errors = "mine.c:1:1: runtime error: index 100 out of bounds\n"};
};

TEST_F(StressSanitized, AFaultIsAWarningWithAShrunkInput) {
  alter(
      "mine.c", [](auto& v) { return v[0] >= 100; }, overrun);
  const stress::StressResult result = perform({.cases = 200});
  EXPECT_EQ(finding_of(result), "AC");
  EXPECT_EQ(warnings_of(result), "undefined-behaviour on 100\n");
}

TEST_F(StressSanitized, ACrashOfTheOrdinaryBuildIsTheSolutionsFailure) {
  set_shape("n in 1..50");
  // The first search sees nothing, and the sanitized build is right.
  const auto has_begun = std::make_shared<bool>();
  alter("mine.c", [has_begun](auto&) { return !(*has_begun = true); }, {});
  alter(
      "mine", [has_begun](auto& v) { return *has_begun && v[0] >= 30; }, fake_crash);
  const stress::StressResult result = perform({.cases = 200});
  EXPECT_EQ(finding_of(result), "RTE on 30\n");
  EXPECT_FALSE(result.search.stats.all_inputs);
  EXPECT_EQ(notes, "");
}

TEST_F(StressSanitized, ALongOverrunIsTriedOnTheOrdinaryBuildBeforeItIsShrunk) {
  set_shape("n in 1..1000\na[n] in 1..9");
  const auto has_begun = std::make_shared<bool>();
  alter(
      "mine.c", [has_begun](auto& v) { return (*has_begun = true) && v[0] > 5; }, overrun);
  alter(
      "mine", [has_begun](auto& v) { return *has_begun && v[0] > 20; }, fake_crash);
  const std::optional<stress::Failure> failure =
      perform({.cases = 5, .size = stress::Size::max}).search.failure;
  ASSERT_TRUE(failure);
  EXPECT_EQ(failure->trial.outcome.verdict, judge::Verdict::RTE);
  EXPECT_EQ(integers_of_input(failure->trial.test.input)[0], 21);
}

TEST_F(StressSanitized, AFaultThatShowsOnlyOnceIsStillAWarning) {
  set_shape("n in 7..7");
  alter(
      "mine.c", [calls = std::make_shared<int>()](auto&) { return ++*calls == 1; }, overrun);
  EXPECT_EQ(warnings_of(perform({.cases = 200})), "undefined-behaviour on 7\n");
}

TEST_F(StressSanitized, ACrashWithoutAReportIsStillAWarning) {
  alter(
      "mine.c", [](auto& v) { return v[0] >= 100; }, fake_crash);
  EXPECT_EQ(warnings_of(perform({.cases = 200})), "unexplained on 100\n");
}

TEST_F(StressSanitized, ItsOwnTimeOutsAreToldAndDoNotEndThePass) {
  set_shape("n in 1..50");
  alter(
      "mine.c", [](auto& v) { return v[0] <= 3; }, fake_hang);
  EXPECT_EQ(warnings_of(perform({.cases = 200})), "");
  EXPECT_TRUE(contains(notes, "no fault in 50 cases, but ran out of time or memory in"));
  alter(
      "mine.c", [](auto& v) { return v[0] == 41; }, overrun);
  EXPECT_EQ(warnings_of(perform({.cases = 200})), "undefined-behaviour on 41\n");
}

TEST_F(StressSanitized, AnOutputThatDiffersForNoProvedReasonIsTold) {
  alter("mine.c", [](auto&) { return true; }, {"1"});
  EXPECT_EQ(warnings_of(perform({.cases = 200})), "");
  EXPECT_TRUE(contains(notes, "printed something else than the ordinary one"));
}

TEST_F(StressSanitized, AGuessedInputOnWhichTheReferenceHasAFaultIsDropped) {
  looks_for_causes = false;
  set_guesses({"n in 1..200"});
  const Condition is_forbidden = [](auto& v) { return v[0] <= 100; };
  alter("brute", is_forbidden, {"garbage"});
  alter("brute.c", is_forbidden, overrun);
  const stress::StressResult result = perform({.cases = 999});
  EXPECT_EQ(finding_of(result), "AC");
  EXPECT_EQ(result.search.stats.reference_failed, 100U);

  alter("mine", [](auto& v) { return v[0] % 7 == 0; }, {"1"});
  EXPECT_EQ(finding_of(perform({.cases = 999})), "WA on 105\n");
}

TEST_F(StressSanitized, AFaultThatTheReferenceHasOnATestTooDropsNothing) {
  looks_for_causes = false;
  set_guesses({"n in 1..200"});
  add_test("1", "150\n", "0");
  alter(
      "brute.c", [](auto&) { return true; }, overrun);
  alter("mine", [](auto& v) { return v[0] % 7 == 0; }, {"1"});
  EXPECT_EQ(finding_of(perform({.cases = 999})), "WA on 7\n");
  EXPECT_TRUE(contains(notes, "No sanitizer checked the answers of the reference"));
}

}  // namespace
}  // namespace clove::test
