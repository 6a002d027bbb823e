#include "package/jury.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <future>

#include "text/split.hpp"

namespace clove::package {
namespace {

using os::Descriptor;

constexpr int accepts = 42;
constexpr int rejects = 43;

std::vector<Path> validator_paths(const Package& package) {
  const Metadata& metadata = package.metadata();
  if (metadata.legacy && !metadata.asks_for_validator) {
    if (!package.entries(package.root() / "output_validators").empty()) {
      package.note(package.root() / "output_validators",
                   "is not used, since problem.yaml has no `validation: custom`");
    }
    return {};
  }
  const Path single = package.root() / "output_validator";
  std::vector<Path> paths = package.entries(single);
  if (paths.empty()) {
    paths = package.entries(package.root() / "output_validators");
  } else if (paths.size() > 1 || !fs::is_directory(paths[0])) {  // it may be one folder deeper
    paths = {single};
  }
  if (paths.empty() && metadata.asks_for_validator)
    package.fail(package.root() / "problem.yaml",
                 "asks for an output validator, but the package has none");
  if (paths.size() > 1 && metadata.interactive)
    package.fail(paths[1], "an interactive problem can have only one output validator");
  return paths;
}

// Empties the feedback folder too.
std::vector<std::string> validator_arguments(const TestData& test, const Path& feedback) {
  fs::create_directory(feedback);
  run::empty_folder(feedback);
  std::vector<std::string> arguments{test.file(".in"), test.file(".ans"), feedback.string() + '/'};
  arguments.insert(arguments.end(), test.validator_flags.begin(), test.validator_flags.end());
  return arguments;
}

struct Pipe {
  Descriptor exit;
  Descriptor entrance;
};

Pipe make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) os::fail_system("create", "a pipe");
  fcntl(ends[0], F_SETPIPE_SZ, 1 << 20);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

void drain(const Descriptor& pipe) {
  std::array<char, 4096> bytes{};
  while (read(pipe.get(), bytes.data(), bytes.size()) > 0) {
  }
}

}  // namespace

Jury::Jury(const Package& package) : package_(package), data_(judged_tests(package)) {
  for (const Path& path : validator_paths(package)) {
    try {
      validators_.push_back(build_validator(package, path));
    } catch (const text::Error& error) {  // whatever its kind, it is the package's failure
      throw text::Error(fmt::format("cannot build the output validator {}: {}", package.shown(path),
                                    error.what()));
    }
  }
  for (const TestData& test : data_) {
    if (validators_.empty()) comparison_of(package, test);  // bad flags are refused before any run
  }
}

void Jury::overrule(judge::Checker checker) {
  if (package_.metadata().interactive)
    package_.fail(package_.root(), "only its own validator can judge an interactive problem");
  overruling_ = std::move(checker);
}

std::vector<judge::Test> Jury::tests_of(const Submission& submission,
                                        const run::Limits& limits) const {
  std::vector<judge::Test> tests;
  tests.reserve(data_.size());
  for (const TestData& test : data_) {
    tests.push_back({test.name, [this, &test, &submission, limits](run::Runner& runner) {
                       for (const Path& folder : {submission.files, test.file(".files")}) {
                         if (fs::is_directory(folder))
                           fs::copy(
                               folder, runner.work_folder(),
                               fs::copy_options::recursive | fs::copy_options::overwrite_existing);
                       }
                       if (package_.metadata().interactive)
                         return converse(runner, test, submission.program, limits);
                       run::Job job{.arguments = test.arguments,
                                    .input_from = os::open_for_reading(test.file(".in"))};
                       return judge::outcome_of(
                           runner.run(submission.program, limits, std::move(job)), limits,
                           [&](std::string_view output) { return check(runner, test, output); });
                     }});
  }
  return tests;
}

judge::Fault Jury::check(run::Runner& runner, const TestData& test, std::string_view output) const {
  if (overruling_)
    return overruling_(runner,
                       {os::read_file(test.file(".in")), output, os::read_file(test.file(".ans"))});
  if (validators_.empty())
    return judge::first_difference(output, os::read_file(test.file(".ans")),
                                   comparison_of(package_, test));
  const Path feedback = runner.folder() / "feedback";
  for (const run::Program& validator : validators_) {
    const run::Result result = runner.run(validator, package_.metadata().validator_limits,
                                          {output, validator_arguments(test, feedback)});
    if (judge::Fault fault = ruling_of(validator, result, feedback, test)) return fault;
  }
  return std::nullopt;
}

judge::Outcome Jury::converse(run::Runner& runner, const TestData& test,
                              const run::Program& program, const run::Limits& limits) const {
  Pipe to_validator = make_pipe();
  Pipe to_submission = make_pipe();
  // While we hold this, a validator that writes to a submission that has ended gets no SIGPIPE.
  Descriptor unread(fcntl(to_submission.exit.get(), F_DUPFD_CLOEXEC, 0));
  const Path feedback = runner.folder() / "feedback";
  std::atomic<bool> stop_submission = false;
  std::atomic<bool> stop_validator = false;
  run::Job validator_job{.arguments = validator_arguments(test, feedback),
                         .input_from = std::move(to_validator.exit),
                         .output_to = std::move(to_submission.entrance),
                         .cancelled = &stop_validator};
  run::Limits validator_limits = package_.metadata().validator_limits;
  // So that in a deadlock, the submission is out first.
  validator_limits.seconds += limits.wall_seconds();

  std::future<run::Result> validating = std::async(std::launch::async, [&] {
    run::Result result =
        run::Runner().run(validators_[0], validator_limits, std::exchange(validator_job, {}));
    stop_submission = !result.exited_with(accepts);
    return result;
  });
  run::Result played = runner.run(program, limits,
                                  {.arguments = test.arguments,
                                   .input_from = std::move(to_submission.exit),
                                   .output_to = std::move(to_validator.entrance),
                                   .cancelled = &stop_submission});
  stop_validator = played.timed_out();
  drain(unread);
  const run::Result validated = validating.get();

  // A submission that is rejected may then crash or hang for want of replies, which is still WA.
  const bool validator_ended_first = validated.ended_at < played.ended_at;
  if (!validator_ended_first && played.timed_out())
    return judge::outcome_of(std::move(played), limits, nullptr);
  const judge::Fault fault = ruling_of(validators_[0], validated, feedback, test);
  if (fault && validator_ended_first) return {judge::Verdict::WA, *fault, std::move(played)};
  return judge::outcome_of(std::move(played), limits,
                           [&fault](std::string_view) -> const judge::Fault& { return fault; });
}

judge::Fault Jury::ruling_of(const run::Program& validator, const run::Result& result,
                             const Path& feedback, const TestData& test) const {
  if (result.exited_with(accepts)) return std::nullopt;
  if (!result.exited_with(rejects)) {
    package_.fail(test.file(".in"),
                  text::trimmed(fmt::format(
                      "the output validator {} {}, but must exit with 42 or 43\n{}", validator.name,
                      describe_ending(result, package_.metadata().validator_limits),
                      run::tail_of(result.errors))));
  }
  std::string message;
  for (const char* name : {"judgemessage.txt", "teammessage.txt"}) {
    if (fs::is_regular_file(feedback / name))
      message += run::tail_of(os::read_file(feedback / name));
  }
  if (message.empty()) message = run::tail_of(result.errors + result.output);
  return message.empty() ? "the output validator rejects the output"
                         : std::string(text::trimmed(message));
}

}  // namespace clove::package
