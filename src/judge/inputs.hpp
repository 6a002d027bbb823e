// Where a problem's new inputs come from, and how far they can be trusted to be valid.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "choice/input_source.hpp"
#include "judge/verdict.hpp"
#include "run/runner.hpp"

namespace clove::judge {

enum class ShapeSource {
  written,    // by a person, who answers for it
  statement,  // read from the statement, and checked against the samples
  samples,    // guessed from the samples alone
};

// One of the shapes that a search tries in turn, when no shape is known to be right.
struct GuessedShape {
  std::string text;
  std::shared_ptr<const choice::InputSource> source;
  std::string change = {};  // how it differs from the samples, such as "without k < n"
};

// One line of `generators:` in clove.yaml, or of a Polygon package's script.
struct GeneratorCall {
  std::string line;  // for messages
  run::Program program;
  std::vector<std::string> arguments;  // "{seed}" in one stands for the seed
};

struct Inputs {
  // New inputs come from one of these.
  std::shared_ptr<const choice::InputSource> source = {};
  std::optional<run::Program> generator = {};
  std::vector<GeneratorCall> generators = {};  // beside the source

  std::string shape = {};  // the text of `source`, if that is a shape
  ShapeSource shape_source = ShapeSource::written;

  // Of a guess: the shapes to search, strictest first. Limits may widen to the numbers in the
  // sources.
  std::function<std::vector<GuessedShape>(std::span<const std::int64_t> constants)> guesses = {};
  // Why an input may not be valid: rules of the statement that were not understood, or ways in
  // which it leaves the samples.
  std::function<std::vector<std::string>(std::string_view input)> doubts = [](auto) {
    return std::vector<std::string>();
  };

  // A new input counts only if these accept it too. See judge/validation.hpp.
  std::function<Rejection(run::Runner&, std::string_view input)> own_validator = {};  // a package's
  std::optional<run::Program> validator = {};
  run::Limits helper_limits = {};  // of the generator and the validator

  [[nodiscard]] bool has_validator() const { return own_validator || validator; }
  [[nodiscard]] bool is_guessed() const { return shape_source != ShapeSource::written; }
};

}  // namespace clove::judge
