#include "support/judging.hpp"

namespace clove::test {
namespace {

using Export = Judging;

// The limit is one that no right solution comes near. The slow one would only wait it out.
TEST_F(Export, EachPackageVerifies) {
  for (const char* arguments : {"booths p", "mountain p", "mountain p --package-version 2025-09",
                                "gratitude p --package-version 2025-09"}) {
    EXPECT_TRUE(says(sh(fmt::format("rm -rf p; clove export {}", arguments)), 0, "defeated by"));
    EXPECT_TRUE(says(sh("rm -rf p/submissions/time_limit_exceeded; clove verify p --time-limit 60"),
                     0, " ok, 0 failed, 0 skipped"))
        << arguments;
  }
}

TEST_F(Export, NeedsNoCompilerForABuiltInProblem) {
  must("clove export gratitude with");
  EXPECT_TRUE(says(sh("CXX=no-such-compiler clove export gratitude without"), 0, "not checked"));
  EXPECT_EQ(sh("diff -r with without"), prints(""));
}

TEST_F(Export, ItsProgramsBuildAwayFromCloveAndAgreeWithIt) {
  must(
      R"(clove export mountain first; mv first/*_validators/*/*.cpp .; mkdir feedback; echo 1 1 0 2 0 >in
          for p in validate check; do g++ -std=c++17 -Wall -Wextra -Werror $p.cpp -o $p; done)");
  EXPECT_EQ(sh("./validate", "1 1\n0 2 0\n").code, 42);
  EXPECT_TRUE(
      says(sh("./validate", "1 1\n0 2 0 \n"), 43, "input:2:6: expected the end of the line"));
  EXPECT_EQ(sh("./check in in feedback/", "0 1\r\n0").code, 42);
  EXPECT_EQ(sh("./check in in feedback/", "0 1x 0").code, 43);
  EXPECT_EQ(sh("./check in in feedback/", "0 2 0").code, 43);
  EXPECT_EQ(read("feedback/judgemessage.txt"), "the answer lowers 0 peaks, but must lower 1\n");
}

TEST_F(Export, HasTheJudgesSuiteInOrderAndTheLimitForEachConsumer) {
  must("clove export gratitude p");
  EXPECT_EQ(read("p/.timelimit"), "2\n");
  EXPECT_EQ(read("p/domjudge-problem.ini"), "timelimit='2'\n");
  EXPECT_TRUE(contains(read("p/problem_statement/problem.en.tex"), "$2 \\le N \\le 1000$"));
  EXPECT_EQ(read("p/problem_statement/problem.txt"),
            must("cat $SOURCE/src/builtin/gratitude/*.md"));
  const std::string verdicts = ".tests[].verdict";
  EXPECT_EQ(query("clove judge p p/submissions/wrong_answer/*", verdicts),
            query("clove judge gratitude p/submissions/wrong_answer/*", verdicts));
}

TEST_F(Export, GivesTheSameBytesEveryTime) {
  EXPECT_EQ(
      sh(R"(for n in a b; do TZ=$n-9 clove export mountain $n.zip; clove export mountain $n; done >/dev/null
                  clove export mountain k.kpp >log 2>&1
                  cmp a.zip b.zip && cmp a.zip k.kpp && diff -r a b && python3 -m zipfile -e a.zip c && diff -r a c)"),
      prints(""));
  EXPECT_TRUE(contains(read("log"), "would know this problem as kkpp"));
}

TEST_F(Export, ReplacesNothing) {
  write("old.zip", "mine");
  EXPECT_EQ(sh("clove export gratitude tests"),
            refuses("tests has files in it; nothing was written"));
  EXPECT_EQ(sh("clove export gratitude old.zip"), refuses("old.zip exists; nothing was written"));
  EXPECT_EQ(must("mkdir empty; cd empty; clove export gratitude . >/dev/null; ls -d clove* "
                 "problem.yaml 2>/dev/null || true"),
            "problem.yaml\n");
  for (const char* name : {"a", "a/", "a/.", "new/deep/", "link"}) {
    must(
        fmt::format("rm -rf a new; mkdir a; ln -sfn a link; CXX=none clove export gratitude {}; "
                    "test -f {}/problem.yaml",
                    name, name));
  }
}

TEST_F(Export, LeavesNothingAfterAFailedWrite) {
  for (const char* name : {"p", "p.zip"}) {
    EXPECT_TRUE(
        says(sh(fmt::format("ulimit -f 100; CXX=no-such-compiler clove export booths {}", name)), 2,
             "File too large"));
  }
  EXPECT_EQ(must("ls -A"), "tests\n");
}

}  // namespace
}  // namespace clove::test
