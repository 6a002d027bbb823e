#include "judge/validation.hpp"

#include "judge/helper_crash.hpp"
#include "text/split.hpp"

namespace clove::judge {

Rejection validator_refusal(const Inputs& inputs, run::Runner& runner, std::string_view input) {
  if (Rejection refusal = inputs.own_validator ? inputs.own_validator(runner, input) : std::nullopt)
    return refusal;
  if (!inputs.validator) return std::nullopt;
  const run::Limits& limits = inputs.helper_limits;
  run::Result result = runner.run(*inputs.validator, limits, {input});
  if (result.exited_with(0) || result.exited_with(42)) return std::nullopt;
  if (has_crashed(result)) {
    result.errors += "\non the input " + text::printable(text::shortened(input, 200));
    run::fail_helper("validator", *inputs.validator, result, limits);
  }
  const std::string words = run::tail_of(result.output + result.errors);
  return fmt::format("the validator {} {}{}", text::printable(inputs.validator->name),
                     describe_ending(result, limits),
                     words.empty() ? "" : fmt::format(": {}", text::lines_of(words).back()));
}

Rejection input_fault(const Inputs& inputs, const text::Stream& input) {
  // Without a validator, the input need not fit in memory.
  const std::string bytes = inputs.has_validator() ? text::read_all(input) : "";
  try {
    numbers::TokenReader reader(input.name,
                                inputs.has_validator() ? text::source_of(bytes) : input.source,
                                numbers::Spacing::exact);
    if (inputs.source) inputs.source->recognise(reader);
  } catch (const text::FormatError& error) {
    return error.what();
  }
  if (!inputs.has_validator()) return std::nullopt;
  run::Runner runner;
  const Rejection refusal = validator_refusal(inputs, runner, bytes);
  return refusal ? fmt::format("{}: {}", text::printable(input.name), *refusal) : refusal;
}

std::string valid_input(const Inputs& inputs, std::uint64_t seed, choice::Scale scale,
                        const text::Observer& observer) {
  const std::uint64_t most_tries = scale.length == choice::Scale::unlimited ? 100 : 2000;
  std::optional<run::Runner> runner;
  if (inputs.has_validator()) runner.emplace();
  for (std::uint64_t dropped = 0;; ++dropped) {
    choice::Choices choices(dropped == 0 ? seed : choice::Random::mix(seed) + dropped, scale);
    std::string input = inputs.source->generate(choices);
    const Rejection refusal = runner ? validator_refusal(inputs, *runner, input) : std::nullopt;
    if (refusal && dropped + 1 == most_tries)
      throw text::Error(
          fmt::format("all {} inputs were refused; on the last, {}", most_tries, *refusal));
    if (refusal) continue;
    if (dropped > 0)
      observer.note(fmt::format("The validator refused {} before this one.",
                                text::counted(dropped, "input")));
    if (!choices.shortfall.size.empty()) observer.warn(choices.shortfall.size);
    return input;
  }
}

}  // namespace clove::judge
