#include "load/pairing.hpp"

#include <gtest/gtest.h>

#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::test {
namespace {

// Each test as "input>answer|another answer", then each stray after a "?".
std::string paired(std::string_view paths) {
  const load::Pairing pairing = load::pair_up(text::words_of(paths));
  std::vector<std::string> words;
  for (const auto& [input, answer, others] : pairing.tests) {
    words.push_back(fmt::format("{}>{}", input, answer));
    for (const std::string& other : others) words.back() += '|' + other;
  }
  for (const std::string& stray : pairing.strays) words.push_back('?' + stray);
  return fmt::format("{}", fmt::join(words, " "));
}

TEST(Pairing, OneRuleCoversTheUsualJudgesAndTools) {
  for (const std::string pair : {"1.in>1.ans",
                                 "a.in>a.out",
                                 "in2.txt>ans2.txt",
                                 "Input3.txt>Output3.txt",
                                 "01>01.a",
                                 "in/x.txt>out/x.txt",
                                 "in/a.txt>out/a.txt",
                                 "in/1.in>out/1.out",
                                 "input/input00.txt>output/output00.txt",
                                 "01/TASK.INP>01/TASK.OUT",
                                 "A_input0.txt>A_output0.txt",
                                 "in_1.txt>out_1.txt",
                                 "I.1>O.1",
                                 "grader.in.1>grader.expect.1",
                                 "kolo.in.1a>kolo.out.1a",
                                 "sampleInput1.txt>sampleOutput1.txt",
                                 "sample-1.in>sample-1.out",
                                 "1.in.txt>1.ans.txt",
                                 "in1>out1",
                                 "A.in1>A.ans1",
                                 "A.in_2b>A.out_2b",
                                 "task.i1>task.o1",
                                 "7.IN>7.ans",
                                 "t.dat>t.sol",
                                 "in.in>in.out",
                                 "out.in>out.out",
                                 "0-sum.in>0-sum.ok",
                                 "1.txt>1.ans",
                                 "тест1.in>тест1.out"}) {
    EXPECT_EQ(paired(text::replaced(pair, ">", " ") + " sol.cpp README.md notes.txt input.shape"),
              pair);
  }
}

TEST(Pairing, NearNamesStayApart) {
  EXPECT_EQ(paired("range.in in_range.in range.out in_range.out"),
            "in_range.in>in_range.out range.in>range.out");
  EXPECT_EQ(paired("A.in a.in a.ans A.ans"), "A.in>A.ans a.in>a.ans");
  EXPECT_EQ(paired("1.in 1.ans in1.txt out1.txt input1.txt output1.txt"),
            "1.in>1.ans in1.txt>out1.txt input1.txt>output1.txt");
  EXPECT_EQ(paired("10 10.a 2 2.a 02 02.a"), "02>02.a 2>2.a 10>10.a");
}

TEST(Pairing, HalvesAreKeptInSight) {
  EXPECT_EQ(paired("1.in 1.out 1.ans 2.ans in3.txt 04"), "1.in>1.ans|1.out 04> in3.txt> ?2.ans");
}

}  // namespace
}  // namespace clove::test
