// A problem's statement and samples.
//
// The text is the problem's statement.md: a title after "# ", sections after "## ", paragraphs,
// lists of "- " or "1. " items, and formulas between "$" that read well as plain text.
#pragma once

#include <string>
#include <vector>

#include "builtin/builtin.hpp"

namespace clove::builtin {

struct Block {
  enum class Kind { title, heading, paragraph, bullet, numbered };

  Kind kind;
  std::string text;  // on one line, without its marker
};

struct Sample {
  std::string input;
  std::string answer;
};

std::vector<Block> statement_of(const BuiltIn& problem);
std::vector<Sample> samples_of(const BuiltIn& problem);

// Statement, time limit and samples, for a terminal.
std::string plain_statement(const BuiltIn& problem);

}  // namespace clove::builtin
