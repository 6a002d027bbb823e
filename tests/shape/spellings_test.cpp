// Every text that a shape accepts is one that it can give, and is read alike by every command.
#include <gtest/gtest.h>

#include <set>

#include "choice/enumeration.hpp"
#include "shape/shape.hpp"
#include "support/sources.hpp"
#include "text/split.hpp"

namespace clove::test {
namespace {

// Nothing if it is refused.
std::optional<std::string> read_and_written(const shape::Shape& shape, std::string_view input,
                                            numbers::Spacing spacing) {
  try {
    numbers::TokenReader reader("in", text::source_of(input), spacing);
    const choice::Record record = choice::flat_record(shape.recognise(reader));
    choice::Choices choices(record);
    return shape.generate(choices);
  } catch (const text::FormatError&) {
    return std::nullopt;
  }
}

std::set<std::string> enumerated(const shape::Shape& shape) {
  std::set<std::string> inputs;
  for (choice::Enumeration all(shape); !all.finished();) {
    if (const std::optional<std::string> input = all.advance()) inputs.insert(*input);
  }
  return inputs;
}

// A shape with few inputs. Each is at most `longest` of `bytes`, and a line end.
struct TinyShape {
  const char* text;
  std::string_view bytes;
  std::size_t longest;
  std::size_t inputs;
};

const std::vector<TinyShape> tiny_shapes{
    {"x in -0.01..0.01 decimals 2", "-01.", 5, 5},
    {"x in 0.9..1.1 decimals 1", "019.", 3, 4},
    {"x in 0.9..1.1 decimals exactly 1", "019.", 3, 3},
    {"repeat 2 {\nk in 1..1\ns[0..1] in \"a\"\n}", "1a\n", 7, 4},
    {"repeat 1..3 { a[0..1] in 1..1 }", "1\n", 5, 14},
    {"repeat 2 { one of {\n\"\"\nx in 1..1\n} }\ns in /a?/", "1a\n", 5, 8},
    {"repeat 2 { s in /[a ]?/ }\nk in 1..1", "1a \n", 5, 9},
    {"repeat 2 { row[2] in \" #\" }", "# \n", 5, 16},
    {"repeat 1..2 { s[0..2] in \"a \" }", "a \n", 5, 56},
    {"x in 90 | -9 | 1..2 | 2", "-0129", 2, 4},
    {"k in 0..2, x in -1 | 1..k", "-012 ", 4, 6},
    {"a[2] in 0 | 2 | 9 distinct\nrequire sum(a) > 2", "01289 ", 3, 4},
    {"a[2] in 1 | 3, y from a", "123 ", 5, 6},
    {"let b = []\nrepeat 3 { one of {\n{ x in 1..2\nput x+2 in b }\n{ y from b\ntake y from b }\n} "
     "}",
     "1234\n", 5, 18},
    {"graph 3 1 directed rising", "123 ", 3, 3},
};

TEST(Spellings, WhatIsValidIsEnumeratedAndComesBackByteForByte) {
  for (const auto& [written, bytes, longest, count] : tiny_shapes) {
    SCOPED_TRACE(written);
    const shape::Shape shape("s", written);
    std::set<std::string> valid;
    std::vector<std::string> texts{""};
    for (std::size_t i = 0; i < texts.size(); ++i) {
      for (std::size_t byte = 0; texts[i].size() < longest && byte < bytes.size(); ++byte)
        texts.push_back(texts[i] + bytes[byte]);
      const std::string input = texts[i] + '\n';
      const std::optional<std::string> again =
          read_and_written(shape, input, numbers::Spacing::exact);
      if (!again) continue;
      valid.insert(input);
      EXPECT_EQ(again, input);
      EXPECT_EQ(read_and_written(shape, input, numbers::Spacing::any), input);
      EXPECT_EQ(read_and_written(shape, text::replaced(input, "\n", "\r\n"), numbers::Spacing::any),
                input);
    }
    EXPECT_EQ(valid.size(), count);
    EXPECT_EQ(enumerated(shape), valid);
  }
}

TEST(Spellings, RandomInputsHaveEveryFormOfARealNumber) {
  const shape::Shape shape("s", "x in 1..9 decimals 6");
  std::set<std::size_t> sizes;
  for (std::uint64_t seed = 0; seed < 300; ++seed)
    sizes.insert(shape.generate_from(seed, {}).size());
  EXPECT_EQ(sizes, (std::set<std::size_t>{2, 4, 5, 6, 7, 8, 9}));
}

TEST(Spellings, AnUntidyInputKeepsItsEmptyWords) {
  const shape::Shape shape("s", "repeat 3 {\nk in 1..9, m in 1..9\ns[0..3] in \"ab\"\n}");
  for (const char* const input : {"1 1\n\n2 2\nab\n3 3", "1 1\n\n2 2\nab\n3 3\n\n\n\n",
                                  " 1\t1 \r\n \r\n2\u00A0 2\r\nab\r\n3 3\r\n"})
    EXPECT_EQ(read_and_written(shape, input, numbers::Spacing::any), "1 1\n\n2 2\nab\n3 3\n\n")
        << input;
  EXPECT_EQ(read_and_written(shape, "1 1\n\na\n\n2 2 b\n3\n3 a\n", numbers::Spacing::any),
            "1 1\na\n2 2\nb\n3 3\na\n");
}

TEST(Spellings, AFaultAfterAnEmptyWordIsTheOneThatIsNamed) {
  const auto complaint = [](const char* text, std::string_view input) -> std::string {
    numbers::TokenReader reader("in", text::source_of(input), numbers::Spacing::any);
    try {
      shape::Shape("s", text).recognise(reader);
    } catch (const text::FormatError& error) {
      return error.what();
    }
    return "none";
  };
  EXPECT_EQ(complaint("repeat 2 {\nk in 1..9\ns[0..3] in \"ab\"\n}", "1\n\n2\nax\n"),
            R"(in:4:2: s: expected one of "ab", found "x")");
  EXPECT_EQ(complaint("n in 1..9\nm in 1..9", "1"),
            "in:1:2: m: expected an integer, found the end of the input");
}

TEST(Spellings, ARowGetsBackTheSpacesThatAnEditorTook) {
  const shape::Shape shape("s", "h in 1..9\nrepeat h { row[3] in \". #\" }");
  EXPECT_EQ(read_and_written(shape, "4 \r\n\u00A0#\r\n\r\n.#.  \r\n", numbers::Spacing::any),
            "4\n # \n   \n.#.\n   \n");
  EXPECT_EQ(read_and_written(shape, "1\n.#. .\n", numbers::Spacing::any), std::nullopt);
}

}  // namespace
}  // namespace clove::test
