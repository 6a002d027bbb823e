#include "judge/judge_program.hpp"

#include "text/encoding.hpp"
#include "text/split.hpp"

namespace clove::judge {
namespace {

std::string written(const Path& file, std::string_view contents) {
  os::write_file(file, text::with_unix_lines(contents));
  return file;
}

std::string feedback_in(const Path& folder) {
  std::string message;
  for (const char* name : {"judgemessage.txt", "teammessage.txt"}) {
    if (fs::is_regular_file(folder / name)) message += run::tail_of(os::read_file(folder / name));
  }
  return message;
}

}  // namespace

Ruling JudgeProgram::check(run::Runner& runner, const Case& test, std::string_view output) const {
  const Path folder = runner.folder() / "feedback";
  run::Job job{.arguments = prepare(folder, test)};
  if (convention == Convention::icpc) {
    job.input = output;
  } else {
    written(folder / "output", output);
  }
  return ruling_of(runner.run(program, limits, std::move(job)), folder);
}

std::vector<std::string> JudgeProgram::prepare(const Path& folder, const Case& test) const {
  fs::create_directory(folder);
  run::empty_folder(folder);
  if (convention == Convention::testlib) {
    return {written(folder / "input", test.input), folder / "output",
            written(folder / "answer", test.answer.value_or(""))};
  }
  std::vector<std::string> arguments{test.stored.string() + ".in", test.stored.string() + ".ans",
                                     folder.string() + '/'};
  arguments.insert(arguments.end(), test.checker_flags.begin(), test.checker_flags.end());
  return arguments;
}

Ruling JudgeProgram::ruling_of(const run::Result& result, const Path& folder) const {
  if (result.exited_with(accepting_code())) return {};
  const bool is_icpc = convention == Convention::icpc;
  const char* const role = is_icpc ? "output validator" : "checker";
  if (is_icpc && !result.exited_with(43)) {
    throw text::Error(std::string(text::trimmed(
        fmt::format("the {} {} {}, but must exit with 42 or 43\n{}", role, program.name,
                    describe_ending(result, limits), run::tail_of(result.errors)))));
  }
  if (!is_icpc && !result.exited_with(1) && !result.exited_with(2))
    run::fail_helper(role, program, result, limits);
  std::string message = feedback_in(folder);
  if (message.empty()) message = run::tail_of(result.errors + result.output);
  if (message.empty()) message = fmt::format("the {} rejects the output", role);
  return {std::string(text::trimmed(message))};
}

run::Limits helper_limits_beside(const run::Limits& limits) {
  return {std::max(5 * limits.seconds, 2.0), std::max<std::int64_t>(limits.memory_mib, 2048),
          std::max<std::int64_t>(limits.output_mib, 256)};
}

}  // namespace clove::judge
