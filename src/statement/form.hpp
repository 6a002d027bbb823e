// A layout that fits the samples, with the statement's names for its fields.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "guess/sketch.hpp"
#include "statement/mentions.hpp"

namespace clove::statement {

// One item of a line; or an index, which counts through a list or a repeat. In a formula a list
// stands for each of its items, and a word for its length.
struct Field {
  Number least_seen = 0;  // of numbers
  Number most_seen = 0;
  const guess::SketchColumn* column = nullptr;  // none for an index
  const guess::SketchCount* count = nullptr;    // of an index
  std::size_t part = 0;
  std::optional<std::size_t> index = {};  // of a list

  std::optional<Mention> mention = {};
  Place place = {};  // of its mention, or else of the text that should have had one
  std::string name = {};
  bool has_letters = false;
  bool is_word = false;

  [[nodiscard]] bool is_value() const {
    return column && column->type != guess::SketchColumn::Type::literal;
  }
  [[nodiscard]] bool is_number() const { return is_value() && !is_word; }
  [[nodiscard]] bool is_real() const {
    return is_number() && column->type == guess::SketchColumn::Type::real;
  }
};

struct Part {
  using Kind = guess::SketchPart::Kind;

  Kind kind = Kind::repeat;
  std::size_t parent = 0;
  std::vector<std::size_t> fields = {};  // the values of a line, or the index of a repeat
  std::vector<std::size_t> body = {};
  std::size_t end = 0;  // past the last part inside it
};

// Fields and parts are in the order of the input. Part 0 is the whole, as a repeat without index.
class Form {
 public:
  explicit Form(const guess::Sketch& sketch);

  // A count of the sketch, for the field at `user`. Nothing if the input does not print it.
  [[nodiscard]] std::optional<Term> term_of(const guess::SketchCount& count,
                                            std::size_t user) const;

  // The innermost repeat round a part, or 0.
  [[nodiscard]] std::size_t repeat_of(std::size_t part) const;
  [[nodiscard]] bool is_inside(std::size_t part, std::size_t outer) const {
    return outer <= part && part < parts[outer].end;
  }
  [[nodiscard]] bool is_in_branch(std::size_t field) const {
    return parts[parts[fields[field].part].parent].kind == Part::Kind::one_of;
  }
  // Whether a shape may use `field` in `part`, or right after it.
  [[nodiscard]] bool is_in_sight(std::size_t field, std::size_t part) const;
  // Whether it is on the first line of a repeat.
  [[nodiscard]] bool starts_repeat(std::size_t field) const;
  // Whether one test has many of it.
  [[nodiscard]] bool is_many(std::size_t field) const;

  std::vector<Field> fields;
  std::vector<Part> parts;
  std::size_t tests = 0;  // the repeat of several tests in one input, or 0

 private:
  void add(const guess::Sketch& sketch, const guess::SketchPart& part, std::size_t parent);

  std::vector<std::size_t> by_column_;
};

}  // namespace clove::statement
