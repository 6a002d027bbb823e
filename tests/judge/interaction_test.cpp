#include "support/judging.hpp"

namespace clove::test {
namespace {

// The interactor `ask` says a number, and wants it back.
class Interaction : public Judging {
 protected:
  Interaction() {
    write("tests/1.in", "7\n");
    must("rm tests/1.ans");
    write_script("ask", R"(read n <"$1"; echo $n; read reply; test "$reply" = $n && exit 0
        echo "wanted $n" >&2; exit 1)");
  }

  [[nodiscard]] std::string verdict_of(std::string_view solution) const {
    write_script("a", solution);
    return query("clove judge tests a --interactor ask", ".verdict");
  }
};

TEST_F(Interaction, AFailureShowsWhoSaidWhat) {
  write_script("a", "read n; echo $((n + 1))");
  const Result result = sh("clove judge tests a --interactor ask");
  EXPECT_TRUE(says(result, 1, "  interactor: 7\n  solution:   8\n"));
  EXPECT_TRUE(says(result, 1, "wanted 7"));
}

TEST_F(Interaction, WritingAfterTheInteractorHasAcceptedIsNoCrash) {
  EXPECT_EQ(verdict_of("read n; echo $n; cat; echo; seq 300000"), "AC");
}

TEST_F(Interaction, EachSideSeesTheOtherCloseItsOutput) {
  write_script("ask", R"sh(cat "$1"; exec >&-; test "$(cat)" = 7)sh");
  EXPECT_EQ(verdict_of("n=$(cat); echo $n"), "AC");
  write_script("ask", R"sh(test "$(cat)" = 7 && echo done)sh");
  EXPECT_EQ(verdict_of("echo 7; exec >&-; read last"), "AC");
}

TEST_F(Interaction, MuchTextPassesBothWays) {
  write_script("ask", "exec 3<&0; seq 600000 & test $(head -600000 <&3 | tail -1) = 600000");
  EXPECT_EQ(verdict_of("cat"), "AC");
}

// As on a busy machine, the dialogue lasts twice the wall limit, and the solution mostly sleeps.
TEST_F(Interaction, ADialogueThatGoesOnIsNoTimeOut) {
  write_c(
      "slow.c",
      R"(for (int i = 0; i < 200; ++i) { usleep(7000); puts("?"); fflush(stdout); getchar(); })");
  write_c("a.c", R"(while (getchar() == '?') { getchar(); puts(""); fflush(stdout); })");
  EXPECT_EQ(query("clove judge tests a.c --interactor slow.c --time-limit 0.1", ".verdict"), "AC");
}

TEST_F(Interaction, ABrokenInteractorIsNoVerdict) {
  write_script("a", "read n; read never");
  write_script("ask", "exit 3");
  EXPECT_TRUE(
      says(sh("clove judge tests a --interactor ask"), 2, "the interactor ask exited with code 3"));
  write_c("spins.c", "for (;;);");
  EXPECT_TRUE(says(sh("clove judge tests a --interactor spins.c --time-limit 0.05"), 2,
                   "the interactor spins.c"));
}

TEST_F(Interaction, ACheckerReadsTheInteractorsFile) {
  write("tests/1.ans", "7\n");
  write_script("ask", R"(read reply; echo $reply >"$2")");
  write_script("same", R"(cmp -s "$2" "$3")");
  write_script("a", "echo 8");
  EXPECT_TRUE(says(sh("clove judge tests a --interactor ask"), 0, "only a --checker"));
  EXPECT_EQ(query("clove judge tests a --interactor ask --checker same", ".verdict"), "WA");
  write_script("a", "echo 7");
  EXPECT_EQ(query("clove judge tests a --interactor ask --checker same", ".verdict"), "AC");
}

TEST_F(Interaction, StressAndShrinkNeedNoReference) {
  write("one.shape", "n in 1..1000");
  write_script("a", "read n; echo $((n % 64))");
  EXPECT_EQ(query("clove stress one.shape a --interactor ask", ".verdict, .input"), "WA64\n");
  EXPECT_EQ(query("echo 999 | clove shrink one.shape a - --interactor ask", ".input"), "64\n");
}

}  // namespace
}  // namespace clove::test
