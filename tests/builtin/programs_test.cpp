// The programs that `source` prints and `export` writes share no code with Clove, so each is built
// alone and held to what Clove says.
#include <algorithm>

#include "builtin/builtin.hpp"
#include "choice/random.hpp"
#include "support/shell.hpp"
#include "support/sources.hpp"
#include "text/embedded.hpp"
#include "text/split.hpp"

namespace clove::test {
namespace {

class Programs : public Shell, public testing::WithParamInterface<std::string> {
 protected:
  static const builtin::BuiltIn& problem() { return *builtin::find_problem(GetParam()); }

  void build(const std::string& source) const {
    write("a.cpp", source);
    must("g++ -std=c++17 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror a.cpp");
  }
  void build_validator(std::string_view name) const {
    build(text::single_file_source(problem().file(fmt::format("programs/{}.cpp", name))));
  }

  // Runs `command` with $i set to the name of a file that holds each text in turn. Gives its lines.
  [[nodiscard]] std::vector<std::string> run_on(const std::vector<std::string>& texts,
                                                std::string_view command) const {
    for (std::size_t i = 0; i < texts.size(); ++i) write(std::to_string(i), texts[i]);
    const std::string output =
        must(fmt::format("for i in $(seq 0 {}); do {}; done", texts.size() - 1, command));
    const std::vector<std::string_view> lines = text::lines_of(output);
    return {lines.begin(), lines.end()};
  }

  // Generated inputs, and the aimed ones, which reach each limit.
  static std::vector<std::string> inputs(std::size_t most_bytes) {
    std::vector<std::string> all;
    for (std::uint64_t seed = 0; seed < 100; ++seed)
      all.push_back(problem().generate_from(seed, {}));
    for (const auto& [name, make] : problem().aimed_tests()) all.push_back(make());
    std::erase_if(all, [=](const std::string& input) { return input.size() > most_bytes; });
    return all;
  }
};

// Changes a number by 1, or a byte or two in any way.
std::string damaged(std::string text, choice::Random& random) {
  const std::size_t at = random.below(text.size());
  if (random.one_in(2) && text::is_digit(text[at])) {
    const std::size_t size = text.find_first_of(" \n", at) - at;
    return text.replace(at, size,
                        std::to_string(std::stoll(text.substr(at)) + random.pick({-1, 1})));
  }
  const std::vector<std::string> pieces{"",  " ", "\n", "\r", "\t", "0",    "1",
                                        "+", "-", "x",  ".",  " 1", "\xFF", "4294967297"};
  return text.replace(at + random.below(2), random.below(2), pieces[random.below(pieces.size())]);
}

TEST_P(Programs, TheEditorialIsShortAndAgreesWithTheLibrary) {
  const std::string source = must("clove source " + GetParam());
  EXPECT_LE(std::ranges::count(source, '\n'), GetParam() == "booths" ? 80 : 60);
  build(source);
  const std::vector<std::string> all = inputs(SIZE_MAX);
  const std::vector<std::string> answers = run_on(all, "./a.out <$i");
  ASSERT_EQ(answers.size(), all.size());
  for (std::size_t i = 0; i < all.size(); ++i) {
    EXPECT_TRUE(answers[i] + '\n' == problem().answer_to(all[i])) << text::shortened(all[i], 200);
  }
}

TEST_P(Programs, TheInputValidatorAgreesWithValidate) {
  build_validator("input_validator");
  std::vector<std::string> all = inputs(400'000);
  choice::Random random(1);
  for (const std::string& input : inputs(2000)) {
    for (int round = 0; round < 4; ++round) all.push_back(damaged(input, random));
  }
  const auto ones = [](int count) { return numbers::line_of(std::vector(std::size_t(count), 1)); };
  all.insert(all.end(), {"", "1 1000000001\n1\n", "1 1\n1000000001\n", "100001 1\n" + ones(100'001),
                         "1001 1\n1\n", "2 1001\n" + ones(1001), "1 1\n0 101 0\n",
                         "101 1\n" + text::replaced(ones(101), "1", "0 2").insert(403, " 0")});
  const std::vector<std::string> codes = run_on(all, "./a.out <$i 2>/dev/null && :; echo $?");
  ASSERT_EQ(codes.size(), all.size());
  for (std::size_t i = 0; i < all.size(); ++i) {
    std::string expected = "42";
    try {
      values_in(problem(), all[i]);
    } catch (const text::FormatError&) {
      expected = "43";
    }
    EXPECT_EQ(codes[i], expected) << text::shortened(all[i], 200);
  }
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, Programs, testing::ValuesIn(builtin::problem_names()),
                         [](const auto& test) { return test.param; });

using Checker = Programs;

TEST_P(Checker, AgreesWithCheck) {
  build_validator("output_validator");
  // Of the four peaks, the second cannot be lowered.
  const std::string input = "4 2\n0 5 1 2 0 3 1 9 7\n";
  write("in", input);
  std::vector<std::string> outputs{""};
  choice::Random random(2);
  for (int lowered = 0; lowered < 16; ++lowered) {
    const auto by = [lowered](int peak) { return lowered >> peak & 1; };
    const std::string output =
        numbers::line_of({0, 5 - by(0), 1, 2 - by(1), 0, 3 - by(2), 1, 9 - by(3), 7});
    outputs.push_back(output);
    for (int round = 0; round < 30; ++round) outputs.push_back(damaged(output, random));
  }
  const std::vector<std::string> codes = run_on(outputs, "./a.out in in . <$i && :; echo $?");
  ASSERT_EQ(codes.size(), outputs.size());
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    const builtin::Rejection fault =
        problem().check({"in", text::source_of(input)}, {"out", text::source_of(outputs[i])});
    EXPECT_EQ(codes[i], fault ? "43" : "42") << outputs[i];
  }
  EXPECT_EQ(sh("./a.out missing in .", "0 1 0").code, 2);
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, Checker, testing::Values("mountain"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace clove::test
