// The ways of choosing the next input from a shape. Each has a file of its own, which says what it
// is after. To add one, write its file, and declare and list it here.
#pragma once

#include <array>
#include <memory>

#include "stress/exhaustiveness.hpp"
#include "stress/strategies/constants.hpp"
#include "stress/strategies/corpus.hpp"

namespace clove::stress {

enum class Size { any, small, max };

// All that a strategy may draw on. What it refers to outlives the strategy.
struct StrategyContext {
  const choice::InputSource& source;
  Corpus& corpus;
  const Constants& constants;
  Exhaustiveness& exhaustiveness;
  choice::Random& seeds;
  Size size;
};

// How a strategy takes its turns.
struct Turns {
  double share = 0;         // of the work, in percent
  double first = 0;         // when its first turn is due; 1 is the work of about 100 tiny cases
  int cheap = 0;            // so many of its first inputs are not charged for their size
  bool is_patient = false;  // it keeps a slow input until there is time, and does not pass it over
  bool retraces = false;    // it must walk over old ground to get on, so a miss is no bad sign
};

struct StrategyRow {
  std::unique_ptr<Strategy> (*make)(const StrategyContext&);
  Size size;  // it serves this --size, and a search without one
  Turns turns;
};

std::unique_ptr<Strategy> small_draws(const StrategyContext& given);
std::unique_ptr<Strategy> smallest_first(const StrategyContext& given);
std::unique_ptr<Strategy> usual_traps(const StrategyContext& given);
std::unique_ptr<Strategy> mutation(const StrategyContext& given);
std::unique_ptr<Strategy> own_numbers(const StrategyContext& given);
std::unique_ptr<Strategy> own_words(const StrategyContext& given);
std::unique_ptr<Strategy> bisection(const StrategyContext& given);
std::unique_ptr<Strategy> medium_draws(const StrategyContext& given);
std::unique_ptr<Strategy> full_size_draws(const StrategyContext& given);

inline constexpr std::array all_strategies{
    StrategyRow{small_draws, Size::small, {.share = 24}},
    StrategyRow{smallest_first, Size::small, {.share = 12, .is_patient = true, .retraces = true}},
    StrategyRow{usual_traps, Size::small, {.share = 14, .first = 0.5}},
    StrategyRow{mutation, Size::small, {.share = 14, .first = 0.5}},
    StrategyRow{own_numbers, Size::small, {.share = 7, .first = 0.5}},
    StrategyRow{own_words, Size::small, {.share = 5, .first = 0.5}},
    StrategyRow{bisection, Size::small, {.share = 8, .first = 0.5}},
    StrategyRow{medium_draws, Size::any, {.share = 8, .first = 1, .cheap = 10}},
    StrategyRow{
        full_size_draws, Size::max, {.share = 8, .first = 3.5, .cheap = 24, .is_patient = true}},
};

}  // namespace clove::stress
