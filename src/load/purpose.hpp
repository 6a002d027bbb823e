// What a problem is opened for.
#pragma once

namespace clove::load {

// That decides which parts it must have, and which of its programs are built.
enum class Purpose {
  solve,     // it is built in
  show,      // a statement
  generate,  // a source of inputs
  judge,     // tests
  search,    // a source of inputs, which may be a guess, or a generator
  shrink,    // a source of inputs, which may be a guess
  set,       // a source of inputs, and whatever else goes into a package
};

// A guessed shape is good enough to look for a failure, which the user then checks.
constexpr bool may_guess(Purpose purpose) {
  return purpose == Purpose::search || purpose == Purpose::shrink;
}

}  // namespace clove::load
