#include "cli/command.hpp"
#include "support/shell.hpp"

namespace clove::test {
namespace {

using Commands = Shell;

TEST_F(Commands, EachHasHelpWithExamples) {
  const std::string overview = must("clove --help");
  for (const cli::Command* command : cli::all_commands()) {
    EXPECT_TRUE(contains(overview, command->summary));
    EXPECT_TRUE(says(sh(fmt::format("clove {} --help", command->name)), 0, "Examples:\n  "));
  }
  EXPECT_EQ(sh("clove --version"), prints("clove " CLOVE_VERSION "\n"));
  EXPECT_EQ(sh("clove"), (Result{2, "", overview}));
}

TEST_F(Commands, SuggestTheNameThatWasMeant) {
  EXPECT_EQ(sh("clove slove booths"),
            refuses("unknown command \"slove\"; did you mean \"solve\"?"));
  EXPECT_EQ(sh("clove solve Booth"),
            refuses("unknown problem \"Booth\"; did you mean \"booths\"?"));
  EXPECT_EQ(sh("clove solve x"),
            refuses("unknown problem \"x\": expected booths, mountain or gratitude"));
  EXPECT_EQ(sh("clove gen booths --sede 3"),
            refuses("unknown option \"--sede\"; did you mean \"--seed\"?"));
  EXPECT_EQ(sh("clove gen booths --size big"),
            refuses("--size: expected small or max, found \"big\""));
  EXPECT_TRUE(says(sh("clove gen booths --seed -1"), 2, "--seed: expected an integer from 0 to"));
  EXPECT_EQ(sh("clove solve"), refuses("PROBLEM is required; see `clove solve --help`"));
}

TEST_F(Commands, CompletionAndTheManualFollowTheDefinitions) {
  const auto offered = [this](const std::string& words) {
    return must(
        fmt::format("set +e; touch mine.cpp; source <(clove docs bash); COMP_WORDS=(clove {}); "
                    "COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _clove; echo -n ${{COMPREPLY[@]}}",
                    words));
  };
  EXPECT_EQ(offered("sh"), "show shrink");
  EXPECT_EQ(offered("solve m"), "mountain");
  EXPECT_EQ(offered("stress --seed 1 --json booths m"), "mine.cpp");
  EXPECT_EQ(offered("stress --se"), "--seed --seconds");
  EXPECT_EQ(offered("gen booths --size ''"), "small max");
  EXPECT_EQ(sh("clove docs zsh | zsh -n"), prints(""));
  EXPECT_EQ(sh("clove docs man | groff -man -ww -z"), prints(""));
  EXPECT_TRUE(contains(must("clove docs man | groff -man -Tascii -P-cbou"),
                       "clove allocate TABLE --slots H"));
}

TEST_F(Commands, ListAndShow) {
  EXPECT_EQ(must("clove list | cut -d' ' -f1"), "booths\nmountain\ngratitude\n");
  EXPECT_TRUE(contains(must("clove show gratitude"), "inferred"));
}

TEST_F(Commands, GenReachesTheLongestLists) {
  EXPECT_EQ(
      must(
          "for p in booths mountain gratitude; do clove gen $p --size max | tail -1 | wc -w; done"),
      "100000\n201\n1000\n");
}

TEST_F(Commands, ValidateNamesWhatDiffersFromTheLayout) {
  EXPECT_EQ(sh("clove validate booths", "2 7\n2 1\n"), prints("valid\n"));
  const std::vector<std::array<std::string, 2>> cases{
      {"2 7\r\n2 1\r\n",
       "1:4: expected the end of the line, found a carriage return (a Windows or old Mac line "
       "ending)"},
      {"2 7\n2 1", "2:4: expected the end of the line, found the end of the input"},
      {"2 7\n2 1 \n", "2:4: expected the end of the line, found a space"},
      {"2 7\n2 1 3\n", "2:4: expected the end of the line, found a space and \"3\""},
      {"2 7\n2 1\n\n", "3:1: expected the end of the input, found an empty line"},
      {"2 7\n2\n1\n",
       "2:2: contribution 2 of 2: expected a space and an integer, found the end of the line"},
      {"2\t7\n2 1\n", "1:2: the number of slots: expected a space and an integer, found a tab"},
      {"2  7\n2 1\n", "1:3: the number of slots: expected an integer, found a space and \"7\""},
      {"\uFEFF2 7\n2 1\n",
       "1:1: the number of clubs: expected an integer, found a byte order mark"},
      {"2 07\n2 1\n", "1:3: the number of slots: expected no \"+\" or leading zero, found \"07\""},
      {"1 7\n1000000001\n",
       "2:1: contribution 1 of 1: expected 1 to 1000000000, found 1000000001"}};
  for (const auto& [input, message] : cases) {
    EXPECT_EQ(sh("clove validate booths", input),
              rejects(fmt::format("not valid: stdin:{}\n", message)));
  }
  EXPECT_TRUE(says(sh("clove validate mountain", "1 1\n0 1 0\n"), 1, "no answer exists"));
  EXPECT_EQ(sh("clove validate booths none").code, 2);
}

TEST_F(Commands, CheckSpeaksInTheProblemsWords) {
  write("mountain", "3 1\n0 5 1 4 3 9 0\n");
  write("booths", "2 4\n1 2\n");
  write("gratitude", "2 1\n1\n");
  EXPECT_EQ(sh("clove check mountain mountain -", "0 4 1 4 3 9 0"), prints("accepted\n"));
  EXPECT_EQ(sh("clove check mountain mountain -", "0 5 1 4\r\n3 8 0\r\n"), prints("accepted\n"));
  const std::vector<std::array<std::string, 3>> cases{
      {"mountain", "0 5 1 3 3 9 0", "peak 2 is level with its right neighbour"},
      {"mountain", "0 4 1 4 3 8 0", "the answer lowers 2 peaks, but must lower 1"},
      {"mountain", "0 3 1 4 3 9 0", "peak 1 must be 5 or 4, but is 3"},
      {"mountain", "0 5 0 4 3 9 0", "position 3 is no peak and must stay at 1, but is 0"},
      {"mountain", "0 4x", "stdin:1:3: height 2 of 7: expected an integer, found \"4x\""},
      {"booths", "2 2", "club 1 is given 2 slots, but wins 1"},
      {"booths", "1 3 0", "stdin:1:5: expected the end of the input, found \"0\""},
      {"gratitude", "0 2", "person 2 gets 1 message, not 2"}};
  for (const auto& [problem, output, message] : cases) {
    EXPECT_EQ(sh(fmt::format("clove check {} {} -", problem, problem), output),
              rejects(fmt::format("wrong answer: {}\n", message)));
  }
  EXPECT_TRUE(
      says(sh("clove check booths - booths", "2 4 1 x"), 2, "stdin:1:7: contribution 2 of 2"));
  EXPECT_EQ(sh("clove check booths booths none").code, 2);
}

}  // namespace
}  // namespace clove::test
