#include "allocation/amount.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::allocation {
namespace {

bool all_digits(std::string_view text) { return std::ranges::all_of(text, text::is_digit); }

// Groups of three, or as in India, of two before the last.
std::optional<std::string> ungrouped(std::string_view whole, std::string_view separator) {
  const std::string lines = text::replaced(whole, separator, "\n") + '\n';
  const std::vector<std::string_view> groups = text::lines_of(lines);
  if (groups.size() < 2 || groups[0].empty() || groups[0][0] == '0' || groups.back().size() != 3)
    return std::nullopt;
  const std::size_t size = groups[1].size();
  const auto is_regular = [size](std::string_view group) { return group.size() == size; };
  if (size < 2 || size > 3 || groups[0].size() > size ||
      !std::all_of(groups.begin() + 1, groups.end() - 1, is_regular))
    return std::nullopt;
  std::string digits = text::replaced(whole, separator, "");
  return all_digits(digits) ? std::optional(std::move(digits)) : std::nullopt;
}

// As a Chinese or Japanese keyboard types them.
std::string with_narrow_digits(std::string_view cell) {
  std::string narrow;
  while (!cell.empty()) {
    const auto [code, size] = text::first_character(cell);
    const bool is_wide = code >= U'\uFF0B' && code <= U'\uFF19';  // + , - . / and the digits
    narrow += is_wide ? static_cast<char>(code - U'\uFF10' + '0') : cell[0];
    cell.remove_prefix(is_wide ? size : 1);
  }
  return narrow;
}

// Takes "E+01" off the end. 0 if there is none.
int take_exponent(std::string_view& cell) {
  const std::size_t at = cell.find_first_of("eE");
  if (at == std::string_view::npos || at + 1 == cell.size()) return 0;
  const std::string_view digits =
      cell.substr(at + (cell[at + 1] == '+' || cell[at + 1] == '-' ? 2 : 1));
  if (digits.empty() || digits.size() > 2 || !all_digits(digits)) return 0;
  const int exponent = std::stoi(std::string(cell.substr(at + 1)));
  cell = cell.substr(0, at);
  return exponent;
}

void move_point(Amount& amount, int places) {
  const auto distance = static_cast<std::size_t>(std::abs(places));
  const std::string padding(distance, '0');
  const std::string digits = padding + amount.whole + amount.fraction + padding;
  const std::size_t point = amount.whole.size() + (places > 0 ? 2 * distance : 0);
  amount.whole = digits.substr(0, point);
  amount.fraction = digits.substr(point);
}

bool is_number(std::string_view cell) { return read_amount(cell, '.') || read_amount(cell, ','); }

// Whether any character of the text is of that Unicode category.
bool has_any(std::string_view text, utf8proc_category_t category) {
  for (; !text.empty(); text.remove_prefix(1)) {
    const auto code = static_cast<utf8proc_int32_t>(text::first_character(text).code);
    if (utf8proc_category(code) == category) return true;
  }
  return false;
}

// A minus, a bracket or a "<" changes what the number means, so it is no part of a unit.
bool may_be_unit(std::string_view unit) {
  return std::ranges::none_of(
             std::array{UTF8PROC_CATEGORY_PD, UTF8PROC_CATEGORY_SM, UTF8PROC_CATEGORY_PS,
                        UTF8PROC_CATEGORY_PE, UTF8PROC_CATEGORY_NO},
             [unit](utf8proc_category_t category) { return has_any(unit, category); }) &&
         unit.find_first_of(",;:?") == std::string_view::npos && unit != ".";
}

}  // namespace

std::string_view without_spaces(std::string_view cell) {
  for (std::size_t size = cell.size() + 1; cell.size() < size;) {
    size = cell.size();
    cell = text::trimmed(cell);
    for (const std::string_view space : {"\u00A0", "\u202F", "\u3000"}) {
      if (cell.starts_with(space)) cell.remove_prefix(space.size());
      if (cell.ends_with(space)) cell.remove_suffix(space.size());
    }
  }
  return cell;
}

std::optional<Amount> read_amount(std::string_view typed, char mark) {
  const std::string narrow = with_narrow_digits(typed);
  std::string_view cell = narrow;
  const int exponent = take_exponent(cell);
  Amount amount;
  for (const std::string_view sign : {"+", "-", "\u2212"}) {
    if (!cell.starts_with(sign)) continue;
    amount.negative = sign != "+";
    cell.remove_prefix(sign.size());
    break;
  }
  const std::string_view whole = cell.substr(0, cell.find(mark));
  amount.fraction = cell.substr(std::min(cell.size(), whole.size() + 1));
  if (std::ranges::none_of(cell, text::is_digit) || !all_digits(amount.fraction))
    return std::nullopt;

  std::optional<std::string> digits;
  if (all_digits(whole)) digits = whole;
  for (const char* separator :
       {mark == '.' ? "," : ".", " ", "\u00A0", "\u202F", "\u2009", "'", "\u2019"}) {
    if (!digits) digits = ungrouped(whole, separator);
  }
  if (!digits) return std::nullopt;
  amount.whole = *digits;
  move_point(amount, exponent);
  amount.whole.erase(0, amount.whole.find_first_not_of('0'));
  amount.fraction.erase(amount.fraction.find_last_not_of('0') + 1);
  amount.negative &= !amount.whole.empty() || !amount.fraction.empty();
  return amount;
}

Measure split_unit(std::string_view cell) {
  const std::string narrow = with_narrow_digits(cell);
  std::size_t begin = narrow.find_first_of("0123456789");
  const std::size_t end = narrow.find_last_of("0123456789") + 1;
  if (begin == std::string::npos || is_number(cell)) return {std::string(cell), ""};
  // The point belongs to the number in "$.5", and to the unit in "Rs.5".
  const auto before = [&](std::size_t back) { return begin >= back ? narrow[begin - back] : ' '; };
  const bool after_letter = std::isalpha(static_cast<unsigned char>(before(2))) != 0;
  if ((before(1) == '.' || before(1) == ',') && !after_letter) --begin;
  if (before(1) == '+' || before(1) == '-') --begin;
  const std::string number = narrow.substr(begin, end - begin);
  const std::string unit(without_spaces(begin > 0 ? narrow.substr(0, begin) : narrow.substr(end)));
  if ((begin > 0 && end < narrow.size()) || !is_number(number) || !may_be_unit(unit)) {
    return {std::string(cell), ""};
  }
  return {number, unit};
}

bool looks_numeric(std::string_view cell) {
  const auto [number, unit] = split_unit(cell);
  if (unit.empty()) return is_number(number);
  return unit == "%" || unit == "\uFF05" ||
         (unit.size() <= 5 && has_any(unit, UTF8PROC_CATEGORY_SC));
}

bool holds_number(std::string_view cell) { return is_number(split_unit(cell).number); }

}  // namespace clove::allocation
