// The half of the validator's writer that spells one line. source.cpp has the half that arranges
// lines.
#pragma once

#include <functional>

#include "shape/validator/spelling.hpp"

namespace clove::shape {

class ItemWriter {
 protected:
  // `used` holds the names that a first writer has found to be read. Others need no variable.
  ItemWriter(const Analysis& analysis, std::set<std::string> used);

  template <class... Arguments>
  void say(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    add_line(fmt::format(format, std::forward<Arguments>(arguments)...));
  }

  void write_line(const Line& line);
  // What an attempt must put back, if it fails.
  void declare_changing(std::string_view type, const std::string& name, std::string_view value);
  // Writes what remembers a variable, and what adds it to sums.
  void write_effects(Id variable, bool per_element = false);
  void write_loop(Id id, const std::function<void()>& write_turn);
  void start_prev_slots(Id loop);
  void start_turn(Id loop);
  // An expression that keeps the value which it has now.
  std::string held(const Expression& expression);
  [[nodiscard]] bool is_used(const std::string& name) const { return used_.contains(name); }
  std::string local_name(std::string_view stem) { return fmt::format("{}{}", stem, ++locals_); }

  const Analysis& analysis_;
  const Syntax& syntax_;
  Spelling spell_;
  std::string body_;
  std::set<std::string> declared_first_;
  std::vector<std::string> changing_{"in"};

 private:
  // Braces at either end of the line set its indentation.
  void add_line(std::string_view line);
  void declare(std::string_view type, const std::string& name, std::string_view value);
  // Runs `reading`, and keeps its value if that is needed.
  void keep(std::string_view type, const std::string& name, std::string_view reading,
            bool is_needed);
  std::string range_reading(const Variable& variable);
  std::string number_reading(const Variable& variable);
  std::string match_reading(const Match& item);
  std::string count_of(const Loop& loop);
  void write_item(const Literal& item);
  void write_item(const Scalar& item);
  void write_item(const Sequence& item);
  void write_item(const Match& item);
  void write_item(const MatchList& item);
  void write_item(const Pick& item);
  void write_word(const Sequence& item);
  void declare_letters(Id word, std::string_view first_index);
  // `reading` gives the code that reads one element.
  void write_list(const Sequence& item, const std::function<std::string()>& reading);
  void write_effects_of_whole(Id variable);
  void write_check(std::string_view condition, Id variable, std::string_view rule);

  std::set<std::string> used_;
  bool declares_all_first_ = false;  // since a sum reads a name after its block
  std::size_t depth_ = 1;
  int locals_ = 0;
};

}  // namespace clove::shape
