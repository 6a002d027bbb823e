#include "guess/guess.hpp"

#include <algorithm>

#include "guess/candidates.hpp"
#include "guess/names.hpp"
#include "guess/printing.hpp"
#include "guess/steps.hpp"
#include "shape/shape.hpp"
#include "text/encoding.hpp"

namespace clove::guess {
namespace {

// The values may overrule the cheapest layout, but only in favour of one of the next few.
constexpr std::size_t layouts_to_compare = 12;

void recognise(const shape::Shape& shape, const std::string& name, std::string_view input) {
  numbers::TokenReader reader(name, text::source_of(input), numbers::Spacing::any);
  shape.recognise(reader);
}

// The line of `input` at which the shape refuses it.
std::optional<std::int64_t> refused_line(const std::string& shape, std::string_view input) try {
  recognise(shape::Shape("the guess", shape), "the input", input);
  return std::nullopt;
} catch (const text::FormatError& error) {
  return error.position.line;
}

// Rules that each hold in the samples may, all together, leave too few inputs to draw from.
bool can_generate(const std::string& text) try {
  const shape::Shape shape("the guess", text);
  for (std::uint64_t seed = 0; seed < 4; ++seed) std::ignore = shape.generate_from(seed, {8});
  return true;
} catch (const text::Error&) {
  return false;
}

}  // namespace

struct Guess::Evidence {
  explicit Evidence(const std::vector<Sample>& samples)
      : inputs(samples),
        outline(std::move(candidates_for(inputs, {layouts_to_compare})[0].outline)) {
    find_bound_rules(*outline);
    find_range_rules(*outline);
    find_order_rules(*outline);
    name_columns(*outline);
  }

  [[nodiscard]] std::string shape(const RuleSet& rules, Reach reach) const {
    const std::size_t empty = inputs.empty_samples();
    return fmt::format(
        "# Guessed from {}{}. Check it against the statement, and correct the limits.\n{}",
        text::counted(outline->samples, "sample"),
        empty > 0 ? fmt::format(", without {}", text::counted(empty, "empty one")) : "",
        printed(*outline, rules, reach));
  }

  Inputs inputs;
  std::unique_ptr<Outline> outline;
};

Guess::Guess(const std::vector<Sample>& samples) : evidence_(std::make_shared<Evidence>(samples)) {
  try {
    const shape::Shape likeliest("the guess", shape());
    for (const Input& input : evidence_->inputs.all()) recognise(likeliest, input.name, input.text);
  } catch (const text::Error& error) {
    throw text::Error(
        fmt::format("cannot guess a shape: the best guess fails its check: {}", error.what()));
  }
}

std::string Guess::shape() const {
  return evidence_->shape(RuleSet(evidence_->outline->rules, bits::likely), {});
}

std::vector<SearchStep> Guess::steps(std::span<const std::int64_t> constants) const {
  std::vector<SearchStep> steps;
  for (const auto& [rules, reach, change] : plan_steps(evidence_->outline->rules, constants)) {
    std::string text = evidence_->shape(rules, reach);
    if (std::ranges::count(steps, text, &SearchStep::shape) == 0 && can_generate(text))
      steps.push_back({std::move(text), change});
  }
  if (steps.empty()) steps.push_back({shape(), "the likeliest shape"});
  return steps;
}

// Each rule is put alone into the widest shape, so the shape's own reader is the judge.
std::vector<std::string> Guess::doubts(std::string_view input) const {
  if (const auto line = refused_line(evidence_->shape({}, widest_reach), input))
    return {fmt::format("line {} of this input is like no line of the samples", *line)};
  std::vector<const Rule*> broken;
  for (const Rule& rule : evidence_->outline->rules) {
    const auto is_looser_form = [&rule](const Rule* other) { return rule.tightens(*other); };
    if (std::ranges::none_of(broken, is_looser_form) &&
        refused_line(evidence_->shape(RuleSet({&rule, 1}), widest_reach), input)) {
      broken.push_back(&rule);
    }
  }
  std::ranges::stable_sort(broken, std::greater(), &Rule::bits);
  std::vector<std::string> doubts;
  doubts.reserve(broken.size());
  for (const Rule* rule : broken)
    doubts.push_back(rule->with_names(rule->claim) + " in every sample, but not in this input");
  return doubts;
}

bool is_guessed(std::string_view shape) { return text::decoded(shape).starts_with("# Guessed"); }

}  // namespace clove::guess
