// Faults are planted in a program, and each kind of start must end as an ordinary one does.
#include "choice/random.hpp"
#include "judge/case_runner.hpp"
#include "support/built.hpp"

namespace clove::test {
namespace {

class Agreement : public Building {
 protected:
  // What a verdict is made of. After a crash, the output does not count.
  static std::string seen_of(const run::Result& result) {
    return result.exited_with(0) ? "printed " + result.output : "failed";
  }

  // Gives the number of inputs on which an ordinary start fails.
  static int expect_agreement(const run::Program& program, const std::vector<std::string>& inputs) {
    run::Runner runner;
    int failures = 0;
    for (const std::string& input : inputs) {
      const std::string ordinary = seen_of(runner.run(program, {}, {input}));
      failures += ordinary == "failed";
      for (const bool resets : {program.quick_start.resets, false}) {
        run::Program served = program;
        served.quick_start.resets = resets;
        judge::ProgramRunner quick(served, runner);
        for (int round = 0; round < 2; ++round) {
          EXPECT_EQ(seen_of(quick.run({}, {input}, judge::Start::quick)), ordinary)
              << "on " << input << (resets ? ", by a reset" : ", by a fork");
        }
      }
    }
    return failures;
  }
};

TEST_F(Agreement, OnOverrunsOfEachKindOfMemory) {
  write_c("a.c", R"(char kind = getchar(); long past; scanf("%ld", &past);
      char local[64]; long size = kind == 'm' ? 400020 : 64;
      volatile char* volatile start = kind == 's' ? local : kind == 'g' ? global : malloc(size);
      for (long i = 0; i < size + past; ++i) start[i] = 1;
      printf("%d", ++calls);)",
          "char global[64]; int calls;");
  // Lengths that end near a page whose place is random would differ between ordinary starts too.
  choice::Random random(1);
  std::vector<std::string> inputs;
  for (const char kind : {'h', 'm', 's', 'g'}) {
    for (const std::int64_t least : {0, 20'000, 400'000, 4'000'000})
      inputs.push_back(fmt::format("{} {}", kind, least + random.uniform({0, least})));
  }
  inputs.insert(inputs.end(), {"h 8", "m 8", "m 1000"});
  EXPECT_GE(expect_agreement(built("a.c"), inputs), 9);
}

TEST_F(Agreement, OnOutputThatCLeavesUnflushed) {
  write_c("a.c", R"(int how = getchar(); fputs("1", how == 'o' ? fdopen(dup(1), "w") : stdout);
      if (how == '_') _exit(0);
      if (how == 'q') quick_exit(0);
      if (how == 'c') close(1);)");
  EXPECT_EQ(expect_agreement(built("a.c"), {"o", "_", "q", "c", "."}), 0);
}

TEST_F(Agreement, OnOutputThatPythonLeavesUnflushed) {
  write("a.py", "import gc, os, sys\ndef main(): pass\nexec(input())");
  const std::string unflushed = "out = open(1, 'w'); out.write('1')";
  EXPECT_EQ(expect_agreement(built("a.py"),
                             {unflushed, "gc.disable(); " + unflushed, unflushed + "; gc.freeze()",
                              "print(1, end=''); os._exit(0)",
                              "sys.calls = getattr(sys, 'calls', 0) + 1; print(sys.calls)"}),
            0);
}

TEST_F(Agreement, ALongInputOrASlowRunGetsAnOrdinaryStart) {
  write_c("a.c", R"(
      if (getchar() == 's') while (clock() < CLOCKS_PER_SEC / 20);
      printf("%s", fcntl(103, F_GETFD) >= 0 ? "reset" : "ordinary");)",
          "#include <fcntl.h>");
  const run::Program program = built("a.c");
  if (!program.quick_start.resets) GTEST_SKIP() << "only a reset shows itself to the program";
  run::Runner runner;
  judge::ProgramRunner quick(program, runner);
  const auto start_for = [&](const std::string& input) {
    return quick.run({.seconds = 0.2}, {input}, judge::Start::quick).output;
  };
  EXPECT_EQ(start_for("."), "reset");
  EXPECT_EQ(start_for(std::string(100'000, '.')), "ordinary");
  EXPECT_EQ(start_for("s"), "ordinary");
  EXPECT_EQ(start_for("."), "reset");
}

}  // namespace
}  // namespace clove::test
