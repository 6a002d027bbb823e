// Where a problem's new inputs come from, and how far they can be trusted to be valid.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "choice/input_source.hpp"
#include "run/program.hpp"

namespace clove::judge {

enum class ShapeSource {
  written,    // by a person, who answers for it
  statement,  // read from the statement, and checked against the samples
  samples,    // guessed from the samples alone
};

struct Inputs {
  // New inputs come from one of these.
  std::shared_ptr<const choice::InputSource> source = {};
  std::optional<run::Program> generator = {};

  std::string shape = {};  // the text of `source`, if that is a shape
  ShapeSource shape_source = ShapeSource::written;
  std::vector<std::string> doubts = {};  // rules of the statement that the shape may lack

  // A new input counts only if this accepts it too. See judge/validation.hpp.
  std::optional<run::Program> validator = {};
  run::Limits helper_limits = {};  // of the generator and the validator

  [[nodiscard]] bool is_guessed() const { return shape_source != ShapeSource::written; }
};

}  // namespace clove::judge
