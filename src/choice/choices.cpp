#include "choice/choices.hpp"

namespace clove::choice {

Record flat_record(std::span<const std::int64_t> values) {
  Record record;
  for (const std::int64_t value : values)
    record.push_back({Choice::Kind::value, nowhere, value, {}});
  return record;
}

Choices::Choices(std::uint64_t seed, Scale scale, Recording recording)
    : random_(seed), scale_(scale), family_(scale.family, seed), recording_(recording) {}

Choices::Choices(const Record& record, std::uint64_t seed)
    : random_(seed), recording_(Recording::on), replayed_(&record) {
  record_.reserve(record.size());
}

std::int64_t Choices::draw(Range range, std::int64_t suggestion, Place limit) {
  if (replaying() && !consume(Choice::Kind::redraw)) {
    if (consume(Choice::Kind::value)) {
      suggestion = (*replayed_)[next_ - 1].value;
    } else if (!most_improvised_) {
      suggestion = 0;
    }
  }
  if (record_.size() > most_improvised_.value_or(SIZE_MAX)) throw DeadEnd{};
  note({Choice::Kind::value, limit, range.clamp(suggestion), range});
  return range.clamp(suggestion);
}

void Choices::amend(std::int64_t value) {
  if (recording_ == Recording::on) record_.back().value = value;
}

void Choices::open_list(Place length, std::int64_t first_label) {
  if (replaying()) list_is_replayed_.push_back(consume(Choice::Kind::open_list));
  note({Choice::Kind::open_list, length, first_label, {}});
}

void Choices::next_item() {
  if (replaying() && list_is_replayed_.back()) {
    skip_rest_of_item();
    consume(Choice::Kind::item);
  }
  note({Choice::Kind::item, nowhere, 0, {}});
}

void Choices::close_list() {
  if (replaying()) {
    if (list_is_replayed_.back()) {
      do {
        skip_rest_of_item();
      } while (consume(Choice::Kind::item));
      consume(Choice::Kind::close_list);
    }
    list_is_replayed_.pop_back();
  }
  note({Choice::Kind::close_list, nowhere, 0, {}});
}

std::vector<std::int64_t> Choices::draw_list(std::vector<std::int64_t> suggestions, Range range,
                                             Place length, Place limit) {
  open_list(length, 1);
  for (std::int64_t& value : suggestions) {
    next_item();
    value = draw(range, value, limit);
  }
  close_list();
  return suggestions;
}

void Choices::note(const Choice& choice) {
  if (recording_ == Recording::on) record_.push_back(choice);
}

bool Choices::consume(Choice::Kind kind) {
  if (next_ == replayed_->size() || (*replayed_)[next_].kind != kind) return false;
  ++next_;
  return true;
}

void Choices::skip_rest_of_item() {
  for (int depth = 0; next_ < replayed_->size(); ++next_) {
    const Choice::Kind kind = (*replayed_)[next_].kind;
    if (depth == 0 && (kind == Choice::Kind::item || kind == Choice::Kind::close_list)) return;
    depth += kind == Choice::Kind::open_list ? 1 : kind == Choice::Kind::close_list ? -1 : 0;
  }
}

}  // namespace clove::choice
