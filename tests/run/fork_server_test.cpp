#include "run/builder.hpp"
#include "run/runner.hpp"
#include "support/judging.hpp"

namespace clove::test {
namespace {

class ForkServer : public Judging {
 protected:
  [[nodiscard]] run::Program built(std::string_view name) const {
    setenv("XDG_CACHE_HOME", CLOVE_BINARY_DIR "/tests/cache", 1);
    return run::build(path(name));
  }
};

TEST_F(ForkServer, EachCaseHasFreshGlobalsAndItsOwnInput) {
  write("a.cpp", R"(#include <iostream>
      int calls; int first = (std::cin >> first, first);
      int main() { std::cout << first + ++calls; })");
  write("a.py",
        "import sys\nsys.calls = getattr(sys, 'calls', 0) + 1\nout = open(1, 'w')\n"
        "if __name__ == '__main__':\n  out.write(str(int(input().split()[0]) + sys.calls))\n  "
        "exit()");
  for (const char* name : {"a.cpp", "a.py"}) {
    const run::Program program = built(name);
    run::Runner runner;
    for (int input = 100; input >= 0; input -= 25) {
      const std::optional<run::Result> result =
          runner.run_warm(program, {}, fmt::format("{} 7 unread\n", input));
      ASSERT_TRUE(result && result->exited_with(0)) << name;
      EXPECT_EQ(result->output, std::to_string(input + 1)) << name;
    }
  }
}

TEST_F(ForkServer, EachCaseHasItsOwnLimits) {
  write_c("a.c", R"(int c = getchar();
      if (c == 't') for (;;);
      if (c == 'o') for (;;) puts("1");
      if (c == 'm') for (;;) *(volatile char*)malloc(999) = 1;
      if (c == 'f' && !fork()) sleep(600);
      while (clock() < CLOCKS_PER_SEC / 6);)");
  const run::Program program = built("a.c");
  run::Runner runner;
  const auto ending = [&](const char* input) {
    return runner.run_warm(program, {0.5, 64, 1}, input).value().ending;
  };
  for (int round = 0; round < 4; ++round) EXPECT_EQ(ending("."), run::Ending::exited);
  EXPECT_EQ(ending("t"), run::Ending::out_of_time);
  EXPECT_EQ(ending("o"), run::Ending::too_much_output);
  EXPECT_EQ(ending("m"), run::Ending::out_of_memory);
  EXPECT_FALSE(runner.run_warm(program, {0.5, 64, 1}, "f"));
  EXPECT_EQ(ending("."), run::Ending::exited);
}

TEST_F(ForkServer, AFailureThatOnlyItCausesIsNotReported) {
  write("one.shape", "n in 1..9");
  write_c("a.c", R"(char parent[99], us[999] = "", them[999] = "";
      sprintf(parent, "/proc/%d/exe", getppid());
      readlink(parent, them, 998); readlink("/proc/self/exe", us, 998);
      return strcmp(us, them) == 0;)");
  EXPECT_EQ(run::Runner().run_warm(built("a.c"), {}, "").value().code, 1);
  EXPECT_TRUE(says(sh("clove stress one.shape a.c --cases 50"), 0, "no failing input in 50 cases"));
}

}  // namespace
}  // namespace clove::test
