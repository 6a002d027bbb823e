// Running the cases of a C or C++ program in one process. Each program first shows some of its
// state and then spoils it, and must show the same as in an ordinary start every time.
#include <unistd.h>

#include "quick_start/starter.hpp"
#include "run/process/process_tree.hpp"
#include "support/built.hpp"

#ifdef __x86_64__

namespace clove::test {
namespace {

class Reset : public Building {
 protected:
  // The program says on stderr whether it has the descriptor that only a resetting server keeps.
  [[nodiscard]] run::Program c_program(std::string_view body, std::string_view above = "") const {
    write_c("a.c", fmt::format(R"(if (fcntl(103, F_GETFD) >= 0) write(2, "reset", 5); {})", body),
            fmt::format("#include <fcntl.h>\n#include <sys/mman.h>\n{}", above));
    return built("a.c");
  }

  static void expect_fresh_each_time(const run::Program& program, std::string_view expected) {
    const char* const input = "12 34 unread";
    EXPECT_EQ(run::Runner().run(program, {}, {input}).output, expected);
    quick_start::Starter starter;
    for (int round = 0; round < 4; ++round) {
      const run::Result result = starter.run(program, {}, input).value();
      EXPECT_EQ(result.output, expected) << "round " << round;
      EXPECT_EQ(result.errors, "reset") << "round " << round;
    }
  }
};

TEST_F(Reset, GlobalsStaticsAndThreadLocalsStartAfresh) {
  expect_fresh_each_time(
      c_program(R"(static int calls = 5; printf("%d %d %d %d %d", zero++, seven++, calls++, own++,
                                                 own_zero[99999]++);)",
                "int zero, seven = 7; __thread int own = 3, own_zero[100000];"),
      "0 7 5 3 0");
}

TEST_F(Reset, LargeArraysStartAfreshWhereverACaseTouchesThem) {
  const run::Program program =
      c_program(R"(int at; scanf("%d", &at); printf("%d %d", zeros[at * 100]++, filled[at]++);)",
                "char zeros[400 << 20]; char filled[4 << 20] = {9, [2000000] = 9, [4194303] = 9};");
  quick_start::Starter starter;
  for (const char* at : {"0", "2000000", "2000000", "0", "4194303", "4194303"}) {
    const run::Result result = starter.run(program, {}, at).value();
    EXPECT_EQ(result.output + result.errors, "0 9reset") << at;
#ifndef CLOVE_SANITIZED  // which makes the supervisor large, and its children start from its peak
    EXPECT_LT(result.memory_kib, 16 << 10) << "the untouched part was touched";
#endif
  }
}

TEST_F(Reset, TheHeapStartsAfresh) {
  expect_fresh_each_time(c_program(R"(char* end = sbrk(0); int dirty = 0;
      for (int i = 0; i < 50; ++i) { volatile char* block = malloc(20000);
        dirty += block[9999]; block[9999] = 1; }
      printf("%d %d", dirty, (char*)sbrk(0) - end < 1200000 && (char*)sbrk(0) - end > 800000);)"),
                         "0 1");
}

TEST_F(Reset, TheStackStartsAfresh) {
  expect_fresh_each_time(c_program(R"(printf("%d", spoil());)", R"(
      __attribute__((noinline)) int spoil() { volatile char deep[4 << 20]; int dirty = 0;
        for (int i = 0; i < (4 << 20) - 50000; i += 999) dirty += deep[i], deep[i] = 1;
        return dirty; })"),
                         "0");
}

TEST_F(Reset, AnUninitialisedLocalHoldsWhatItWouldInAnOrdinaryStart) {
  write_c("a.c", R"(volatile long junk[20000];
      for (int i = 0; i < 20000; ++i) putchar(junk[i] ? '#' : '.'), junk[i] = 1;)");
  run::Program program = built("a.c");
  const std::string ordinary = run::Runner().run(program, {}).output;
  EXPECT_GT(ordinary.find('#'), 18000U) << "the depths of the stack are not clean";
  for (const bool resets : {true, false}) {
    program.quick_start.resets = resets;
    quick_start::Starter starter;
    for (int round = 0; round < 3; ++round)
      EXPECT_TRUE(starter.run(program, {}, "").value().output == ordinary) << resets;
  }
}

// The server chooses again and again which pages to copy and which to drop.
TEST_F(Reset, MemoryStartsAfreshWhateverEarlierCasesTouched) {
  const run::Program program = c_program(R"(int from, step, count, dirty = 0;
      scanf("%d %d %d", &from, &step, &count);
      for (int i = 0; i < count; ++i) dirty += pages[from + i * step][i % 4096]++;
      printf("%d", dirty);)",
                                         "volatile char pages[60000][4096];");
  quick_start::Starter starter;
  for (unsigned round = 0; round < 520; ++round) {
    const int count = round % 128 == 0 ? std::array{9, 900, 5000, 0, 99}.at(round / 128) : 30;
    const std::string input = fmt::format("{} {} {}", round % 3, 1 + round % 7, count);
    const run::Result result = starter.run(program, {}, input).value();
    ASSERT_EQ(result.output + result.errors, "0reset") << round;
  }
}

TEST_F(Reset, FastReadersSeeOnlyTheirOwnInput) {
  const run::Program program =
      c_program(R"(static char all[1 << 25]; fread(all, 1, sizeof all, stdin);
      char* mapped = mmap(0, lseek(0, 0, SEEK_END), PROT_READ | PROT_WRITE, MAP_PRIVATE, 0, 0);
      printf("%s %s", all, mapped); mapped[0] = '!';)");
  quick_start::Starter starter;
  for (const char* input : {"a long one", "short", "the longest of all"}) {
    const run::Result result = starter.run(program, {}, input).value();
    EXPECT_EQ(result.output + result.errors, fmt::format("{0} {0}reset", input));
  }
}

TEST_F(Reset, MappedMemoryIsGivenBack) {
  const run::Program program = c_program(R"(
      char* volatile grown = realloc(malloc(1 << 20), 64 << 20);
      char* volatile mapped = mmap(0, 1 << 20, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
      long pages; fscanf(fopen("/proc/self/statm", "r"), "%ld", &pages); printf("%ld", pages);)");
  quick_start::Starter starter;
  const std::string first = starter.run(program, {}, "").value().output;
  for (int round = 0; round < 3; ++round) {
    const run::Result result = starter.run(program, {}, "").value();
    EXPECT_EQ(result.output + result.errors, first + "reset");
  }
}

TEST_F(Reset, RandRoundingAndTheEnvironmentStartAfresh) {
  expect_fresh_each_time(c_program(R"(volatile double half = 0.5;
      printf("%d %g %d %d", rand(), rint(half), !getenv("SPOILT"), !getenv("CLOVE_SERVER"));
      fesetround(FE_UPWARD); setenv("SPOILT", "1", 1);)",
                                   "#include <fenv.h>\n#include <math.h>"),
                         "1804289383 0 1 1");
}

TEST_F(Reset, StreamsAndInitialisersStartAfresh) {
  write("a.cpp", R"(#include <fcntl.h>
      #include <iostream>
      int first = (std::cin >> first, first);
      struct Last { ~Last() { std::cout << "!" << std::endl; } } last;
      int main() {
        if (fcntl(103, F_GETFD) >= 0) std::cerr << "reset";
        std::ios::sync_with_stdio(false);
        int second = 0, none = 0;
        std::cin >> second >> none;
        try { throw 1; } catch (int) { std::cout << first + second << std::hex << 255; }
      })");
  expect_fresh_each_time(built("a.cpp"), "46ff!\n");
}

TEST_F(Reset, DescriptorsAndFilesStartAfresh) {
  expect_fresh_each_time(c_program(R"(int a; scanf("%d", &a);
      printf("%d %d ", a, access("litter", F_OK));
      printf("%d", open("litter", O_CREAT | O_WRONLY, 0600));
      freopen("out", "w", stdout); fclose(stdin); close(2);)"),
                         "12 -1 3");
}

TEST_F(Reset, EachWayToExitEndsTheCaseAsItWouldTheProcess) {
  const run::Program program =
      c_program(R"(int how = getchar(); printf("buffered"); atexit(farewell);
      if (how == '_') _exit(3);
      if (how == 'e') exit(256 + 4);)",
                R"(void farewell(void) { printf("bye"); })");
  quick_start::Starter starter;
  for (const char* how : {"_", "r", "e", "_"}) {
    const run::Result quick = starter.run(program, {}, how).value();
    const run::Result ordinary = run::Runner().run(program, {}, {how});
    EXPECT_TRUE(quick.exited_with(ordinary.code)) << how;
    EXPECT_EQ(quick.output + quick.errors, ordinary.output + "reset") << how;
  }
}

TEST_F(Reset, TimeCountsFromTheStartOfTheCase) {
  const run::Program program = c_program(
      R"(printf("%d", clock() < CLOCKS_PER_SEC / 10); while (clock() < CLOCKS_PER_SEC / 8);)");
  quick_start::Starter starter;
  for (int round = 0; round < 4; ++round) {
    const run::Result result = starter.run(program, {0.24}, "").value();
    EXPECT_TRUE(result.exited_with(0));
    EXPECT_EQ(result.output + result.errors, "1reset");
    EXPECT_GT(result.seconds, 0.12);
  }
}

TEST_F(Reset, WhatCannotBeUndoneGoesBackToForks) {
  const run::Program program = c_program(
      R"(int how = getchar(); pthread_t thread; printf("once ");
      fflush(stdout);
      if (how == 't') pthread_create(&thread, 0, work, 0), pthread_join(thread, 0);
      if (how == 'p') system("true");
      if (how == 's') signal(SIGINT, SIG_IGN);
      if (how == 'r') setrlimit(RLIMIT_STACK, &(struct rlimit){1 << 20, 1 << 20});
      if (how == 'd') chdir("/");
      if (how == 'f') for (int i = 0; i < 200; ++i) open("/dev/null", O_RDONLY);
      if (how == 'm') for (int i = 0; i < 300; ++i) *(volatile char*)malloc(200000) = 1;
      if (how == 'a') abort();
      if (how == 'c') *(volatile int*)0 = 1;)",
      "#include <pthread.h>\n#include <sys/resource.h>\nvoid* work(void* p) { return p; }");
  for (const char* how : {"t", "p", "s", "r", "d", "f", "m", "a", "c"}) {
    quick_start::Starter starter;
    const run::Result ordinary = run::Runner().run(program, {}, {how});
    EXPECT_EQ(starter.run(program, {}, ".").value().errors, "reset") << how;
    const run::Result quick = starter.run(program, {}, how).value();
    EXPECT_EQ(quick.output + quick.errors, "once ") << how;
    EXPECT_EQ(std::pair(quick.ending, quick.code), std::pair(ordinary.ending, ordinary.code))
        << how;
    EXPECT_EQ(starter.run(program, {}, ".").value().errors, "") << how;
    for (int round = 0; round < 9; ++round) starter.run(program, {}, ".");
    EXPECT_EQ(starter.run(program, {}, ".").value().errors, "reset") << how;
  }
}

TEST_F(Reset, PassingALimitGoesBackToForks) {
  const run::Program program = c_program(R"(int how = getchar();
      if (how == 't') for (;;);
      if (how == 'o') for (;;) puts("1");
      if (how == 'm') for (int i = 0; i < 200 << 20; i += 4096) large[i] = 1;)",
                                         "volatile char large[200 << 20];");
  const run::Limits limits{0.5, 150, 1};
  for (const auto& [how, ending] :
       {std::pair("t", run::Ending::out_of_time), std::pair("o", run::Ending::too_much_output),
        std::pair("m", run::Ending::out_of_memory)}) {
    quick_start::Starter starter;
    EXPECT_EQ(starter.run(program, limits, how).value().ending, ending) << how;
    const run::Result next = starter.run(program, limits, ".").value();
    EXPECT_TRUE(next.exited_with(0) && next.errors.empty()) << how;
  }
}

TEST_F(Reset, ManyCasesLeaveNothingBehind) {
  const run::Program program = c_program(R"(*(volatile char*)malloc(1 << 20) = 1;
      *(volatile char*)malloc(99999) = 1; open("/dev/null", O_RDONLY);
      if (getchar() == '?') printf("%d", open("/dev/null", O_RDONLY));)");
  quick_start::Starter starter;
  const auto state = [&] {
    const run::Result result = starter.run(program, {}, "?").value();
    return std::tuple(result.output + result.errors, run::names_in("/proc/self/fd").size(),
                      run::children_of(getpid()).size());
  };
  const auto before = state();
  const std::int64_t kib_before = starter.run(program, {}, "").value().memory_kib;
  for (int round = 0; round < 5000; ++round) starter.run(program, {}, "");
  EXPECT_EQ(state(), before);
  EXPECT_LT(starter.run(program, {}, "").value().memory_kib, kib_before + 2048);
}

}  // namespace
}  // namespace clove::test

#endif
