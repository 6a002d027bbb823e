#include "shape/kinds.hpp"
#include "shape/shape.hpp"
#include "support/shell.hpp"
#include "support/sources.hpp"
#include "text/split.hpp"

namespace clove::test {
namespace {

std::string with_one_edit(std::string input, choice::Random& random) {
  constexpr std::string_view bytes = "0011239 \n\n-+.abA()\r\t";
  const std::size_t at = random.below(input.size());
  const std::size_t line = at == 0 ? 0 : input.rfind('\n', at - 1) + 1;
  const std::size_t line_size = input.find('\n', at) + 1 - line;
  switch (random.below(8)) {
    case 0:
      return input.erase(at, 1);
    case 1:
      return input.insert(at, 1, bytes[random.below(bytes.size())]);
    case 2:
      return input.erase(line, line_size);
    case 3:
      return input.insert(line, input.substr(line, line_size));
    case 4:
      return input.replace(at, 1, 1, bytes[random.below(bytes.size())]);
    case 5:
      return input.replace(at, 1, 1, static_cast<char>(input[at] + random.pick({-1, 1})));
    default:
      return input.replace(at, 1, 1, input[random.below(input.size())]);
  }
}

class ValidatorSource : public Shell {
 protected:
  // The shapes become the branches of one, so that a single compilation serves them all.
  void expect_agreement(const std::vector<std::string>& shapes) const {
    std::string whole = "one of {\n";
    for (std::size_t i = 0; i < shapes.size(); ++i)
      whole += fmt::format("{{\n\"{}\"\n{}\n}}\n", i, shapes[i]);
    const shape::Shape shape("s", whole + "}\n");
    write("validator.cpp", shape.validator_source());
    write("many.cpp", R"(
      #define main validate
      #include "validator.cpp"
      #undef main
      int main() {
        std::istream all(std::cin.rdbuf());
        for (std::string input; std::getline(all, input, '\0');) {
          std::istringstream one(input);
          std::cin.rdbuf(one.rdbuf());
          std::cout << validate() << '\n';
        }
      })");
    must("g++ -std=c++17 -Wall -Wextra -Werror many.cpp -o many");

    std::vector<std::string> inputs;
    choice::Random random(1);
    for (std::size_t i = 0; i < shapes.size(); ++i) {
      const shape::Shape own("s", shapes[i]);
      for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const std::string input = own.generate_from(seed, {4});
        for (int round = 0; round < 12; ++round)
          inputs.push_back(
              fmt::format("{}\n{}", i, round == 0 ? input : with_one_edit(input, random)));
      }
    }
    std::string all;
    for (const std::string& input : inputs) all += input + '\0';
    const std::vector<std::string> codes = text::words_of(sh("./many", all).out);
    ASSERT_EQ(codes.size(), inputs.size());
    for (std::size_t i = 0; i < inputs.size(); ++i)
      EXPECT_EQ(codes[i], code_for(shape, inputs[i])) << inputs[i];
    EXPECT_GT(std::ranges::count(codes, "42"), std::ssize(codes) / 10);
    EXPECT_GT(std::ranges::count(codes, "43"), std::ssize(codes) / 10);
  }

  static std::string code_for(const shape::Shape& shape, const std::string& input) {
    try {
      values_in(shape, input);
      return "42";
    } catch (const text::FormatError&) {
      return "43";
    } catch (const text::Error&) {
      return "1";
    }
  }

  static bool needs_long_arithmetic(const Kind& kind) {
    return contains(shape::Shape("s", kind.shape).validator_source(), "class Exact");
  }
};

TEST_F(ValidatorSource, AgreesWithCloveWithin64Bits) {
  std::vector<std::string> shapes;
  for (const Kind& kind : kinds) {
    if (!needs_long_arithmetic(kind)) shapes.emplace_back(kind.shape);
  }
  expect_agreement(shapes);
}

// The last shape reads names after their blocks, which makes the validator declare all names first.
TEST_F(ValidatorSource, AgreesWithCloveBeyond64Bits) {
  std::vector<std::string> shapes;
  shapes.reserve(kinds.size() + 2);
  for (const Kind& kind : kinds) shapes.emplace_back(kind.shape);
  shapes.emplace_back(R"(int in -2^63..2^63-1, EOF in -9..9, _ in 1..3  # ends with \
      s[i in 0.._] in "?\"\\", c in "ab"
      require int*int*int % 1000003 * 0 - -EOF^_ / (_ - 4) != 1e30 / 1e29 or not (EOF < 0) + 1 == 2
      require s[0] != s[_] or c == "a" and (EOF and _ - 1))");
  shapes.emplace_back("a[2] in 1..9\nb[i in 1..2] in 1..9\nrequire sum(a*b) + sum(i) > 20");
  expect_agreement(shapes);
}

TEST_F(ValidatorSource, IsAProgramOfItsOwnWithOnlyTheHelpersThatItUses) {
  const std::string source =
      shape::Shape("s", "repeat 1..3 { n in 1..9, k in 1..n }").validator_source();
  EXPECT_LT(text::lines_of(source).size(), 140U) << source;
  write("validator.cpp", source);
  must("clang++ -std=c++17 -Wall -Wextra -Werror validator.cpp -o validator");
  EXPECT_EQ(sh("./validator", "3 1\n2 2\n"), (Result{42, "", ""}));
  EXPECT_EQ(sh("./validator", "3 1\n2 3\n"),
            (Result{43, "", "line 2: k must be an integer from 1 to 2\n"}));
  EXPECT_EQ(sh("./validator", "").code, 43);
}

}  // namespace
}  // namespace clove::test
