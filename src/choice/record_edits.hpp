// Edits of a record that respect its lists. An edited record is only good for replaying.
//
// A value whose upper bound depends on a list's length is taken to be a label: the number of one of
// that list's items, or of a vertex or a person. Removing items then renumbers it.
#pragma once

#include <span>
#include <vector>

#include "choice/choices.hpp"

namespace clove::choice {

struct List {
  Place length = nowhere;
  std::int64_t first_label = 0;
  std::vector<Place> bounds;  // where each item starts, then where the list ends

  [[nodiscard]] std::size_t size() const { return bounds.size() - 1; }
};

struct Slice {
  std::size_t from;
  std::size_t count;
};

// Outer lists come before those inside them.
std::vector<List> lists_in(const Record& record);

// The places of the values in [begin, end), and in a slice of a list.
std::vector<Place> values_in(const Record& record, Place begin, Place end);
std::vector<Place> values_in(const Record& record, const List& list, Slice slice);

enum class Relabel {
  no,
  by_position,     // the items' own labels go: l and r of a query, or a parent
  by_value,        // the labels that the items hold go: a permutation
  by_merging,      // the two labels in each item become one: the ends of an edge
  by_contracting,  // the same, and the edges go that this turns into loops or repeats
};

// Deletes items, with those of the same labels in lists of the same length, and lowers that length.
// Empty if the way of relabelling does not apply.
Record without_items(const Record& record, const std::vector<List>& lists, const List& list,
                     Slice slice, Relabel relabel);

// Deletes the list's other items, and makes its length 1.
Record with_only_item(const Record& record, const List& list, std::size_t item);

// The items that a list of edges can lose without falling into more pieces. Empty for other lists.
std::vector<std::size_t> spare_edges(const Record& record, const List& list);

// Deletes those items, and lowers the list's length.
Record without_edges(const Record& record, const List& list, std::span<const std::size_t> items);

// The labels up to the value at `limit` that no value holds. Empty if that value limits none.
std::vector<std::int64_t> unused_labels(const Record& record, Place limit);

// Lowers the value at `limit`, and closes the gaps that the sorted `labels` leave.
Record without_labels(const Record& record, Place limit, std::vector<std::int64_t> labels);

// The list with its items in another order.
Record reordered(const Record& record, const List& list, const std::vector<std::size_t>& order);

}  // namespace clove::choice
