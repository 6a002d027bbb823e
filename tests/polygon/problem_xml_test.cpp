#include "polygon/problem_xml.hpp"

#include <algorithm>
#include <numeric>
#include <random>

#include "judge/scorecard.hpp"
#include "polygon/scoring.hpp"
#include "support/shell.hpp"
#include "text/split.hpp"

namespace clove::test {
namespace {

std::string polygon_xml_with(std::string_view testset) {
  return fmt::format(R"(<problem><judging><testset name="tests">
    <time-limit>1500</time-limit><memory-limit>67108864</memory-limit>
    <input-path-pattern>tests/%02d</input-path-pattern>
    <answer-path-pattern>tests/%02d.a</answer-path-pattern>
    {}</testset></judging>
    <files/><assets/></problem>)",
                     testset);
}

TEST(ProblemXml, GivesLimitsAndNumberedTestsInAnyEncoding) {
  const std::string text = polygon_xml_with("<test-count> 100 </test-count>");
  std::string utf16 = "\xFF\xFE";
  for (const char byte : text) utf16 += {byte, '\0'};
  for (const std::string& bytes :
       {text, "\xEF\xBB\xBF" + text::replaced(text, "\n", "\r\n"), utf16}) {
    const polygon::ProblemXml xml = polygon::read_problem_xml("problem.xml", bytes);
    EXPECT_EQ(xml.limits.seconds, 1.5);
    EXPECT_EQ(xml.limits.memory_mib, 64);
    ASSERT_EQ(xml.tests.size(), 100U);
    EXPECT_EQ(xml.tests[8].input, "tests/09");
    EXPECT_EQ(xml.tests[99].answer, "tests/100.a");
    EXPECT_FALSE(polygon::scoring_of(xml));
  }
}

TEST(ProblemXml, WhatIsWrongOrUnsupportedIsNamedWithItsLine) {
  const auto needing = [](const char* group) {
    return fmt::format(R"(<tests><test group="a" points="1"/></tests><groups><group name="a">
                            <dependencies><dependency group="{}"/></dependencies></group></groups>)",
                       group);
  };
  const std::string tests = "<tests><test/></tests>";
  const std::vector<std::array<std::string, 3>> cases{
      {"</judging>", "", ":6: not XML"},
      {"problem>", "fps>", ":1: not from Polygon"},
      {"1500", "1.5 s", ":2: <time-limit>: expected"},
      {"memory-limit", "memory", ":1: <testset> has no <memory-limit>"},
      {"tests/%02d.a", "tests/%s", ":4: expected a pattern"},
      {"tests/%02d.a", "tests/../../%d", ":4: expected the path of a file in the package"},
      {"tests/%02d.a", "/tmp/%d", ":4: expected the path of a file in the package"},
      {"<judging>", R"(<judging output-file="a/b">)", "output-file must be a plain name"},
      {tests, "", "expected 1 to 100000 tests, found 0"},
      {tests, tests + "<test-count>2</test-count>", ":5: counts 2 tests, but 1 are listed"},
      {"<test/>", R"(<test points="-1"/>)", ":5: <test>: expected"},
      {tests, needing("a"), R"(the group "a" depends on "a")"},
      {tests, needing("b"), R"(the group "a" depends on "b")"},
      {"<judging>", R"(<judging run-count="2">)", ":1: running a solution twice is not supported"},
      {"<assets/>", "<assets><interactor><runs><run/><run/></runs></interactor></assets>",
       ":6: running a solution twice"},
      {"<assets/>", R"(<assets><checker type="ejudge"/></assets>)", "does not follow testlib"},
      {"<assets/>", "<assets><scorer/></assets>", "a scorer is not supported"},
      {"<assets/>", "<assets><checker/></assets>", "<checker> has no <source>"},
      {"<files/>",
       R"(<files><resources><file><assets><asset name="solution"/></assets></file></resources></files>)",
       "a grader that is built into each solution is not supported"}};
  for (const auto& [from, to, message] : cases) {
    std::string error;
    try {
      polygon::read_problem_xml("problem.xml", text::replaced(polygon_xml_with(tests), from, to));
    } catch (const text::Error& refusal) {
      error = refusal.what();
    }
    EXPECT_TRUE(contains(error, message)) << to;
  }
}

// Tests in groups that are scattered, and that may depend on later ones.
class RandomTestset {
 public:
  explicit RandomTestset(std::mt19937& random) {
    for (std::size_t i = 0; i < 8; ++i) {
      const std::size_t group = i <= groups ? i : random() % (groups + 1);
      tests_.emplace_back(group, 1 + random() % 9);
    }
    std::ranges::shuffle(tests_, random);
    for (std::size_t group = 1; group <= groups; ++group) {
      is_complete_[group] = random() % 2 == 0;
      for (std::size_t needed = 1; needed < group; ++needed) {
        if (random() % 3 == 0) needs_[group].push_back(needed);
      }
    }
  }

  [[nodiscard]] std::string xml() const {
    std::string text = "<tests>";
    for (const auto& [group, points] : tests_)
      text += fmt::format(R"(<test group="{}" points="{}"/>)", std::string(group, 'g'), points);
    text += "</tests><groups>";
    for (std::size_t group = 1; group <= groups; ++group) {
      text += fmt::format(R"(<group name="{}" points-policy="{}"><dependencies>)",
                          std::string(group, 'g'),
                          is_complete_[group] ? "complete-group" : "each-test");
      for (const std::size_t needed : needs_[group])
        text += fmt::format(R"(<dependency group="{}"/>)", std::string(needed, 'g'));
      text += "</dependencies></group>";
    }
    return polygon_xml_with(text + "</groups>");
  }

  // The bits of `failing` say which tests fail.
  [[nodiscard]] double score(unsigned failing) const {
    std::size_t sum = 0;
    for (std::size_t i = 0; i < tests_.size(); ++i) {
      const auto [group, points] = tests_[i];
      const bool earns = is_complete_[group] ? passes(group, failing) : (failing >> i & 1) == 0;
      if (earns && is_run(group, failing)) sum += points;
    }
    return static_cast<double>(sum);
  }

 private:
  static constexpr std::size_t groups = 4;  // and the number 0, for a test that is in none

  [[nodiscard]] bool is_run(std::size_t group, unsigned failing) const {
    return std::ranges::all_of(needs_[group],
                               [&](std::size_t one) { return passes(one, failing); });
  }

  [[nodiscard]] bool passes(std::size_t group, unsigned failing) const {
    for (std::size_t i = 0; i < tests_.size(); ++i) {
      if (tests_[i].first == group && (failing >> i & 1) != 0) return false;
    }
    return is_run(group, failing);
  }

  std::vector<std::pair<std::size_t, std::size_t>> tests_;  // each with its group and points
  std::array<bool, groups + 1> is_complete_{};
  std::array<std::vector<std::size_t>, groups + 1> needs_;
};

TEST(ProblemXml, PointsAgreeWithThePlainRuleOnEverySetOfFailures) {
  std::mt19937 random(1);  // NOLINT(*-msc51-cpp, *-msc32-c): the same cases each time
  for (int round = 0; round < 20; ++round) {
    const RandomTestset testset(random);
    const polygon::ProblemXml xml = polygon::read_problem_xml("problem.xml", testset.xml());
    judge::Problem problem{.scoring = polygon::scoring_of(xml)};
    for (const polygon::DescribedTest& test : xml.tests) problem.tests.push_back({test.input, {}});
    ASSERT_EQ(problem.scoring->best_score, testset.score(0));
    for (unsigned failing = 0; failing < 256; ++failing) {
      judge::Scorecard card(problem);
      while (!card.total()) {
        const int number = std::stoi(xml.tests[card.next_test()].input.filename());
        judge::Outcome outcome;
        if ((failing >> (number - 1) & 1) != 0) outcome.verdict = judge::Verdict::WA;
        card.add(outcome);
      }
      ASSERT_EQ(card.total()->score, testset.score(failing)) << failing << '\n' << testset.xml();
    }
  }
}

}  // namespace
}  // namespace clove::test
