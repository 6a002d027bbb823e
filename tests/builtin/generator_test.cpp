#include <gtest/gtest.h>

#include <set>

#include "load/open_problem.hpp"
#include "shape/shape.hpp"
#include "support/sources.hpp"

namespace clove::test {
namespace {

TEST(Generators, MakeOnlyValidInputsThatCanBeTurnedBackIntoChoices) {
  for (const builtin::BuiltIn* problem : builtin::all_problems()) expect_sound(*problem);
}

TEST(Generators, GiveDifferentInputsForNearSeeds) {
  for (const builtin::BuiltIn* problem : builtin::all_problems()) {
    std::set<std::string> inputs;
    for (std::uint64_t seed = 1; seed <= 10; ++seed)
      inputs.insert(problem->generate_from(seed, {}));
    EXPECT_EQ(inputs.size(), 10U) << problem->facts().name;
  }
}

// CI builds this with two compilers. A change to a generator changes the number.
TEST(Generators, GiveTheSameBytesWithEveryCompiler) {
  const shape::Shape shape("s", R"(n in 2..99, m in 1..99, x in -1e9..1e9
      a[n] in 1..1e9 distinct
      s[1..9] in "a-z"
      p[i in 2..n] in 1..i-1
      graph n m connected with w in 1..x*x+1
      repeat m { one of { "a"
                          y in 1..n } })");
  std::vector<const choice::InputSource*> sources{&shape};
  std::ranges::copy(builtin::all_problems(), std::back_inserter(sources));
  std::uint64_t digest = 0;
  for (const choice::InputSource* source : sources) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
      for (const char byte : source->generate_from(seed, {})) {
        digest = choice::Random::mix(digest + static_cast<unsigned char>(byte));
      }
    }
  }
  EXPECT_EQ(digest, 11255123971006787141U);
}

// Tools that check exported packages refuse two tests with the same input.
TEST(Generators, NoSuiteRepeatsAnInput) {
  for (const builtin::BuiltIn* problem : builtin::all_problems()) {
    std::set<std::string> inputs;
    const std::string name(problem->facts().name);
    for (const judge::Test& test :
         load::open_problem(name, load::Purpose::judge, {}, 1, {}).tests) {
      EXPECT_TRUE(inputs.insert(test.load().input).second)
          << problem->facts().name << ' ' << test.name;
    }
  }
}

TEST(Generators, AimedTestsAreValid) {
  for (const builtin::BuiltIn* problem : builtin::all_problems()) {
    for (const auto& [name, make] : problem->aimed_tests()) {
      EXPECT_NO_THROW(values_in(*problem, make())) << name;
    }
  }
}

}  // namespace
}  // namespace clove::test
