// A built-in problem.
#include "builtin/builtin.hpp"
#include "choice/suite.hpp"
#include "load/kinds/kinds.hpp"
#include "text/embedded.hpp"

namespace clove::load {
namespace {

judge::Rejection fault_of(const builtin::BuiltIn& source, const judge::Case& test,
                          std::string_view output) {
  judge::Rejection difference = judge::first_difference(output, *test.answer);
  if (!difference) return std::nullopt;
  judge::Rejection fault =
      source.check({"input", text::source_of(test.input)}, {"output", text::source_of(output)});
  if (!source.facts().one_right_answer) return fault;
  // check() forgives a "+" or a leading zero, which a contest's judge would not.
  if (!fault || fault->starts_with("output:")) return difference;
  return fmt::format("{}\n{}", *fault, *difference);
}

std::vector<judge::Test> samples_of(const builtin::BuiltIn& source) {
  std::vector<judge::Test> samples;
  const std::string folder = fmt::format("examples/{}/", source.facts().name);
  for (const auto& [path, input] : text::embedded_files()) {
    if (!path.starts_with(folder) || !path.ends_with(".in")) continue;
    judge::Case sample{std::string(input),
                       std::string(text::embedded(Path(path).replace_extension(".ans").string()))};
    samples.push_back({fmt::format("sample/{}", samples.size() + 1),
                       [sample = std::move(sample)] { return sample; }});
  }
  return samples;
}

judge::Problem problem_of(const builtin::BuiltIn& source) {
  judge::Problem problem{
      .origin = {.name = std::string(source.facts().name),
                 .statement = std::string(text::embedded(source.file("statement.md"))),
                 .is_built_in = true},
      .rules = {.limits = {.seconds = static_cast<double>(source.facts().time_limit_seconds)}},
      .inputs = {.source = {&source, [](auto* /*never freed*/) {}}}};
  problem.oracle.solve = [&source](std::string_view input) { return source.answer_to(input); };
  problem.oracle.explain = [&source](std::string_view input) {
    page::Document document = source.explain({"input", text::source_of(input)}, 10);
    document.sections.resize(1);
    document.sections[0].heading.clear();
    return page::text_of(document);
  };
  problem.rules.checker = [&source](run::Runner& /*runner*/, const judge::Case& test,
                                    std::string_view output) {
    return judge::Ruling{fault_of(source, test, output)};
  };
  return problem;
}

// Samples, edge cases, many small cases, then full-size ones.
std::vector<judge::Test> suite_of(const builtin::BuiltIn& source) {
  std::vector<judge::Test> suite = samples_of(source);
  choice::SuiteBuilder made(source);
  for (const judge::Test& sample : suite) made.leave_out(sample.load().input);
  const auto add_aimed = [&](std::string_view group) {
    for (const auto& [name, make] : source.aimed_tests()) {
      if (name.starts_with(group)) made.add(name, make);
    }
  };
  add_aimed("edge/");
  made.add_numbered("small/", 60, [](int number) { return choice::Scale{3 + (number - 1) / 7}; });
  made.add_numbered("medium/", 15, [](int number) { return choice::Scale{5 * number * number}; });
  add_aimed("large/");
  made.add_numbered("large/", 4, [](int) { return choice::Scale{choice::Scale::unlimited}; });
  for (const choice::SuiteInput& input : made.take()) {
    suite.push_back({input.name, [&source, make = input.make] {
                       const std::string text = make();
                       return judge::Case{text, source.answer_to(text)};
                     }});
  }
  return suite;
}

Loaded load_built_in(const Request& request) {
  const builtin::BuiltIn& source = *builtin::find_problem(request.name);
  Loaded loaded{settings_of(request.given), problem_of(source)};
  loaded.problem.tests = request.needs.tests == Tests::all ? suite_of(source) : samples_of(source);
  // Comparing with one answer, however loosely, would reject the other right ones.
  if (!source.facts().one_right_answer && std::exchange(loaded.settings.tolerance, std::nullopt)) {
    request.observer.warn(
        "--tolerance is not used: this problem has several right answers, and its own checker");
  }
  return loaded;
}

}  // namespace

const Kind built_in_kind{
    .recognises = [](const std::string& name) { return builtin::find_problem(name) != nullptr; },
    .serves = [](Purpose) { return true; },
    .load = load_built_in};

}  // namespace clove::load
