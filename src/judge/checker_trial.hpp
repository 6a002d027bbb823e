// A checker is tried before it is believed: on a test's answer, on nothing, and on junk.
#pragma once

#include "judge/rules.hpp"

namespace clove::judge {

struct CheckerTrial {
  Rejection flaw = {};  // such as "accepts an empty output"
  // It rejects the answer just as it does junk. That may be right, since an answer can hold less
  // than a whole output, but its rejections mean nothing until it has accepted something.
  bool is_unproven = false;
};

// Throws what the checker throws, if it breaks on all three.
CheckerTrial try_checker(const Checker& checker, run::Runner& runner, const Case& test);

// The same checker, but one that throws where it cannot be believed. It is tried now on the first
// of the tests, or else on the first case that it gets. `name` is such as "the checker check.cpp".
Checker tried_checker(Checker checker, const std::string& name, const std::vector<Test>& tests);

}  // namespace clove::judge
