// The released commands and options for a problem of one's own, and for a class.
#include <fmt/format.h>

#include <string>

#include "release/released_commands.hpp"

namespace clove::test {
namespace {

TEST_F(ReleasedCommands, ReceiveMakesAFolderOfAPost) {
  write("post", R"({"name": "B. Two Words", "url": "https://example.org/b", "timeLimit": 1000,
                    "memoryLimit": 64, "tests": [{"input": "1 2\n", "output": "3\n"}]})");
  EXPECT_EQ(must(R"sh(touch log; clove receive round --once --port 0 2>log &
    until port=$(grep -oP '127.0.0.1:\K\d+' log); do kill -0 $!; sleep 0.02; done
    exec 3<>/dev/tcp/127.0.0.1/$port
    printf 'POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n' $(wc -c <post) >&3
    cat post >&3; wait $!)sh"),
            "round/b-two-words\n");
  EXPECT_EQ(must("cd round/b-two-words; cat 1.in 1.ans"), "1 2\n3\n");
  EXPECT_TRUE(exits(0, "clove judge round/b-two-words ./sum --time-limit 9"));
}

TEST_F(ReleasedCommands, GuessTakesFilesFoldersZipsAndStandardInput) {
  must("python3 -m zipfile -c tests.zip tests");
  for (const char* samples : {"tests/1.in pair.in", "tests", "tests.zip", "- <tests/1.in"}) {
    must(fmt::format("clove guess {} >guessed.shape", samples));
    EXPECT_TRUE(exits(0, "clove validate guessed.shape tests/1.in"));
    EXPECT_TRUE(exits(1, "clove validate guessed.shape booths.in"));
  }
}

TEST_F(ReleasedCommands, TestsArePairedByTheirNames) {
  const auto write_pair = [this](const std::string& input, const std::string& answer) {
    write("tests/" + input, "2 3\n");
    write("tests/" + answer, "5\n");
  };
  write_pair("2.in", "2.out");
  write_pair("in2.txt", "ans2.txt");
  write_pair("Input3.txt", "Output3.txt");
  write_pair("A_input0.txt", "A_output0.txt");
  write_pair("in/x.txt", "out/x.txt");
  write_pair("04/TASK.INP", "04/TASK.OUT");
  write_pair("05", "05.a");
  must("python3 -m zipfile -c tests.zip tests");
  for (const char* tests : {"tests", "tests.zip"})
    expect_json(fmt::format("clove judge {} ./sum --json", tests), 0, {".tests | length == 8"});
  write("tests/9.in", "1 1\n");
  EXPECT_TRUE(gives_up("clove judge tests ./sum"));
}

TEST_F(ReleasedCommands, IgnoreCase) {
  write_test("1", "1 2\n", "YES\n");
  write_script("sum", "echo YES");
  write_script("mixed", "echo Yes");
  expect_verdict("./mixed", "WA");
  expect_verdict("./mixed --ignore-case", "AC");
}

TEST_F(ReleasedCommands, NamedFiles) {
  write_script("files", "read a b <sum.in; echo $((a + b)) >sum.out");
  const std::string solution = "./files --input-file sum.in --output-file sum.out";
  EXPECT_EQ(must("clove run " + solution + " <pair.in"), "1600\n");
  expect_verdict(solution, "AC");
}

TEST_F(ReleasedCommands, InteractorsAreCalledAsInTestlib) {
  write_script("ask", R"(read a b <"$1"; echo $a $b; read reply; test "$reply" = $((a + b)))");
  expect_verdict("./sum --interactor ./ask", "AC");
  expect_verdict("./zero --interactor ./ask", "WA");
  EXPECT_TRUE(exits(2, "clove judge tests ./sum --interactor ./crash"));
}

TEST_F(ReleasedCommands, AValidatorAcceptsWithZeroOr42) {
  write("few.shape", "a in 1..3, b in 1..1\n");
  write_script("valid", "read a b; case $a in 1) exit 1 ;; 2) exit 0 ;; *) exit 42 ;; esac");
  const std::string validate = "clove validate few.shape --validator ./valid";
  EXPECT_TRUE(exits(1, validate, "1 1\n"));
  EXPECT_TRUE(exits(0, validate, "2 1\n"));
  EXPECT_TRUE(exits(0, validate, "3 1\n"));
  EXPECT_TRUE(exits(0, "clove gen few.shape --validator ./valid | grep '^[23] 1$'"));
  expect_json("clove stress few.shape ./zero --reference ./sum --validator ./valid --json", 1,
              {R"(.input == "2 1\n")"});
}

TEST_F(ReleasedCommands, StressSizeAndNoCauses) {
  write("list.shape", "n in 1..500\na[n] in 1..9\n");
  write_script("short", "read n; test $n -lt 500");
  EXPECT_TRUE(exits(0, "clove stress list.shape ./short --size small --cases 5"));
  EXPECT_TRUE(exits(1, "clove stress list.shape ./crash --size max --cases 5"));
  write("raises.py", "raise ValueError\n");
  const std::string shrink = "clove shrink pair.shape raises.py tests/1.in --json";
  expect_json(shrink, 1, {R"(.causes | map([.kind, .line]) == [["exception", 1]])"});
  expect_json(shrink + " --no-causes", 1, {".causes == []"});
}

TEST_F(ReleasedCommands, GradeGivesARowEachAndExitsWithZero) {
  write("ann/src/a.py", "print(sum(map(int, input().split())))\n");
  write("bob/sorry.txt", "");
  must("python3 -m zipfile -c cat.zip ann");
  const std::string grade = "clove grade tests ann bob cat.zip zero --jobs 2 ";
  EXPECT_EQ(must(grade + "--format csv | sed -n 1p | cut -d, -f1-8"),
            "name,verdict,passed,tests,score,seconds,failed_test,message\n");
  EXPECT_EQ(must(grade + "--format csv | sed 1d | cut -d, -f1-4,7"),
            "ann,AC,1,1,\nbob,,0,1,\ncat.zip,AC,1,1,\nzero,WA,0,1,1\n");
  expect_json(grade + "--format json", 0,
              {R"(.submissions | map(.verdict) == ["AC", null, "AC", "WA"])"});
  EXPECT_TRUE(says(sh(grade + "--format text"), 0, "cat.zip"));
}

TEST_F(ReleasedCommands, AFolderIsShownVerifiedAndExported) {
  write("tests/input.shape", "a in 1..2, b in 1..2\n");
  write("tests/statement.md", "# Sum\n\nAdd two numbers.\n");
  write("tests/right/sum.py", "print(sum(map(int, input().split())))\n");
  write("tests/wrong/three.py", "print(3)\n");
  EXPECT_TRUE(says(sh("clove show tests"), 0, "Add two numbers."));
  EXPECT_TRUE(exits(0, "clove verify tests --seconds 60 --jobs 2"));
  EXPECT_TRUE(exits(0, "clove export tests sum.kpp --cases 9 --jobs 2 --time-limit 9"));
  EXPECT_TRUE(exits(0, "clove judge sum.kpp ./sum"));
  EXPECT_TRUE(exits(1, "clove judge sum.kpp tests/wrong/three.py"));
  must("cp tests/right/sum.py tests/wrong/survives.py");
  EXPECT_TRUE(exits(1, "clove export tests other --cases 9"));
  EXPECT_TRUE(exits(1, "test -e other"));
}

}  // namespace
}  // namespace clove::test
