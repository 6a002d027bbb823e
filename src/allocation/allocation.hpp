// One solved instance of booths, and the bids that lie behind the solver's result.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "page/document.hpp"

namespace clove::allocation {

struct Bid {
  std::size_t club;
  std::uint64_t halvings;
};

class Allocation {
 public:
  // Contributions are in units of 10^-decimals. One of 0 makes no bids, and not all are 0. Without
  // names, clubs go by their numbers.
  Allocation(std::vector<std::uint64_t> contributions, std::uint64_t slots,
             std::vector<std::string> names = {}, std::size_t decimals = 0);

  [[nodiscard]] std::size_t size() const { return contributions_.size(); }
  [[nodiscard]] std::uint64_t slots() const { return slots_before_.back(); }
  [[nodiscard]] bool has_names() const { return !names_.empty(); }
  [[nodiscard]] std::string name(std::size_t club) const;
  [[nodiscard]] std::uint64_t contribution(std::size_t club) const { return contributions_[club]; }

  // Clubs stand along the road in their order, and its slots count from 1.
  [[nodiscard]] std::uint64_t won(std::size_t club) const {
    return last_slot(club) - slots_before_[club];
  }
  [[nodiscard]] std::uint64_t first_slot(std::size_t club) const { return slots_before_[club] + 1; }
  [[nodiscard]] std::uint64_t last_slot(std::size_t club) const { return slots_before_[club + 1]; }

  // Each in the order in which slots are given out.
  [[nodiscard]] std::vector<Bid> first_bids(std::size_t count) const;
  [[nodiscard]] std::vector<Bid> last_winners(std::size_t count) const;
  [[nodiscard]] std::vector<Bid> first_losers(std::size_t count) const;

  // A bid is at least 2^(exponent-1), and less than 2^exponent.
  [[nodiscard]] std::int64_t exponent_of(Bid bid) const;
  // Why a bid goes before the next one, if they are equal; else null.
  [[nodiscard]] const char* tie_rule(Bid bid, Bid next) const;
  // Exact: "12.625", or "801/2^40" where decimals would not fit.
  [[nodiscard]] std::string value_text(Bid bid) const;

  // Says who won and who lost a slot by the order of the input alone. Empty if nobody did.
  [[nodiscard]] std::string note_on_order() const;

  [[nodiscard]] text::Table table_of_clubs(page::Window window) const;

 private:
  [[nodiscard]] std::uint64_t mantissa_of(Bid bid) const;
  [[nodiscard]] bool precedes(Bid bid, Bid other) const;
  template <class Start>
  std::vector<Bid> bids_from(Start start, bool downwards, std::size_t count) const;

  std::vector<std::uint64_t> contributions_;
  std::vector<std::string> names_;
  std::size_t decimals_;
  std::vector<std::uint64_t> slots_before_{0};
};

page::Document explanation_of(const Allocation& result, std::size_t most_rows,
                              std::size_t most_clubs);

page::Figure draw_bids(const Allocation& result);
page::Figure draw_road(const Allocation& result);

}  // namespace clove::allocation
