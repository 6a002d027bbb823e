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

// Calls on_message(sender, recipient, is_reply) for each press, in order. O(people + count) time,
// and 4 bytes a person. Throws std::invalid_argument, before any call, unless there are 2 to
// max_people people and 1 to max_presses presses, each by one of those people.
template <class Value, class OnMessage>
void trace(std::uint64_t people, const Value* presses, std::size_t count, OnMessage&& on_message) {
  static_assert(std::is_integral_v<Value> && sizeof(Value) <= 8);
  if (people < 2 || people > max_people) throw std::invalid_argument("gratitude: 2 to 10^8 people");
  if (count < 1 || count > max_presses) throw std::invalid_argument("gratitude: 1 to 10^8 presses");
  for (std::size_t i = 0; i < count; ++i) {
    if (presses[i] < 1 || static_cast<std::uint64_t>(presses[i]) > people) {
      throw std::invalid_argument("gratitude: a press by nobody");
    }
  }
  std::vector<std::uint32_t> last_heard_from(people + 1);
  for (std::size_t i = 0; i < count; ++i) {
#ifdef __GNUC__
    // With many people, waiting for memory is nearly all of the time.
    if (i + 32 < count) __builtin_prefetch(last_heard_from.data() + presses[i + 32]);
#endif
    const auto sender = static_cast<std::uint32_t>(presses[i]);
    const std::uint32_t heard_from = last_heard_from[sender];
    const std::uint32_t to = recipient(sender, heard_from, static_cast<std::uint32_t>(people));
    last_heard_from[to] = sender;
    on_message(sender, to, heard_from != 0);
  }
}

namespace detail {

template <class Value>
std::vector<std::uint32_t> received(std::uint64_t people, const Value* presses, std::size_t count) {
  std::vector<std::uint32_t> messages(people <= max_people ? people : 0);  // trace() refuses more
  trace(people, presses, count,
        [&messages](std::uint32_t, std::uint32_t to, bool) { ++messages[to - 1]; });
  return messages;
}

}  // namespace detail

// Calls sink(std::uint64_t) with the number of messages that each person gets, in order. Limits and
// time are those of trace(); it needs 8 bytes a person.
template <class Value, class Sink>
void count_messages(std::uint64_t people, const Value* presses, std::size_t count, Sink&& sink) {
  for (const std::uint64_t messages : detail::received(people, presses, count)) sink(messages);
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
