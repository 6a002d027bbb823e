// What looks like a rule, and was not understood.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "statement/rules.hpp"

namespace clove::statement {

// The formulas and sentences, as the statement has them. From `first_constraint` on, the sentences
// are those of a section that holds nothing but rules.
std::vector<std::string> unread_rules(const Reading& reading, std::size_t first_constraint);

// Whether stock phrases could be found in it at all.
bool is_english(std::span<const Sentence> sentences);

}  // namespace clove::statement
