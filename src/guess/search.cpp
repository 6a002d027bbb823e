#include "guess/search.hpp"

#include <algorithm>
#include <limits>
#include <memory>
#include <queue>

#include "guess/moves.hpp"
#include "text/error.hpp"

namespace clove::guess {
namespace {

constexpr int most_drafts = 4000;
constexpr std::size_t most_readings = 100;  // of each line, on average

// Of the drafts that have come equally far, only the cheapest few are extended. Inside a repeat
// more are, because its first turn alone cannot tell them apart.
constexpr int rivals_outside_repeats = 4;
constexpr int rivals_inside_repeats = 48;
// So are only the cheapest of those with as many steps and repeats, or no long layout would get its
// turn.
constexpr int beam_width = 30;

class Search {
 public:
  explicit Search(std::span<const Input> inputs) : obstacle_(inputs[0]) {
    for (const Input& input : inputs) lines_to_spend_ += most_readings * input.lines.size();
    extend(std::make_shared<Draft>(inputs), 0);
  }

  Layout run() {
    while (!queue_.empty() && queue_.top().total < best_cost_ && drafts_ < most_drafts &&
           lines_spent_ < lines_to_spend_) {
      const Candidate candidate = queue_.top();
      queue_.pop();
      try_out(candidate);
    }
    if (best_.empty()) fail();
    return best_;
  }

 private:
  // A move is made only when its turn comes, and most never do.
  struct Candidate {
    std::shared_ptr<const Draft> from;
    std::optional<Step> step;
    double cost = 0;   // of the moves so far
    double total = 0;  // with the surcharge, and what must follow
    std::size_t serial = 0;

    bool operator<(const Candidate& other) const {
      return std::pair(total, serial) > std::pair(other.total, other.serial);
    }
  };

  void extend(const std::shared_ptr<const Draft>& draft, double cost) {
    ++drafts_;
    const double surcharge = surcharge_of(*draft);
    for (Move& move : moves_from(*draft)) {
      queue_.push({draft, std::move(move.step), cost + move.cost,
                   cost + move.cost + move.cost_ahead + surcharge, ++candidates_});
    }
  }

  void try_out(const Candidate& candidate) {
    const auto draft = std::make_shared<Draft>(*candidate.from);
    const Cursor* misfit = candidate.step ? draft->add(*candidate.step) : draft->close();
    lines_spent_ += draft->lines_read() - candidate.from->lines_read();
    if (draft->is_complete() && !misfit) {
      const double total = candidate.cost + surcharge_of(*draft);
      if (total < best_cost_) std::tie(best_, best_cost_) = std::pair(draft->layout(), total);
      return;
    }
    // A repeat that ends with the file has swallowed whatever went wrong before it.
    const bool is_counted = std::ranges::none_of(draft->layout(), [](const Step& step) {
      return step.count && step.count->kind != Count::Kind::formula;
    });
    // A costly step that gains a line or two has only explained the mistake away.
    const double promise = static_cast<double>(draft->lines_read()) - candidate.cost / 6;
    if (is_counted && promise > most_promise_) {
      most_promise_ = promise;
      obstacle_ = misfit ? *misfit : odd_one_out(*draft);
    }
    const int most_rivals =
        draft->open_repeats().empty() ? rivals_outside_repeats : rivals_inside_repeats;
    if (!misfit && ++rivals_[progress_of(*draft)] <= most_rivals &&
        ++beams_[build_of(*draft)] <= beam_width) {
      extend(draft, candidate.cost);
    }
  }

  static std::vector<std::size_t> build_of(const Draft& draft) {
    const auto repeats = std::ranges::count(draft.layout(), Step::Kind::repeat, &Step::kind);
    std::vector<std::size_t> build = draft.open_repeats();
    build.insert(build.end(), {draft.layout().size(), static_cast<std::size_t>(repeats)});
    return build;
  }

  static std::vector<std::size_t> progress_of(const Draft& draft) {
    std::vector<std::size_t> progress;
    for (const Cursor& cursor : draft.cursors()) progress.push_back(cursor.lines_read());
    for (const std::size_t index : draft.open_repeats()) {
      const Count count = draft.layout()[index].count.value_or(Count{});
      const auto formula = count.formula ? count.formula - formulas().data() : -1;
      progress.insert(progress.end(), {index, static_cast<std::size_t>(formula),
                                       count.operands[0].step, count.operands[0].field});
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

  std::priority_queue<Candidate> queue_;
  std::map<std::vector<std::size_t>, int> rivals_;
  std::map<std::vector<std::size_t>, int> beams_;
  std::size_t candidates_ = 0;
  int drafts_ = 0;
  std::size_t lines_spent_ = 0;
  std::size_t lines_to_spend_ = 1'000'000;

  Layout best_;
  double best_cost_ = std::numeric_limits<double>::infinity();
  double most_promise_ = 0;
  Cursor obstacle_;
};

}  // namespace

Layout find_layout(std::span<const Input> inputs) { return Search(inputs).run(); }

}  // namespace clove::guess
