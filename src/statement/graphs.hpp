// The lists of pairs that the rules make a tree or a graph of.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "statement/rules.hpp"

namespace clove::statement {

struct Graph {
  bool is_tree = false;
  Term vertices = {};
  std::string options = {};  // such as " connected from 0"
  bool is_narrower =
      false;  // the statement may allow loops or repeated edges, and a shape does not
};

// By the part of their repeat. The rules that a graph stands for are taken out of `rules`. Throws
// text::Error if they ask for what a shape cannot say.
std::map<std::size_t, Graph> take_graphs(const Form& form, std::vector<Rule>& rules);

}  // namespace clove::statement
