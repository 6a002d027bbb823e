#include "statement/pasted.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <tuple>
#include <utility>

#include "text/strings.hpp"

namespace clove::statement {
namespace {

constexpr std::size_t longest_double = 80;  // in symbols

std::string compatible_form(utf8proc_int32_t code) {
  std::array<utf8proc_int32_t, 20> parts{};
  const utf8proc_ssize_t count = utf8proc_decompose_char(
      code, parts.data(), parts.size() - 1,
      static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT), nullptr);
  const utf8proc_ssize_t size = utf8proc_reencode(parts.data(), count, utf8proc_option_t{});
  return {reinterpret_cast<const char*>(parts.data()), static_cast<std::size_t>(size)};
}

// A symbol that shows when a formula is drawn.
struct Glyph {
  std::string_view means;
  std::size_t start = 0;
  std::size_t end = 0;
  bool is_source = false;  // it is a command, or follows a space, a brace, a ^ or a _

  [[nodiscard]] bool is_alphanumeric() const {
    return is_letter(means[0]) || text::is_digit(means[0]);
  }
};

std::vector<Glyph> glyphs_of(std::string_view text) {
  std::vector<Glyph> glyphs;
  bool follows_markup = false;
  for (std::size_t at = 0; at < text.size();) {
    auto [size, means] = first_symbol(text.substr(at));
    if (text.substr(at).starts_with(R"(\min)") || text.substr(at).starts_with(R"(\max)"))
      std::tie(size, means) = std::pair(1U, "");
    const bool is_markup =
        means.empty() ||
        (means.size() == 1 && std::string_view(" {}^_").find(means) != std::string::npos);
    if (!is_markup) glyphs.push_back({means, at, at + size, follows_markup || text[at] == '\\'});
    if (means == "}" && !glyphs.empty()) glyphs.back().end = at + size;
    follows_markup = is_markup;
    at += size;
  }
  return glyphs;
}

struct Double {
  std::size_t size = 0;  // of each copy
  std::size_t copies = 1;
};

// The longest run without markup that `glyphs` has again right after it.
Double double_at(std::span<const Glyph> glyphs) {
  const auto comes_again = [glyphs](std::size_t size, std::size_t start) {
    return start + size <= glyphs.size() &&
           std::ranges::equal(glyphs.first(size), glyphs.subspan(start, size), {}, &Glyph::means,
                              &Glyph::means);
  };
  const auto joins = [glyphs](std::size_t at) {
    return at < glyphs.size() && glyphs[at].start == glyphs[at - 1].end;
  };
  Double found;
  for (std::size_t size = 1; size < std::min(longest_double, glyphs.size()); ++size) {
    if (size > 1 && glyphs[size - 1].is_source) break;
    if (!comes_again(size, size)) continue;
    const std::size_t copies = joins(2 * size) && comes_again(size, 2 * size) ? 3 : 2;
    const std::size_t end = copies * size;
    if (!joins(end) || !glyphs[end].is_alphanumeric()) found = {size, copies};
  }
  return found;
}

}  // namespace

std::string in_plain_characters(std::string_view line) {
  std::string decoded(line);
  if (const std::string html = as_html(line);
      html.find('<') != std::string::npos || line.find('&') != std::string_view::npos) {
    decoded.clear();
    for (const Block& block : html_blocks(html)) decoded += block.text + ' ';
  }
  std::string plain;
  int level = 0;  // the kind of the run at hand: raised, lowered or neither
  for (std::string_view rest = decoded; !rest.empty();) {
    const auto [code, size] = text::first_character(rest);
    const utf8proc_property_t& facts = *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
    const int kind = size > 1 ? facts.decomp_type : 0;
    const int new_level =
        kind == UTF8PROC_DECOMP_TYPE_SUPER || kind == UTF8PROC_DECOMP_TYPE_SUB ? kind : 0;
    if (new_level != level && level != 0) plain += '}';
    if (new_level != level && new_level != 0)
      plain += new_level == UTF8PROC_DECOMP_TYPE_SUPER ? "^{" : "_{";
    level = new_level;
    if (kind != 0) {
      plain += compatible_form(static_cast<utf8proc_int32_t>(code));
    } else if (facts.category != UTF8PROC_CATEGORY_CF) {
      plain += rest.substr(0, size);
    }
    rest.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return level != 0 ? plain + '}' : plain;
}

Blocks with_scripts_joined(const Blocks& lines) {
  const auto text_at = [&lines](std::size_t at) {
    return at < lines.size() && lines[at].kind == Block::Kind::line
               ? std::string_view(lines[at].text)
               : "";
  };
  Blocks joined;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::string_view script = text_at(at);
    const bool is_lowered = text_at(at + 1) == "\u200B";
    const std::size_t rest = at + (is_lowered ? 2 : 1);
    const bool is_script = !joined.empty() && joined.back().text.ends_with(' ') &&
                           !script.empty() && script.size() < 16 &&
                           script.find(' ') == std::string_view::npos &&
                           text_at(rest).starts_with(' ');
    if (!is_script) {
      joined.push_back(lines[at]);
      continue;
    }
    joined.back().text.back() = is_lowered ? '_' : '^';
    joined.back().text += fmt::format("{{{}}}{}", script, text_at(rest).substr(1));
    at = rest;
  }
  return joined;
}

std::string without_doubles(std::string_view text) {
  const std::vector<Glyph> glyphs = glyphs_of(text);
  std::string result;
  std::size_t copied = 0;
  bool has_source = false;
  for (std::size_t i = 0; i < glyphs.size(); ++i) {
    if (i > 0 && !glyphs[i].is_source && glyphs[i - 1].is_alphanumeric()) continue;
    const auto [size, copies] = double_at(std::span(glyphs).subspan(i));
    if (size == 0) continue;
    const std::size_t start = glyphs[i + size - 1].end;
    const std::string_view source = text.substr(start, glyphs[i + 2 * size - 1].end - start);
    if (source.empty() || text::is_space(source[0])) continue;
    has_source |= source.find_first_of("\\_") != std::string_view::npos;
    result += fmt::format("{}${}$", text.substr(copied, glyphs[i].start - copied), source);
    i += copies * size - 1;
    copied = glyphs[i].end;
  }
  if (!has_source || text.find('$') != std::string_view::npos) return std::string(text);
  return result + std::string(text.substr(copied));
}

bool is_flattened(std::string_view text) {
  return text.find_first_of("^_$\\") == std::string_view::npos &&
         text.find("≤") != std::string_view::npos;
}

std::vector<std::string> raise_powers(std::vector<Token>& tokens) {
  std::vector<std::string> raised;
  for (Token& token : tokens) {
    const Number exponent = token.value - (token.value < 1000 ? 100 : 1000);
    const bool is_power =
        token.value < 1000 ? exponent >= 3 && exponent <= 9 : exponent >= 10 && exponent <= 18;
    if (token.kind != Token::Kind::number || !is_power || token.text.size() > 4) continue;
    raised.push_back(token.text);
    token.value = std::pow(Number{10}, exponent);
    token.text.insert(2, "^");
  }
  return raised;
}

}  // namespace clove::statement
