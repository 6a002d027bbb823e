#include <gtest/gtest.h>

#include <clove/booths.hpp>
#include <future>
#include <numeric>

#include "choice/random.hpp"
#include "os/threads.hpp"
#include "support/readers.hpp"

namespace clove::test {
namespace {

std::size_t start_of_part(std::size_t from, std::size_t /*to*/) { return from; }

TEST(Parts, AreTakenInOrderOnAnyNumberOfThreads) {
  std::vector<std::size_t> expected(2000);
  std::iota(expected.begin(), expected.end(), 0);
  for (const int threads : {1, 2, 5}) {
    std::vector<std::size_t> taken;
    os::in_parts(expected.size(), 1, threads, start_of_part,
                 [&taken](std::size_t from) { taken.push_back(from); });
    EXPECT_EQ(taken, expected);
  }
}

TEST(Parts, GoOnWhileOneThreadIsHeldUp) {
  std::promise<void> tenth_is_made;
  const auto make = [&tenth_is_made](std::size_t from, std::size_t /*to*/) {
    if (from == 0) tenth_is_made.get_future().wait();
    if (from == 9) tenth_is_made.set_value();
    return from;
  };
  std::size_t next = 0;
  os::in_parts(100, 1, 2, make, [&next](std::size_t from) { EXPECT_EQ(from, next++); });
  EXPECT_EQ(next, 100);
}

TEST(Parts, StopAtAFailureInAnyStage) {
  for (const int failing_stage : {0, 1, 2}) {
    const auto pass = [failing_stage](int stage, int job) {
      if (stage == failing_stage && job == 50) throw std::range_error("planted");
      return true;
    };
    int started = 0;
    int finished = 0;
    EXPECT_THROW(os::in_order<int>(
                     3, [&](int& job) { return pass(0, job = started++); },
                     [&](int job) { pass(1, job); }, [&](int job) { finished += pass(2, job); }),
                 std::range_error);
    EXPECT_EQ(finished, 50);
  }
}

template <class Value>
void expect_the_same_shares_in_parts(const std::vector<Value>& contributions, std::uint64_t slots) {
  namespace solver = booths::detail;
  const std::size_t clubs = contributions.size();
  const std::vector<std::uint64_t> expected = booths::allocate(contributions, slots);
  for (const os::Instructions set : instruction_sets()) {
    const auto in_parts_of_777 = [set](std::size_t count, auto scan, auto merge) {
      for (std::size_t from = 0; from < count; from += 777)
        os::run_tuned([&] { merge(scan(from, std::min(from + 777, count))); }, set);
    };
    const solver::Shares shares(
        contributions.data(), clubs,
        solver::find_cut(contributions.data(), clubs, slots, in_parts_of_777));
    std::vector<std::uint64_t> won(clubs);
    const auto hand_out = [&](std::size_t from, std::size_t to) {
      shares.hand_out(from, to,
                      [out = &won[from]](std::uint64_t share) mutable { *out++ = share; });
      return 0;
    };
    in_parts_of_777(clubs, hand_out, [](int) {});
    EXPECT_TRUE(won == expected) << clubs << ' ' << slots;
  }
}

TEST(Parts, OfBoothsComeOutAlikeWithEverySetOfInstructions) {
  choice::Random random(4);
  for (int round = 0; round < 30; ++round) {
    std::vector<std::uint64_t> wide(1 + random.below(5000));
    const std::int64_t most = random.pick({5, 1000, UINT32_MAX});
    for (std::uint64_t& value : wide) value = static_cast<std::uint64_t>(random.uniform({1, most}));
    const std::uint64_t slots = 1 + random.below(wide.size() * 40);
    expect_the_same_shares_in_parts(std::vector<std::uint32_t>(wide.begin(), wide.end()), slots);
    for (std::uint64_t& value : wide) value <<= random.below(28);
    expect_the_same_shares_in_parts(wide, slots);
  }
}

}  // namespace
}  // namespace clove::test
