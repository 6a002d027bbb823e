// The half of the recogniser that reads one line. recogniser.cpp has the half that arranges lines.
#pragma once

#include "numbers/token_reader.hpp"
#include "shape/matcher.hpp"
#include "shape/walker.hpp"

namespace clove::shape {

// What does not fit is a text::FormatError, so no step returns false.
class ItemReader : protected Walker {
 protected:
  ItemReader(const Syntax& syntax, numbers::TokenReader& reader)
      : Walker(syntax), reader_(reader), matcher_(state_) {}

  numbers::TokenReader& reader_;
  std::vector<std::int64_t> values_;  // the choices that give what has been read

 private:
  void literal(const Item& item) override;
  bool number(const Item& item) override;
  bool sequence(const Item& item) override;
  bool match(const Item& item) override;
  void end_line() override { reader_.end_line(); }

  [[nodiscard]] numbers::Field field_of(Id variable) const;
  std::int64_t read_number(const numbers::Field& field, int decimals);
  std::int64_t checked_length(const numbers::Field& length, std::int64_t found);
  void read_unprinted_length(const Item& item, Id length);
  void read_letters(const Item& item, Turns turns);
  void read_numbers(const Item& item, Turns turns);
  std::string read_spaced_word(const Item& item);
  [[noreturn]] void fail_to_match(const Item& item, std::string_view word,
                                  text::Position start) const;

  Matcher matcher_;
};

}  // namespace clove::shape
