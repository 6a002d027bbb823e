#include "choice/record_edits.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <unordered_map>

namespace clove::choice {
namespace {

using Labels = std::vector<std::int64_t>;

std::size_t at(Place place) { return static_cast<std::size_t>(place); }

bool is_label(const Choice& choice, Place limit) {
  return choice.kind == Choice::Kind::value && limit != nowhere && choice.link == limit;
}

// Labels count from 1, also where the input counts from 0.
std::int64_t label_offset(const Choice& choice) {
  return choice.range.low == 0 && choice.value < INT64_MAX ? 1 : 0;
}
std::int64_t label_of(const Choice& choice) { return choice.value + label_offset(choice); }

// Labels that have become one. The lowest of them stands for all.
class Merges {
 public:
  // The label that goes, unless the two are one already.
  std::optional<std::int64_t> merge(std::int64_t first, std::int64_t second) {
    first = survivor(first);
    second = survivor(second);
    if (first == second) return std::nullopt;
    merged_into_[std::max(first, second)] = std::min(first, second);
    return std::max(first, second);
  }

  std::int64_t survivor(std::int64_t label) {
    for (auto next = merged_into_.find(label); next != merged_into_.end();
         next = merged_into_.find(label)) {
      const auto further = merged_into_.find(next->second);
      if (further != merged_into_.end()) next->second = further->second;  // halves the path
      label = next->second;
    }
    return label;
  }

 private:
  std::unordered_map<std::int64_t, std::int64_t> merged_into_;
};

class Edit {
 public:
  explicit Edit(const Record& record) : edited_(record), erased_(record.size()) {}

  void erase(const List& list, std::size_t item) {
    std::fill(erased_.begin() + list.bounds[item], erased_.begin() + list.bounds[item + 1], true);
  }

  void erase_labelled(const std::vector<List>& lists, Place length, const Labels& labels) {
    for (const List& list : lists) {
      if (list.length != length || list.first_label == 0) continue;
      for (const std::int64_t label : labels) {
        // Without its root, a parent array loses the entry of the vertex that becomes the root.
        const auto item =
            static_cast<std::size_t>(std::max(label, list.first_label) - list.first_label);
        if (item < list.size()) erase(list, item);
      }
    }
  }

  void lower(Place place, std::size_t amount) {
    if (place == nowhere) return;
    Choice& choice = edited_[at(place)];
    if (choice.value > 0) choice.value -= static_cast<std::int64_t>(amount);
  }

  void renumber(Place limit, Labels removed, Merges merges = {}) {
    std::ranges::sort(removed);
    for (Choice& choice : edited_) {
      if (!is_label(choice, limit) || choice.value < 0) continue;
      const std::int64_t label = merges.survivor(label_of(choice));
      choice.value = label - label_offset(choice) -
                     (std::ranges::lower_bound(removed, label) - removed.begin());
    }
  }

  Record finish() {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < edited_.size(); ++i) {
      if (!erased_[i]) edited_[kept++] = edited_[i];
    }
    edited_.resize(kept);
    return std::move(edited_);
  }

 private:
  Record edited_;
  std::vector<bool> erased_;
};

// The first value of an item, or the one after it.
const Choice& choice_of(const Record& record, const List& list, std::size_t item,
                        std::size_t which = 0) {
  return record[std::min(at(list.bounds[item]) + 1 + which, at(list.bounds[item + 1]))];
}

// The labels that an item starts with, if it starts with two up to the value at `vertices`.
std::optional<std::pair<std::int64_t, std::int64_t>> edge_at(const Record& record, const List& list,
                                                             std::size_t item, Place vertices) {
  const Choice& one_end = choice_of(record, list, item);
  const Choice& other_end = choice_of(record, list, item, 1);
  if (!is_label(one_end, vertices) || !is_label(other_end, vertices)) return std::nullopt;
  return std::pair(label_of(one_end), label_of(other_end));
}

// Outside `slice`, which is gone already.
void erase_loops_and_repeats(const Record& record, const List& list, Slice slice, Merges& merges,
                             Edit& edit) {
  const Place vertices = choice_of(record, list, slice.from).link;
  std::set<std::pair<std::int64_t, std::int64_t>> seen;
  for (std::size_t item = 0; item < list.size(); ++item) {
    const auto edge = edge_at(record, list, item, vertices);
    if (!edge || (item >= slice.from && item < slice.from + slice.count)) continue;
    const std::int64_t from = merges.survivor(edge->first);
    const std::int64_t to = merges.survivor(edge->second);
    if (from != to && seen.insert(std::minmax(from, to)).second) continue;
    edit.erase(list, item);
    edit.lower(list.length, 1);
  }
}

bool merge_ends(const Record& record, const std::vector<List>& lists, const List& list, Slice slice,
                Relabel relabel, Edit& edit) {
  const Place vertices = choice_of(record, list, slice.from).link;
  Merges merges;
  Labels removed;
  for (std::size_t item = slice.from; item < slice.from + slice.count; ++item) {
    const auto edge = edge_at(record, list, item, vertices);
    if (!edge) return false;
    if (const auto gone = merges.merge(edge->first, edge->second)) removed.push_back(*gone);
  }
  if (vertices != list.length) {  // in a tree they are the same, and it has been lowered
    edit.lower(vertices, removed.size());
    if (relabel == Relabel::by_contracting)
      erase_loops_and_repeats(record, list, slice, merges, edit);
  }
  edit.erase_labelled(lists, vertices, removed);
  edit.renumber(vertices, removed, std::move(merges));
  return true;
}

}  // namespace

std::vector<List> lists_in(const Record& record) {
  std::vector<List> lists;
  std::vector<std::size_t> open;
  for (Place place = 0; at(place) < record.size(); ++place) {
    const Choice& choice = record[at(place)];
    if (choice.kind == Choice::Kind::open_list) {
      open.push_back(lists.size());
      lists.push_back({choice.link, choice.value, {}});
    } else if (choice.kind != Choice::Kind::value) {
      lists[open.back()].bounds.push_back(place);
      if (choice.kind == Choice::Kind::close_list) open.pop_back();
    }
  }
  return lists;
}

std::vector<Place> values_in(const Record& record, Place begin, Place end) {
  std::vector<Place> places;
  for (Place place = begin; place < end; ++place) {
    if (record[at(place)].kind == Choice::Kind::value) places.push_back(place);
  }
  return places;
}

std::vector<Place> values_in(const Record& record, const List& list, Slice slice) {
  return values_in(record, list.bounds[slice.from], list.bounds[slice.from + slice.count]);
}

Record without_items(const Record& record, const std::vector<List>& lists, const List& list,
                     Slice slice, Relabel relabel) {
  const bool holds_labels = is_label(choice_of(record, list, slice.from), list.length);
  const bool merges_ends = relabel == Relabel::by_merging || relabel == Relabel::by_contracting;
  const auto refers = [&list](const Choice& choice) { return is_label(choice, list.length); };
  if ((relabel == Relabel::by_value && (!holds_labels || list.first_label == 0)) ||
      (relabel == Relabel::by_position &&
       (list.first_label == 0 || std::ranges::none_of(record, refers))) ||
      (merges_ends &&
       !edge_at(record, list, slice.from, choice_of(record, list, slice.from).link))) {
    return {};
  }

  Edit edit(record);
  Labels positions;
  Labels held;
  for (std::size_t item = slice.from; item < slice.from + slice.count; ++item) {
    edit.erase(list, item);
    positions.push_back(list.first_label + static_cast<std::int64_t>(item));
    held.push_back(label_of(choice_of(record, list, item)));
  }
  if (list.length != nowhere) {
    edit.lower(list.length, slice.count);
    if (list.first_label != 0) edit.erase_labelled(lists, list.length, positions);
  }
  if (merges_ends && !merge_ends(record, lists, list, slice, relabel, edit)) return {};
  if (relabel == Relabel::by_value) edit.renumber(list.length, held);
  if (relabel == Relabel::by_position) {
    Merges merges;
    for (std::size_t i = 0; holds_labels && i < held.size(); ++i) {
      if (held[i] < positions[i]) merges.merge(held[i], positions[i]);  // to the grandparent
    }
    edit.renumber(list.length, positions, std::move(merges));
  }
  return edit.finish();
}

Record with_only_item(const Record& record, const List& list, std::size_t item) {
  Edit edit(record);
  for (std::size_t other = 0; other < list.size(); ++other) {
    if (other != item) edit.erase(list, other);
  }
  edit.lower(list.length, list.size() - 1);
  return edit.finish();
}

std::vector<std::size_t> spare_edges(const Record& record, const List& list) {
  const Place vertices = choice_of(record, list, 0).link;
  Merges pieces;
  std::vector<std::size_t> spare;
  for (std::size_t item = 0; item < list.size(); ++item) {
    const auto edge = edge_at(record, list, item, vertices);
    if (!edge) return {};
    if (!pieces.merge(edge->first, edge->second)) spare.push_back(item);
  }
  return spare;
}

Record without_edges(const Record& record, const List& list, std::span<const std::size_t> items) {
  Edit edit(record);
  for (const std::size_t item : items) edit.erase(list, item);
  edit.lower(list.length, items.size());
  return edit.finish();
}

Labels unused_labels(const Record& record, Place limit) {
  const std::int64_t most = record[at(limit)].value;
  if (most < 1 || most > 10'000'000) return {};
  std::vector<bool> used(static_cast<std::size_t>(most) + 1);
  bool limits_any = false;
  for (const Choice& choice : record) {
    if (!is_label(choice, limit)) continue;
    limits_any = true;
    used[static_cast<std::size_t>(std::clamp<std::int64_t>(label_of(choice), 0, most))] = true;
  }
  Labels unused;
  for (std::int64_t label = 1; limits_any && label <= most; ++label) {
    if (!used[static_cast<std::size_t>(label)]) unused.push_back(label);
  }
  return unused;
}

Record without_labels(const Record& record, Place limit, Labels labels) {
  Edit edit(record);
  edit.lower(limit, labels.size());
  edit.erase_labelled(lists_in(record), limit, labels);
  edit.renumber(limit, std::move(labels));
  return edit.finish();
}

Record reordered(const Record& record, const List& list, const std::vector<std::size_t>& order) {
  Record result = record;
  auto out = result.begin() + list.bounds.front();
  for (const std::size_t item : order) {
    out =
        std::copy(record.begin() + list.bounds[item], record.begin() + list.bounds[item + 1], out);
  }
  return result;
}

}  // namespace clove::choice
