#include "setter/layout.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

#include "building/cache.hpp"
#include "setter/carry.hpp"
#include "setter/latex.hpp"

namespace clove::setter {
namespace {

// Judges know a problem by this, so it stays the same while the problem is worked on.
std::string uuid_of(std::string_view identity) {
  const std::string digits = building::Key().add("clove problem").add(identity).text();
  return fmt::format("{}-{}-8{}-a{}-{}", digits.substr(0, 8), digits.substr(8, 4),
                     digits.substr(13, 3), digits.substr(17, 3), digits.substr(20));
}

// Unquoted, a short word such as "No" or "null" would be no text.
std::string yaml_text(const std::string& text) {
  const bool is_plain = text.size() > 5 && text.back() != ' ' && text[0] != ' ' &&
                        std::ranges::all_of(text, [](unsigned char byte) {
                          return std::isalpha(byte) || byte == ' ';
                        });
  return is_plain ? text : fmt::format("{:?}", text);
}

bool has_output_validator(const Materials& materials) {
  const judge::Problem& problem = materials.problem;
  return problem.rules.interactor || !problem.origin.checker.empty() ||
         !materials.output_validator.empty();
}

// The default output validator ignores letter case unless told otherwise.
std::vector<std::string> comparison_flags(const judge::Problem& problem) {
  std::vector<std::string> flags;
  if (problem.rules.checker || problem.rules.interactor) return flags;
  if (problem.rules.comparison.case_sensitive) flags.emplace_back("case_sensitive");
  if (const std::optional<double> tolerance = problem.rules.comparison.absolute_tolerance)
    flags.insert(flags.end(), {"float_tolerance", fmt::to_string(*tolerance)});
  return flags;
}

std::string identity_lines(const Materials& materials, const std::string& title) {
  std::string yaml = fmt::format(
      "name: {}\nuuid: {}\n", yaml_text(title),
      uuid_of(materials.is_built_in ? materials.problem.origin.name : title + materials.source));
  if (!materials.source.empty()) yaml += fmt::format("source: {:?}\n", materials.source);
  return yaml;
}

std::string size_limits(const run::Limits& limits) {
  return fmt::format("  memory: {}\n  output: {}\n", limits.memory_mib, limits.output_mib);
}

void add_legacy_metadata(const Materials& materials, const std::string& title, os::Files& files) {
  const judge::Problem& problem = materials.problem;
  std::string yaml = identity_lines(materials, title);
  if (has_output_validator(materials))
    yaml += problem.rules.interactor ? "validation: custom interactive\n" : "validation: custom\n";
  if (const std::vector<std::string> flags = comparison_flags(problem); !flags.empty())
    yaml += fmt::format("validator_flags: {}\n", fmt::join(flags, " "));
  files["problem.yaml"] = yaml + "limits:\n" + size_limits(problem.rules.limits);
  // The format has no key for a time limit, so each judge has a file of its own.
  files[".timelimit"] = fmt::format("{}\n", problem.rules.limits.seconds);
  files["domjudge-problem.ini"] = fmt::format("timelimit='{}'\n", problem.rules.limits.seconds);
}

void add_2025_09_metadata(const Materials& materials, const std::string& title, os::Files& files) {
  const judge::Problem& problem = materials.problem;
  const double seconds = problem.rules.limits.seconds;
  files["problem.yaml"] = fmt::format(
      "problem_format_version: 2025-09\ntype: {}\n{}limits:\n  time_limit: {}\n{}{}",
      problem.rules.interactor ? "interactive" : "pass-fail", identity_lines(materials, title),
      seconds,
      seconds == std::floor(seconds) ? "" : fmt::format("  time_resolution: {}\n", seconds),
      size_limits(problem.rules.limits));
}

void add_statement(const Materials& materials, const Statement& statement, Version version,
                   os::Files& files) {
  const std::string folder = version == Version::legacy ? "problem_statement/" : "statement/";
  files[folder + "problem.en.tex"] = statement.latex;
  for (const auto& [name, bytes] : statement.images) files[folder + name] = bytes;
  // DOMjudge shows no LaTeX, but it does show this.
  if (version == Version::legacy && !materials.problem.origin.statement.empty())
    files[folder + "problem.txt"] = as_text_file(materials.problem.origin.statement);
}

void add_validators(const Materials& materials, Version version, os::Files& files) {
  const judge::Problem& problem = materials.problem;
  files["input_validators/validate/validate.cpp"] = materials.input_validator;
  if (problem.inputs.validator) carry_input_validator(problem, "input_validators/own/", files);
  const std::string folder =
      version == Version::legacy ? "output_validators/check/" : "output_validator/";
  if (problem.rules.interactor || !problem.origin.checker.empty()) {
    carry_output_validator(problem, folder, files);
  } else if (!materials.output_validator.empty()) {
    files[folder + "check.cpp"] = materials.output_validator;
  }
}

void add_tests(const TestSuite& suite, const judge::Problem& problem, Version version,
               os::Files& files) {
  const std::vector<judge::Test> tests = suite.tests();
  const std::vector<std::string> flags = comparison_flags(problem);
  for (std::size_t index = 0; index < tests.size(); ++index) {
    const TestSuite::Entry& entry = suite.entries()[index];
    const Path stem = "data/" + tests[index].name;
    const auto add = [&](const char* ending, const std::string& contents) {
      files[stem.string() + ending] = contents;
    };
    const std::string answer = as_text_file(entry.test->answer.value_or(""));
    add(".in", entry.test->input);
    add(".ans", answer);
    if (!entry.interaction.empty()) add(".interaction", as_text_file(entry.interaction));
    if (version == Version::legacy) continue;
    if (!entry.interaction.empty()) {
      add(".in.download", entry.test->input);
      add(".ans.download", answer);
    }
    if (!flags.empty()) {
      files[stem.parent_path() / "test_group.yaml"] =
          fmt::format("output_validator_args: [{:?}]\n", fmt::join(flags, ", "));
    }
  }
}

// The classes of the format that its failures fall in, the gravest first.
std::vector<std::string> classes_of(const Performance& performance) {
  using judge::Verdict;
  std::set<Verdict> failures = performance.failures;
  if (!performance.verdict && performance.solution.claim != Claim::right)
    failures = {performance.solution.claim == Claim::wrong ? Verdict::WA : Verdict::TLE};
  std::vector<std::string> classes;
  if (failures.contains(Verdict::RTE) || failures.contains(Verdict::MLE) ||
      failures.contains(Verdict::OLE))
    classes.emplace_back("run_time_error");
  if (failures.contains(Verdict::TLE)) classes.emplace_back("time_limit_exceeded");
  if (failures.contains(Verdict::WA)) classes.emplace_back("wrong_answer");
  return classes.empty() ? std::vector<std::string>{"accepted"} : classes;
}

}  // namespace

os::Files frame_of(const Materials& materials, Version version) {
  const judge::Problem& problem = materials.problem;
  if (problem.origin.statement.empty())
    problem.rules.warn("there is no statement.md, so the package's statement is only a title");
  const Statement statement =
      statement_of(problem.origin.statement, materials.title, problem.origin.name,
                   problem.origin.folder, problem.rules.warn);
  os::Files files;
  (version == Version::legacy ? add_legacy_metadata : add_2025_09_metadata)(materials,
                                                                            statement.title, files);
  add_statement(materials, statement, version, files);
  add_validators(materials, version, files);
  return files;
}

void add_reviewed(const Review& review, const Materials& materials, Version version,
                  os::Files& files) {
  add_tests(review.suite, materials.problem, version, files);
  for (const Performance& performance : review.performances) {
    const std::vector<std::string> classes = classes_of(performance);
    const bool is_mixed = classes.size() > 1;
    // A legacy class goes by the gravest failure, which shows only if judging goes on after one.
    if (is_mixed && version == Version::legacy)
      files["data/testdata.yaml"] = "on_reject: continue\n";
    carry_solution(performance.solution.file, materials.problem,
                   fmt::format("submissions/{}/",
                               is_mixed && version != Version::legacy ? "rejected" : classes[0]),
                   files);
  }
}

}  // namespace clove::setter
