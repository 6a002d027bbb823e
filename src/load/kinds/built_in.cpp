// A built-in problem.
#include <set>

#include "builtin/builtin.hpp"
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
  const auto add = [&](const std::string& name, const std::function<std::string()>& make) {
    suite.push_back({name, [&source, make] {
                       const std::string input = make();
                       return judge::Case{input, source.answer_to(input)};
                     }});
  };
  const auto add_aimed = [&](std::string_view group) {
    for (const auto& [name, make] : source.aimed_tests()) {
      if (name.starts_with(group)) add(name, make);
    }
  };
  const auto add_generated = [&](std::string_view group, int number, std::int64_t length) {
    add(fmt::format("{}{:02}", group, number),
        [&source, seed = suite.size(), length] { return source.generate_from(seed, {length}); });
  };
  add_aimed("edge/");
  // Small inputs can repeat, which tools that check an exported package refuse.
  std::set<std::string> seen;
  for (const judge::Test& test : suite) seen.insert(test.load().input);
  for (std::uint64_t seed = 0, made = 0; made < 60; ++seed) {
    const std::string input = source.generate_from(seed, {3 + static_cast<std::int64_t>(made) / 7});
    if (seen.insert(input).second)
      add(fmt::format("small/{:02}", ++made), [input] { return std::string(input); });
  }
  for (int i = 1; i <= 15; ++i) add_generated("medium/", i, 5 * i * i);
  add_aimed("large/");
  for (int i = 1; i <= 4; ++i) add_generated("large/", i, choice::Scale::unlimited);
  return suite;
}

Loaded load_built_in(const Request& request) {
  const builtin::BuiltIn& source = *builtin::find_problem(request.name);
  Loaded loaded{problem_of(source), settings_of(request.given)};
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
