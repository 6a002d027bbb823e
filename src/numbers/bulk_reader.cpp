#include "numbers/bulk_reader.hpp"

#include <array>
#include <atomic>
#include <cstring>
#include <memory>
#include <mutex>
#include <thread>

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

// Threads read blocks in turn, scan them at the same time, and hand them in in the order read.
class Pipeline {
 public:
  using Take = std::function<bool(std::string_view, const Scan&, const std::int64_t*)>;

  Pipeline(BlockCutter cutter, Numbers& numbers, std::size_t block_size, Take take)
      : cutter_(std::move(cutter)),
        numbers_(numbers),
        block_size_(block_size),
        take_(std::move(take)) {}

  void work() {
    // Left uninitialised, so that a short list touches few pages.
    const std::unique_ptr<char[]> text(new (std::nothrow) char[block_size_ + 2 * scan_margin]);
    const std::unique_ptr<std::int64_t[]> values(new (std::nothrow)
                                                     std::int64_t[block_size_ / 2 + scan_margin]);
    if (!text || !values) return;
    std::memset(text.get(), ' ', scan_margin);
    while (!stopped_) {
      std::unique_lock lock = os::lock_soon(reading_);
      const std::string_view block = cutter_.next(text.get() + scan_margin, block_size_);
      if (block.empty()) return;
      const std::size_t ticket = tickets_++;
      lock.unlock();

      const Scan scan = scan_block(block, values.get());
      // The wait is for one block's work at most, which is less than it takes to sleep and wake.
      while (turn_ != ticket) std::this_thread::yield();
      if (stopped_ || !take_(block, scan, values.get())) {
        stopped_ = true;
        refused_ += block;
      }
      const std::span<char> ahead = numbers_.take_memory_ahead();
      ++turn_;
      Numbers::fault_in(ahead);
    }
  }

  [[nodiscard]] std::string left_over() const { return refused_ + cutter_.carried(); }

 private:
  BlockCutter cutter_;
  Numbers& numbers_;
  std::size_t block_size_;
  Take take_;
  std::mutex reading_;
  std::size_t tickets_ = 0;
  std::atomic<std::size_t> turn_ = 0;
  std::atomic<bool> stopped_ = false;
  std::string refused_;
};

// Whether `value` may come next in `numbers`.
bool may_follow(const Numbers& numbers, std::int64_t value, NeighbourRule rule) {
  return rule.holds == nullptr || numbers.size() == 0 ||
         rule.holds(numbers.size() - 1, std::array{numbers.back(), value});
}

void take_blocks(TokenReader& reader, Numbers& numbers, const Field& field, NeighbourRule rule,
                 Tuning tuning) {
  const auto count = static_cast<std::size_t>(field.count);
  if (tuning.threads == 0) tuning.threads = os::threads_for_list(count);
  if (tuning.block_size == 0) tuning.block_size = tuning.threads == 1 ? 32 << 10 : 128 << 10;
  reader.lend([&](std::string_view unread, text::ByteSource& source, text::Position& position) {
    const auto take = [&](std::string_view block, const Scan& scan, const std::int64_t* values) {
      if (!scan.plain || numbers.size() + scan.count > count) return false;
      if (scan.count > 0) {
        const std::span taken(values, scan.count);
        if (scan.least < field.low || scan.most > field.high) return false;
        if (!may_follow(numbers, taken[0], rule)) return false;
        if (rule.holds != nullptr && !rule.holds(numbers.size(), taken)) return false;
        numbers.append(taken, scan.most);
      }
      move_past(block, scan.line_ends, position);
      return true;
    };
    Pipeline pipeline(BlockCutter(unread, source), numbers, tuning.block_size, take);
    os::on_threads(tuning.threads, [&pipeline](int) { pipeline.work(); });
    return pipeline.left_over();
  });
}

}  // namespace

TokenReader lenient_reader(text::Stream stream) {
  auto [name, source] = text::decoded(std::move(stream));
  return {std::move(name), std::move(source), Spacing::any};
}

Numbers read_list(TokenReader& reader, std::int64_t count, Field field, NeighbourRule rule,
                  Tuning tuning) {
  Numbers numbers(static_cast<std::size_t>(count));
  field.count = count;
  if (reader.spacing() == Spacing::any && (count >= 64 || tuning.block_size > 0)) {
    take_blocks(reader, numbers, field, rule, tuning);
  }
  for (field.index = std::ssize(numbers) + 1; field.index <= count; ++field.index) {
    const std::int64_t value = reader.number(field);
    if (!may_follow(numbers, value, rule)) {
      reader.fail_token(field, rule.complaint(numbers.size(), numbers.back(), value));
    }
    numbers.append({&value, 1}, value);
  }
  if (!numbers.fitted()) throw text::Error(fmt::format("not enough memory for {} numbers", count));
  return numbers;
}

}  // namespace clove::numbers
