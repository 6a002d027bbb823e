#include "building/source_code.hpp"

#include <gtest/gtest.h>

#include <string>

namespace clove::test {
namespace {

using building::Syntax;

std::string with_bars(std::string_view source, Syntax syntax) {
  std::string joined;
  for (const building::Token& token : building::tokens_of(source, syntax))
    (joined += token.text) += '|';
  return joined;
}

TEST(SourceCode, CHasDirectivesRawStringsAndDigitSeparators) {
  EXPECT_EQ(with_bars("#define A \\\r\n 1\r\nstd::f(1'000, 1e-9+0xe+1); // no \\\n no", Syntax::c),
            "#define A \\\r\n 1|std|::|f|(|1'000|,|1e-9|+|0xe|+|1|)|;|");
  EXPECT_EQ(with_bars(R"-(R"x(")")x" '"' "\"//" /*/ no */ a)-", Syntax::c),
            R"-(R"x(")")x"|'"'|"\"//"|a|)-");
  EXPECT_EQ(with_bars("#if A /* it's\nno */ b", Syntax::c), "#if A |b|");
}

TEST(SourceCode, OtherLanguagesHaveTheirOwnCommentsAndQuotes) {
  EXPECT_EQ(with_bars("a // 2 # it's\n'''\n'#'''", Syntax::script), "a|/|/|2|'''\n'#'''|");
  EXPECT_EQ(with_bars("f(&'a x, 0..9)\n`\n//` // no", Syntax::braces),
            "f|(|&|'|a|x|,|0|.|.|9|)|`\n//`|");
}

TEST(SourceCode, ALiteralHasItsContents) {
  const auto contents = [](std::string_view source, Syntax syntax) {
    return building::tokens_of(source, syntax).at(0).contents();
  };
  EXPECT_EQ(contents(R"("a\n")", Syntax::c), "a\\n");
  EXPECT_EQ(contents(R"-(R"x((a))x")-", Syntax::c), "(a)");
  EXPECT_EQ(contents("'''a'''", Syntax::script), "a");
  EXPECT_EQ(contents("''", Syntax::script), "");
}

TEST(SourceCode, EveryShortTextIsScannedInOrder) {
  constexpr std::string_view alphabet = "\"'\\/*#\nR(1";
  for (std::size_t number = 0; number < 20'000; ++number) {
    std::string source;
    for (std::size_t rest = number; rest > 0; rest /= alphabet.size())
      source += alphabet[rest % alphabet.size()];
    for (const Syntax syntax : {Syntax::c, Syntax::script, Syntax::braces}) {
      const char* scanned = source.data();
      for (const building::Token& token : building::tokens_of(source, syntax)) {
        ASSERT_TRUE(!token.text.empty() && token.text.data() >= scanned) << source;
        scanned = token.text.data() + token.text.size();
      }
      ASSERT_LE(scanned - source.data(), std::ssize(source)) << source;
    }
  }
}

}  // namespace
}  // namespace clove::test
