#include "shape/recogniser.hpp"

#include "shape/graphs.hpp"
#include "shape/walker.hpp"
#include "text/split.hpp"

namespace clove::shape {
namespace {

using numbers::Field;

class Recogniser final : Walker {
 public:
  Recogniser(const Syntax& syntax, numbers::TokenReader& reader)
      : Walker(syntax), reader_(&reader) {}

  std::vector<std::int64_t> run() {
    walk(syntax_.top);
    reader_->end_input();
    return std::move(values_);
  }

 private:
  [[nodiscard]] Field field_of(const Item& item) const {
    return {syntax_.variables[item.variable].name, state_.value_of(item.low),
            state_.value_of(item.high)};
  }

  void keep(const Item& item, std::int64_t value) {
    values_.push_back(value);
    state_.set(item.variable, value);
  }

  void literal(const Item& item) override {
    for (const std::string& word : text::words_of(item.text)) {
      const Field field{"fixed text"};
      const std::string_view found = reader_->word(field, text::in_quotes(word), word.size() + 40);
      if (found != word)
        reader_->fail_token(field, fmt::format("expected {}, found {}", text::in_quotes(word),
                                               text::in_quotes(found)));
    }
  }

  bool integer(const Item& item) override {
    keep(item, reader_->number(field_of(item)));
    return true;
  }

  // Values that had to be read before their number was known, and where each stands.
  using ReadAhead = std::vector<std::pair<std::int64_t, text::Position>>;

  ReadAhead read_word(const Item& item, std::size_t most) {
    const Field field = field_of(item);
    const std::string_view word = reader_->word(field, "a word", most);
    ReadAhead letters;
    text::Position at = reader_->last_token();
    for (std::size_t i = 0; i < word.size(); ++i, ++at.column) {
      const std::size_t letter = item.text.find(word[i]);
      if (letter == std::string::npos) {
        reader_->fail(at,
                      fmt::format("{}: expected one of {}, found {}", field.name,
                                  text::in_quotes(item.text), text::in_quotes(word.substr(i, 1))));
      }
      letters.emplace_back(letter, at);
    }
    return letters;
  }

  ReadAhead read_to_line_end(const Item& item) {
    const Field length = field_of(item.unprinted_length[0]);
    const auto most =
        static_cast<std::size_t>(std::clamp<std::int64_t>(length.high, 0, max_values));
    ReadAhead values;
    if (item.kind == Item::Kind::word && (length.low > 0 || reader_->more_on_line()))
      values = read_word(item, most);
    while (item.kind == Item::Kind::list && values.size() <= most && reader_->more_on_line()) {
      const std::int64_t value = reader_->number({field_of(item).name, INT64_MIN, INT64_MAX});
      values.emplace_back(value, reader_->last_token());
    }
    keep(item.unprinted_length[0], checked_length(length, std::ssize(values)));
    return values;
  }

  bool sequence(const Item& item) override {
    ReadAhead ahead = item.unprinted_length.empty() ? ReadAhead() : read_to_line_end(item);
    const Turns turns = turns_of(item.loop);
    state_.start_list(item.variable, turns.first, turns.count);
    if (item.kind == Item::Kind::word && ahead.empty() && turns.count > 0) {
      ahead = read_word(item, static_cast<std::size_t>(turns.count));
      checked_length({fmt::format("len({})", field_of(item).name), turns.count, turns.count},
                     std::ssize(ahead));
    }
    std::unordered_set<std::int64_t> seen;
    return each_turn(item.loop, turns, [&](std::int64_t turn) {
      Field field = field_of(item);
      field.index = turn + 1;
      field.count = turns.count;
      const auto index = static_cast<std::size_t>(turn);
      const std::int64_t value = ahead.empty() ? reader_->number(field) : ahead[index].first;
      const text::Position at = ahead.empty() ? reader_->last_token() : ahead[index].second;
      const auto fail = [&](const std::string& message) {
        reader_->fail(at, fmt::format("{}: {}", field.label(), message));
      };
      if (value < field.low || value > field.high)
        fail(fmt::format("expected {} to {}, found {}", field.low, field.high, value));
      if (item.sorted && turn > 0 && value < values_.back())
        fail("is less than the one before it, but they must be sorted");
      if (item.distinct && !seen.insert(value).second)
        fail("is a repeat, but they must be distinct");
      keep(item, value);
      return true;
    });
  }

  std::int64_t checked_length(const Field& length, std::int64_t found) {
    if (found >= length.low && found <= length.high) return found;
    reader_->fail_token(
        length, fmt::format("expected {}{}, found {}", length.low,
                            length.low < length.high ? fmt::format(" to {}", length.high) : "",
                            found > length.high ? "more" : std::to_string(found)));
  }

  void end_line() override { reader_->end_line(); }

  bool repeat(const Statement& statement) override {
    return each_turn(statement.loop, turns_of(statement.loop),
                     [&](std::int64_t) { return walk(statement.body); });
  }

  // Takes the first line that fits. If none does, the one that fitted furthest gives the message.
  bool one_of(const Statement& statement) override {
    numbers::TokenReader& whole = *reader_;
    const std::string line = whole.take_line(max_input_size);
    const std::size_t values_before = values_.size();
    const std::vector<std::int64_t> sums_before = state_.sums;
    std::optional<text::FormatError> furthest;
    for (std::size_t choice = 0; choice < statement.body.statements.size(); ++choice) {
      const Statement& alternative = statement.body.statements[choice];
      const Item& first = alternative.items[0];
      if (first.kind == Item::Kind::literal &&
          !line.starts_with(first.text.substr(0, first.text.find(' '))))
        continue;
      numbers::TokenReader part = whole.reader_of(line);
      reader_ = &part;
      values_.resize(values_before);
      values_.push_back(static_cast<std::int64_t>(choice));
      state_.sums = sums_before;
      try {
        walk_line(alternative);
        part.end_input();
        reader_ = &whole;
        return true;
      } catch (const text::FormatError& error) {
        reader_ = &whole;
        if (!furthest || error.position.column > furthest->position.column) furthest = error;
      }
    }
    if (furthest) throw text::FormatError(*furthest);
    whole.fail(
        whole.last_token(),
        fmt::format("expected one of the lines at {}, found {}", place_of(statement),
                    line.empty() ? "the end of the input" : text::in_quotes(text::trimmed(line))));
  }

  bool graph(const Statement& statement) override {
    const std::int64_t vertices = vertices_of(statement);
    const std::int64_t first = statement.graph.first_vertex;
    const Turns turns = turns_of(statement.loop);
    GraphCheck check(statement.graph, vertices);
    each_turn(statement.loop, turns, [&](std::int64_t turn) {
      const Field end{"edge", first, first + vertices - 1, turn + 1, turns.count};
      const std::int64_t from = values_.emplace_back(reader_->number(end));
      const text::Position at = reader_->last_token();
      const std::int64_t to = values_.emplace_back(reader_->number(end));
      if (const char* const fault = check.add({from - first, to - first}))
        reader_->fail(at, fmt::format("{}: {}", end.label(), fault));
      return walk_line(statement);
    });
    if (const char* const fault = check.finish()) reader_->fail(reader_->last_token(), fault);
    return true;
  }

  void unmet(const Statement& require) override {
    reader_->fail(reader_->last_token(),
                  fmt::format("the `require` at {} does not hold{}", place_of(require),
                              state_.circumstances({&require.condition})));
  }

  [[nodiscard]] std::string place_of(const Statement& statement) const {
    return fmt::format("{}:{}", text::printable(syntax_.name), statement.at.line);
  }

  numbers::TokenReader* reader_;
  std::vector<std::int64_t> values_;
};

}  // namespace

std::vector<std::int64_t> recognise(const Syntax& syntax, numbers::TokenReader& reader) {
  return Recogniser(syntax, reader).run();
}

}  // namespace clove::shape
