#include "polygon/made_tests.hpp"

#include <algorithm>
#include <map>

#include "building/cache.hpp"
#include "judge/case_runner.hpp"
#include "judge/generator_calls.hpp"
#include "os/threads.hpp"
#include "package/parallel_runs.hpp"
#include "polygon/validator.hpp"
#include "run/command_line.hpp"

namespace clove::polygon {
namespace {

constexpr run::Limits generator_limits{60, 2048, 1024};

// Where a test's files are, or will be.
struct PlacedTest {
  const DescribedTest* described;
  bool lacks_input;
  bool lacks_answer;
  Path input;
  Path answer;

  [[nodiscard]] std::string name() const { return text::printable(described->input.string()); }
};

// A generator may give other bytes here than where a stored answer was made, so an input that is
// made gets a new answer too.
PlacedTest place(const Package& package, const DescribedTest& test, std::size_t index) {
  const bool lacks_input = !package.has(test.input);
  if (lacks_input && test.command.empty())
    package.fail(package.root() / test.input, "is missing, and no generator makes it");
  const bool lacks_answer = lacks_input || !package.has(test.answer);
  const Path made = package.scratch() / std::to_string(index);
  return {&test, lacks_input, lacks_answer, lacks_input ? made : package.root() / test.input,
          lacks_answer ? Path(made).concat(".a") : package.root() / test.answer};
}

// A test whose number is 7 may be written as 7, 07 or 007. A link could lead to the user's files.
std::optional<Path> file_written(const Path& folder, const std::string& name) {
  for (const char* zeros : {"", "0", "00"}) {
    Path file = folder / (zeros + name);
    if (fs::is_regular_file(fs::symlink_status(file))) return file;
  }
  return std::nullopt;
}

class TestMaker {
 public:
  TestMaker(const Package& package, std::vector<PlacedTest> lacking, int jobs,
            const text::Observer& observer)
      : package_(package), lacking_(std::move(lacking)), jobs_(jobs), observer_(observer) {}

  void make(const std::optional<judge::JudgeProgram>& interactor) const {
    const std::optional<Source> main = package_.main_solution();
    if (!main) {
      package_.fail(package_.root() / lacking_[0].described->input,
                    "needs an answer, but no solution has the tag \"main\"");
    }
    const building::Key key = key_of(*main);
    if (building::cache::fetch(key, package_.scratch())) return;
    const auto inputs = std::ranges::count(lacking_, true, &PlacedTest::lacks_input);
    if (inputs > 0) {
      make_inputs();
      validate_inputs();
    }
    make_answers(*main, interactor);
    building::cache::store(key, package_.scratch());
    observer_.note(fmt::format("Made {} and {}, which the package only describes.",
                               text::counted(inputs, "input"),
                               text::counted(lacking_.size(), "answer")));
  }

 private:
  // Of all that the made files depend on. Editing any other solution leaves it as it is.
  [[nodiscard]] building::Key key_of(const Source& main) const {
    const ProblemXml& xml = package_.xml();
    std::vector<Path> files = xml.resources;
    files.insert(files.end(), {"problem.xml", main.path});
    for (const Source& generator : xml.generators) files.push_back(generator.path);
    for (const TestedSource& validator : xml.validators) files.push_back(validator.source.path);
    if (xml.interactor) files.push_back(xml.interactor->path);
    building::Key key;
    key.add("Polygon tests").add(CLOVE_VERSION);
    for (const PlacedTest& test : lacking_) {
      key.add(test.answer.filename().string());
      files.push_back(test.described->input);
    }
    for (const Path& file : files) {
      if (package_.has(file)) key.add(file.string()).add(os::read_file(package_.root() / file));
    }
    return key;
  }

  [[nodiscard]] run::Program generator_of(const PlacedTest& test) const {
    const std::string& name = test.described->command[0];
    observer_.progress([&name] { return "compiling " + text::printable(name); });
    for (const Source& source : package_.xml().generators) {
      if (source.path.stem() == name || source.path.filename() == name)
        return package_.build_needed(source, "generator");
    }
    package_.fail(package_.root() / "problem.xml",
                  fmt::format("{} is made by {}, which is not among its executables", test.name(),
                              text::in_quotes(name)));
  }

  // A command is run once, also if it writes several tests.
  void make_inputs() const {
    std::map<std::string, run::Program> generators;
    std::map<run::Words, std::vector<const PlacedTest*>> by_command;
    for (const PlacedTest& test : lacking_) {
      if (!test.lacks_input) continue;
      const run::Words& command = test.described->command;
      if (!generators.contains(command[0])) generators.emplace(command[0], generator_of(test));
      by_command[command].push_back(&test);
    }
    const std::vector<decltype(by_command)::value_type> runs(by_command.begin(), by_command.end());
    package::run_for_each(runs.size(), jobs_, [&](run::Runner& runner, std::size_t i) {
      generate(runner, generators.at(runs[i].first[0]), runs[i].first, runs[i].second);
    });
  }

  void generate(run::Runner& runner, const run::Program& generator, const run::Words& command,
                const std::vector<const PlacedTest*>& tests) const {
    observer_.progress([&tests] { return "making " + tests[0]->name(); });
    const run::TempDir folder;
    const judge::GeneratorCall call{
        run::quoted_command(command), generator, {command.begin() + 1, command.end()}};
    const std::string printed =
        judge::run_generator(call, 0, runner, generator_limits, folder.path());
    for (const PlacedTest* test : tests) {
      const std::string& name = test->described->from_file;
      if (name.empty()) {
        os::write_file(test->input, printed);
      } else if (const std::optional<Path> file = file_written(folder.path(), name)) {
        fs::copy_file(*file, test->input);
      } else {
        throw text::Error(fmt::format("the generator {} wrote no file {}, for {}", generator.name,
                                      text::in_quotes(name), test->name()));
      }
    }
  }

  // Nobody has seen what the generators give with this machine's compiler and library.
  void validate_inputs() const {
    observer_.progress([] { return std::string("validating the inputs"); });
    for (const Validator& validator : validators_of(package_)) {
      std::vector<judge::Rejection> refusals(lacking_.size());
      package::run_for_each(lacking_.size(), jobs_, [&](run::Runner& runner, std::size_t i) {
        const PlacedTest& test = lacking_[i];
        if (!test.lacks_input) return;
        refusals[i] = validator.refusal(runner, os::read_text(test.input), package_.xml().testset,
                                        test.described->group);
      });
      for (std::size_t i = 0; i < refusals.size(); ++i) {
        if (!refusals[i]) continue;
        const std::string command = run::quoted_command(lacking_[i].described->command);
        throw BadTest(package_, validator.source,
                      fmt::format("{}, made by `{}`, is not valid: {}", lacking_[i].name(),
                                  text::printable(command), *refusals[i]));
      }
    }
  }

  // In an interactive problem, the answer is what the interactor writes of the main solution.
  void make_answers(const Source& main,
                    const std::optional<judge::JudgeProgram>& interactor) const {
    observer_.progress([] { return std::string("compiling the main solution"); });
    const judge::Solution solution{
        package_.as_solution(package_.build_needed(main, "main solution"))};
    const judge::Rules rules{.limits = judge::helper_limits_beside(package_.xml().limits),
                             .interactor = interactor};
    const auto make_runner = [&] { return judge::CaseRunner(rules, solution); };
    os::for_each_index(
        lacking_.size(), jobs_, make_runner, [&](judge::CaseRunner& runner, std::size_t i) {
          const PlacedTest& test = lacking_[i];
          observer_.progress([&test] { return "answering " + test.name(); });
          const judge::Outcome outcome = runner.run_case({os::read_text(test.input)});
          if (outcome.failed()) {
            throw BadTest(package_, main.path,
                          fmt::format("the main solution gets {} on {}: {}",
                                      name_of(outcome.verdict), test.name(), outcome.reason));
          }
          os::write_file(test.answer, outcome.run.output);
        });
  }

  const Package& package_;
  std::vector<PlacedTest> lacking_;  // each lacks at least its answer
  int jobs_;
  const text::Observer& observer_;
};

}  // namespace

std::vector<judge::Test> complete_tests(const Package& package,
                                        const std::vector<DescribedTest>& tests,
                                        const std::optional<judge::JudgeProgram>& interactor,
                                        int jobs, const text::Observer& observer) {
  std::vector<judge::Test> complete;
  std::vector<PlacedTest> lacking;
  for (const DescribedTest& test : tests) {
    const PlacedTest placed = place(package, test, complete.size());
    if (placed.lacks_answer) lacking.push_back(placed);
    complete.push_back({test.input, [input = placed.input, answer = placed.answer,
                                     stored = package.root() / test.input] {
                          return judge::Case{.input = os::read_text(input),
                                             .answer = os::read_text(answer),
                                             .stored = stored};
                        }});
  }
  if (!lacking.empty()) TestMaker(package, std::move(lacking), jobs, observer).make(interactor);
  return complete;
}

}  // namespace clove::polygon
