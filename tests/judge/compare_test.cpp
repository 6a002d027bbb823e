#include "judge/compare.hpp"

#include "support/judging.hpp"

namespace clove::test {
namespace {

// The names of the ways by which the output passes.
std::string ways_that_pass(std::string_view output, std::string_view answer) {
  std::vector<std::string> ways;
  for (std::size_t way = 0; way < judge::compare_names.size(); ++way) {
    if (!judge::first_difference(output, answer, {.by = static_cast<judge::CompareBy>(way)}))
      ways.emplace_back(judge::compare_names[way]);
  }
  return fmt::format("{}", fmt::join(ways, " "));
}

TEST(Compare, EachWayForgivesJustWhatItSays) {
  for (const auto& [output, ways] :
       {std::pair{"YES\r\n1 2 3", "tokens lines exact first-line any-order yes-no"},
        {"YES\n1  2 3 \n\n", "tokens lines first-line any-order yes-no"},
        {"YES\n1 2 3\n\n", "tokens lines first-line any-order yes-no"},
        {"YES\n 1 2 3\n", "tokens first-line any-order yes-no"},
        {" YES\n1 2 3\n", "tokens first-line any-order yes-no"},
        {"YES\n1 2\n3\n", "tokens first-line yes-no"},
        {"\nYES\n1 2 3\n", "tokens first-line yes-no"},
        {"YES 1 2 3\n", "tokens yes-no"},
        {"YES\n3 1 2\n", "first-line any-order yes-no"},
        {"YES\n1 2 2\n", "first-line yes-no"},
        {"YES\n-1\n", "first-line"},
        {"NO\n1 2 3\n", ""},
        {"", ""}}) {
    EXPECT_EQ(ways_that_pass(output, "YES\n1 2 3\n"), ways) << output;
  }
  EXPECT_EQ(ways_that_pass("", "1 2\n"), "");
}

TEST(Compare, AnyOrderGoesWithAToleranceAndWithAnyCase) {
  const judge::Comparison loose{
      .case_sensitive = false, .absolute_tolerance = 0.1, .by = judge::CompareBy::any_order};
  EXPECT_EQ(judge::first_difference("B 9.99 a 2", "A b 2 10", loose), std::nullopt);
  EXPECT_NE(judge::first_difference("B 9.8 a 2", "A b 2 10", loose), std::nullopt);
}

using CompareOption = Judging;

TEST_F(CompareOption, ComesFromTheFolderOrTheCommandLine) {
  write_test("1", "", "1 2\n");
  write_script("a", "echo 2 1");
  write("tests/clove.yaml", "compare: any-order");
  EXPECT_TRUE(says(sh("clove judge tests a"), 0, "AC"));
  EXPECT_TRUE(says(sh("clove judge tests a --compare tokens"), 1, "WA"));
  EXPECT_TRUE(says(sh("clove judge tests a --compare set"), 2, "expected tokens, lines,"));
  EXPECT_TRUE(says(sh("clove judge tests a --compare lines --checker a"), 2, "not both"));
}

}  // namespace
}  // namespace clove::test
