// grade --search: the wrong programs that the tests let through.
#include "support/judging.hpp"

namespace clove::test {
namespace {

// The tests of "print the larger of two numbers" have only 1 2.
class ClassSearch : public Judging {
 protected:
  ClassSearch() {
    write_test("1", "1 2\n", "2\n");
    write("tests/input.shape", "a in 1..30, b in 1..30\n");
    write_larger("tests/brute.c", "a > b ? a : b");
    write_larger("in/right.c", "a < b ? b : a");
    write_larger("in/second.c", "b");
    write_larger("in/also_second.c", "a > b ? a - 1 : b");
    write_larger("in/large.c", "a == 23 && b == 24 ? 0 : a > b ? a : b");
    write_larger("in/first.c", "a");
  }

  void write_larger(const char* name, const char* value) const {
    write_c(name, fmt::format(R"(int a, b; scanf("%d %d", &a, &b); printf("%d\n", {});)", value));
  }
};

TEST_F(ClassSearch, GivesTheFewestInputsThatDefeatAllWhoPassedAndKeepsThem) {
  must("clove grade tests in/* --search --cases 1000 --keep --feedback pages --json >found");
  EXPECT_EQ(must("jq -c '[.submissions[].verdict], (.counterexamples[] | [.input, .expected, "
                 ".defeats])' found"),
            R"(["AC","WA","AC","AC","AC"]
["2 1\n","2\n",["in/also_second.c","in/second.c"]]
["23 24\n","24\n",["in/large.c"]]
)");
  EXPECT_TRUE(contains(read("pages/large.c.txt"), "A small input on which it fails\n  23 24\n"));
  EXPECT_EQ(must("cat tests/kept-*"), "2\n2 1\n24\n23 24\n");
}

TEST_F(ClassSearch, UnderAGuessSaysSoAndKeepsNothing) {
  must("rm tests/input.shape");
  const std::string command = "clove grade tests in/second.c --search --cases 300";
  const Result result = sh(command);
  EXPECT_TRUE(says(result, 0, "doubt: "));
  EXPECT_TRUE(says(result, 0, "1 of 1 submission accepted"));
  EXPECT_TRUE(says(result, 0, "there is no validator"));
  EXPECT_TRUE(says(sh(command + " --keep"), 2, "may not be valid"));
  EXPECT_TRUE(says(sh("rm tests/brute.c; " + command), 2, "needs a right solution"));
}

}  // namespace
}  // namespace clove::test
