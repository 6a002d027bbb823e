#include "builtin/gratitude/gratitude.hpp"

namespace clove::builtin::gratitude {
namespace {

using clove::gratitude::detail::Person;

struct Sizes {
  std::int64_t people;
  std::int64_t presses;
};

Sizes read_sizes(numbers::TokenReader& reader, const Limits& limits) {
  const Sizes sizes{reader.number({"the number of people", 2, limits.people}),
                    reader.number({"the number of presses", 1, limits.presses})};
  reader.end_line();
  return sizes;
}

struct FinalRing {
  std::size_t size;
  std::shared_ptr<Person[]> people;
};

// One core plays the presses, which are never stored, while the others read on. They jump all over
// the ring, so it lies in huge pages, where an address takes fewer look-ups.
FinalRing ring_after(text::Stream input) {
  numbers::TokenReader reader = numbers::lenient_reader(std::move(input));
  const auto [people, presses] = read_sizes(reader, library_limits);
  const auto size = static_cast<std::size_t>(people);
  FinalRing ring{size,
                 std::static_pointer_cast<Person[]>(numbers::map_zeros(size * sizeof(Person)))};
  const auto play = [&ring](std::span<const std::int64_t> some, std::int64_t /*most*/) {
    if (!ring.people) return;  // A fault in the input matters more than a lack of memory.
    clove::gratitude::detail::play(ring.people.get(), ring.size, some.data(), some.size(),
                                   [](auto...) {});
  };
  stream_list(reader, presses, {"press", 1, people}, play);
  reader.end_input();
  if (!ring.people) throw std::bad_alloc();
  return ring;
}

}  // namespace

Input read_input(numbers::TokenReader& reader, const Limits& limits) {
  const auto [people, presses] = read_sizes(reader, limits);
  Input input{people, read_list(reader, presses, {"press", 1, people})};
  reader.end_line();
  reader.end_input();
  return input;
}

Facts Gratitude::facts() const {
  return {"gratitude", "count the thank-you messages that each person gets"};
}

void Gratitude::solve(text::Stream input, const numbers::ByteSink& answer) const {
  const FinalRing ring = ring_after(std::move(input));
  const auto produce = [&ring](std::size_t from, std::span<std::uint64_t> batch) {
    std::ranges::transform(std::span(ring.people.get() + from, batch.size()), batch.begin(),
                           &Person::received);
  };
  numbers::write_line(answer, ring.size, 0, produce);
}

Rejection Gratitude::check(text::Stream input, text::Stream output) const {
  const FinalRing ring = ring_after(std::move(input));
  const auto describe = [](std::size_t person, std::uint64_t given, std::uint64_t received) {
    return fmt::format("person {} gets {}, not {}", person, text::counted(received, "message"),
                       given);
  };
  const auto find_fault = [&](const numbers::Numbers& answer) {
    Rejection fault;
    std::ranges::for_each(std::span(ring.people.get(), ring.size),
                          compare_with(answer, fault, describe), &Person::received);
    return fault;
  };
  return check_numbers(std::move(output), static_cast<std::int64_t>(ring.size),
                       {"person", 0, library_limits.presses}, find_fault);
}

}  // namespace clove::builtin::gratitude
