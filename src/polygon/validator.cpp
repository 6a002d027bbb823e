#include "polygon/validator.hpp"

#include "judge/helper_crash.hpp"
#include "text/split.hpp"

namespace clove::polygon {

judge::Rejection Validator::refusal(run::Runner& runner, std::string_view input,
                                    const std::string& testset, const std::string& group) const {
  constexpr run::Limits limits{60, 2048, 64};
  std::vector<std::string> arguments;
  if (!testset.empty()) arguments = {"--testset", testset};
  if (!group.empty()) arguments.insert(arguments.end(), {"--group", group});
  run::Result result = runner.run(program, limits, {input, arguments});
  if (result.exited_with(0)) return std::nullopt;
  if (judge::has_crashed(result)) {
    result.errors += "\non the input " + text::in_quotes(input);
    run::fail_helper("validator", program, result, limits);
  }
  const std::string words = run::tail_of(result.output + result.errors);
  return words.empty() ? "it " + describe_ending(result, limits)
                       : std::string(text::lines_of(words).back());
}

std::vector<Validator> validators_of(const Package& package) {
  std::vector<Validator> validators;
  for (const TestedSource& tested : package.xml().validators) {
    const Path& path = tested.source.path;
    try {
      validators.push_back({path, package.build(tested.source)});
    } catch (const building::MissingTool& error) {
      package.note(package.root() / path, fmt::format("is not run: {}", error.what()));
    } catch (const building::CompileError& error) {
      throw text::Error(fmt::format("the validator {}", error.what()));
    }
  }
  return validators;
}

decltype(judge::Inputs::own_validator) input_validation(const Package& package) {
  std::vector<Validator> validators = validators_of(package);
  if (validators.empty()) return {};
  return [validators = std::move(validators), testset = package.xml().testset](
             run::Runner& runner, std::string_view input) -> judge::Rejection {
    for (const Validator& validator : validators) {
      if (const judge::Rejection refusal = validator.refusal(runner, input, testset, ""))
        return fmt::format("the validator {} refuses it: {}", validator.program.name, *refusal);
    }
    return std::nullopt;
  };
}

}  // namespace clove::polygon
