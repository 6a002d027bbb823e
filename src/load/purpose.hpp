// What a problem is opened for, and the parts of it that this takes.
#pragma once

namespace clove::load {

enum class Purpose {
  solve,
  show,
  generate,
  validate,
  judge,
  grade,
  grade_and_search,
  search,
  shrink,
  set
};

enum class Need { unused, if_there, required };

enum class Tests {
  unused,
  stored,  // those that need not be made
  all,
};

// What becomes of an input that has no answer.
enum class LoneInput { is_a_test, is_skipped, is_an_error };

enum class NewInputs {
  unused,
  exact,
  // A guess is good enough to look for a failure, which the user then checks.
  may_be_guessed,
};

struct Needs {
  Need statement = Need::unused;
  Tests tests = Tests::unused;
  LoneInput lone_input = LoneInput::is_skipped;
  NewInputs new_inputs = NewInputs::unused;  // with the validator, if there is one
  bool verdicts = false;                     // the checker, the interactor and the build options
  bool reference = false;
  bool user_config = false;        // the solution is the user's own
  bool claimed_solutions = false;  // all of right/, wrong/ and slow/
};

constexpr Needs needs_of(Purpose purpose) {
  switch (purpose) {
    case Purpose::solve:
      return {};
    case Purpose::show:
      return {.statement = Need::required, .tests = Tests::stored};
    case Purpose::generate:
    case Purpose::validate:
      return {.new_inputs = NewInputs::exact};
    case Purpose::judge:
      return {.tests = Tests::all,
              .lone_input = LoneInput::is_an_error,
              .verdicts = true,
              .user_config = true};
    case Purpose::grade:
      return {.tests = Tests::all, .lone_input = LoneInput::is_an_error, .verdicts = true};
    case Purpose::grade_and_search:
      return {.tests = Tests::all,
              .lone_input = LoneInput::is_an_error,
              .new_inputs = NewInputs::may_be_guessed,
              .verdicts = true,
              .reference = true};
    case Purpose::search:
    case Purpose::shrink:
      return {.tests = Tests::stored,
              .new_inputs = NewInputs::may_be_guessed,
              .verdicts = true,
              .reference = true,
              .user_config = true};
    case Purpose::set:
      return {.statement = Need::if_there,
              .tests = Tests::all,
              .lone_input = LoneInput::is_a_test,
              .new_inputs = NewInputs::exact,
              .verdicts = true,
              .reference = true,
              .claimed_solutions = true};
  }
  return {};
}

}  // namespace clove::load
