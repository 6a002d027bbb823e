#include "guess/draft.hpp"

#include <algorithm>

namespace clove::guess {

Draft::Draft(std::span<const Input> inputs)
    : cursors_(inputs.begin(), inputs.end()), depths_(inputs.size()) {}

std::vector<const Cursor*> Draft::active_cursors() const {
  std::vector<const Cursor*> active;
  for (std::size_t i = 0; i < cursors_.size(); ++i) {
    if (depths_[i] == open_.size()) active.push_back(&cursors_[i]);
  }
  return active;
}

std::size_t Draft::lines_read() const {
  std::size_t lines = 0;
  for (const Cursor& cursor : cursors_) lines += cursor.lines_read();
  return lines;
}

bool Draft::is_complete() const {
  return open_.empty() &&
         std::ranges::all_of(cursors_, [](const Cursor& cursor) { return cursor.rest().empty(); });
}

const Cursor* Draft::add(const Clause& clause) {
  const std::size_t index = layout_.size();
  const bool is_repeat = clause.kind == Clause::Kind::repeat;
  layout_.push_back(clause);
  for (std::size_t i = 0; i < cursors_.size(); ++i) {
    Cursor& cursor = cursors_[i];
    if (depths_[i] < open_.size()) continue;
    if (!(is_repeat ? cursor.start_repeat(clause, index) : cursor.read_row(layout_.back(), index)))
      return &cursor;
    if (is_repeat && cursor.next_turn(clause, index)) ++depths_[i];
  }
  if (is_repeat) open_.push_back(index);
  return nullptr;
}

const Cursor* Draft::close() {
  const std::size_t index = open_.back();
  open_.pop_back();
  layout_[index].end = layout_.size();
  for (std::size_t i = 0; i < cursors_.size(); ++i) {
    if (depths_[i] < open_.size()) continue;
    depths_[i] = open_.size();
    if (!cursors_[i].finish_repeat(layout_, index)) return &cursors_[i];
  }
  return nullptr;
}

}  // namespace clove::guess
