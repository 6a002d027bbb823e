#include "setter/layout.hpp"

#include <cmath>
#include <set>

#include "building/cache.hpp"
#include "building/family.hpp"
#include "setter/file_names.hpp"
#include "text/yaml_writer.hpp"

namespace clove::setter {
namespace {

// Judges know a problem by this, so it stays the same while the problem is worked on.
std::string uuid_of(std::string_view identity) {
  const std::string digits = building::Key().add("clove problem").add(identity).text();
  return fmt::format("{}-{}-8{}-a{}-{}", digits.substr(0, 8), digits.substr(8, 4),
                     digits.substr(13, 3), digits.substr(17, 3), digits.substr(20));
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

void add_identity(const Materials& materials, Version version, text::YamlWriter& yaml) {
  const judge::Origin& origin = materials.problem.origin;
  const std::string& title = materials.statement.title;
  yaml.add_text("name", title);
  yaml.add_keyword("uuid", uuid_of(origin.is_built_in ? origin.name : title + origin.url));
  if (!origin.author.empty())
    yaml.add_text(version == Version::legacy ? "author" : "credits", origin.author);
  if (!origin.source.empty() || !origin.url.empty())
    yaml.add_text("source", origin.source.empty() ? origin.url : origin.source);
  if (!origin.license.empty()) yaml.add_keyword("license", origin.license);
}

void add_size_limits(const run::Limits& limits, text::YamlWriter& yaml) {
  yaml.add_number("memory", static_cast<double>(limits.memory_mib));
  yaml.add_number("output", static_cast<double>(limits.output_mib));
}

void add_legacy_metadata(const Materials& materials, os::Files& files) {
  const judge::Problem& problem = materials.problem;
  text::YamlWriter yaml;
  add_identity(materials, Version::legacy, yaml);
  if (!problem.origin.source.empty() && !problem.origin.url.empty())
    yaml.add_text("source_url", problem.origin.url);
  if (has_output_validator(materials))
    yaml.add_keyword("validation", problem.rules.interactor ? "custom interactive" : "custom");
  if (const std::vector<std::string> flags = comparison_flags(problem); !flags.empty())
    yaml.add_keyword("validator_flags", fmt::to_string(fmt::join(flags, " ")));
  yaml.start_map("limits");
  add_size_limits(problem.rules.limits, yaml);
  files["problem.yaml"] = yaml.text();
  // The format has no key for a time limit, so each judge has a file of its own.
  files[".timelimit"] = fmt::format("{}\n", problem.rules.limits.seconds);
  files["domjudge-problem.ini"] = fmt::format("timelimit='{}'\n", problem.rules.limits.seconds);
}

void add_2025_09_metadata(const Materials& materials, os::Files& files) {
  const judge::Rules& rules = materials.problem.rules;
  const double seconds = rules.limits.seconds;
  text::YamlWriter yaml;
  yaml.add_keyword("problem_format_version", "2025-09");
  yaml.add_keyword("type", rules.interactor ? "interactive" : "pass-fail");
  add_identity(materials, Version::v2025_09, yaml);
  yaml.start_map("limits");
  yaml.add_number("time_limit", seconds);
  if (seconds != std::floor(seconds)) yaml.add_number("time_resolution", seconds);
  add_size_limits(rules.limits, yaml);
  files["problem.yaml"] = yaml.text();
}

void add_under(const std::string& folder, const os::Files& part, os::Files& files) {
  for (const auto& [name, contents] : part) files[folder + name] = contents;
}

void add_statement(const Statement& statement, Version version, os::Files& files) {
  const std::string folder = version == Version::legacy ? "problem_statement/" : "statement/";
  files[folder + "problem.en.tex"] = statement.latex;
  add_under(folder, statement.images, files);
  // DOMjudge shows no LaTeX, but it does show this.
  if (version == Version::legacy && !statement.markdown.empty())
    files[folder + "problem.txt"] = as_text_file(statement.markdown);
}

void add_validators(const Materials& materials, Version version, os::Files& files) {
  const judge::Problem& problem = materials.problem;
  files["input_validators/validate/validate.cpp"] = materials.input_validator;
  if (problem.inputs.validator)
    add_under("input_validators/own/", bundle_input_validator(problem).files, files);
  const std::string folder =
      version == Version::legacy ? "output_validators/check/" : "output_validator/";
  if (!materials.output_validator.empty()) {
    files[folder + "check.cpp"] = materials.output_validator;
  } else if (has_output_validator(materials)) {
    add_under(folder, bundle_output_validator(problem).files, files);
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
      text::YamlWriter yaml;
      yaml.add_texts("output_validator_args", flags);
      files[stem.parent_path() / "test_group.yaml"] = yaml.text();
    }
  }
}

// As one file if it can be, or else as a folder.
void add_solution(const JurySolution& solution, const std::string& folder, os::Files& files) {
  Bundle bundle = solution.bundle;
  // The legacy format tells Python 3 from Python 2 by this line.
  const std::string_view interpreter = building::family_of(solution.file).traits().interpreter;
  for (auto& [name, source] : bundle.files) {
    const bool names_it =
        os::is_script(source) && source.substr(0, source.find('\n')).ends_with(interpreter);
    if (!interpreter.empty() && !names_it)
      source.insert(0, fmt::format("#!/usr/bin/env {}\n", interpreter));
  }
  const std::string stem = solution.file.stem();
  const std::string file = free_name(files, folder, stem, Path(bundle.main).extension().string());
  if (bundle.files.size() == 1 && (!bundle.needs_its_name || file == folder + bundle.main)) {
    files[file] = bundle.files[bundle.main];
  } else {
    add_under(free_name(files, folder, stem, "") + '/', bundle.files, files);
  }
}

}  // namespace

std::vector<std::string> classes_of(const Performance& performance) {
  using judge::Verdict;
  std::set<Verdict> failures = performance.failures;
  if (!performance.verdict && performance.solution.intent != Intent::right)
    failures = {performance.solution.intent == Intent::wrong ? Verdict::WA : Verdict::TLE};
  std::vector<std::string> classes;
  if (failures.contains(Verdict::RTE) || failures.contains(Verdict::MLE) ||
      failures.contains(Verdict::OLE))
    classes.emplace_back("run_time_error");
  if (failures.contains(Verdict::TLE)) classes.emplace_back("time_limit_exceeded");
  if (failures.contains(Verdict::WA)) classes.emplace_back("wrong_answer");
  return classes.empty() ? std::vector<std::string>{"accepted"} : classes;
}

os::Files static_files(const Materials& materials, Version version) {
  os::Files files;
  (version == Version::legacy ? add_legacy_metadata : add_2025_09_metadata)(materials, files);
  add_statement(materials.statement, version, files);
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
    const std::string name = is_mixed && version != Version::legacy ? "rejected" : classes[0];
    add_solution(performance.solution, fmt::format("submissions/{}/", name), files);
  }
}

}  // namespace clove::setter
