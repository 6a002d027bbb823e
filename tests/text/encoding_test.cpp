#include "text/encoding.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

namespace clove::test {
namespace {

using namespace std::string_view_literals;

std::string decoded_in_pieces(std::string_view bytes, std::size_t piece_size) {
  const text::ByteSource whole = text::source_of(bytes);
  const auto piece = [&](char* buffer, std::size_t capacity) {
    return whole(buffer, std::min(capacity, piece_size));
  };
  return text::read_all(text::decoded(text::Stream{"", piece}));
}

TEST(Encoding, ConvertsUtf16OneByteAtATime) {
  EXPECT_EQ(decoded_in_pieces("\xFF\xFE"
                              "a\0\xE9\0\x3D\xD8\x00\xDE\x00\xDE\x00\xD8"sv,
                              1),
            "a\u00E9\U0001F600\uFFFD\uFFFD");
}

TEST(Encoding, ReadsLongUtf16InEitherOrder) {
  std::u16string units = u"\uFEFF12";
  std::string text = "12";
  for (int i = 0; i < 3000; ++i) {  // Three units a turn, so some pairs straddle two reads.
    units += u"\u56F4\U0001F600";
    text += "\u56F4\U0001F600";
  }
  for (const int first_shift : {0, 8}) {
    std::string bytes;
    for (const char16_t unit : units) {
      bytes +=
          {static_cast<char>(unit >> first_shift), static_cast<char>(unit >> (8 - first_shift))};
    }
    EXPECT_TRUE(text::decoded(bytes) == text);
    EXPECT_TRUE(text::decoded(bytes + '\x1a') == text);
    EXPECT_TRUE(text::decoded(bytes + '7') == text + "\uFFFD");
  }
}

TEST(Encoding, LeavesOtherBytesAlone) {
  for (const std::string_view bytes :
       {""sv, "1"sv, "\xFF"sv, "+/v8 is no mark"sv, "caf\xE9"sv, "1\0 \0"sv}) {
    EXPECT_EQ(text::decoded(bytes), bytes);
    EXPECT_EQ(text::decoded(fmt::format("\uFEFF{}", bytes)), bytes);
  }
}

TEST(Encoding, DropsOnlyAFinalCtrlZHoweverTheTextArrives) {
  std::vector<std::string> texts{""};
  for (std::size_t i = 0; texts[i].size() < 7; ++i) {
    for (const char byte : {'x', '\n', '\x1a'}) texts.push_back(texts[i] + byte);
  }
  for (const std::string& bytes : texts) {
    std::string rest = bytes;
    while (rest.ends_with('\n')) rest.pop_back();
    const std::string expected = rest.ends_with('\x1a') ? rest.substr(0, rest.size() - 1) : bytes;
    for (const std::size_t piece_size : {1U, 2U, 3U, 9U})
      ASSERT_EQ(decoded_in_pieces(bytes, piece_size), expected) << text::printable(bytes);
  }
}

TEST(Encoding, EscapesForJsonOnlyWhatIsNotUtf8) {
  EXPECT_EQ(text::as_unicode("\x1b\n\u00E9\xE9\xC0\x80\xF4\x90\x80\x80\xE2\x82"),
            "\x1b\n\u00E9\\xe9\\xc0\\x80\\xf4\\x90\\x80\\x80\\xe2\\x82");
}

}  // namespace
}  // namespace clove::test
