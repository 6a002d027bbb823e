#include "quick_start/starter.hpp"
#include "support/built.hpp"

namespace clove::test {
namespace {

class ForkServer : public Building {
 protected:
  [[nodiscard]] run::Program forking(std::string_view name) const {
    run::Program program = built(name);
    program.quick_start.resets = false;
    return program;
  }

  void expect_python_to_end_as_in_an_ordinary_start() const {
    write("a.py", "import io, sys\nprint(1)\nexec(input())");
    const run::Program program = built("a.py");
    quick_start::Starter starter;
    for (const char* last_words :
         {"sys.exit(0.0)", "sys.exit('')", "sys.exit(False)", "sys.exit(256)", "sys.exit(0j)",
          "sys.stdout.close()", "sys.stdout = io.StringIO()", "print(__builtins__.len('ab'))",
          "1 / 0"}) {
      const run::Result ordinary = run::Runner().run(program, {}, {last_words});
      const run::Result quick = starter.run(program, {}, last_words).value();
      EXPECT_TRUE(quick.exited_with(ordinary.code)) << last_words;
      EXPECT_EQ(quick.output, ordinary.output) << last_words;
    }
  }
};

TEST_F(ForkServer, EachCaseHasFreshGlobalsAndItsOwnInput) {
  write("a.cpp", R"(#include <iostream>
      int calls; int first = (std::cin >> first, first);
      int main() { std::cout << first + ++calls; })");
  write("a.py",
        "import sys\nsys.calls = getattr(sys, 'calls', 0) + 1\nout = open(1, 'w')\n"
        "if __name__ == '__main__':\n  print(int(input().split()[0]) + sys.calls, end='', "
        "file=out, flush=True)\n  "
        "exit()");
  for (const char* name : {"a.cpp", "a.py"}) {
    const run::Program program = forking(name);
    quick_start::Starter starter;
    for (int input = 100; input >= 0; input -= 25) {
      const std::optional<run::Result> result =
          starter.run(program, {}, fmt::format("{} 7 unread\n", input));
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
  const run::Program program = forking("a.c");
  quick_start::Starter starter;
  const auto ending = [&](const char* input) {
    return starter.run(program, {0.5, 64, 1}, input).value().ending;
  };
  for (int round = 0; round < 4; ++round) EXPECT_EQ(ending("."), run::Ending::exited);
  EXPECT_EQ(ending("t"), run::Ending::out_of_time);
  EXPECT_EQ(ending("o"), run::Ending::too_much_output);
  EXPECT_EQ(ending("m"), run::Ending::out_of_memory);
  EXPECT_FALSE(starter.run(program, {0.5, 64, 1}, "f"));
  for (int paused = 0; paused < 4; ++paused) EXPECT_FALSE(starter.run(program, {0.5, 64, 1}, "."));
  EXPECT_EQ(ending("."), run::Ending::exited);
}

TEST_F(ForkServer, PythonEndsAsInAnOrdinaryStart) {
  expect_python_to_end_as_in_an_ordinary_start();
}

TEST_F(ForkServer, SoDoesPyPy) {
  if (!building::tool_on_path("pypy3")) GTEST_SKIP() << "pypy3 is not installed";
  setenv("PYTHON", "pypy3", 1);
  expect_python_to_end_as_in_an_ordinary_start();
  unsetenv("PYTHON");
}

TEST_F(ForkServer, ASanitizedBuildHasOne) {
  write_c("a.c", "volatile char* volatile a = malloc(8); return a[getchar() - '0'] * 0;");
  const run::Program program = built("a.c", {.flags = {"-DMORE"}, .sanitize = true});
  quick_start::Starter starter;
  EXPECT_TRUE(contains(starter.run(program, {10}, "8").value().errors, "heap-buffer-overflow"));
  EXPECT_TRUE(starter.run(program, {10}, "7").value().exited_with(0));
}

TEST_F(ForkServer, AFailureThatOnlyItCausesIsNotReported) {
  write("one.shape", "n in 1..999");
  write_c("a.c", R"(char parent[99], us[999] = "", them[999] = "";
      sprintf(parent, "/proc/%d/exe", getppid());
      readlink(parent, them, 998); readlink("/proc/self/exe", us, 998);
      return strcmp(us, them) == 0;)");
  EXPECT_EQ(quick_start::Starter().run(forking("a.c"), {}, "").value().code, 1);
  EXPECT_TRUE(says(sh("clove stress one.shape a.c --cases 50"), 0, "no failing input in 50 cases"));
}

}  // namespace
}  // namespace clove::test
