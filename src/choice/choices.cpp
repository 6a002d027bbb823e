#include "choice/choices.hpp"

namespace clove::choice {

Record flat_record(std::span<const std::int64_t> values) {
  Record record;
  for (const std::int64_t value : values) record.push_back({Step::Kind::value, nowhere, value, {}});
  return record;
}

Choices::Choices(std::uint64_t seed, Scale scale, Recording recording)
    : random_(seed), scale_(scale), family_(scale.family, seed), recording_(recording) {}

Choices::Choices(const Record& script, std::uint64_t seed)
    : random_(seed), recording_(Recording::on), script_(&script) {
  record_.reserve(script.size());
}

std::int64_t Choices::draw(Range range, std::int64_t suggestion, Place limit) {
  if (replaying() && !consume(Step::Kind::redraw)) {
    if (consume(Step::Kind::value)) {
      suggestion = (*script_)[next_ - 1].value;
    } else if (!most_improvised_steps_) {
      suggestion = 0;
    }
  }
  if (record_.size() > most_improvised_steps_.value_or(SIZE_MAX)) throw DeadEnd{};
  note({Step::Kind::value, limit, range.clamp(suggestion), range});
  return range.clamp(suggestion);
}

void Choices::amend(std::int64_t value) {
  if (recording_ == Recording::on) record_.back().value = value;
}

void Choices::open_list(Place length, std::int64_t first_label) {
  if (replaying()) list_is_scripted_.push_back(consume(Step::Kind::open_list));
  note({Step::Kind::open_list, length, first_label, {}});
}

void Choices::next_item() {
  if (replaying() && list_is_scripted_.back()) {
    skip_rest_of_item();
    consume(Step::Kind::item);
  }
  note({Step::Kind::item, nowhere, 0, {}});
}

void Choices::close_list() {
  if (replaying()) {
    if (list_is_scripted_.back()) {
      do {
        skip_rest_of_item();
      } while (consume(Step::Kind::item));
      consume(Step::Kind::close_list);
    }
    list_is_scripted_.pop_back();
  }
  note({Step::Kind::close_list, nowhere, 0, {}});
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

void Choices::note(const Step& step) {
  if (recording_ == Recording::on) record_.push_back(step);
}

bool Choices::consume(Step::Kind kind) {
  if (next_ == script_->size() || (*script_)[next_].kind != kind) return false;
  ++next_;
  return true;
}

void Choices::skip_rest_of_item() {
  for (int depth = 0; next_ < script_->size(); ++next_) {
    const Step::Kind kind = (*script_)[next_].kind;
    if (depth == 0 && (kind == Step::Kind::item || kind == Step::Kind::close_list)) return;
    depth += kind == Step::Kind::open_list ? 1 : kind == Step::Kind::close_list ? -1 : 0;
  }
}

}  // namespace clove::choice
