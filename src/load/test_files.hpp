// Finding the tests in a folder.
#pragma once

#include "judge/case.hpp"

namespace clove::load {

// x.in beside x.ans or x.out, or input1.txt beside output1.txt, at any depth, in natural order.
std::vector<judge::Test> tests_in(const Path& folder);

}  // namespace clove::load
