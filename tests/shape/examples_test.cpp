#include "shape/shape.hpp"
#include "support/judging.hpp"
#include "support/sources.hpp"
#include "text/split.hpp"

namespace clove::test {
namespace {

struct Example {
  const char* name;
  const char* first_line;  // of the smallest failing input
  std::size_t tokens;
};

class ShapeExample : public Judging, public testing::WithParamInterface<Example> {};

TEST_P(ShapeExample, IsCaughtAndShrunkToItsMinimum) {
  for (int seed = 1; seed <= 5; ++seed) {
    const std::string input = query(
        fmt::format(
            R"(cd "$SOURCE/examples/shapes/{}"; clove stress input.shape mine.* --reference brute.* --no-causes --seed {})",
            GetParam().name, seed),
        ".input");
    EXPECT_EQ(text::lines_of(input).at(0), GetParam().first_line) << input;
    EXPECT_EQ(text::words_of(input).size(), GetParam().tokens) << input;
  }
}

INSTANTIATE_TEST_SUITE_P(
    Shapes, ShapeExample,
    testing::Values(Example{"range_sums", "3 1", 7}, Example{"tree_diameter", "3", 5},
                    Example{"max_subarray", "1", 3}, Example{"substring_count", "aaa", 2},
                    Example{"shortest_path", "3 3", 11}, Example{"grid_islands", "2 2", 4}),
    [](const auto& example) { return example.param.name; });

TEST(Cookbook, EveryShapeGivesValidInputsUpToItsFullSize) {
  const std::string page = os::read_file(source_path("docs/cookbook.md"));
  std::vector<std::string> shapes{""};
  for (const std::string_view line : text::lines_of(page)) {
    if (line.starts_with("    ")) {
      shapes.back().append(line) += '\n';
    } else if (!shapes.back().empty()) {
      shapes.emplace_back();
    }
  }
  shapes.pop_back();
  EXPECT_GT(shapes.size(), 15U);
  for (const std::string& text : shapes) {
    SCOPED_TRACE(text);
    const shape::Shape shape("s", text);
    EXPECT_EQ(shape.warnings(), std::vector<std::string>());
    expect_sound(shape, 20);
    choice::Choices choices(1, {choice::Scale::unlimited});
    EXPECT_NO_THROW(values_in(shape, shape.generate(choices)));
    EXPECT_EQ(choices.shortfall.size, "");
  }
}

using ShapeCommands = Shell;

TEST_F(ShapeCommands, TheStarterOnThePageWorks) {
  must("clove show shapes | sed -n '/^    t in/,/^    require/p' >input.shape");
  EXPECT_EQ(sh("clove gen input.shape --size max | clove validate input.shape"), prints("valid\n"));
  EXPECT_TRUE(says(sh("clove validate input.shape", "1\n1 2\n"), 1,
                   "stdin:2:3: k: expected 1 to 1, found 2"));
}

TEST_F(ShapeCommands, AMistakeInTheShapeIsNoVerdict) {
  write("bad.shape", "n in 0..5\n\tm in 1..9/n\n");
  EXPECT_EQ(sh("clove validate bad.shape", "0\n1\n"),
            refuses("bad.shape:2:11: division by zero\n     m in 1..9/n\n              ^"));
  EXPECT_TRUE(says(sh("clove stress bad.shape /bin/true"), 2, "division by zero"));
}

}  // namespace
}  // namespace clove::test
