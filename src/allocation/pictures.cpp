#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

#include "allocation/allocation.hpp"
#include "text/strings.hpp"

namespace clove::allocation {
namespace {

using page::Drawing;

constexpr std::size_t most_clubs_drawn = 24;

std::set<std::size_t> clubs_near_cut(const Allocation& result) {
  std::set<std::size_t> clubs;
  if (result.size() <= most_clubs_drawn) {
    for (std::size_t club = 0; club < result.size(); ++club) clubs.insert(club);
    return clubs;
  }
  for (const Bid bid : result.last_winners(8)) clubs.insert(bid.club);
  for (const Bid bid : result.first_losers(8)) clubs.insert(bid.club);
  return clubs;
}

// Bids on a scale where each halving is one step to the right.
class BidChart {
 public:
  explicit BidChart(const Allocation& result)
      : result_(result),
        last_winner_(result.last_winners(1)[0]),
        left_(result.has_names() ? 150 : 95),
        highest_(std::clamp(steps_above_cut(result.first_bids(1)[0]), 1.0, 3.6) + 0.4) {}

  void draw_cut(Drawing& drawing, double bottom) const {
    const double x = x_of(steps_above_cut(result_.first_losers(1)[0]) / 2);
    drawing.path({{x, 20}, {x, bottom}}, "dashed");
    drawing.label({x, 10}, "the cut", "alert strong");
    drawing.label({Drawing::width, 10}, "slots", "small end");
  }

  void draw_club(Drawing& drawing, std::size_t club, double y) const {
    const std::uint64_t won = result_.won(club);
    drawing.label({0, y},
                  text::fitted(text::printable(result_.name(club)), result_.has_names() ? 17 : 12),
                  "start");
    drawing.label({Drawing::width, y}, won < 100'000 ? std::to_string(won) : "many", "end strong");
    drawing.path({{left_, y}, {right, y}}, "guide");
    if (result_.contribution(club) == 0) return;
    bool wins_unseen = false;
    for (Bid bid{club, won - std::min<std::uint64_t>(won, 6)}; steps_above_cut(bid) >= lowest;
         ++bid.halvings) {
      wins_unseen |= steps_above_cut(bid) > highest_;
      if (steps_above_cut(bid) > highest_) continue;
      const double x = x_of(steps_above_cut(bid));
      drawing.circle({x, y}, 5.5, bid.halvings < won ? "solid" : "hollow");
      if (const std::string value = result_.value_text(bid); value.size() <= 7)
        drawing.label({x, y - 14}, value, "small clear");
    }
    if (wins_unseen)
      drawing.path({{left_, y - 5}, {left_ - 8, y}, {left_, y + 5}, {left_, y - 5}}, "solid");
  }

 private:
  static constexpr double right = 435;
  static constexpr double lowest = -1.3;

  [[nodiscard]] double steps_above_cut(Bid bid) const {
    const auto mantissa_of = [this](Bid it) {
      const std::uint64_t contribution = result_.contribution(it.club);
      return std::log2(static_cast<double>(contribution << std::countl_zero(contribution)));
    };
    return static_cast<double>(result_.exponent_of(bid) - result_.exponent_of(last_winner_)) +
           (mantissa_of(bid) - mantissa_of(last_winner_));
  }
  [[nodiscard]] double x_of(double steps) const {
    return left_ + (right - left_) * (highest_ - steps) / (highest_ - lowest);
  }

  const Allocation& result_;
  Bid last_winner_;
  double left_;
  double highest_;
};

// A stretch of road that belongs to one club.
struct Plot {
  std::size_t club;
  std::string slots;
};

// One for each slot if they are few, else one for each club.
std::vector<Plot> plots_of(const Allocation& result, bool one_a_slot) {
  const page::Window window(result.size(), result.last_winners(1)[0].club,
                            one_a_slot ? result.size() : most_clubs_drawn);
  std::vector<Plot> plots;
  for (std::size_t club = window.begin; club < window.end; ++club) {
    for (std::uint64_t slot = result.first_slot(club); slot <= result.last_slot(club); ++slot) {
      plots.push_back({club, one_a_slot || result.won(club) == 1
                                 ? std::to_string(slot)
                                 : fmt::format("{}\u2013{}", slot, result.last_slot(club))});
      if (!one_a_slot) break;
    }
  }
  return plots;
}

}  // namespace

page::Figure draw_bids(const Allocation& result) {
  constexpr double row_height = 32;
  const std::set<std::size_t> clubs = clubs_near_cut(result);
  const double height = 34 + row_height * static_cast<double>(clubs.size());
  const BidChart chart(result);
  Drawing drawing;
  chart.draw_cut(drawing, height);
  double y = 14;
  for (const std::size_t club : clubs) chart.draw_club(drawing, club, y += row_height);
  return {drawing.finish(
              height, "Each club's bids, from high to low, and the cut between winners and losers"),
          fmt::format("{}Bids fall from left to right. Filled ones win a slot and hollow ones do "
                      "not; an arrow stands for more wins.",
                      clubs.size() < result.size() ? "The clubs nearest the cut. " : "")};
}

page::Figure draw_road(const Allocation& result) {
  const bool one_a_slot = result.slots() <= 64;
  const std::vector<Plot> plots = plots_of(result, one_a_slot);
  const std::size_t per_row = !one_a_slot          ? (result.slots() < 1'000'000'000 ? 3 : 1)
                              : result.has_names() ? 4
                                                   : 8;
  const double width = (Drawing::width - 4) / static_cast<double>(per_row);
  Drawing drawing;
  bool tinted = false;
  double y = 0;
  for (std::size_t i = 0; i < plots.size(); ++i) {
    const std::size_t row = i / per_row;
    const double x = 2 + width * static_cast<double>(i % per_row);
    const bool starts_club = i == 0 || plots[i].club != plots[i - 1].club;
    tinted ^= starts_club;
    y = 2 + 60 * static_cast<double>(row);
    drawing.box({x, y}, {width, 42}, tinted ? "tinted" : "hollow");
    if (starts_club) drawing.path({{x, y}, {x, y + 42}}, "bold");
    drawing.path({{x, y + 50}, {x + width, y + 50}}, "guide");
    drawing.label({x + width / 2, y + 11}, plots[i].slots, "small");
    drawing.label({x + width / 2, y + 29}, text::fitted(text::printable(result.name(plots[i].club)),
                                                        static_cast<std::size_t>(width / 8.4)));
  }
  return {drawing.finish(y + 54, "The booths along the road"),
          fmt::format("{}. A thick wall starts each club's stretch.",
                      one_a_slot ? "The road, slot by slot"
                      : result.size() > most_clubs_drawn
                          ? "The road round the last winner, not to scale"
                          : "The road, not to scale")};
}

}  // namespace clove::allocation
