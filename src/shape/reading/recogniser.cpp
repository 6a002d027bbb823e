#include "shape/reading/recogniser.hpp"

#include "shape/graphs.hpp"

namespace clove::shape {
namespace {

class Recogniser final : ItemReader {
 public:
  Recogniser(const Analysis& analysis, numbers::TokenReader& reader, Margins margins)
      : ItemReader(analysis, reader, margins) {}

  std::vector<std::int64_t> run() {
    walk(syntax_.top);
    while (margins_ == Margins::loose && !reader_.at_end()) reader_.end_line();
    reader_.end_input();
    return std::move(values_);
  }

 private:
  using Misfit = std::optional<text::FormatError>;

  // Reads on by whole lines. If they do not fit, or `keeps` is false, all is put back as it was.
  template <class Read>
  Misfit attempt(text::Position at, bool keeps, const Read& read) {
    const numbers::TokenReader::Mark mark = reader_.mark();
    const State::Totals totals = state_.totals();
    const auto [values, spent, kept_lines] =
        std::tuple(values_.size(), spent_, reader_.keep_lines(true));
    Misfit misfit;
    try {
      read();
    } catch (const text::FormatError& error) {
      misfit = error;
    }
    reader_.keep_lines(kept_lines);
    if (keeps && !misfit) return misfit;
    // Without nesting, no line of the shape is tried more than twice on one line of the input.
    furthest_line_ = std::max(furthest_line_, reader_.position().line);
    if (++rewinds_ > 100'000 + furthest_line_ * std::ssize(syntax_.text) / 2)
      throw ShapeError{
          at, "there are too many ways to read this; start each branch with a word of its own",
          true};
    reader_.rewind(mark);
    state_.restore(totals);
    values_.resize(values);
    spent_ = spent;
    return misfit;
  }

  bool may_start(std::string_view keyword) {
    return keyword.empty() || reader_.line_starts_with(keyword);
  }

  bool follower_fits(const Repeat& repeat, const Ending& ending) {
    return ending.kind == Ending::Kind::follower_fits && may_start(keyword_of(*ending.follower)) &&
           !attempt(repeat.at, /*keeps=*/false, [&] { walk_line(*ending.follower); });
  }

  bool repeat(const Repeat& statement) override {
    const auto [loop, count] = statement.counting;
    const auto turn = [&] { return walk(statement.body); };
    if (!count) return each_turn(loop, turns_of(loop), [&](std::int64_t) { return turn(); });
    const choice::Range counts = state_.range_of(*count);
    if (counts.high < std::max<std::int64_t>(counts.low, 0))
      reader_.fail(reader_.position(), fmt::format("the `repeat` at {} can have no count",
                                                   syntax_.place_of(statement.at)));
    const Ending& ending = analysis_.layout.endings[loop];
    const std::size_t place = values_.size();
    values_.push_back(0);
    state_.start_loop(loop);
    for (; values_[place] < counts.high; ++values_[place]) {
      const bool may_end = values_[place] >= counts.low;
      if (may_end && (reader_.at_end() || follower_fits(statement, ending))) break;
      spend(1, statement.at);
      state_.start_turn(loop);
      if (!may_end || ending.kind != Ending::Kind::turn_does_not_fit) {
        turn();
      } else if (!may_start(keyword_of(statement.body)) ||
                 attempt(statement.at, /*keeps=*/true, turn)) {
        break;
      }
    }
    return true;
  }

  // Takes the first branch that fits. If none does, the one that got furthest gives the message.
  bool one_of(const OneOf& statement) override {
    Misfit furthest;
    const auto place = [](const Misfit& misfit) {
      return misfit ? std::pair(misfit->position.line, misfit->position.column) : std::pair(0L, 0L);
    };
    const std::size_t choice = values_.size();
    values_.push_back(0);
    for (const Block& branch : statement.branches) {
      if (may_start(keyword_of(branch))) {
        const Misfit misfit = attempt(statement.at, /*keeps=*/true, [&] { walk(branch); });
        if (!misfit) return true;
        if (place(misfit) > place(furthest)) furthest = misfit;
      }
      ++values_[choice];
    }
    if (furthest) throw text::FormatError(*furthest);
    reader_.fail_here(
        fmt::format("expected one of the lines at {}", syntax_.place_of(statement.at)));
  }

  bool graph(const GraphLines& statement) override {
    const std::int64_t vertices = vertices_of(statement);
    const std::int64_t first = statement.graph.first_vertex;
    const Turns turns = turns_of(statement.loop);
    GraphCheck check(statement.graph, vertices);
    each_turn(statement.loop, turns, [&](std::int64_t turn) {
      const numbers::Field end{"edge", first, first + vertices - 1, turn + 1, turns.count};
      const std::int64_t from = values_.emplace_back(reader_.number(end));
      const text::Position at = reader_.last_token();
      const std::int64_t to = values_.emplace_back(reader_.number(end));
      if (const char* const fault = check.add({from - first, to - first}))
        reader_.fail(at, fmt::format("{}: {}", end.label(), fault));
      return walk(statement.rest_of_line);
    });
    if (const char* const fault = check.finish()) reader_.fail(reader_.last_token(), fault);
    return true;
  }

  void unmet(const Require& require) override {
    reader_.fail(require.opens_branch ? reader_.position() : reader_.last_token(),
                 fmt::format("the `require` at {} does not hold{}", syntax_.place_of(require.at),
                             state_.circumstances({&require.condition})));
  }

  void not_held(const BagChange& take) override {
    reader_.fail(reader_.last_token(),
                 fmt::format("the `take` at {} wants a value that {} does not hold{}",
                             syntax_.place_of(take.at), syntax_.variables[take.bag].name,
                             state_.circumstances({&take.value})));
  }

  std::int64_t rewinds_ = 0;
  std::int64_t furthest_line_ = 0;
};

}  // namespace

std::vector<std::int64_t> recognise(const Analysis& analysis, numbers::TokenReader& reader,
                                    Margins margins) {
  return Recogniser(analysis, reader, margins).run();
}

}  // namespace clove::shape
