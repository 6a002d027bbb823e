#include "numbers/numbers.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <utility>

#include "os/cpu.hpp"

namespace clove::numbers {
namespace {

constexpr std::size_t huge_page = std::size_t{2} << 20;

// Page faults would cost more than parsing does: take a short list's pages in one call, and ask for
// huge pages for a long one.
void* map(std::size_t bytes) {
  const int paging = bytes < huge_page ? MAP_POPULATE : MAP_NORESERVE;
  void* const memory =
      mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | paging, -1, 0);
  if (memory == MAP_FAILED) return nullptr;
  if (bytes >= huge_page) madvise(memory, bytes, MADV_HUGEPAGE);
  return memory;
}

}  // namespace

Numbers::Numbers(std::size_t promised)
    : bytes_(std::max<std::size_t>(promised, 1) * sizeof(std::uint32_t)), memory_(map(bytes_)) {}

Numbers::Numbers(Numbers&& other) noexcept
    : bytes_(other.bytes_),
      memory_(std::exchange(other.memory_, nullptr)),
      size_(other.size_),
      wide_(other.wide_) {}

Numbers::~Numbers() {
  if (memory_ != nullptr) munmap(memory_, bytes_);
}

void Numbers::append(std::span<const std::int64_t> values, std::int64_t most) {
  if (fitted() && !wide_ && most > UINT32_MAX) widen();
  if (fitted() && wide_) {
    std::copy(values.begin(), values.end(), as<std::int64_t>() + size_);
  } else if (fitted()) {
    os::run_tuned([values, out = as<std::uint32_t>() + size_] {
      std::transform(values.begin(), values.end(), out,
                     [](std::int64_t value) { return static_cast<std::uint32_t>(value); });
    });
  }
  size_ += values.size();
}

std::vector<std::uint64_t> Numbers::to_vector() const {
  return visit(
      [this](const auto* values) { return std::vector<std::uint64_t>(values, values + size_); });
}

std::span<char> Numbers::take_memory_ahead() {
  const std::size_t wanted =
      std::min(size_ * (wide_ ? 8 : 4) + 2 * huge_page, bytes_) / huge_page * huge_page;
  if (!fitted() || wanted <= bytes_taken_) return {};
  const std::size_t from = std::exchange(bytes_taken_, wanted);
  return {as<char>() + from, wanted - from};
}

// Only advice, so it is harmless if the memory has gone meanwhile, or the kernel is too old.
void Numbers::fault_in(std::span<char> memory) {
  if (!memory.empty()) madvise(memory.data(), memory.size(), MADV_POPULATE_WRITE);
}

void Numbers::widen() {
  void* const wider = map(2 * bytes_);
  if (wider != nullptr) std::copy_n(as<std::uint32_t>(), size_, static_cast<std::uint64_t*>(wider));
  munmap(std::exchange(memory_, wider), bytes_);
  bytes_ *= 2;
  wide_ = true;
}

}  // namespace clove::numbers
