#include "guess/search.hpp"

#include <algorithm>
#include <limits>
#include <memory>
#include <queue>

#include "guess/moves.hpp"
#include "text/error.hpp"

namespace clove::guess {
namespace {

constexpr int most_drafts = 4000;            // 99 real problems in 100 need fewer than 500
constexpr int most_drafts_for_rivals = 400;  // of the cheapest layout, once that is certain
constexpr std::size_t most_readings = 100;   // of each line, on average

// Of the drafts that have come equally far, only the cheapest few are extended. Inside a repeat
// more are, because its first turn alone cannot tell them apart.
constexpr int rivals_outside_repeats = 4;
constexpr int rivals_inside_repeats = 48;
// So are only the cheapest of those with as many clauses and repeats, or no long layout would get
// its turn. Drafts with more repeats that the lines bear out compete apart, in both.
constexpr int beam_width = 30;

class Search {
 public:
  Search(const Draft& start, std::size_t most, double margin)
      : most_(most),
        margin_(margin),
        held_open_(start.open_repeats().size()),
        obstacle_(start.cursors()[0]) {
    for (const Cursor& cursor : start.cursors())
      lines_to_spend_ += most_readings * cursor.input().lines.size();
    extend(std::make_shared<Draft>(start), 0);
  }

  // Empty if nothing fits.
  std::vector<PricedLayout> run() {
    while (!queue_.empty() && queue_.top().total < too_dear_ && drafts_ < most_drafts &&
           drafts_for_rivals_ < most_drafts_for_rivals && lines_spent_ < lines_to_spend_) {
      const PendingMove move = queue_.top();
      queue_.pop();
      const int drafts_before = drafts_;
      try_out(move);
      if (!best_.empty() && move.total >= best_[0].cost)
        drafts_for_rivals_ += drafts_ - drafts_before;
    }
    return best_;
  }

  [[noreturn]] void fail() const {
    const Input& input = obstacle_.input();
    const bool has_ended = obstacle_.rest().empty();
    const Line& line = has_ended ? input.lines.back() : obstacle_.rest()[0];
    throw text::FormatError(
        input.name, {line.number, 1},
        fmt::format("cannot guess a shape: the layout that fits best {}; if the input is right, "
                    "write the shape by hand (`clove show shapes`)",
                    has_ended ? "needs more lines after this one"
                              : fmt::format("does not explain this line of {}",
                                            text::counted(line.tokens.size(), "value"))));
  }

 private:
  // A move is made only when its turn comes, and most never do.
  struct PendingMove {
    std::shared_ptr<const Draft> from;
    std::optional<Clause> clause;
    double cost = 0;   // of the moves so far
    double total = 0;  // with the surcharge, and what must follow
    std::size_t serial = 0;

    bool operator<(const PendingMove& other) const {
      return std::pair(total, serial) > std::pair(other.total, other.serial);
    }
  };

  void extend(const std::shared_ptr<const Draft>& draft, double cost) {
    ++drafts_;
    const double surcharge = surcharge_of(*draft);
    for (Move& move : moves_from(*draft)) {
      queue_.push({draft, std::move(move.clause), cost + move.cost,
                   cost + move.cost + move.cost_ahead + surcharge, ++moves_});
    }
  }

  void try_out(const PendingMove& move) {
    const auto draft = std::make_shared<Draft>(*move.from);
    const Cursor* misfit = move.clause ? draft->add(*move.clause) : draft->close();
    lines_spent_ += draft->lines_read() - move.from->lines_read();
    if (draft->is_complete() && !misfit) {
      keep(draft->layout(), move.cost + surcharge_of(*draft));
      return;
    }
    if (draft->open_repeats().size() < held_open_) return;
    // A repeat that ends with the file has swallowed whatever went wrong before it.
    const bool is_counted = std::ranges::none_of(draft->layout(), [](const Clause& clause) {
      return clause.count && clause.count->kind != Count::Kind::formula;
    });
    // A costly clause that gains a line or two has only explained the mistake away.
    const double promise = static_cast<double>(draft->lines_read()) - move.cost / 6;
    if (is_counted && promise > most_promise_) {
      most_promise_ = promise;
      obstacle_ = misfit ? *misfit : odd_one_out(*draft);
    }
    const int most_rivals =
        draft->open_repeats().empty() ? rivals_outside_repeats : rivals_inside_repeats;
    if (!misfit && ++rivals_[progress_of(*draft)] <= most_rivals &&
        ++beams_[build_of(*draft)] <= beam_width) {
      extend(draft, move.cost);
    }
  }

  void keep(const Layout& layout, double cost) {
    if (cost >= too_dear_) return;
    best_.insert(std::ranges::upper_bound(best_, cost, {}, &PricedLayout::cost), {layout, cost});
    too_dear_ = best_[0].cost + margin_;
    while (best_.size() > most_ || best_.back().cost >= too_dear_) best_.pop_back();
    if (best_.size() == most_) too_dear_ = best_.back().cost;
  }

  static std::size_t borne_out_in(const Draft& draft) {
    return static_cast<std::size_t>(
        std::ranges::count(draft.layout(), true, &Clause::is_borne_out));
  }

  static std::vector<std::size_t> build_of(const Draft& draft) {
    const auto repeats = std::ranges::count(draft.layout(), Clause::Kind::repeat, &Clause::kind);
    std::vector<std::size_t> build = draft.open_repeats();
    build.insert(build.end(),
                 {draft.layout().size(), static_cast<std::size_t>(repeats), borne_out_in(draft)});
    return build;
  }

  static std::vector<std::size_t> progress_of(const Draft& draft) {
    std::vector<std::size_t> progress{borne_out_in(draft)};
    for (const Cursor& cursor : draft.cursors()) progress.push_back(cursor.lines_read());
    for (const std::size_t index : draft.open_repeats()) {
      const Count count = draft.layout()[index].count.value_or(Count{});
      const auto formula = count.formula ? count.formula - formulas().data() : -1;
      progress.insert(progress.end(), {index, static_cast<std::size_t>(formula),
                                       count.operands[0].clause, count.operands[0].field});
    }
    return progress;
  }

  // The input whose next line has the rarest width.
  static Cursor odd_one_out(const Draft& draft) {
    const auto next_width = [](const Cursor& cursor) {
      return cursor.rest().empty() ? 0 : cursor.rest()[0].tokens.size();
    };
    std::map<std::size_t, int> inputs_by_width;
    for (const Cursor& cursor : draft.cursors()) ++inputs_by_width[next_width(cursor)];
    return std::ranges::min(draft.cursors(), {}, [&](const Cursor& cursor) {
      return std::pair(inputs_by_width[next_width(cursor)], cursor.rest().empty());
    });
  }

  std::priority_queue<PendingMove> queue_;
  std::map<std::vector<std::size_t>, int> rivals_;
  std::map<std::vector<std::size_t>, int> beams_;
  std::size_t moves_ = 0;
  int drafts_ = 0;
  int drafts_for_rivals_ = 0;
  std::size_t lines_spent_ = 0;
  std::size_t lines_to_spend_ = 1'000'000;

  std::size_t most_;
  double margin_;
  std::size_t held_open_;  // repeats of the start, which must last to the end
  std::vector<PricedLayout> best_;
  double too_dear_ = std::numeric_limits<double>::infinity();
  double most_promise_ = 0;
  Cursor obstacle_;
};

}  // namespace

std::vector<PricedLayout> cheapest_layouts(std::span<const Input> inputs, std::size_t most,
                                           double margin, bool counts_tests) {
  std::vector<PricedLayout> found;
  Draft tests(inputs);
  const Count first_value{.kind = Count::Kind::formula, .formula = formulas().data()};
  if (counts_tests && !tests.add({.fields = 1}) &&
      !tests.add({.kind = Clause::Kind::repeat, .count = first_value})) {
    found = Search(tests, most, margin).run();
  }
  if (!found.empty()) return found;
  Search search(Draft{inputs}, most, margin);
  found = search.run();
  if (found.empty()) search.fail();
  return found;
}

}  // namespace clove::guess
