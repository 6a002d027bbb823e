#include "table/amount.hpp"

#include <algorithm>

#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::table {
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

}  // namespace

std::optional<Amount> read_amount(std::string_view cell, char mark) {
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
  amount.whole = digits->erase(0, digits->find_first_not_of('0'));
  amount.fraction.erase(amount.fraction.find_last_not_of('0') + 1);
  amount.negative &= !amount.whole.empty() || !amount.fraction.empty();
  return amount;
}

bool looks_numeric(std::string_view cell) {
  return read_amount(cell, '.') || read_amount(cell, ',');
}

}  // namespace clove::table
