#include "judge/judge_program.hpp"

#include <cmath>

#include "judge/helper_crash.hpp"
#include "text/encoding.hpp"
#include "text/parse.hpp"
#include "text/split.hpp"

namespace clove::judge {
namespace {

std::string written(const Path& file, std::string_view contents) {
  os::write_file(file, text::with_unix_lines(contents));
  return file;
}

// The rest of the first line that starts with `opening`.
std::optional<std::string_view> line_after(std::string_view opening, std::string_view text) {
  for (const std::string_view line : text::lines_of(text)) {
    if (line.starts_with(opening)) return line.substr(opening.size());
  }
  return std::nullopt;
}

// Nothing if there is no such file.
std::optional<double> number_in(const Path& file, const run::Program& writer) {
  if (!fs::is_regular_file(file)) return std::nullopt;
  const std::string contents = os::read_file(file);
  const std::optional<long double> number = text::real_number(text::trimmed(contents));
  if (number && std::abs(*number) < 1e300L) return static_cast<double>(*number);
  throw text::Error(fmt::format("the output validator {} wrote {} in {}, which must hold a number",
                                writer.name, text::in_quotes(text::trimmed(contents)),
                                file.filename().string()));
}

}  // namespace

Ruling JudgeProgram::check(run::Runner& runner, const Case& test, std::string_view output) const {
  const Path folder = runner.folder() / "feedback";
  run::Job job = prepare(folder, test);
  if (convention == Convention::icpc) {
    job.input = output;
  } else {
    written(folder / "output", output);
  }
  return ruling_of(runner.run(program, limits, std::move(job)), folder);
}

run::Job JudgeProgram::prepare(const Path& folder, const Case& test) const {
  fs::create_directory(folder);
  if (test.pass == 1) run::empty_folder(folder);  // the passes of a case share it
  const bool in_place = convention == Convention::icpc && !test.stored.empty();
  const std::string input =
      in_place ? test.stored.string() + ".in" : written(folder / "input", test.input);
  const std::string answer = in_place ? test.stored.string() + ".ans"
                                      : written(folder / "answer", test.answer.value_or(""));
  run::Job job{.arguments = {input, answer}, .readable = {input, answer}, .writable = {folder}};
  std::vector<std::string>& arguments = job.arguments;
  if (convention != Convention::icpc) {
    arguments.insert(convention == Convention::testlib ? arguments.begin() + 1 : arguments.end(),
                     folder / "output");
    return job;
  }
  arguments.push_back(folder.string() + '/');
  arguments.insert(arguments.end(), test.checker_flags.begin(), test.checker_flags.end());
  if (test.pass > 1) {
    job.readable[0] = arguments[0] = folder.parent_path() / "pass.in";
    fs::rename(folder / "nextpass.in", arguments[0]);
  }
  return job;
}

Ruling JudgeProgram::ruling_of(const run::Result& result, const Path& folder) const {
  if (convention == Convention::icpc) return icpc_ruling(result, folder);
  return convention == Convention::cms ? cms_ruling(result) : testlib_ruling(result);
}

Ruling JudgeProgram::testlib_ruling(const run::Result& result) const {
  const std::string words = result.errors + result.output;
  // _pc(n) exits with n, which can pass for any other code, so only testlib's words tell.
  std::optional<std::string_view> points = line_after("partially correct (", words);
  if (result.exited_with(7) && !points) points = line_after("points ", words);
  if (points && result.ending == run::Ending::exited) {
    Ruling ruling = rejection(words);
    if (const auto score = text::real_number(points->substr(0, points->find_first_of(") \r"))))
      ruling.score = static_cast<double>(*score);
    return ruling;
  }
  if (result.exited_with(0)) return {.message = words};
  if (result.exited_with(42) || result.exited_with(43)) {
    throw text::Error(
        fmt::format("the {} {} {}; if it is written for ICPC packages, give --checker-style icpc",
                    role, text::printable(program.name), describe_ending(result, limits)));
  }
  if (has_crashed(result)) run::fail_helper(role, program, result, limits);
  if (result.exited_with(1) || result.exited_with(2) ||
      (result.exited_with(8) && line_after("unexpected eof", words))) {
    return rejection(words);
  }
  run::fail_helper(role, program, result, limits);
}

Ruling JudgeProgram::icpc_ruling(const run::Result& result, const Path& folder) const {
  if (!result.exited_with(42) && !result.exited_with(43)) {
    throw text::Error(std::string(text::trimmed(
        fmt::format("the {} {} {}, but must exit with 42 or 43\n{}", role, program.name,
                    describe_ending(result, limits), run::tail_of(result.errors)))));
  }
  const auto contents_of = [&folder](const char* name) {
    return fs::is_regular_file(folder / name) ? std::optional(os::read_file(folder / name))
                                              : std::nullopt;
  };
  const std::string for_judges = text::indented(contents_of("judgemessage.txt").value_or(""), "");
  const std::string words = for_judges + contents_of("teammessage.txt").value_or("");
  Ruling ruling;
  if (result.exited_with(43))
    ruling = rejection(words.empty() ? result.errors + result.output : words);
  ruling.message = for_judges;
  ruling.score = number_in(folder / "score.txt", program);
  ruling.score_multiplier = number_in(folder / "score_multiplier.txt", program);
  ruling.next_input = contents_of("nextpass.in");
  if (ruling.fault && ruling.next_input) {
    throw text::Error(
        fmt::format("the {} {} rejects an output, yet makes nextpass.in", role, program.name));
  }
  return ruling;
}

Ruling JudgeProgram::cms_ruling(const run::Result& result) const {
  if (!result.exited_with(0)) run::fail_helper(role, program, result, limits);
  const std::string_view printed = text::trimmed(result.output);
  const std::optional<long double> share = text::real_number(printed);
  if (!share || *share < 0 || *share > 1) {
    throw text::Error(fmt::format("the {} {} printed {}, but must print a score from 0 to 1", role,
                                  text::printable(program.name), text::in_quotes(printed)));
  }
  if (*share == 1) return {.message = result.errors};
  Ruling ruling = rejection(result.errors);
  if (*share > 0) ruling.score = static_cast<double>(*share);
  return ruling;
}

Ruling JudgeProgram::rejection(const std::string& message) const {
  const std::string shown(text::trimmed(run::tail_of(message)));
  return {.fault = shown.empty() ? fmt::format("the {} rejects the output", role) : shown,
          .message = message};
}

run::Limits helper_limits_beside(const run::Limits& limits) {
  return {std::max(5 * limits.seconds, 2.0), std::max<std::int64_t>(limits.memory_mib, 2048),
          std::max<std::int64_t>(limits.output_mib, 256)};
}

}  // namespace clove::judge
