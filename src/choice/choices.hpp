// The one source of a generator's decisions.
//
// A generator suggests each value, at random. A fresh source records the
// suggestion; a replaying one answers from an edited record instead. So a record holds the input's
// own values, and an input that somebody else made can be turned into one.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "choice/families.hpp"

namespace clove::choice {

// An index into a record.
using Place = std::int32_t;
inline constexpr Place nowhere = -1;

struct Choice {
  enum class Kind : std::uint8_t {
    value,
    redraw,  // only in an edited record: take the generator's suggestion here
    open_list,
    item,
    close_list
  };

  Kind kind = Kind::value;
  // For a value, the value on which its upper bound depends. For a list, that of its length.
  Place link = nowhere;
  // For a list, the number by which other values refer to its first item, or 0 if they do not.
  std::int64_t value = 0;
  Range range;
};

using Record = std::vector<Choice>;

// A record without structure. Replaying it recovers the structure.
Record flat_record(std::span<const std::int64_t> values);

// Thrown by a generator when replayed choices lead to no valid input.
struct DeadEnd {};

class Choices {
 public:
  enum class Recording : bool { off, on };

  Choices(std::uint64_t seed, Scale scale, Recording recording = Recording::off);
  // Values are clamped to their ranges. Missing ones are the simplest, and extra ones are skipped.
  explicit Choices(const Record& record, std::uint64_t seed = 0);

  // For replaying a mutated record: missing values are the generator's suggestions, and a record of
  // more than `most_choices` is a DeadEnd.
  void improvise(std::size_t most_choices) { most_improvised_ = most_choices; }

  Random& random() { return random_; }
  FamilyValues& family() { return family_; }
  [[nodiscard]] const Scale& scale() const { return scale_; }
  [[nodiscard]] bool replaying() const { return replayed_ != nullptr; }

  // `limit` is the choice on which range.high depends.
  std::int64_t draw(Range range, std::int64_t suggestion, Place limit = nowhere);
  // Corrects the value just drawn.
  void amend(std::int64_t value);
  // The place of the value just drawn.
  [[nodiscard]] Place last() const { return static_cast<Place>(record_.size()) - 1; }

  // The choices of each item follow its next_item(). See Choice for the arguments.
  void open_list(Place length, std::int64_t first_label);
  void next_item();
  void close_list();

  // A list of single values.
  std::vector<std::int64_t> draw_list(std::vector<std::int64_t> suggestions, Range range,
                                      Place length, Place limit = nowhere);

  // Forgets the choices after `place`, for another try. Not while replaying.
  void rewind(Place place) { record_.resize(static_cast<std::size_t>(place) + 1); }

  Record take_record() { return std::move(record_); }

  // What a fresh generation has to confess, for the reports of `gen` and `stress`.
  struct Shortfall {
    std::int64_t dropped_draws = 0;  // thrown away, since they broke a condition
    std::string size;                // why the longest input was not reached, if it was not
  } shortfall;

 private:
  void note(const Choice& choice);
  bool consume(Choice::Kind kind);
  void skip_rest_of_item();

  Random random_;
  Scale scale_;
  FamilyValues family_{Family::any, 0};
  Recording recording_;
  Record record_;
  const Record* replayed_ = nullptr;
  std::size_t next_ = 0;
  std::optional<std::size_t> most_improvised_;
  std::vector<bool> list_is_replayed_;
};

}  // namespace clove::choice
