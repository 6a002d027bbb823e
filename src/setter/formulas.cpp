#include "setter/formulas.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::setter {
namespace {

constexpr std::string_view stand_in = "CloveFormula";  // then a number and an "X"

struct Symbol {
  std::string_view character;
  std::string_view latex;
};

// The text fonts of the judges' templates lack these.
constexpr auto symbols = std::to_array<Symbol>(
    {{"≤", "\\le "},     {"≥", "\\ge "},     {"≠", "\\ne "},    {"≈", "\\approx "},
     {"≡", "\\equiv "},  {"×", "\\times "},  {"·", "\\cdot "},  {"⋅", "\\cdot "},
     {"−", "-"},         {"±", "\\pm "},     {"→", "\\to "},    {"←", "\\gets "},
     {"∞", "\\infty "},  {"∈", "\\in "},     {"⊕", "\\oplus "}, {"∑", "\\sum "},
     {"⌊", "\\lfloor "}, {"⌋", "\\rfloor "}, {"⌈", "\\lceil "}, {"⌉", "\\rceil "},
     {"π", "\\pi "},     {"⁰", "{}^0"},      {"¹", "{}^1"},     {"²", "{}^2"},
     {"³", "{}^3"},      {"⁻", "{}^-"},      {"⁴", "{}^4"},     {"⁵", "{}^5"},
     {"⁶", "{}^6"},      {"⁷", "{}^7"},      {"⁸", "{}^8"},     {"⁹", "{}^9"}});

// The size of the formula that `text` starts with, or 0. "$5 or $6" is none, as its spaces are
// lopsided; nor is one that would reach into code or into the next paragraph.
std::size_t formula_size(std::string_view text) {
  const std::size_t fence = std::min(text.find_first_not_of('$'), text.size());
  if (fence == 0 || fence > 3) return 0;
  std::size_t end = fence;
  while (end < text.size() && text[end] != '$') end += text[end] == '\\' ? 2U : 1U;
  if (end >= text.size() || text.substr(end, fence) != text.substr(0, fence)) return 0;
  const std::string_view inside = text.substr(fence, end - fence);
  const bool is_lopsided =
      fence == 1 && text::is_space(inside.front()) != text::is_space(inside.back());
  const bool is_a_price = fence == 1 && end + 1 < text.size() && text::is_digit(text[end + 1]);
  const bool reaches_out =
      inside.find('`') != std::string_view::npos || inside.find("\n\n") != std::string_view::npos;
  return is_lopsided || is_a_price || reaches_out ? 0 : end + fence;
}

std::string latex_of_formula(std::string_view written) {
  // Codeforces puts three dollar signs where others put one.
  std::string latex(written.starts_with("$$$") ? written.substr(2, written.size() - 4) : written);
  for (const auto& [typed, meant] : {Symbol{"<=", "≤"}, {">=", "≥"}, {"\\%", "%"}, {"%", "\\%"}})
    latex = text::replaced(latex, typed, meant);
  for (const auto& [character, command] : symbols) {
    latex = text::replaced(latex, fmt::format("{} ", character), character);
    latex = text::replaced(latex, character, command);
  }
  return latex;
}

}  // namespace

std::string Formulas::hidden(std::string_view text, bool is_markdown) {
  std::string prose;
  const auto hide_next = [&](std::size_t size, std::string latex) {
    prose += fmt::format("{}{}X", stand_in, formulas_.size());
    formulas_.push_back({std::string(text.substr(0, size)), std::move(latex)});
    text.remove_prefix(size);
  };
  while (!text.empty()) {
    const auto symbol = std::ranges::find_if(
        symbols, [text](const Symbol& each) { return text.starts_with(each.character); });
    if (symbol != symbols.end()) {
      // problem2html sees no formula in \ensuremath, and two in dollars would meet in "$$".
      hide_next(symbol->character.size(), fmt::format("\\({}\\)", text::trimmed(symbol->latex)));
    } else if (const std::size_t size = is_markdown ? formula_size(text) : 0) {
      hide_next(size, latex_of_formula(text.substr(0, size)));
    } else if (text.starts_with(stand_in)) {
      hide_next(stand_in.size(), std::string(stand_in));
    } else {
      const std::string_view plain = text.substr(0, is_markdown && text[0] == '\\' ? 2 : 1);
      prose += plain;
      text.remove_prefix(plain.size());
    }
  }
  return prose;
}

std::string Formulas::as_written(std::string_view text) const {
  return restored(text, &Formula::written);
}

std::string Formulas::as_latex(std::string_view text) const {
  return restored(text, &Formula::latex);
}

std::string Formulas::restored(std::string_view text, std::string Formula::*form) const {
  std::string result;
  for (std::size_t at = 0; (at = text.find(stand_in)) != std::string_view::npos;) {
    result += text.substr(0, at);
    text.remove_prefix(at + stand_in.size());
    std::size_t number = formulas_.size();
    const char* const end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
    const auto digits = static_cast<std::size_t>(end - text.data());
    if (number < formulas_.size() && text.substr(digits).starts_with('X')) {
      result += formulas_[number].*form;
      text.remove_prefix(digits + 1);
    } else {
      result += stand_in;
    }
  }
  return result += text;
}

}  // namespace clove::setter
