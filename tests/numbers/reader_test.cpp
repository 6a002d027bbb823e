#include <gtest/gtest.h>

#include <numeric>

#include "choice/random.hpp"
#include "numbers/number_writer.hpp"
#include "support/readers.hpp"

namespace clove::test {
namespace {

std::string random_numbers(choice::Random& random, std::int64_t count) {
  const std::vector<std::string> gaps{" ",
                                      " ",
                                      " ",
                                      "\n",
                                      "\r\n",
                                      "\r",
                                      "\t",
                                      "  \n\n",
                                      "\v\f",
                                      std::string(13, ' '),
                                      std::string(40, ' ')};
  const auto kinds_of_gap = static_cast<std::size_t>(random.pick({3, 9, 11}));
  const std::int64_t most_digits = random.pick({1, 8, 10, 15, 16, 18});
  std::string text;
  while (count-- > 0) {
    text += gaps[random.below(kinds_of_gap)];
    text += static_cast<char>(random.uniform({'1', '8'}));
    for (auto more = random.uniform({0, most_digits}); more > 0; --more) {
      text += static_cast<char>(random.uniform({'0', '9'}));
    }
  }
  return text;
}

TEST(Scanner, VectorCodeMatchesPortableCodeAtEveryOffset) {
  choice::Random random(1);
  for (std::size_t round = 0; round < 2000; ++round) {
    const std::int64_t count = random.pick({0, 1, 5, 40, 900});
    const std::string block = std::string(round % 70, ' ') + random_numbers(random, count);
    const auto portable = scanned(block);
    ASSERT_EQ(std::ssize(portable.second), count);
    for (const auto set : instruction_sets()) ASSERT_EQ(scanned(block, set), portable) << block;
  }
}

TEST(Scanner, TakesNoByteButDigitsAndWhitespace) {
  for (int code = 0; code < 256; ++code) {
    const auto byte = static_cast<char>(code);
    for (const auto scanner : instruction_sets()) {
      EXPECT_EQ(scanned(fmt::format("12{}3", byte), scanner).first.plain,
                std::isspace(code) != 0 || std::isdigit(code) != 0)
          << code;
    }
  }
}

TEST(Scanner, LeavesOverflowToTheTokenReader) {
  for (const auto scanner : instruction_sets()) {
    EXPECT_EQ(scanned("9223372036854775807", scanner).first.most, INT64_MAX);
    for (const char* number : {"9223372036854775808", "18446744073709551617",
                               "00000000000000000001", "100000000000000000000000000000000001"}) {
      EXPECT_FALSE(scanned(number, scanner).first.plain) << number;
    }
  }
}

TEST(BulkReader, GivesTheSameNumbersAndErrorsForAnyBlockSizeAndThreads) {
  const std::vector<std::string> mishaps{"x",
                                         " 0 ",
                                         " +7 ",
                                         "\xC2\xA0",
                                         "-",
                                         " 5 ",
                                         "\x1a",
                                         "99999999999999999999",
                                         std::string(300, '0')};
  choice::Random random(2);
  for (int round = 0; round < 600; ++round) {
    const std::int64_t count = random.pick({1, 30, 3000});
    std::string input =
        std::to_string(count) + random_numbers(random, count - random.pick({0, 0, 0, 1}));
    if (random.one_in(2))
      input.insert(random.below(input.size()), mishaps[random.below(mishaps.size())]);
    const auto block_size = static_cast<std::size_t>(random.pick({16, 63, 64, 200, 5000}));
    ASSERT_EQ(read_by_blocks(input, block_size, round % 3 + 1), read_by_tokens(input)) << round;
  }
}

TEST(BulkReader, CountsEachKindOfLineEndOnce) {
  for (std::size_t block_size = 2; block_size < 20; ++block_size) {
    EXPECT_EQ(read_by_blocks("5\r\n1\r\n\r2\n\n3 4 x", block_size, 2),
              "in:6:5: value 5 of 5: expected an integer, found \"x\"");
  }
}

TEST(Writer, PrintsWhatTheStandardLibraryPrints) {
  std::vector<std::uint64_t> numbers(20'001);
  std::iota(numbers.begin(), numbers.end(), 0);
  numbers.push_back(UINT64_MAX);
  for (std::uint64_t small = 0; small < 20'000; ++small) numbers.push_back(small * 10'001);
  for (std::uint64_t power = 1; power <= UINT64_MAX / 10; power *= 10) {
    numbers.insert(numbers.end(), {power - 1, power, power + 1});
  }
  for (choice::Random random(3); numbers.size() < 600'000;)
    numbers.push_back(random.next() >> numbers.size() % 64);
  // The vector code stops at the first long number of a batch, so it also gets them in order.
  std::vector sorted(numbers.begin(), numbers.begin() + 100'000);
  std::ranges::sort(sorted);
  numbers.insert(numbers.end(), sorted.begin(), sorted.end());
  // These lie on both sides of the place where it divides.
  for (std::uint64_t upper = 99'999'999; upper > 10'000; upper -= 9973) {
    numbers.insert(numbers.end(), {upper * 10'000'000, upper * 10'000'000 + 9'999'999});
  }
  for (std::uint64_t upper = UINT32_MAX / 10'000; upper > 0; upper -= upper / 999 + 1) {
    numbers.insert(numbers.end(), {upper * 10'000, upper * 10'000 - 1});
  }
  // One long number, in each place of a vector, must not be taken for a short one.
  for (const std::uint64_t longer :
       {1000UL, 1024UL, 65'536UL, 10'000'000UL, 1UL << 31, 1UL << 32, 999'999'999'999'999UL}) {
    // A batch is a power of two long, so each meets it in another place.
    for (std::uint64_t i = 0; i < 17UL * 513; ++i)
      numbers.push_back(i % 513 == 0 ? longer : i % 1000);
  }
  const std::string expected = numbers::line_of(numbers);
  const auto produce = [&](std::size_t from, std::span<std::uint64_t> batch) {
    std::copy_n(&numbers[from], batch.size(), batch.begin());
  };
  for (const auto set : instruction_sets()) {
    for (const std::uint64_t common : {0UL, 999'999'999'990UL, 999'999'999'999'999'990UL}) {
      std::string line;
      numbers::write_line([&](std::string_view part) { line += part; }, numbers.size(), common,
                          produce, set);
      EXPECT_TRUE(line == expected);
    }
  }
}

TEST(Printable, EscapesWhatCouldCommandATerminal) {
  EXPECT_EQ(text::printable("a\x1b[0m\n\xff\xC2\x9B\u00E9\xED\xA0\x80"),
            "a\\x1b[0m\\n\\xff\\u009b\u00E9\\xed\\xa0\\x80");
}

}  // namespace
}  // namespace clove::test
