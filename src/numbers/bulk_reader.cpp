#include "numbers/bulk_reader.hpp"

#include <array>
#include <atomic>
#include <cstring>
#include <memory>

#include "numbers/block_scanner.hpp"
#include "os/threads.hpp"
#include "text/encoding.hpp"

namespace clove::numbers {
namespace {

// Cuts a source into blocks that end in whitespace, and never between a CR and its LF.
class BlockCutter {
 public:
  BlockCutter(std::string_view unread, text::ByteSource& source)
      : carried_(unread), source_(source) {}

  // Empty at the end of the input, and before a token that is longer than a block.
  std::string_view next(char* buffer, std::size_t capacity) {
    std::size_t size = carried_.copy(buffer, capacity);
    carried_.erase(0, size);
    std::size_t cut = last_cut(buffer, size);
    while (cut == 0 && size < capacity && source_) {
      const std::size_t added = source_(buffer + size, capacity - size);
      if (added == 0) source_ = nullptr;
      cut = last_cut(buffer, size += added);
    }
    carried_.insert(0, buffer + cut, size - cut);
    std::memset(buffer + cut, ' ', scan_margin);
    return {buffer, cut};
  }

  [[nodiscard]] const std::string& carried() const { return carried_; }

 private:
  static std::size_t last_cut(const char* text, std::size_t size) {
    if (size > 0 && text[size - 1] == '\r') --size;
    while (size > 0 && !text::is_space(text[size - 1])) --size;
    return size > 0 && text[size - 1] == '\r' && text[size] == '\n' ? size - 1 : size;
  }

  std::string carried_;
  text::ByteSource& source_;
};

void move_past(std::string_view block, std::int64_t line_ends, text::Position& position) {
  if (line_ends > 0) {
    position = {position.line + line_ends, 1};
    const auto last = [block](char byte) {
      const void* const found = memrchr(block.data(), byte, block.size());
      return found == nullptr ? block.data() : static_cast<const char*>(found) + 1;
    };
    block.remove_prefix(static_cast<std::size_t>(std::max(last('\n'), last('\r')) - block.data()));
  }
  position.column += static_cast<std::int64_t>(block.size());
}

struct Block {
  std::unique_ptr<char[]> room;
  std::unique_ptr<std::int64_t[]> values;
  std::string_view text;
  Scan scan;

  // The memory is left uninitialised, so that a short list touches few pages.
  bool make_room(std::size_t size) {
    if (room) return true;
    room.reset(new (std::nothrow) char[size + 2 * scan_margin]);
    values.reset(new (std::nothrow) std::int64_t[size / 2 + scan_margin]);
    if (room) std::memset(room.get(), ' ', scan_margin);
    return room && values;
  }
};

// Hands on the numbers of a list, and knows what the next ones must satisfy.
class ListInProgress {
 public:
  ListInProgress(const Field& field, NeighbourRule rule, const Consumer& consume)
      : field_(field), rule_(rule), consume_(consume) {}

  [[nodiscard]] std::size_t missing() const {
    return static_cast<std::size_t>(field_.count) - taken_;
  }

  // Takes nothing, and says so, unless the block holds only what the list needs.
  bool take_block(const Block& block) {
    const Scan& scan = block.scan;
    if (!scan.plain || scan.count > missing()) return false;
    if (scan.count == 0) return true;
    const std::span values(block.values.get(), scan.count);
    if (scan.least < field_.low || scan.most > field_.high || !may_come(values[0])) return false;
    if (rule_.holds != nullptr && !rule_.holds(taken_, values)) return false;
    take(values, scan.most);
    return true;
  }

  void take_token(TokenReader& reader) {
    field_.index = static_cast<std::int64_t>(taken_) + 1;
    const std::int64_t value = reader.number(field_);
    if (!may_come(value)) reader.fail_token(field_, rule_.complaint(taken_, last_, value));
    take({&value, 1}, value);
  }

 private:
  [[nodiscard]] bool may_come(std::int64_t value) const {
    return rule_.holds == nullptr || taken_ == 0 ||
           rule_.holds(taken_ - 1, std::array{last_, value});
  }

  void take(std::span<const std::int64_t> values, std::int64_t most) {
    consume_(values, most);
    taken_ += values.size();
    last_ = values.back();
  }

  Field field_;
  NeighbourRule rule_;
  const Consumer& consume_;
  std::size_t taken_ = 0;
  std::int64_t last_ = 0;
};

// Threads read blocks in turn, scan them at the same time, and take them in the order read.
void take_blocks(TokenReader& reader, ListInProgress& list, Tuning tuning) {
  if (tuning.threads == 0) tuning.threads = os::threads_for_list(list.missing());
  if (tuning.block_size == 0) tuning.block_size = tuning.threads == 1 ? 16 << 10 : 128 << 10;
  reader.lend([&](std::string_view unread, text::ByteSource& source, text::Position& position) {
    BlockCutter cutter(unread, source);
    std::atomic<bool> stopped = false;
    std::string refused;
    const auto read = [&](Block& block) {
      if (stopped || !block.make_room(tuning.block_size)) return false;
      block.text = cutter.next(block.room.get() + scan_margin, tuning.block_size);
      return !block.text.empty();
    };
    const auto scan = [](Block& block) { block.scan = scan_block(block.text, block.values.get()); };
    const auto take = [&](const Block& block) {
      if (!stopped && list.take_block(block)) {
        move_past(block.text, block.scan.line_ends, position);
      } else {
        stopped = true;
        refused += block.text;
      }
    };
    os::in_order<Block>(tuning.threads, read, scan, take);
    return refused + cutter.carried();
  });
}

}  // namespace

TokenReader lenient_reader(text::Stream stream) {
  auto [name, source] = text::decoded(std::move(stream));
  return {std::move(name), std::move(source), Spacing::any};
}

void stream_list(TokenReader& reader, std::int64_t count, Field field, const Consumer& consume,
                 NeighbourRule rule, Tuning tuning) {
  field.count = count;
  ListInProgress list(field, rule, consume);
  if (reader.spacing() == Spacing::any && (count >= 64 || tuning.block_size > 0)) {
    take_blocks(reader, list, tuning);
  }
  while (list.missing() > 0) list.take_token(reader);
}

Numbers read_list(TokenReader& reader, std::int64_t count, Field field, NeighbourRule rule,
                  Tuning tuning) {
  Numbers numbers(static_cast<std::size_t>(count));
  stream_list(reader, count, field, std::bind_front(&Numbers::append, &numbers), rule, tuning);
  if (!numbers.fitted()) throw text::Error(fmt::format("not enough memory for {} numbers", count));
  return numbers;
}

}  // namespace clove::numbers
