#include <algorithm>

#include "guess/facts.hpp"
#include "shape/syntax.hpp"

namespace clove::guess {
namespace {

constexpr std::int64_t large_input = 1'000'000;  // in values

std::int64_t size_in(const Token& token) {
  return std::clamp<std::int64_t>(token.value, 0, shape::max_values);
}

// As in "the sum of n over all tests is at most 2e5".
void limit_sum(Part& repeat, const Column& size) {
  std::int64_t largest = size.most;
  auto token = size.tokens.begin();
  for (const Visit run : size.groups) {
    std::int64_t total = 0;
    for (std::size_t turn = 0; turn < run.size; ++turn) total += size_in(**token++);
    largest = std::max(largest, total);
  }
  repeat.after.push_back(
      {"require sum({0}) <= {2}", &size, nullptr, round_limit(largest, many_samples)});
}

// As in "the grid has at most 1e6 cells".
void limit_area(Part& repeat, const Column& height, const Column& width) {
  // Each value of the size that is read later has one of the other before it.
  const auto [earlier, later] =
      height.tokens[0] < width.tokens[0] ? std::pair(&height, &width) : std::pair(&width, &height);
  std::int64_t largest = large_input;
  for (const Token* token : later->tokens)
    largest = std::max(largest, size_in(*token) * size_in(earlier->token_before(token)));
  repeat.before.push_back(
      {"require {0}*{1} <= {2}", &height, &width, round_limit(largest, many_samples)});
}

}  // namespace

void find_totals(Outline& outline) {
  outline.for_each_part([&outline](Part& part, Part* repeat) {
    if (!repeat || repeat->kind != Part::Kind::repeat) return;
    const std::int64_t turns = std::max<std::int64_t>(most_of(repeat->turns, outline.samples), 1);
    const auto is_large = [turns](const Column* size) {
      return size && size->is_integer() && size->most > large_input / turns;
    };
    for (const Column* column : part.columns) {
      if (column->counts() && is_large(column)) limit_sum(*repeat, *column);
    }
    if (repeat->body.size() > 1 || part.columns.size() != 1) return;
    const Column& cells = *part.columns[0];
    const Column* height = repeat->turns.plain();
    const Column* width = cells.list ? cells.list->plain() : cells.length.plain();
    const bool is_grid = height && height->is_integer() && height != width;
    if (is_grid && is_large(width)) limit_area(*repeat, *height, *width);
  });
}

}  // namespace clove::guess
