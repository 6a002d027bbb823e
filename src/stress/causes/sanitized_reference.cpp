#include "stress/causes/sanitized_reference.hpp"

#include "stress/causes/crash_reports.hpp"
#include "stress/causes/sanitized_build.hpp"
#include "stress/strategies/given_inputs.hpp"

namespace clove::stress {

judge::Rejection SanitizedReference::fault_on(const std::string& input) {
  const std::lock_guard lock(mutex_);
  if (!std::exchange(has_tried_to_build_, true)) build();
  if (!programs_ || input == last_sound_input_) return std::nullopt;
  judge::Rejection fault = run({input});
  if (!fault) last_sound_input_ = input;
  return fault;
}

// A reference that has such a fault on a real test, too, says nothing by it about an input.
void SanitizedReference::build() {
  constexpr std::size_t tests_to_try = 5;
  const run::Program& reference = *problem_.oracle.reference;
  if (!SanitizedBuild::suits(reference)) return;
  const auto give_up = [&](std::string_view reason) {
    programs_.reset();
    observer_.note(fmt::format("No sanitizer checked the answers of the reference: {}", reason));
  };
  observer_.progress([] { return "building the reference with a sanitizer, to check its answer"; });
  try {
    built_ =
        SanitizedBuild(problem_.builder, {reference, {}, problem_.builder.options}).solution({});
  } catch (const text::Error& error) {
    return give_up(error.what());
  }
  programs_ = host_.programs_for(problem_, built_);
  std::vector<std::size_t> tests = tests_by_size(problem_);
  tests.resize(std::min(tests.size(), tests_to_try));
  for (const std::size_t number : tests) {
    const judge::Test& test = problem_.tests[number];
    if (const judge::Rejection fault = run({test.load().input}))
      return give_up(fmt::format("it {} on the test {}.", *fault, text::printable(test.name)));
  }
}

judge::Rejection SanitizedReference::run(const judge::Case& test) {
  const judge::Outcome outcome = programs_->run_solution(
      test, with_room_for_a_sanitizer(problem_.rules.limits), Start::ordinary, UseChecker::no);
  const std::optional<Cause> fault =
      fault_in(outcome.run.errors, problem_.oracle.reference->main_source());
  if (!outcome.failed() || !fault) return std::nullopt;
  return fmt::format("has a fault ({})", fault->message);
}

}  // namespace clove::stress
