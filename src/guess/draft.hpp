// The start of a layout, and how far it has come in each input.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "guess/layout.hpp"

namespace clove::guess {

// The body of a repeat is drafted on its first turn. Closing the repeat tries it on the others.
class Draft {
 public:
  explicit Draft(std::span<const Input> inputs);

  [[nodiscard]] const Layout& layout() const { return layout_; }
  // The repeats that are not closed yet, outermost first.
  [[nodiscard]] const std::vector<std::size_t>& open_repeats() const { return open_; }
  [[nodiscard]] const std::vector<Cursor>& cursors() const { return cursors_; }
  // All but those that wait outside an open repeat, because it has no turns in their input.
  [[nodiscard]] std::vector<const Cursor*> active_cursors() const;
  [[nodiscard]] std::size_t lines_read() const;
  [[nodiscard]] bool is_complete() const;

  // These give the cursor of an input that does not fit, or null if all do.
  const Cursor* add(const Clause& clause);
  const Cursor* close();

 private:
  Layout layout_;
  std::vector<std::size_t> open_;
  std::vector<Cursor> cursors_;
  std::vector<std::size_t> depths_;  // how many of the open repeats each cursor has entered
};

}  // namespace clove::guess
