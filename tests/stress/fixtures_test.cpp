// The suites and the shrinker against solutions with the mistakes that people make.
#include <map>
#include <set>

#include "load/open_problem.hpp"
#include "numbers/number_writer.hpp"
#include "stress/stress.hpp"
#include "support/every_list.hpp"
#include "support/judging.hpp"
#include "support/sources.hpp"
#include "text/split.hpp"

namespace clove::test {
namespace {

std::string problem_of(const Path& solution) {
  return solution.parent_path().parent_path().filename();
}

// Each is "PROBLEM/KIND/FILE" below one of two folders, for a built-in problem.
std::vector<Path> solutions(std::string_view kind) {
  std::set<Path> found;
  for (const char* root : {"tests/solutions", "examples"}) {
    for (const Path& file : fs::recursive_directory_iterator(source_path(root))) {
      if (file.parent_path().filename() == kind && builtin::find_problem(problem_of(file)))
        found.insert(file);
    }
  }
  return {found.begin(), found.end()};
}

// Every input of `count` numbers, two of them on the first line, from a few telling values.
std::vector<std::string> inputs_of(const std::string& problem, std::size_t count) {
  const List values =
      problem == "booths" ? List{1, 2, 3, 4, 5, 499'999'999, 1'000'000'000} : List{0, 1, 2, 3, 4};
  const std::size_t length = count - 2;
  std::vector<std::string> inputs;
  for_every_list(length + 1, 0, values.size() - 1, [&](List list) {
    for (std::uint64_t& value : list) value = values[value];
    const std::uint64_t other = list.back();
    list.pop_back();
    const List header = problem == "gratitude"
                            ? List{other, length}
                            : List{problem == "booths" ? length : length / 2, other};
    inputs.push_back(numbers::line_of(header) + numbers::line_of(list));
  });
  return inputs;
}

// Runs the one solution of a built-in problem only once on each input, however many searches ask.
class RememberingHost final : public stress::Host {
 public:
  RememberingHost(const judge::Problem& problem, const judge::Solution& solution)
      : real_(stress::this_host().programs_for(problem, solution)) {}

  [[nodiscard]] std::unique_ptr<stress::Programs> programs_for(
      const judge::Problem&, const judge::Solution&) const override {
    return std::make_unique<Recall>(*this);
  }
  [[nodiscard]] double now() const override { return 0; }

 private:
  class Recall final : public stress::Programs {
   public:
    explicit Recall(const RememberingHost& host) : host_(host) {}

    judge::Rejection run_validator(std::string_view) override { return std::nullopt; }
    std::string run_generator(const judge::GeneratorCall&, std::uint64_t) override {
      throw std::logic_error("no generator");
    }
    judge::Outcome run_reference(const judge::Case&, const run::Limits&, judge::Start) override {
      throw std::logic_error("no reference");
    }
    judge::Outcome run_solution(const judge::Case& test, const run::Limits& limits,
                                judge::Start start, stress::UseChecker checker) override {
      const auto [known, is_new] =
          host_.outcomes_.try_emplace({test.input, limits.seconds, start, checker});
      if (is_new) known->second = host_.real_->run_solution(test, limits, start, checker);
      return known->second;
    }

   private:
    const RememberingHost& host_;
  };

  std::unique_ptr<stress::Programs> real_;
  mutable std::map<std::tuple<std::string, double, judge::Start, stress::UseChecker>,
                   judge::Outcome>
      outcomes_;
};

// The fewest numbers on which a solution fails; nothing if it takes more than a few.
std::optional<std::size_t> fewest_numbers(const Path& solution, const stress::Matchup& matchup) {
  stress::TrialRunner trials(matchup);
  for (std::size_t count = 3; count <= (problem_of(solution) == "booths" ? 5U : 7U); ++count) {
    for (const std::string& input : inputs_of(problem_of(solution), count)) {
      try {
        values_in(*matchup.problem.inputs.source, input);
      } catch (const text::FormatError&) {
        continue;
      }
      if (trials.try_input(input, {judge::Start::quick})->outcome.failed()) return count;
    }
  }
  return std::nullopt;
}

class Fixture : public Judging, public testing::WithParamInterface<Path> {
 protected:
  static std::string arguments() {
    return fmt::format("{} '{}'", problem_of(GetParam()), GetParam().string());
  }
};
class Wrong : public Fixture {};
class Slow : public Fixture {};
class Right : public Fixture {};

TEST_P(Wrong, IsRejectedAndShrunkToTheFewestNumbers) {
  EXPECT_EQ(sh("clove judge --fail-fast " + arguments()).code, 1);
  const judge::Problem problem =
      load::open_problem(problem_of(GetParam()), load::Purpose::search, {}, 1, {});
  const judge::Solution built = problem.builder(GetParam());
  const RememberingHost host(problem, built);
  const stress::Matchup matchup{problem, built, host};
  const std::optional<std::size_t> fewest = fewest_numbers(GetParam(), matchup);
  const std::string name = GetParam().stem();
  ASSERT_EQ(!fewest, name == "array_too_short" || name == "byte_counts");
  if (!fewest) {
    EXPECT_EQ(sh("clove stress --cases 2000 " + arguments()).code, 1);
    return;
  }
  int reached = 0;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const stress::SearchOptions options{.seed = seed, .cases = 100'000};
    const auto failure = stress::perform(matchup, {options, false}, {}).search.failure;
    reached += failure && text::words_of(failure->trial.test.input).size() == fewest ? 1 : 0;
  }
  EXPECT_GE(reached, 19) << *fewest << " numbers";
}

TEST_P(Slow, TimesOut) {
  EXPECT_EQ(query("clove judge --fail-fast --time-limit 0.2 " + arguments(),
                  "[.verdict, .tests[0].verdict] | tojson"),
            R"(["TLE","AC"])");
}

TEST_P(Right, IsAccepted) {
  EXPECT_TRUE(says(sh("clove judge --time-limit 9 " + arguments()), 0, "AC: "));
  EXPECT_TRUE(says(sh("clove stress --time-limit 9 --cases 400 " + arguments()), 0,
                   "no failing input in 400 cases"));
}

std::string name_of(const testing::TestParamInfo<Path>& info) {
  return fmt::format("{}_{}", problem_of(info.param), info.param.stem().string());
}

INSTANTIATE_TEST_SUITE_P(Solutions, Wrong, testing::ValuesIn(solutions("wrong")), name_of);
INSTANTIATE_TEST_SUITE_P(Solutions, Slow, testing::ValuesIn(solutions("slow")), name_of);
INSTANTIATE_TEST_SUITE_P(Solutions, Right, testing::ValuesIn(solutions("right")), name_of);

}  // namespace
}  // namespace clove::test
