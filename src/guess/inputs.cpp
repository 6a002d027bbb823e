#include "guess/inputs.hpp"

#include <algorithm>
#include <charconv>

#include "shape/limits.hpp"
#include "text/encoding.hpp"
#include "text/split.hpp"

namespace clove::guess {
namespace {

std::string plain_text_of(const Sample& sample) {
  const std::string decoded = text::plain_text(sample.text);
  std::string_view rest = decoded;
  std::string plain;
  text::Position at;
  while (!rest.empty()) {
    const auto [code, size] = text::first_character(rest);
    const std::string_view character = rest.substr(0, std::max<std::size_t>(size, 1));
    if (text::is_space(rest[0]) || text::is_wide_space(code)) {
      plain += code == '\n' ? '\n' : ' ';
    } else if ((code > ' ' && code <= '~') || text::printable(character) == character) {
      plain += character;
    } else {
      throw text::FormatError(sample.name, at,
                              fmt::format("a shape can describe only printable UTF-8, not {}",
                                          text::in_quotes(character)));
    }
    at = code == '\n' ? text::Position{at.line + 1, 1} : text::Position{at.line, at.column + 1};
    rest.remove_prefix(size);
  }
  return plain;
}

bool is_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, text::is_digit);
}

Token token_of(std::string_view text) {
  Token token{text};
  const std::string_view magnitude = text.substr(text[0] == '-' ? 1 : 0);
  const std::string_view whole = magnitude.substr(0, magnitude.find('.'));
  if (!is_digits(whole)) return token;
  const bool has_leading_zero = whole.size() > 1 && whole[0] == '0';
  if (whole.size() < magnitude.size()) {
    if (!has_leading_zero && is_digits(magnitude.substr(whole.size() + 1)))
      token.kind = Token::Kind::real;
    return token;
  }
  const bool fits =
      std::from_chars(text.data(), text.data() + text.size(), token.value).ec == std::errc();
  const bool is_integer = fits && !has_leading_zero && text != "-0" && token.value != INT64_MIN;
  token.kind = is_integer ? Token::Kind::integer : Token::Kind::digits;
  return token;
}

template <class Take>
void for_each_token(std::string_view text, Take take) {
  const auto is_gap = [](char byte) { return byte == ' ' || byte == '\n'; };
  for (auto start = text.begin(); start != text.end();) {
    const auto end = std::find_if(start, text.end(), is_gap);
    if (end != start) take(std::string_view(start, end));
    start = std::find_if_not(end, text.end(), is_gap);
  }
}

struct Grid {
  std::size_t first = 0;
  std::size_t end = 0;
  bool has_stray_spaces = false;  // in other places from row to row, so they are cells
};

// Runs of lines without digits, each as long as a number on the line before them says.
std::vector<Grid> grids_in(const std::vector<std::string_view>& lines) {
  const auto has_digit = [](std::string_view line) {
    return std::ranges::any_of(line, text::is_digit);
  };
  const auto is_space = [](char byte) { return byte == ' '; };
  std::vector<Grid> grids;
  for (std::size_t first = 1; first < lines.size(); ++first) {
    const std::string_view top = lines[first];
    if (top.empty() || has_digit(top) || !has_digit(lines[first - 1]) ||
        std::ranges::count(text::words_of(lines[first - 1]), std::to_string(top.size())) == 0) {
      continue;
    }
    Grid& grid = grids.emplace_back(Grid{first, first});
    for (const std::string_view row : std::span(lines).subspan(first)) {
      if (row.size() != top.size() || has_digit(row)) break;
      grid.has_stray_spaces |= !std::ranges::equal(row, top, {}, is_space, is_space);
      ++grid.end;
    }
  }
  return grids;
}

}  // namespace

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

bool Line::has_same_text(const Line& other) const {
  return std::ranges::equal(tokens, other.tokens, {}, &Token::text, &Token::text);
}

Inputs::Inputs(const std::vector<Sample>& samples) {
  std::int64_t total = 0;
  for (const Sample& sample : samples) {
    inputs_.push_back({sample.name, plain_text_of(sample), {}});
    const std::int64_t before = total;
    for_each_token(inputs_.back().text, [&](std::string_view) { ++total; });
    if (total == before) inputs_.pop_back();
    if (total > shape::max_values) {
      throw text::Error(fmt::format("{}: the inputs have more than {} values in all; give fewer",
                                    text::printable(sample.name), shape::max_values));
    }
  }
  if (samples.empty()) throw text::Error("there are no inputs to guess a shape from");
  if (inputs_.empty()) throw text::FormatError(samples[0].name, {}, "this input is empty");
  empty_samples_ = samples.size() - inputs_.size();

  std::vector<std::vector<std::string_view>> lines;
  bool are_spaces_cells = false;
  for (const Input& input : inputs_) {
    lines.push_back(text::lines_of(input.text));
    are_spaces_cells |= std::ranges::any_of(grids_in(lines.back()), &Grid::has_stray_spaces);
    total += std::ssize(lines.back());  // a row may be all spaces
  }
  tokens_.reserve(static_cast<std::size_t>(total));  // so that the lines can point into it
  for (std::size_t i = 0; i < inputs_.size(); ++i)
    add_lines(inputs_[i], lines[i], are_spaces_cells);
}

void Inputs::add_lines(Input& input, const std::vector<std::string_view>& lines,
                       bool are_spaces_cells) {
  const std::vector<Grid> grids = are_spaces_cells ? grids_in(lines) : std::vector<Grid>();
  auto grid = grids.begin();
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::size_t first = tokens_.size();
    if (grid != grids.end() && i >= grid->first) {
      tokens_.push_back({lines[i]});
      if (i + 1 == grid->end) ++grid;
    } else {
      for_each_token(lines[i], [&](std::string_view token) { tokens_.push_back(token_of(token)); });
    }
    if (tokens_.size() > first)
      input.lines.push_back({std::span(tokens_).subspan(first), static_cast<std::int64_t>(i) + 1});
  }
}

}  // namespace clove::guess
