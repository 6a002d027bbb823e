// The half of the recogniser that reads one line. recogniser.cpp has the half that arranges lines.
#pragma once

#include "numbers/token_reader.hpp"
#include "shape/analysis/analysis.hpp"
#include "shape/reading/matcher.hpp"
#include "shape/walking/walker.hpp"

namespace clove::shape {

// Whether an editor may have taken away the blank lines at the end of the input, or added some.
enum class Margins { exact, loose };

// What does not fit is a text::FormatError, so no function returns false.
class ItemReader : protected Walker {
 protected:
  ItemReader(const Analysis& analysis, numbers::TokenReader& reader, Margins margins)
      : Walker(analysis.syntax, analysis.uses),
        analysis_(analysis),
        reader_(reader),
        margins_(margins),
        matcher_(state_) {}

  const Analysis& analysis_;
  numbers::TokenReader& reader_;
  Margins margins_;
  std::vector<std::int64_t> values_;  // the choices that give what has been read

 private:
  bool literal(const Literal& item) override;
  bool scalar(const Scalar& item) override;
  bool sequence(const Sequence& item) override;
  bool match(const Match& item) override;
  bool match_list(const MatchList& item) override;
  bool pick(const Pick& item) override;
  void end_line() override;

  [[nodiscard]] numbers::Field field_of(Id variable) const;
  std::int64_t read_number(Id variable, const numbers::Field& field);
  std::int64_t read_in_range(const Variable& variable, const numbers::Field& field);
  std::int64_t read_real(const Variable& variable, const numbers::Field& field);
  std::int64_t checked_length(const numbers::Field& length, std::int64_t found);
  void read_unprinted_length(Id variable, Id length, bool is_spaced);
  std::string read_whole_line(choice::Range lengths);
  Turns start_list(Id variable, const Counting& counting, bool is_spaced = false);
  void read_letters(const Sequence& item, Turns turns);
  void read_numbers(const Sequence& item, Turns turns);
  std::string read_match(const Match& item);
  std::string read_spaced_word(const Match& item);
  [[noreturn]] void fail_to_match(const Match& item, std::string_view word,
                                  text::Position start) const;

  Matcher matcher_;
};

}  // namespace clove::shape
