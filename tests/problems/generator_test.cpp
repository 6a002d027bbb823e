#include <gtest/gtest.h>

#include <set>

#include "judge/suite.hpp"
#include "support/sources.hpp"

namespace clove::test {
namespace {

TEST(Generators, MakeOnlyValidInputsThatCanBeTurnedBackIntoChoices) {
  for (const problems::Problem* problem : problems::all_problems()) expect_sound(*problem);
}

TEST(Generators, GiveDifferentInputsForNearSeeds) {
  for (const problems::Problem* problem : problems::all_problems()) {
    std::set<std::string> inputs;
    for (std::uint64_t seed = 1; seed <= 10; ++seed)
      inputs.insert(problem->generate_from(seed, {}));
    EXPECT_EQ(inputs.size(), 10U) << problem->facts().name;
  }
}

// CI builds this with two compilers. A change to a generator changes the number.
TEST(Generators, GiveTheSameBytesWithEveryCompiler) {
  std::uint64_t digest = 0;
  for (const problems::Problem* problem : problems::all_problems()) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
      for (const char byte : problem->generate_from(seed, {})) {
        digest = choice::Dice::mix(digest + static_cast<unsigned char>(byte));
      }
    }
  }
  EXPECT_EQ(digest, 304853430378807002U);
}

// Tools that check exported packages refuse two tests with the same input.
TEST(Generators, NoSuiteRepeatsAnInput) {
  for (const problems::Problem* problem : problems::all_problems()) {
    std::set<std::string> inputs;
    for (const judge::TestCase& test : judge::suite_of(*problem)) {
      EXPECT_TRUE(inputs.insert(test.load().input).second)
          << problem->facts().name << ' ' << test.name;
    }
  }
}

TEST(Generators, AimedTestsAreValid) {
  for (const problems::Problem* problem : problems::all_problems()) {
    for (const auto& [name, make] : problem->aimed_tests()) {
      EXPECT_NO_THROW(values_in(*problem, make())) << name;
    }
  }
}

}  // namespace
}  // namespace clove::test
