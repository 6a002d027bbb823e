// A statement cut into its sections, with its title, its limits and its samples.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "statement/markup.hpp"

namespace clove::statement {

struct Document {
  struct Sample {
    std::string input;
    std::string answer;
  };

  std::string title;
  std::optional<double> seconds;
  std::optional<double> megabytes;
  std::string input_file;  // empty for standard input
  std::string output_file;
  bool is_interactive = false;

  Blocks legend;
  Blocks input;
  Blocks constraints;
  Blocks output;
  std::vector<Sample> samples;
  std::vector<std::string> warnings;
};

// `text` is UTF-8 with LF.
Document document_of(std::string_view text);

}  // namespace clove::statement
