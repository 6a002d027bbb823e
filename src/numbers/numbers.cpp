#include "numbers/numbers.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <utility>

#include "os/cpu.hpp"

namespace clove::numbers {

// Page faults would cost more than parsing does: take a short list's pages in one call, and ask for
// huge pages for a long one.
std::shared_ptr<void> map_zeros(std::size_t bytes) {
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  const int paging = bytes < huge_page ? MAP_POPULATE : MAP_NORESERVE;
  void* const memory =
      mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | paging, -1, 0);
  if (memory == MAP_FAILED) return nullptr;
  if (bytes >= huge_page) madvise(memory, bytes, MADV_HUGEPAGE);
  return {memory, [bytes](void* start) { munmap(start, bytes); }};
}

Numbers::Numbers(std::size_t promised)
    : bytes_(std::max<std::size_t>(promised, 1) * sizeof(std::uint32_t)),
      memory_(map_zeros(bytes_)) {}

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

void Numbers::widen() {
  const std::shared_ptr<void> narrow = std::exchange(memory_, map_zeros(bytes_ *= 2));
  if (fitted()) std::copy_n(static_cast<std::uint32_t*>(narrow.get()), size_, as<std::uint64_t>());
  wide_ = true;
}

}  // namespace clove::numbers
