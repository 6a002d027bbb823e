#include "allocation/allocation.hpp"

#include <bit>
#include <clove/booths.hpp>
#include <tuple>

#include "text/strings.hpp"
#include "text/suggest.hpp"

namespace clove::allocation {
namespace {

// `digits` divided by 10^decimals, without needless zeros.
std::string with_point(std::string digits, std::size_t decimals) {
  if (digits.size() <= decimals) digits.insert(0, decimals + 1 - digits.size(), '0');
  digits.insert(digits.size() - decimals, 1, '.');
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.back() == '.') digits.pop_back();
  return digits;
}

// Halving is multiplying by 5 and moving the point.
void multiply_by_five(std::string& digits) {
  int carry = 0;
  for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, carry /= 10) {
    carry += (*digit - '0') * 5;
    *digit = static_cast<char>('0' + carry % 10);
  }
  if (carry > 0) digits.insert(0, std::to_string(carry));
}

std::string some_of(std::vector<std::string> names) {
  constexpr std::size_t most = 6;
  if (names.size() > most) {
    names[most - 1] = fmt::format("{} more", names.size() - most + 1);
    names.resize(most);
  }
  return text::listed(names, "and");
}

}  // namespace

Allocation::Allocation(std::vector<std::uint64_t> contributions, std::uint64_t slots,
                       std::vector<std::string> names, std::size_t decimals)
    : contributions_(std::move(contributions)), names_(std::move(names)), decimals_(decimals) {
  std::vector<std::uint64_t> bidders = contributions_;
  std::erase(bidders, 0);
  const std::vector<std::uint64_t> won = clove::booths::allocate(bidders, slots);
  auto next = won.begin();
  for (const std::uint64_t contribution : contributions_)
    slots_before_.push_back(slots_before_.back() + (contribution > 0 ? *next++ : 0));
}

std::string Allocation::name(std::size_t club) const {
  return has_names() ? names_[club] : fmt::format("club {}", club + 1);
}

std::int64_t Allocation::exponent_of(Bid bid) const {
  return static_cast<std::int64_t>(std::bit_width(contributions_[bid.club])) -
         static_cast<std::int64_t>(bid.halvings);
}

std::uint64_t Allocation::mantissa_of(Bid bid) const {
  return contributions_[bid.club] << std::countl_zero(contributions_[bid.club]);
}

bool Allocation::precedes(Bid bid, Bid other) const {
  const auto rank = [this](Bid it) {
    return std::tuple(exponent_of(it), mantissa_of(it), it.halvings == 0, contributions_[it.club],
                      ~it.club);
  };
  return rank(bid) > rank(other);
}

// The `count` bids that come first, or last, when each club's begin at start(club). Only the clubs
// whose starts are among the first `count` can have any of them.
template <class Start>
std::vector<Bid> Allocation::bids_from(Start start, bool downwards, std::size_t count) const {
  std::vector<Bid> bids;
  const auto keep_best = [&] {
    const auto end = bids.begin() + static_cast<std::ptrdiff_t>(std::min(count, bids.size()));
    std::partial_sort(bids.begin(), end, bids.end(),
                      [&](Bid a, Bid b) { return downwards ? precedes(a, b) : precedes(b, a); });
    bids.erase(end, bids.end());
  };
  for (std::size_t club = 0; club < size(); ++club) {
    if (downwards ? contributions_[club] > 0 : won(club) > 0) bids.push_back({club, start(club)});
  }
  keep_best();
  for (const auto [club, halvings] : std::vector(bids)) {
    for (std::uint64_t step = 1; step < count && (downwards || step <= halvings); ++step) {
      bids.push_back({club, downwards ? halvings + step : halvings - step});
    }
  }
  keep_best();
  if (!downwards) std::ranges::reverse(bids);
  return bids;
}

std::vector<Bid> Allocation::first_bids(std::size_t count) const {
  return bids_from([](std::size_t) { return std::uint64_t{0}; }, true, count);
}

std::vector<Bid> Allocation::last_winners(std::size_t count) const {
  return bids_from([this](std::size_t club) { return won(club) - 1; }, false, count);
}

std::vector<Bid> Allocation::first_losers(std::size_t count) const {
  return bids_from([this](std::size_t club) { return won(club); }, true, count);
}

const char* Allocation::tie_rule(Bid bid, Bid next) const {
  if (exponent_of(bid) != exponent_of(next) || mantissa_of(bid) != mantissa_of(next))
    return nullptr;
  if (bid.halvings == next.halvings)
    return has_names() ? "applied earlier" : "earlier in the input";
  return bid.halvings == 0 ? "no slot yet" : "larger contribution";
}

std::string Allocation::value_text(Bid bid) const {
  std::uint64_t value = contributions_[bid.club];
  for (; bid.halvings > 0 && value % 2 == 0; --bid.halvings) value /= 2;
  std::string digits = std::to_string(value);
  if (bid.halvings > 8) return fmt::format("{}/2^{}", with_point(digits, decimals_), bid.halvings);
  for (std::uint64_t i = 0; i < bid.halvings; ++i) multiply_by_five(digits);
  return with_point(digits, decimals_ + bid.halvings);
}

std::string Allocation::note_on_order() const {
  const std::size_t last = last_winners(1)[0].club;
  std::vector<std::string> winners;
  std::vector<std::string> losers;
  for (std::size_t club = 0; club < size(); ++club) {
    if (contributions_[club] == contributions_[last])
      (won(club) == won(last) ? winners : losers).push_back(text::fitted(name(club), 60));
  }
  if (losers.empty()) return {};
  return fmt::format(
      "A tie was settled by {} order alone: {} got one slot more than {}, with the same "
      "contribution of {}.",
      has_names() ? "application" : "input", some_of(winners), some_of(losers),
      value_text({last, 0}));
}

text::Table Allocation::table_of_clubs(page::Window window) const {
  text::Table table{"lrrrr", {{"club", "contribution", "slots", "first slot", "last slot"}}};
  page::add_gap(table, window.begin, "club");
  for (std::size_t club = window.begin; club < window.end; ++club) {
    const auto if_any = [&](std::uint64_t slot) {
      return won(club) > 0 ? std::to_string(slot) : "-";
    };
    table.rows.push_back({name(club), value_text({club, 0}), std::to_string(won(club)),
                          if_any(first_slot(club)), if_any(last_slot(club))});
  }
  page::add_gap(table, size() - window.end, "club");
  return table;
}

}  // namespace clove::allocation
