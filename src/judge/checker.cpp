#include "judge/checker.hpp"

#include "text/encoding.hpp"
#include "text/split.hpp"

namespace clove::judge {

Checker token_checker(const Comparison& comparison) {
  return [comparison](run::Runner& /*runner*/, const Submission& submission) {
    return first_difference(submission.output, submission.answer, comparison);
  };
}

Checker problem_checker(const builtin::BuiltIn& problem) {
  return [&problem](run::Runner& /*runner*/, const Submission& submission) -> Fault {
    Fault difference = first_difference(submission.output, submission.answer);
    if (!difference) return std::nullopt;
    Fault fault = problem.check({"input", text::source_of(submission.input)},
                                {"output", text::source_of(submission.output)});
    if (!problem.facts().one_right_answer) return fault;
    // check() forgives a "+" or a leading zero, which a contest's judge would not.
    if (!fault) return difference;
    return fault->starts_with("output:") ? difference : fmt::format("{}\n{}", *fault, *difference);
  };
}

Checker testlib_checker(run::Program checker, const run::Limits& limits) {
  return [checker = std::move(checker), limits](run::Runner& runner,
                                                const Submission& submission) -> Fault {
    const auto file = [&runner](const char* name, std::string_view contents) {
      os::write_file(runner.work_folder() / name, text::with_unix_lines(contents));
      return (runner.work_folder() / name).string();
    };
    const run::Result result = runner.run(
        checker, limits,
        {.arguments = {file("input", submission.input), file("output", submission.output),
                       file("answer", submission.answer)}});
    if (result.exited_with(0)) return std::nullopt;
    if (!result.exited_with(1) && !result.exited_with(2))
      run::fail_helper("checker", checker, result, limits);
    const std::string words = run::tail_of(result.errors + result.output);
    return words.empty() ? "the checker rejects the output" : std::string(text::trimmed(words));
  };
}

}  // namespace clove::judge
