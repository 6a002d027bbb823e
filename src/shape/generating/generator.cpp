#include "shape/generating/generator.hpp"

#include <algorithm>

#include "shape/generating/item_drawer.hpp"
#include "shape/reading/recogniser.hpp"

namespace clove::shape {
namespace {

// A block that breaks a `require` is drawn again, within these bounds. Effort is counted in values
// that were drawn or tested.
struct Patience {
  int tries;
  std::int64_t effort;
  std::int64_t trifling_size;  // giving up a size this small is not worth a warning
};
constexpr Patience patience_for_the_input{20'000, 2'000'000, 0};
constexpr Patience patience_for_a_turn{1000, 200'000, 16};
constexpr int tries_at_full_size = 8;

class Generator final : ItemDrawer {
 public:
  Generator(const Analysis& analysis, choice::Choices& choices) : ItemDrawer(analysis, choices) {}

  std::string run() {
    const bool made = with_retries(patience_for_the_input, [this] {
      suggest_.start_input(/*has_few_values=*/syntax_.loops.empty());
      return walk(syntax_.top) && reads_as_drawn();
    });
    if (!made) throw ShapeError(obstacle_);
    return std::move(text_);
  }

 private:
  [[nodiscard]] std::int64_t effort() const { return dropped_values_ + spent_ + steering_.tries; }

  // Later tries aim smaller, since a condition on a long list is the harder to meet by luck.
  template <class Try>
  bool with_retries(Patience patience, const Try& try_once) {
    if (choices_.replaying()) return try_once();
    const State::Totals totals = state_.totals();
    const auto [text_size, mid_line, place, spent, aim, draws, start, was_retrying] =
        std::tuple(text_.size(), mid_line_, choices_.last(), spent_, aim_, draws_, effort(),
                   suggest_.is_retrying);
    const std::int64_t outer_size = std::exchange(largest_size_, 0);
    bool made = try_once();
    const std::int64_t first_size = largest_size_;
    // A long input gets a few more tries, however much they take.
    const std::int64_t last_effort = start + patience.effort + 4 * (effort() - start);
    for (int tried = 1; !made && tried < patience.tries && draws_ > draws; ++tried) {
      if (effort() > last_effort) break;
      ++choices_.shortfall.dropped_draws;
      dropped_values_ += spent_ - spent + 1;
      refuse_endless_effort();
      text_.resize(text_size);
      mid_line_ = mid_line;
      choices_.rewind(place);
      state_.restore(totals);
      spent_ = spent;
      suggest_.is_retrying = true;
      if (tried >= tries_at_full_size || effort() - start > patience.effort / 4)
        aim_lower(first_size);
      largest_size_ = 0;
      made = try_once();
    }
    if (made && aim == choice::Scale::unlimited && aim_ != aim &&
        first_size > std::max(largest_size_, patience.trifling_size))
      confess_size();
    largest_size_ = std::max(largest_size_, outer_size);
    aim_ = aim;
    suggest_.is_retrying = was_retrying;
    return made;
  }

  bool retry(const std::function<bool()>& try_once) override {
    return with_retries(patience_for_a_turn, try_once);
  }

  // Each of many turns may use up nearly all its patience.
  void refuse_endless_effort() {
    longest_ = std::max(longest_, spent_);
    if (effort() > 10'000'000 + 200 * std::min<std::int64_t>(longest_, 500'000))
      throw ShapeError(obstacle_);
  }

  void aim_lower(std::int64_t first_size) {
    if (aim_ == choice::Scale::unlimited) reason_for_less_ = obstacle_;
    aim_ = aim_ <= 16 ? choices_.random().uniform({1, 16})
                      : std::min(aim_, std::max<std::int64_t>(first_size, 32)) / 2;
  }

  void confess_size() {
    choices_.shortfall.size =
        fmt::format("{}: the input may be smaller than its limits allow, since at full size {}",
                    syntax_.place_of(reason_for_less_.at), reason_for_less_.message);
  }

  // Where two parts of a shape fit the same text, the one that is read may not be the one drawn.
  bool reads_as_drawn() {
    if (!analysis_.layout.ambiguity) return true;
    try {
      numbers::TokenReader reader("", text::source_of(text_), numbers::Spacing::exact);
      recognise(analysis_, reader);
      return true;
    } catch (const text::FormatError&) {
      return give_up(*analysis_.layout.ambiguity,
                     "what is drawn here is almost always read back as something else; make the "
                     "lines or words differ");
    }
  }

  // A turn that starts with the line that ends its `repeat` would be taken for that line.
  bool starts_like_a_turn(const Repeat& repeat, std::size_t start) {
    const std::string& last_line = analysis_.layout.endings[repeat.counting.loop].last_line;
    if (last_line.empty() || !std::string_view(text_).substr(start).starts_with(last_line))
      return true;
    return give_up(repeat.at, "a turn almost always looks like the line that ends this `repeat`");
  }

  bool repeat(const Repeat& statement) override {
    const auto [loop, count] = statement.counting;
    if (count && !draw_number(*count)) return false;
    const std::int64_t fewest = count ? state_.range_of(*count).low : 0;
    const Turns turns = turns_of(loop);
    const std::int64_t aim = aim_;
    const std::vector<Id> counts = syntax_.loops[loop].last.variables();
    const bool holds_tests = !turn_ && std::ranges::any_of(counts, [this](Id id) {
      return analysis_.sizes[id].counts_tests;
    });
    open_list(loop, std::max<std::int64_t>(turns.first, 1));
    const bool made = each_turn(loop, turns, [&](std::int64_t done) {
      choices_.next_item();
      aim_ = suggest_.aim_of_turn(aim, {done, turns.count}, holds_tests);
      const std::size_t start = text_.size();
      return with_retries(patience_for_a_turn, [&] {
        return walk(statement.body) && (done < fewest || starts_like_a_turn(statement, start));
      });
    });
    choices_.close_list();
    aim_ = aim;
    return made;
  }

  // By a `require` at its start, or since a line has nothing to pick from.
  [[nodiscard]] bool is_ruled_out(const Block& branch) const {
    const auto has_no_value = [&](const Item& item) {
      const auto* const pick = std::get_if<Pick>(&item);
      return pick != nullptr && pick->source < branch.statements[0].first_variable &&
             state_.bag(pick->source).size() == 0;
    };
    for (const Statement& statement : branch.statements) {
      if (const auto* const require = statement.as<Require>()) {
        if (require->opens_branch && !state_.holds(require->condition)) return true;
      } else if (const auto* const line = statement.as<Line>()) {
        if (std::ranges::any_of(line->items, has_no_value)) return true;
      } else {
        break;
      }
    }
    return false;
  }

  // A branch that is ruled out passes its turn to the next.
  bool one_of(const OneOf& statement) override {
    const std::int64_t count = std::ssize(statement.branches);
    ++draws_;
    const std::int64_t drawn = choices_.draw({0, count - 1}, suggest_.branch(count));
    for (std::int64_t passed = 0; passed < count; ++passed) {
      const std::int64_t branch = (drawn + passed) % count;
      const Block& block = statement.branches[static_cast<std::size_t>(branch)];
      if (is_ruled_out(block)) continue;
      choices_.amend(branch);
      return walk(block);
    }
    return give_up(statement.at, "almost always, every branch is ruled out");
  }

  bool graph(const GraphLines& statement) override {
    const std::int64_t vertices = vertices_of(statement);
    const Turns turns = turns_of(statement.loop);
    if (!can_exist(statement.graph, vertices, turns.count)) {
      return give_up(statement.at, fmt::format("no such graph has {} vertices and {}", vertices,
                                               text::counted(turns.count, "edge")));
    }
    const std::vector<SuggestedEdge>& suggested =
        structures_.start_graph(statement.graph, vertices, turns.count, suggest_.family());
    const std::int64_t first = statement.graph.first_vertex;
    const choice::Place limit = place_of(statement.vertices);
    const auto draw_end = [&](std::int64_t suggestion) {
      ++draws_;
      return choices_.draw({first, first + vertices - 1}, first + suggestion, limit) - first;
    };
    // Suggested edges keep the rules, but edited ones may not.
    GraphCheck check(statement.graph, vertices);
    open_list(statement.loop, 0);
    const bool made = each_turn(statement.loop, turns, [&](std::int64_t turn) {
      const auto [from, to, weight] = suggested[static_cast<std::size_t>(turn)];
      choices_.next_item();
      Edge edge{draw_end(from), draw_end(to)};
      // Renumbering may have turned it round.
      if (statement.graph.rising && edge.first > edge.second) std::swap(edge.first, edge.second);
      put(first + edge.first);
      put(first + edge.second);
      return (!choices_.replaying() || check.add(edge) == nullptr) && walk(statement.rest_of_line);
    });
    choices_.close_list();
    return made && (!choices_.replaying() || check.finish() == nullptr);
  }

  void unmet(const Require& require) override { give_up(require.at, rarely_met); }

  void not_held(const BagChange& take) override {
    give_up(take.at, fmt::format("{0} almost never holds this value; draw it as `x from {0}`",
                                 syntax_.variables[take.bag].name));
  }

  std::int64_t dropped_values_ = 0;
  std::int64_t longest_ = 0;  // of the inputs begun so far, in values
  ShapeError reason_for_less_;
};

}  // namespace

std::string generate(const Analysis& analysis, choice::Choices& choices) {
  return Generator(analysis, choices).run();
}

}  // namespace clove::shape
