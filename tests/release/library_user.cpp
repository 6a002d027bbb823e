// A program written against the headers of release 1.0.0. Later headers must still serve it.
#include <clove/booths.hpp>
#include <clove/gratitude.hpp>
#include <clove/mountain.hpp>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <stdexcept>
#include <tuple>
#include <type_traits>
#include <vector>

namespace {

namespace booths = clove::booths;
namespace gratitude = clove::gratitude;
namespace mountain = clove::mountain;

using Counts = std::vector<std::uint64_t>;

constexpr std::uint64_t quintillion = 1'000'000'000'000'000'000;

template <class Constant>
constexpr bool is_limit(const Constant& constant, std::uint64_t value) {
  return std::is_same_v<Constant, std::uint64_t> && constant == value;
}

static_assert(is_limit(booths::max_clubs, 100'000'000));
static_assert(is_limit(booths::max_slots, quintillion));
static_assert(is_limit(booths::max_contribution, quintillion));
static_assert(is_limit(gratitude::max_people, 100'000'000));
static_assert(is_limit(gratitude::max_presses, 100'000'000));
static_assert(is_limit(mountain::max_peaks, 50'000'000));
static_assert(is_limit(mountain::max_height, quintillion));

static_assert(std::is_same_v<decltype(gratitude::recipient(1, 0, 4)), std::uint32_t>);
static_assert(gratitude::recipient(1, 0, 4) == 2);
static_assert(gratitude::recipient(4, 0, 4) == 1);
static_assert(gratitude::recipient(2, 4, 4) == 4);

int failures = 0;

void expect(bool holds, int line = __builtin_LINE()) {
  if (holds) return;
  std::cerr << "library_user.cpp:" << line << ": does not hold\n";
  ++failures;
}

template <class Call>
bool refused(Call call) {
  try {
    call();
  } catch (const std::invalid_argument&) {
    return true;
  }
  return false;
}

template <class Value>
void use_booths() {
  using Values = std::vector<Value>;
  const Values clubs{2, 1, 4, 3};
  expect(booths::allocate(clubs, 7) == Counts{1, 1, 3, 2});
  expect(booths::allocate<Value>({5, 5, 5}, 4) == Counts{2, 1, 1});
  expect(booths::allocate(Values{1, 2}, 2) == Counts{1, 1});
  expect(booths::allocate(Values{1}, booths::max_slots) == Counts{quintillion});
  Counts won;
  const auto sink = [&won](std::uint64_t slots) { won.push_back(slots); };
  booths::allocate(clubs.data(), clubs.size(), 7, sink);

  const Values with_zero{1, 0};
  expect(refused([] { booths::allocate(Values{}, 1); }));
  expect(refused([&] { booths::allocate(clubs, 0); }));
  expect(refused([&] { booths::allocate(clubs, booths::max_slots + 1); }));
  expect(refused([&] { booths::allocate(with_zero.data(), 2, 1, sink); }));
  if constexpr (std::is_signed_v<Value>) expect(refused([] { booths::allocate(Values{-1}, 1); }));
  expect(won == Counts{1, 1, 3, 2});  // a refused call adds nothing
}

template <class Value>
void use_gratitude() {
  using Values = std::vector<Value>;
  using Messages = std::vector<std::tuple<std::uint32_t, std::uint32_t, bool>>;
  const Values presses{1, 2, 3, 2};
  expect(gratitude::count_messages(4, presses) == Counts{2, 1, 0, 1});
  expect(gratitude::count_messages<Value>(2, {2, 2, 2}) == Counts{3, 0});
  Counts received;
  const auto sink = [&received](std::uint64_t count) { received.push_back(count); };
  gratitude::count_messages(4, presses.data(), presses.size(), sink);
  Messages messages;
  const auto on_message = [&messages](std::uint32_t from, std::uint32_t to, bool is_reply) {
    messages.emplace_back(from, to, is_reply);
  };
  gratitude::trace(4, presses.data(), presses.size(), on_message);

  expect(refused([] { gratitude::count_messages(1, Values{1}); }));
  expect(refused([] { gratitude::count_messages(2, Values{}); }));
  expect(refused([] { gratitude::count_messages(2, Values{0}); }));
  expect(refused([&] { gratitude::count_messages(gratitude::max_people + 1, presses); }));
  expect(refused([&] { gratitude::count_messages(2, presses.data(), presses.size(), sink); }));
  expect(refused([&] { gratitude::trace(2, presses.data(), presses.size(), on_message); }));
  if constexpr (std::is_signed_v<Value>) {
    expect(refused([] { gratitude::count_messages(2, Values{-1}); }));
  }
  expect(received == Counts{2, 1, 0, 1});
  expect(messages == Messages{{1, 2, false}, {2, 1, true}, {3, 4, false}, {2, 1, true}});
}

template <class Value>
void use_mountain() {
  using Values = std::vector<Value>;
  const Values heights{0, 5, 3, 5, 1, 5, 2};
  const Values stuck{0, 2, 1, 3, 0};
  expect(!mountain::can_lower(stuck.data(), 1));
  expect(mountain::can_lower(stuck.data(), 3));
  expect(mountain::count_lowerable(heights.data(), heights.size()) == std::size_t{3});
  expect(mountain::count_lowerable(stuck.data(), stuck.size()) == std::size_t{1});
  expect(mountain::restore(heights, 2) == Values{0, 5, 3, 4, 1, 4, 2});
  expect(mountain::restore<Value>({0, 2, 0}, 1) == Values{0, 1, 0});
  Values before;
  const auto sink = [&before](auto height) {
    static_assert(std::is_same_v<decltype(height), Value>);
    before.push_back(height);
  };
  mountain::restore(stuck.data(), stuck.size(), 1, sink);

  expect(refused([&] { mountain::count_lowerable(heights.data(), 1); }));
  expect(refused([&] { mountain::count_lowerable(heights.data(), 4); }));
  expect(refused([&] { mountain::count_lowerable(heights.data() + 1, 3); }));
  expect(refused([&] { mountain::restore(heights, 0); }));
  expect(refused([&] { mountain::restore(stuck.data(), stuck.size(), 2, sink); }));
  if constexpr (std::is_signed_v<Value>) {
    expect(refused([] { mountain::restore(Values{-1, 2, 0}, 1); }));
  }
  expect(before == Values{0, 2, 1, 2, 0});
}

template <class... Values>
void use_with() {
  (use_booths<Values>(), ...);
  (use_gratitude<Values>(), ...);
  (use_mountain<Values>(), ...);
}

// A braced list names no type, so these calls need the default one.
void use_default_type() {
  expect(booths::allocate({quintillion, 1}, 2) == Counts{2, 0});
  expect(refused([] { booths::allocate({quintillion + 1}, 1); }));
  expect(gratitude::count_messages(3, {1, 2, 3, 1}) == Counts{2, 1, 1});
  expect(mountain::restore({0, quintillion, 0}, 1) == Counts{0, quintillion - 1, 0});
  expect(refused([] { mountain::restore({0, quintillion + 1, 0}, 1); }));
}

}  // namespace

int main() {
  use_with<std::uint8_t, std::int16_t, int, std::uint32_t, long long, std::uint64_t>();
  use_default_type();
  return failures == 0 ? 0 : 1;
}
