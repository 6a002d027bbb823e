// `clove run` passes input and output through as they come.
#include "support/judging.hpp"

namespace clove::test {
namespace {

using LiveRun = Judging;

TEST_F(LiveRun, AQuestionShowsBeforeItsAnswerIsGivenHoweverLateThatIs) {
  write_script("ask", "echo name?; read name; echo hello $name; read again || echo bye");
  EXPECT_EQ(must(R"(mkfifo to from; clove run ask --time-limit 0.1 <to >from & exec 3>to 4<from
      read -t 60 line <&4; echo $line; sleep 1; echo you >&3
      read -t 60 line <&4; echo $line; exec 3>&-; cat <&4; wait $!)"),
            "name?\nhello you\nbye\n");
}

TEST_F(LiveRun, OnATerminalAQuestionNeedsNoFlush) {
  write_c("a.c", R"(int n; printf("n?\33"); while (scanf("%d", &n) == 1) printf("=%d\n", 2 * n);
      printf("end");)");
  write("person.py", R"(import os, pty
child, terminal = pty.fork()
if child == 0:
    os.execlp("clove", "clove", "run", "a.c")
screen = b""
for shown, typed in (b"n?\\x1b", b"21\n"), (b"=42", b"\4"), (b"end\r\n0.", b""), (b"MiB", b""):
    while shown not in screen:
        screen += os.read(terminal, 999)
    os.write(terminal, typed)
print(os.wait()[1]))");
  EXPECT_EQ(must("timeout 60 python3 person.py"), "0\n");
}

TEST_F(LiveRun, EndlessInputTakesLittleMemory) {
  write_script("count", "head -c 300000000 | wc -c");
#ifdef CLOVE_SANITIZED  // which reserves terabytes
  const std::string limit;
#else
  const std::string limit = "ulimit -d 200000; ";
#endif
  EXPECT_EQ(sh(limit + "yes 3 | clove run count --time-limit 60").out, "300000000\n");
}

TEST_F(LiveRun, InputThatIsAllThereCanBeMapped) {
  write_c("a.c", R"(printf("%ld", lseek(0, 0, SEEK_END));)");
  EXPECT_EQ(must("clove run a.c tests/1.in; clove run a.c <tests/1.in"), "44");
  EXPECT_EQ(must("exec 3< <(echo 1 2); wait $!; clove run a.c <&3"), "4");
}

TEST_F(LiveRun, TheLimitsStillHold) {
  EXPECT_TRUE(says(sh("clove run /usr/bin/yes --output-limit 1 | wc -c"), 1, "1048576\nOLE"));
  write_script("sleeper", "sleep 600");
  EXPECT_TRUE(says(sh("yes | clove run sleeper --time-limit 0.1"), 1, "ran out of wall time"));
  write_script("greedy", "echo MemoryError >&2; exit 1");
  EXPECT_TRUE(says(sh("clove run greedy"), 1, "MLE"));
  EXPECT_EQ(sh("clove run /usr/bin/yes | head -1"), (Result{2, "y\n", ""}));
}

TEST_F(LiveRun, AFailureToStartEndsIt) {
  EXPECT_TRUE(says(sh("TMPDIR=$PWD/none timeout 60 clove run /usr/bin/true"), 2, "make a folder"));
}

TEST_F(LiveRun, ACharacterMayComeInTwoPieces) {
  write_script("halves", R"(printf '\303' >&2; sleep 0.1; printf '\251\303' >&2)");
  EXPECT_TRUE(sh("clove run halves").err.starts_with("é\\xc3\n"));
}

TEST_F(LiveRun, TheOutputFileIsShown) {
  write_script("copy", "echo chatter; cat x.in >x.out");
  EXPECT_EQ(must("clove run copy tests/1.in --input-file x.in --output-file x.out"), "1 2\n");
  EXPECT_TRUE(says(sh("clove run copy --input-file x.in"), 0, "wrote x.out; to see it, use"));
}

}  // namespace
}  // namespace clove::test
