#include <gtest/gtest.h>
#include <regex.h>

#include "shape/shape.hpp"
#include "support/sources.hpp"

namespace clove::test {
namespace {

std::string random_pattern(choice::Random& random, int depth) {
  const std::array atoms{"a", "b", "[ab]", " ", "[a ]"};
  const std::array counts{"?", "*", "+", "{2}", "{0,2}", "{2,3}", "{2,}"};
  if (depth == 0) return atoms.at(random.below(atoms.size()));
  const std::string first = random_pattern(random, depth - 1);
  const std::string second = random_pattern(random, depth - 1);
  const std::size_t kind = random.below(4);
  if (kind == 0) return fmt::format("({}|{})", first, second);
  return kind == 1 ? fmt::format("({}){}", first, counts.at(random.below(counts.size())))
                   : first + (kind == 2 ? second : "");
}

TEST(Patterns, AgreeWithTheCLibraryOnEveryShortWord) {
  std::vector<std::string> words{""};
  for (std::size_t i = 0; words[i].size() < 4; ++i) {
    for (const char letter : {'a', 'b', ' '}) words.push_back(words[i] + letter);
  }
  choice::Random random(1);
  for (int round = 0; round < 150; ++round) {
    const std::string pattern = random_pattern(random, 4);
    const shape::Shape shape("s", fmt::format("s in /{}/", pattern));
    regex_t expected;
    ASSERT_EQ(regcomp(&expected, fmt::format("^({})$", pattern).c_str(), REG_EXTENDED | REG_NOSUB),
              0);
    const auto matches = [&](const std::string& word) {
      return regexec(&expected, word.c_str(), 0, nullptr, 0) == 0;
    };
    for (const std::string& word : words) {
      std::optional<std::string> replayed;
      try {
        const choice::Record record = choice::flat_record(values_in(shape, word + '\n'));
        choice::Choices choices(record);
        replayed = shape.generate(choices);
      } catch (const text::FormatError&) {
        // No match.
      }
      EXPECT_EQ(replayed, matches(word) ? std::optional(word + '\n') : std::nullopt) << pattern;
    }
    const std::string drawn = shape.generate_from(random.next(), {});
    EXPECT_TRUE(matches(drawn.substr(0, drawn.size() - 1))) << pattern << " gave " << drawn;
    regfree(&expected);
  }
}

TEST(Patterns, DoNotBacktrack) {
  const shape::Shape shape("s", "s in /(a|aa)*(a+)+b/");
  EXPECT_THROW(values_in(shape, std::string(20'000, 'a') + '\n'), text::FormatError);
}

TEST(Patterns, ReachTheirLongestWord) {
  for (const char* const line :
       {"s in /[1-9][0-9]{0,99}/", "s in /x|(ab){1,50}/", "s in /[a-z]+/\nrequire len(s) <= 100"})
    EXPECT_EQ(shape::Shape("s", line).generate_from(1, {choice::Scale::unlimited}).size(), 101U)
        << line;
}

}  // namespace
}  // namespace clove::test
