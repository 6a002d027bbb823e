#include <map>

#include "allocation/allocation.hpp"
#include "builtin/builtin.hpp"
#include "support/shell.hpp"
#include "text/split.hpp"

namespace clove::test {
namespace {

using Rows = std::vector<std::vector<std::string>>;

// Calls check(rows of the first table, the solver's answer, the input's tokens) for small inputs.
template <class Check>
void for_small_inputs(const char* name, Check check) {
  const builtin::BuiltIn& problem = *builtin::find_problem(name);
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const std::string input = problem.generate_from(seed, {});
    SCOPED_TRACE(input);
    Rows rows = problem.explain({"in", text::source_of(input)}, 100).sections[0].table.rows;
    rows.erase(rows.begin());
    check(rows, text::words_of(problem.answer_to(input)), text::words_of(input));
  }
}

// Whoever wins slot h is the club whose count grows from h - 1 slots to h.
TEST(Explanation, ListsBoothsBidsInTheOrderInWhichTheSolverGivesSlots) {
  for_small_inputs(
      "booths", [](const Rows& rows, const auto& /*answer*/, std::vector<std::string> input) {
        const auto solve_for = [&input](std::uint64_t slots) {
          if (slots == 0) return std::vector<std::string>(input.size() - 2, "0");
          std::string text = fmt::format("{} {}", input[0], slots);
          for (std::size_t i = 2; i < input.size(); ++i) text += ' ' + input[i];
          return text::words_of(builtin::find_problem("booths")->answer_to(text));
        };
        std::uint64_t rank = 0;
        for (const auto& row : rows) {
          if (row.size() == 1) continue;
          rank = row[0] == "-" ? rank + 1 : std::stoull(row[0]);
          ASSERT_EQ(row[0] == "-", rank > std::stoull(input[1]));
          if (rank > 1'000'000'000) break;
          const std::size_t club = std::stoul(row[1].substr(5)) - 1;
          ASSERT_EQ(std::stoull(solve_for(rank)[club]), std::stoull(solve_for(rank - 1)[club]) + 1);
        }
      });
}

TEST(Explanation, AgreesWithTheMountainSolver) {
  for_small_inputs("mountain", [](const Rows& rows, const auto& answer, const auto& /*input*/) {
    ASSERT_EQ(rows.size(), answer.size() / 2);
    for (std::size_t peak = 0; peak < rows.size(); ++peak) {
      const std::vector<std::string>& row = rows[peak];
      EXPECT_EQ(row[4].starts_with("lowered to ") ? row[4].substr(11) : row[2],
                answer[2 * peak + 1]);
      EXPECT_EQ(row[4].starts_with("cannot"),
                std::stoi(row[2]) == std::max(std::stoi(row[1]), std::stoi(row[3])) + 1);
    }
  });
}

TEST(Explanation, AgreesWithTheGratitudeSolver) {
  for_small_inputs("gratitude", [](const Rows& rows, const auto& answer, const auto& /*input*/) {
    std::map<std::string, int> received;
    for (const auto& row : rows) {
      EXPECT_EQ(row[3].starts_with("reply"), received[row[1]] > 0);
      ++received[row[2]];
    }
    for (std::size_t i = 0; i < answer.size(); ++i)
      EXPECT_EQ(received[std::to_string(i + 1)], std::stoi(answer[i]));
  });
}

TEST(Explanation, GivesExactValuesAndTheRuleOfEachTie) {
  const allocation::Allocation fair({801, 2, 4, 2}, 1, {}, 1);
  EXPECT_EQ(fair.value_text({0, 3}), "10.0125");
  EXPECT_EQ(fair.value_text({2, 40}), "0.1/2^38");
  EXPECT_STREQ(fair.tie_rule({1, 0}, {3, 0}), "earlier in the input");
  EXPECT_STREQ(fair.tie_rule({3, 0}, {2, 1}), "no slot yet");
  EXPECT_STREQ(fair.tie_rule({2, 2}, {1, 1}), "larger contribution");
  EXPECT_STREQ(fair.tie_rule({2, 0}, {1, 0}), nullptr);
}

using Explain = Shell;

TEST_F(Explain, SummarisesInputsAtTheContestsLimits) {
  for (const builtin::BuiltIn* problem : builtin::all_problems()) {
    for (const auto& [name, make] : problem->aimed_tests()) {
      const Result result =
          sh(fmt::format("clove explain {} --html page", problem->facts().name), make());
      EXPECT_EQ(result.code, 0) << name;
      EXPECT_LT(text::lines_of(result.out).size(), 200U) << name;
      EXPECT_LT(read("page").size(), 100'000U) << name;
    }
  }
}

TEST_F(Explain, WritesNothingForABadInput) {
  write("page", "old");
  EXPECT_TRUE(says(sh("clove explain booths --html page", "1 1 x"), 2, "stdin:1:5"));
  EXPECT_TRUE(says(sh("clove explain booths --html page <page"), 2, "would replace INPUT"));
  EXPECT_EQ(read("page"), "old");
}

TEST_F(Explain, FollowsAFailureOfABuiltInProblem) {
  EXPECT_TRUE(
      says(sh("clove shrink booths /bin/true -", "2 2 1 2"), 1, "The last winner is club 1"));
}

// A frame as narrow as a phone holds the page. The page has no scripts; ours looks in from outside.
TEST_F(Explain, PagesFitAPhoneInARealBrowser) {
#ifdef CLOVE_SANITIZED
  GTEST_SKIP() << "the plain build makes the same pages";
#endif
  must(R"(for p in booths mountain gratitude; do
            clove explain $p "$SOURCE/examples/$p/1.in" --html small-$p.html
            clove gen $p --size max | clove explain $p --html large-$p.html
          done
          printf 'club,votes\n<img src=x>%099d,5\n围棋社,3\n' 0 | clove allocate - --slots 9 --html names.html
          for page in *.html; do echo "<iframe src=$page width=340></iframe>"; done >frames)");
  write("index.htm", "<!DOCTYPE html>" + read("frames") + R"(<script>onload = () => {
      document.body.textContent = "RESULT " + [...document.querySelectorAll("iframe")].map(frame => {
        const page = frame.contentDocument, root = page.documentElement;
        const pictures = [...page.querySelectorAll("svg")];
        const inside = svg => { const drawn = svg.getBBox(), frame = svg.viewBox.baseVal;
          return drawn.width > 200 && Math.min(drawn.x, drawn.y, frame.width - drawn.x - drawn.width,
                                               frame.height - drawn.y - drawn.height) > -4; };
        return pictures.length && pictures.every(inside) && root.scrollWidth <= root.clientWidth &&
               !page.querySelector("script, link, img, [src], [href]") ? "ok" : frame.src; }); }</script>)");
  EXPECT_TRUE(contains(must(R"(mkdir browser; test $EUID != 0 || as_root=--no-sandbox
      TMPDIR=browser chromium --headless $as_root --disable-gpu --no-first-run --disable-background-networking \
        --disable-component-update --disable-sync --user-data-dir=browser --allow-file-access-from-files \
        --dump-dom "file://$PWD/index.htm")"),
                       "RESULT ok,ok,ok,ok,ok,ok,ok"));
}

}  // namespace
}  // namespace clove::test
