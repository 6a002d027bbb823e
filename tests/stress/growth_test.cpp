// Programs whose time is a known function of their input.
#include <cmath>

#include "fake_host.hpp"

namespace clove::test {
namespace {

class Growth : public OnFakeHost {
 protected:
  using Cost = std::function<double(const InputNumbers&)>;

  // The cause of the time-out, if it has one.
  std::optional<stress::Cause> cause_under(const std::string& shape, const Cost& seconds) {
    set_shape(shape);
    looks_for_causes = true;
    host.programs["mine"] = [seconds](const std::string& input, judge::Start) {
      return FakeRun{"0", 0.004 + seconds(integers_of_input(input))};
    };
    const stress::StressResult result = perform({.cases = 20, .size = stress::Size::max});
    EXPECT_TRUE(finding_of(result).starts_with("TLE"));
    return result.causes.empty() ? std::nullopt : std::optional(result.causes[0]);
  }

  static double real(std::int64_t number) { return static_cast<double>(number); }
  static constexpr const char* list = "n in 1..4000\na[n] in 1..9\n";
};

TEST_F(Growth, APowerIsNamedWithTheTimeAtTheLimit) {
  for (const double power : {1.0, 1.5, 2.0, 3.0}) {
    const stress::Cause cause = cause_under(list, [power](auto& v) {
                                  return 12 * std::pow(real(v[0]) / 4000, power);
                                }).value();
    EXPECT_EQ(cause.kind, "growth");
    EXPECT_EQ(cause.exponent, power);
    EXPECT_TRUE(contains(cause.message, "about 12 s at the limit, n = 4,000"));
  }
}

TEST_F(Growth, TwoListsGrowTogether) {
  const auto lengths_of_queries = [](const InputNumbers& v) {
    double sum = 0;
    for (auto at = static_cast<std::size_t>(2 + v[0]); at < v.size(); ++at) sum += real(v[at]);
    return sum / 2e5;
  };
  const char* const shape = "n in 1..2000, q in 1..2000\na[n] in 1..9\nrepeat q { r in 1..n }\n";
  EXPECT_EQ(cause_under(shape, lengths_of_queries).value().exponent, 2);
}

TEST_F(Growth, WithoutAListTheNumberGrows) {
  const stress::Cause cause =
      cause_under("n in 1..1e18\n", [](auto& v) { return std::sqrt(real(v[0])) / 1e8; }).value();
  EXPECT_EQ(cause.exponent, 0.5);
  EXPECT_TRUE(contains(cause.message, "the largest number"));
}

TEST_F(Growth, AnEndlessLoopHasNone) {
  EXPECT_FALSE(cause_under(list, [](auto& v) { return v[0] > 3000 ? 1e9 : real(v[0]) / 1e4; }));
}

}  // namespace
}  // namespace clove::test
