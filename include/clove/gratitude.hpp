// gratitude: count the messages that each person gets as people press the "thank you" button.
#ifndef CLOVE_GRATITUDE_HPP
#define CLOVE_GRATITUDE_HPP

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <type_traits>
#include <vector>

namespace clove::gratitude {

inline constexpr std::uint64_t max_people = 100'000'000;
inline constexpr std::uint64_t max_presses = 100'000'000;

// Who gets the message of `sender`. People count from 1, and `last_heard_from` is 0 if nobody has
// written to the sender yet. This rule is inferred from the samples: the statement lacks it.
constexpr std::uint32_t recipient(std::uint32_t sender, std::uint32_t last_heard_from,
                                  std::uint32_t people) {
  const std::uint32_t next = sender == people ? 1 : sender + 1;
  return last_heard_from != 0 ? last_heard_from : next;
}

namespace detail {

// Side by side, since a message changes both, and with many people the time goes on memory.
struct Person {
  std::uint32_t last_heard_from = 0;
  std::uint32_t received = 0;
};

// Takes a `ring` of people through some more presses. The arguments are valid.
template <class Value, class OnMessage>
void play(Person* ring, std::uint64_t people, const Value* presses, std::size_t count,
          OnMessage&& on_message) {
  for (std::size_t i = 0; i < count; ++i) {
#ifdef __GNUC__
    // Fetches a later sender, and the likely recipient of one who has been fetched by now.
    if (i + 48 < count) {
      __builtin_prefetch(ring + (presses[i + 48] - 1));
      const auto soon = static_cast<std::uint32_t>(presses[i + 24]);
      __builtin_prefetch(ring + (recipient(soon, ring[soon - 1].last_heard_from,
                                           static_cast<std::uint32_t>(people)) -
                                 1));
    }
#endif
    const auto sender = static_cast<std::uint32_t>(presses[i]);
    const std::uint32_t heard_from = ring[sender - 1].last_heard_from;
    const std::uint32_t to = recipient(sender, heard_from, static_cast<std::uint32_t>(people));
    ring[to - 1].last_heard_from = sender;
    ++ring[to - 1].received;
    on_message(sender, to, heard_from != 0);
  }
}

// Gives everybody's state after the last press.
template <class Value, class OnMessage>
std::vector<Person> follow(std::uint64_t people, const Value* presses, std::size_t count,
                           OnMessage&& on_message) {
  static_assert(std::is_integral_v<Value> && sizeof(Value) <= 8);
  if (people < 2 || people > max_people) throw std::invalid_argument("gratitude: 2 to 10^8 people");
  if (count < 1 || count > max_presses) throw std::invalid_argument("gratitude: 1 to 10^8 presses");
  for (std::size_t i = 0; i < count; ++i) {
    if (presses[i] < 1 || static_cast<std::uint64_t>(presses[i]) > people) {
      throw std::invalid_argument("gratitude: a press by nobody");
    }
  }
  std::vector<Person> ring(people);
  play(ring.data(), people, presses, count, on_message);
  return ring;
}

}  // namespace detail

// Calls on_message(sender, recipient, is_reply) for each press, in order. O(people + count) time,
// and 8 bytes a person. Throws std::invalid_argument, before any call, unless there are 2 to
// max_people people and 1 to max_presses presses, each by one of those people.
template <class Value, class OnMessage>
void trace(std::uint64_t people, const Value* presses, std::size_t count, OnMessage&& on_message) {
  detail::follow(people, presses, count, on_message);
}

// Calls sink(std::uint64_t) with the number of messages that each person gets, in order. Limits,
// time and memory are those of trace().
template <class Value, class Sink>
void count_messages(std::uint64_t people, const Value* presses, std::size_t count, Sink&& sink) {
  for (const detail::Person& person : detail::follow(people, presses, count, [](auto...) {})) {
    sink(std::uint64_t{person.received});
  }
}

// The same, as a vector.
template <class Value = std::uint64_t>
std::vector<std::uint64_t> count_messages(std::uint64_t people, const std::vector<Value>& presses) {
  std::vector<std::uint64_t> received;
  count_messages(people, presses.data(), presses.size(),
                 [&received](std::uint64_t messages) { received.push_back(messages); });
  return received;
}

}  // namespace clove::gratitude

#endif
