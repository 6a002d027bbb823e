// Edits of a record that respect its lists. An edited record is only good for replaying.
//
// A value whose upper bound depends on a list's length is taken to be a label: the number of one of
// that list's items, or of a vertex or a person. Removing items then renumbers it.
#pragma once

#include <vector>

#include "choice/choices.hpp"

namespace clove::judge {

struct List {
  choice::Place length = choice::nowhere;
  std::int64_t first_label = 0;
  std::vector<choice::Place> bounds;  // where each item starts, then where the list ends

  [[nodiscard]] std::size_t size() const { return bounds.size() - 1; }
};

struct Slice {
  std::size_t from;
  std::size_t count;
};

// Outer lists come before those inside them.
std::vector<List> lists_in(const choice::Record& record);

// The places of the values in [begin, end), and in a slice of a list.
std::vector<choice::Place> values_in(const choice::Record& record, choice::Place begin,
                                     choice::Place end);
std::vector<choice::Place> values_in(const choice::Record& record, const List& list, Slice slice);

enum class Relabel {
  no,
  by_position,  // the items' own labels go: l and r of a query, or a parent
  by_value,     // the labels that the items hold go: a permutation
  by_merging,   // the two labels in each item become one: the ends of an edge
};

// Deletes items, with those of the same labels in lists of the same length, and lowers that length.
// Empty if the way of relabelling does not apply.
choice::Record without_items(const choice::Record& record, const std::vector<List>& lists,
                             const List& list, Slice slice, Relabel relabel);

// The labels up to the value at `limit` that no value holds. Empty if that value limits none.
std::vector<std::int64_t> unused_labels(const choice::Record& record, choice::Place limit);

// Lowers the value at `limit`, and closes the gaps that the sorted `labels` leave.
choice::Record without_labels(const choice::Record& record, choice::Place limit,
                              std::vector<std::int64_t> labels);

// The list with its items in another order.
choice::Record reordered(const choice::Record& record, const List& list,
                         const std::vector<std::size_t>& order);

}  // namespace clove::judge
