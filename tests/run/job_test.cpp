// What a caller can ask of a run: named files, its own pipes and settings, and an early end.
#include <unistd.h>

#include <array>
#include <thread>

#include "quick_start/starter.hpp"
#include "run/process/process_tree.hpp"
#include "support/built.hpp"

namespace clove::test {
namespace {

using Job = Building;
using Names = std::vector<std::string>;

// Calls check(start) for an ordinary start, a fork and a reset.
template <class Check>
void for_each_start(run::Program program, const run::Limits& limits, Check check) {
  run::Runner runner;
  check([&](const char* input) { return runner.run(program, limits, {input}); });
  quick_start::Starter starter;
  for (const bool resets : {false, true}) {
    program.quick_start.resets = resets;
    check([&](const char* input) { return starter.run(program, limits, input).value(); });
  }
}

TEST_F(Job, NamedFilesWorkBesideTheStandardStreams) {
  write_c("a.c", R"(int how = getchar(); char line[99] = "";
      if (how == 's') printf("stdout");
      if (how == 'f') freopen("x.in", "r", stdin), freopen("x.out", "w", stdout),
        puts(fgets(line, 99, stdin));
      if (how == 'w') fputs("elsewhere", fopen("output.txt", "w"));
      if (how == 'o') { signal(SIGXFSZ, SIG_IGN); fprintf(fopen("x.out", "w"), "%2000000d", 1); })");
  run::Program program = built("a.c");
  program.input_file = "x.in";
  program.output_file = "x.out";
  for_each_start(program, {2, 512, 1}, [](auto start) {
    const auto outcome = [&start](const char* input) {
      const run::Result result = start(input);
      return std::pair(result.output, result.written_files);
    };
    EXPECT_EQ(outcome("file"), std::pair(std::string("file\n"), Names{"x.out"}));
    EXPECT_EQ(outcome("s"), std::pair(std::string("stdout"), Names{}));
    EXPECT_EQ(outcome("w"), std::pair(std::string(), Names{"output.txt"}));
    EXPECT_EQ(outcome("f"), std::pair(std::string("f\n"), Names{"x.out"}));
    EXPECT_EQ(start("o").ending, run::Ending::too_much_output);
  });
}

TEST_F(Job, AFileThatWasThereBeforeIsNotAWrittenOne) {
  write_script("touch", "touch new old");
  run::Runner runner;
  os::write_file(runner.work_folder() / "old", "");
  EXPECT_EQ(runner.run(built("touch"), {}).written_files, Names{"new"});
}

TEST_F(Job, ASharedOutputLimitCountsStreamsAndFilesTogether) {
  write_script("writer", "printf %400000s; printf %400000s >&2; printf %${1}s >file");
  const auto ending = [&](bool is_shared, const char* file_size) {
    const run::Limits limits{.output_mib = 1, .output_is_shared = is_shared};
    return run::Runner().run(built("writer"), limits, {.arguments = {file_size}}).ending;
  };
  EXPECT_EQ(ending(false, "400000"), run::Ending::exited);
  EXPECT_EQ(ending(true, "248576"), run::Ending::exited);
  EXPECT_EQ(ending(true, "248577"), run::Ending::too_much_output);
}

TEST_F(Job, ItsEnvironmentGoesBeforeTheProgramsAndOurs) {
  run::Program program = built("/usr/bin/printenv");
  program.environment = {"A=program", "B=program"};
  const run::Result result = run::Runner().run(
      program, {}, {.arguments = {"A", "B", "PATH"}, .environment = {"A=job", "PATH=job"}});
  EXPECT_EQ(result.output, "job\nprogram\njob\n");
}

TEST_F(Job, AClosedOutputIsSeenWhileTheProgramRuns) {
  write_script("closer", "exec >&-; exec sleep 600");
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  const os::Descriptor ours(ends[0]);
  std::atomic<bool> saw_the_end = false;
  const std::jthread reader([&] {
    char byte = 0;
    saw_the_end = ::read(ours.get(), &byte, 1) == 0;
  });
  const run::Result result = run::Runner().run(
      built("closer"), {10}, {.output_to = os::Descriptor(ends[1]), .cancelled = &saw_the_end});
  EXPECT_EQ(result.ending, run::Ending::signalled);
}

TEST_F(Job, AQuickStartCanBeCancelled) {
  write_c("a.c", "if (getchar() == 'l') for (;;);");
  const run::Program program = built("a.c");
  const std::atomic<bool> cancelled = true;
  quick_start::Starter starter;
  EXPECT_EQ(starter.run(program, {60}, "l", &cancelled).value().ending, run::Ending::signalled);
  EXPECT_TRUE(starter.run(program, {60}, ".").value().exited_with(0));
}

// On a busy machine, such a program must not be taken for one that sleeps.
TEST_F(Job, AProgramIsRunnableIfAnyOfItsThreadsIs) {
  write_c("a.c", "pthread_t thread; pthread_create(&thread, 0, work, 0); pthread_join(thread, 0);",
          "#include <pthread.h>\nvoid* work(void* p) { for (;;); }");
  const run::Program program = built("a.c");
  int idle_looks = 0;
  int looks = 0;
  const auto look = [&] {
    const run::Usage usage = run::usage_below(getpid(), 1);
    looks += usage.seconds > 0.02;
    idle_looks += usage.seconds > 0.02 && !usage.runnable;
    return true;
  };
  EXPECT_EQ(run::Runner().run(program, {0.1}, {.is_kept_waiting = look}).ending,
            run::Ending::out_of_time);
  EXPECT_GT(looks, 0);
  EXPECT_EQ(idle_looks, 0);
}

}  // namespace
}  // namespace clove::test
