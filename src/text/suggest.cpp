#include "text/suggest.hpp"

#include <algorithm>
#include <cctype>

#include "text/strings.hpp"

namespace clove::text {
namespace {

// Insertions, deletions, replacements and swaps of neighbours, in any letter case.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  const auto same = [&](std::size_t i, std::size_t j) {
    return std::tolower(static_cast<unsigned char>(from[i - 1])) ==
           std::tolower(static_cast<unsigned char>(to[j - 1]));
  };
  std::vector cost(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
  for (std::size_t i = 0; i <= from.size(); ++i) {
    for (std::size_t j = 0; j <= to.size(); ++j) {
      cost[i][j] = i == 0 || j == 0 ? i + j
                                    : std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                                                cost[i - 1][j - 1] + (same(i, j) ? 0 : 1)});
      if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost.back().back();
}

}  // namespace

std::string suggestion(std::string_view typed, const std::vector<std::string>& names) {
  std::string best;
  std::size_t best_distance = typed.size() / 3 + 1;
  for (const std::string& name : names) {
    const bool abbreviates = typed.size() >= 3 && name.starts_with(typed);
    const std::size_t distance = abbreviates ? 1 : edit_distance(typed.substr(0, 64), name);
    if (distance < best_distance && distance <= 3) {
      best = name;
      best_distance = distance;
    }
  }
  return best.empty() ? "" : fmt::format("; did you mean {}?", in_quotes(best));
}

std::string listed(const std::vector<std::string>& names, std::string_view last) {
  std::string text;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i > 0) text += i + 1 < names.size() ? ", " : fmt::format(" {} ", last);
    text += names[i];
  }
  return text;
}

}  // namespace clove::text
