// The released commands, options, exit codes and environment. Messages may be reworded and keys
// added, and neither what a seed gives nor the order of a search is promised.
#include <fmt/format.h>

#include <csignal>
#include <string>

#include "release/released_commands.hpp"

namespace clove::test {
namespace {

TEST_F(ReleasedCommands, HelpAndDocsNameEveryCommand) {
  const std::string help = must("clove --help");
  const std::string manual = must("clove docs man");
  const std::string bash = must("clove docs bash");
  const std::string zsh = must("clove docs zsh");
  for (const char* command :
       {"list", "show", "solve", "source", "validate", "check", "gen", "explain", "allocate", "run",
        "judge", "stress", "shrink", "export", "verify", "docs", "receive", "guess", "grade"}) {
    for (const auto* page : {&help, &manual, &bash, &zsh}) EXPECT_TRUE(contains(*page, command));
    EXPECT_TRUE(says(sh(fmt::format("clove {} --help", command)), 0, command));
  }
  EXPECT_TRUE(contains(manual, ".TH"));
  EXPECT_TRUE(contains(zsh, "#compdef clove"));
  EXPECT_TRUE(exits(0, "source <(clove docs bash) && complete -p clove"));
  EXPECT_TRUE(exits(0, "clove -h"));
  EXPECT_TRUE(exits(0, R"(clove --version | grep -E '[0-9]+\.[0-9]+\.[0-9]+')"));
}

TEST_F(ReleasedCommands, ListAndShow) {
  EXPECT_EQ(must("clove list | grep -cE '^(booths|mountain|gratitude) '"), "3\n");
  EXPECT_TRUE(contains(must("clove show booths"), "2 1 4 3"));
  EXPECT_TRUE(contains(must("clove show mountain"), "0 5 3 5 1 5 2"));
  EXPECT_TRUE(contains(must("clove show gratitude"), "1 2 3 2"));
  EXPECT_TRUE(contains(must("clove show shapes"), "repeat"));
}

TEST_F(ReleasedCommands, SolveReadsAFileOrStandardInput) {
  for (const char* input : {"booths.in", "<booths.in", "- <booths.in"}) {
    EXPECT_EQ(sh(fmt::format("clove solve booths {}", input)), prints("1 1 3 2\n"));
  }
  EXPECT_EQ(sh("clove solve mountain", "1 1\n0 2 0\n"), prints("0 1 0\n"));
  EXPECT_EQ(sh("clove solve gratitude", "4 4\n1 2 3 2\n"), prints("2 1 0 1\n"));
  EXPECT_EQ(sh("CLOVE_PORTABLE=1 clove solve booths booths.in"), prints("1 1 3 2\n"));
}

TEST_F(ReleasedCommands, OnlyValidateMindsTheLayout) {
  EXPECT_TRUE(exits(0, "clove validate booths booths.in"));
  EXPECT_TRUE(exits(0, "clove validate booths - <booths.in"));
  EXPECT_TRUE(exits(1, "clove validate booths", "1 1\n1000000001\n"));
  write("answer", "1 1 3 2\n");
  for (const char* loose :
       {R"(printf '4 7\r\n2\t1  4 3')", R"(printf '4\xc2\xa07\n2\xe3\x80\x801 4 3\n')",
        R"(printf '\xef\xbb\xbf4 7\n2 1 4 3\n')", R"(printf '+4 007\n2 1 4 3\n')",
        R"(printf '4 7\n2 1 4 3\n\x1a')", "iconv -f UTF-8 -t UTF-16 booths.in"}) {
    SCOPED_TRACE(loose);
    must(fmt::format("{} >loose.in", loose));
    EXPECT_EQ(sh("clove solve booths loose.in"), prints("1 1 3 2\n"));
    EXPECT_TRUE(exits(0, "clove check booths loose.in answer && clove explain booths loose.in"));
    EXPECT_TRUE(exits(1, "clove validate booths loose.in"));
  }
  write("loose.in", "+700\t0900\r\n");
  EXPECT_TRUE(exits(1, "clove shrink pair.shape ./crash loose.in"));
}

TEST_F(ReleasedCommands, SourceStandsAlone) {
  EXPECT_EQ(must("clove source booths >a.cpp; g++ -std=c++17 a.cpp; ./a.out <booths.in"),
            "1 1 3 2\n");
  for (const char* problem : {"mountain", "gratitude"}) {
    EXPECT_TRUE(contains(must(fmt::format("clove source {}", problem)), "main("));
  }
}

TEST_F(ReleasedCommands, CheckTakesEveryRightAnswer) {
  write("in", "2 1\n0 2 0 2 0\n");
  const std::string check = "cat >out; clove check mountain in out";
  EXPECT_TRUE(exits(0, check, "0 1 0 2 0\n"));
  EXPECT_TRUE(exits(0, check, "0 2 0 1 0\n"));
  EXPECT_TRUE(exits(1, check, "0 1 0 1 0\n"));
  EXPECT_TRUE(exits(1, check, "junk\n"));
}

TEST_F(ReleasedCommands, GenIsValidAndRepeatable) {
  for (const char* problem : {"booths", "mountain", "gratitude", "pair.shape"}) {
    EXPECT_TRUE(exits(0, fmt::format(R"(set -e
      clove gen {0} --seed 7 --size small >small; clove gen {0} --seed 7 | cmp - small
      clove gen {0} --seed 1 >first; clove gen {0} | cmp - first
      clove validate {0} small; clove gen {0} --size max | clove validate {0}
      test $(for seed in 1 2 3 4 5; do clove gen {0} --seed $seed | cksum; done | uniq | wc -l) -gt 1)",
                                     problem)));
  }
  write("list.shape", "n in 1..500\na[n] in 1..9\n");
  EXPECT_EQ(must("clove gen list.shape --size max | sed -n 1p"), "500\n");
}

TEST_F(ReleasedCommands, ExplainWritesAPage) {
  for (const char* problem : {"booths", "mountain", "gratitude"}) {
    write("page.html", "old");
    EXPECT_NE(must(fmt::format("clove gen {0} | clove explain {0} --html page.html", problem)), "");
    EXPECT_TRUE(contains(read("page.html"), "<html"));
  }
}

TEST_F(ReleasedCommands, FilesThatAreReadAreNotReplaced) {
  const std::string before = must("cat booths.in clubs.csv pair.in sum");
  EXPECT_TRUE(exits(2, "clove explain booths booths.in --html booths.in"));
  EXPECT_TRUE(exits(2, "clove allocate clubs.csv --slots 3 --html clubs.csv"));
  EXPECT_TRUE(exits(2, "clove shrink pair.shape ./crash pair.in --save pair.in"));
  EXPECT_TRUE(exits(2, "clove stress pair.shape ./zero --reference ./sum --save sum"));
  EXPECT_EQ(must("cat booths.in clubs.csv pair.in sum"), before);
  write("taken.zip", "mine");
  EXPECT_TRUE(gives_up("clove export mountain taken.zip"));
  EXPECT_EQ(read("taken.zip"), "mine");
}

TEST_F(ReleasedCommands, AllocateJson) {
  for (const char* option : {"--json", "--format json"}) {
    expect_json(
        fmt::format("clove allocate clubs.csv --slots 3 {}", option), 0,
        {".slots == 3", R"(has("tie") | not)",
         R"(.clubs | map(.name) == ["Chess", "Choir", "Film"])",
         R"(.clubs | map(.contribution) == ["4", "2.5", "0"])", ".clubs | map(.slots) == [2, 1, 0]",
         ".clubs | map(.first_slot) == [1, 3, null]", ".clubs | map(.last_slot) == [2, 3, null]",
         R"(.clubs[2] | has("first_slot") and has("last_slot"))"});
  }
  write("tie.csv", "Chess,4\nChoir,4\n");
  expect_json("clove allocate tie.csv --slots 1 --json", 0, {R"(.tie | type == "string")"});
}

TEST_F(ReleasedCommands, AllocateOptions) {
  const std::string allocate = "clove allocate clubs.csv --slots 3 ";
  EXPECT_TRUE(contains(must(allocate + "--format csv"), "Chess,4,2,1,2"));
  EXPECT_EQ(must(allocate + "--format text"), must(allocate));
  EXPECT_TRUE(contains(must(allocate + "--html page.html"), "Choir"));
  EXPECT_TRUE(contains(read("page.html"), "Choir"));

  write("clubs.csv", "p,q,x,y\nChess,Ann,9,1\nChoir,Bob,1,9\n");
  for (const char* columns : {"q --value-column y", "2 --value-column 4", "B --value-column D"}) {
    EXPECT_EQ(
        query(allocate + "--name-column " + columns, ".clubs | map([.name, .slots]) | tojson"),
        R"([["Ann",0],["Bob",3]])");
  }
  write("clubs.csv", "club;score\nChess;1,234\nChoir;100\n");
  EXPECT_EQ(query(allocate + "--decimal point", ".clubs[0].slots"), "3");
  EXPECT_EQ(query(allocate + "--decimal comma", ".clubs[0].slots"), "0");
  write("clubs.csv", "club,score\n\xce\xa7\xc6\xe5,1\n");
  EXPECT_EQ(query(allocate + "--encoding GBK", ".clubs[0].name"), "围棋");
}

TEST_F(ReleasedCommands, RunKeepsStdoutForTheProgram) {
  for (const char* input : {"pair.in", "<pair.in", "- <pair.in"}) {
    const Result result = sh(fmt::format("clove run ./sum {}", input));
    EXPECT_EQ(result.code, 0);
    EXPECT_EQ(result.out, "1600\n");
    EXPECT_NE(result.err, "");
  }
  EXPECT_TRUE(says(sh("clove run ./crash"), 1, "RTE"));
}

TEST_F(ReleasedCommands, JudgeJson) {
  write_test("2", "1 1\n", "3\n");
  write_test("10", "2 2\n", "4\n");
  expect_json("clove judge tests ./sum --jobs 2 --json", 1,
              {R"(.verdict == "WA")", R"(.tests | map(.name) == ["1", "2", "10"])",
               R"(.tests | map(.verdict) == ["AC", "WA", "AC"])", "all(.tests[]; .seconds | real)",
               "all(.tests[]; .memory_kib | whole)", ".tests[1].message | text",
               R"(.tests[0] | has("message") | not)"});
  expect_json("clove judge tests ./sum --jobs 1 --fail-fast --json", 1,
              {R"(.tests | map(.verdict) == ["AC", "WA"])"});
}

TEST_F(ReleasedCommands, BuiltInProblemsNeedNoReference) {
  write_script("right", "exec clove solve gratitude");
  EXPECT_TRUE(exits(0, "clove judge gratitude ./right"));
  EXPECT_TRUE(exits(1, "clove judge booths ./zero --fail-fast"));
  EXPECT_TRUE(exits(0, "clove stress gratitude ./right --cases 5"));
  EXPECT_TRUE(exits(1, "clove shrink booths ./zero booths.in"));
}

TEST_F(ReleasedCommands, AFolderMayHaveTheNameOfAProblem) {
  expect_json("mv tests booths; clove judge ./booths ./sum --json", 0, {".tests | length == 1"});
}

TEST_F(ReleasedCommands, StressJson) {
  expect_json("clove stress pair.shape ./sum --reference ./sum --cases 8 --jobs 2 --json", 0,
              {R"(.verdict == "AC")", ".cases == 8", ".skipped == 0", ".seconds | real",
               ".seed == 1", ".answers_compared == true", R"(has("input") | not)"});
  // Only the form of the report is held, since the machine decides how far the search gets.
  expect_json("clove stress pair.shape ./sum --seconds 0.2 --seed 7 --json", 0,
              {".seed == 7", ".answers_compared == false"});
}

TEST_F(ReleasedCommands, AFailureIsShrunkSavedAndReported) {
  for (const char* command :
       {"stress pair.shape ./zero --cases 8", "shrink pair.shape ./zero pair.in"}) {
    write("found.in", "old");
    expect_json(fmt::format("clove {} --reference ./sum --save found.in --jobs 1 --json", command),
                1,
                {R"(.verdict == "WA")", ".cases | whole", ".skipped | whole", ".seconds | real",
                 ".seed | whole", ".answers_compared == true", R"(.input == "1 1\n")",
                 R"(.expected == "2\n")", R"(.output == "0\n")", R"(.stderr == "note\n")",
                 ".message | text", ".repeats == true"});
    EXPECT_EQ(read("found.in"), "1 1\n");
  }
}

TEST_F(ReleasedCommands, JsonSpellsOutBytesThatAreNotUtf8) {
  write_script("binary", R"(printf '\377'; exit 3)");
  expect_json("clove stress pair.shape ./binary --cases 8 --json", 1,
              {R"(.verdict == "RTE")", R"(.output | ascii_downcase == "\\xff")",
               R"(has("expected") | not)"});
}

TEST_F(ReleasedCommands, AGeneratorGetsASeed) {
  write_script("generator", R"(test $# = 1 && test "$1" -ge 0 && echo "$(($1 % 1000000)) 1")");
  expect_json("clove stress ./generator ./sum --reference ./sum --cases 4 --json", 0,
              {R"(.verdict == "AC")", ".cases == 4"});
}

TEST_F(ReleasedCommands, TimeLimit) {
  // It ends by its own CPU time, so a busy machine changes nothing.
  write_c("slow.c", R"(while (clock() < CLOCKS_PER_SEC / 5) {} puts("3");)");
  EXPECT_TRUE(exits(0, "clove run slow.c"));
  EXPECT_TRUE(says(sh("clove run slow.c --time-limit 0.05"), 1, "TLE"));
  // Without a reference, which would have to meet the limit too.
  write("one.shape", "a in 1..1, b in 2..2\n");
  for (const char* command : {"judge tests slow.c", "stress one.shape slow.c --cases 1",
                              "shrink one.shape slow.c tests/1.in"}) {
    EXPECT_EQ(query(fmt::format("clove {} --time-limit 0.05", command), ".verdict"), "TLE");
  }
}

TEST_F(ReleasedCommands, MemoryLimit) {
  write_c("large.c", R"(for (int i = 0; i < 48 << 20; i += 1024) bytes[i] = 1; puts("3");)",
          "volatile char bytes[48 << 20];");
  EXPECT_TRUE(exits(0, "clove run large.c"));
  EXPECT_TRUE(says(sh("clove run large.c --memory-limit 32"), 1, "MLE"));
  expect_verdict("large.c --memory-limit 32", "MLE");
}

TEST_F(ReleasedCommands, OutputLimit) {
  write_c("long.c", R"(printf("%2000000d", 3);)");
  EXPECT_TRUE(exits(0, "clove judge tests long.c"));
  EXPECT_TRUE(says(sh("clove run long.c --output-limit 1 >output"), 1, "OLE"));
  expect_verdict("long.c --output-limit 1", "OLE");
}

TEST_F(ReleasedCommands, FlagsReachOnlyTheSolution) {
  write_c("a.c", R"(printf("%d\n", A + B);)", "#ifndef A\n#define A 0\n#define B 0\n#endif");
  EXPECT_EQ(must("clove run a.c --flags '-DA=1 -DB=2'"), "3\n");
  expect_verdict("a.c --flags '-DA=1 -DB=2'", "AC");
  expect_json("clove shrink pair.shape a.c pair.in --reference a.c --flags '-DA=1 -DB=2' --json", 1,
              {R"(.output == "3\n")", R"(.expected == "0\n")"});
}

TEST_F(ReleasedCommands, Sanitize) {
  write_c("overflow.c", R"(volatile int most = 2147483647; most = most + 1; puts("3");)");
  EXPECT_TRUE(says(sh("clove run overflow.c --sanitize"), 1, "RTE"));
  expect_verdict("overflow.c --sanitize", "RTE");
}

TEST_F(ReleasedCommands, ACompileErrorIsAVerdict) {
  write_c("broken.c", "return undeclared_name;");
  EXPECT_TRUE(exits(1, "clove run broken.c"));
  for (const char* command : {"judge tests broken.c", "stress pair.shape broken.c",
                              "shrink pair.shape broken.c pair.in"}) {
    expect_json(fmt::format("clove {} --json", command), 1,
                {R"(.verdict == "CE")", R"(.message | contains("undeclared_name"))"});
  }
}

TEST_F(ReleasedCommands, CheckersAreCalledAsInTestlib) {
  write_script("four", "echo 4");
  for (const int rejection : {1, 2}) {
    write_script("checker", fmt::format(R"sh(case $(cat "$1" "$2" "$3" | tr '\n' ,) in
                                               "1 2,"[03],3,) ;;
                                               *) exit {} ;;
                                             esac)sh",
                                        rejection));
    expect_verdict("./zero --checker ./checker", "AC");
    expect_verdict("./four --checker ./checker", "WA");
  }
  EXPECT_TRUE(exits(2, "clove judge tests ./sum --checker ./crash"));
}

TEST_F(ReleasedCommands, ToleranceIsAbsoluteOrRelative) {
  write_script("near", "echo 3.02");
  expect_verdict("./near --tolerance 0.01", "AC");
  expect_verdict("./near --tolerance 1e-6", "WA");
  write_test("1", "\n", "0.005\n");
  EXPECT_TRUE(exits(0, "clove judge tests ./zero --tolerance 0.01"));
}

TEST_F(ReleasedCommands, Export) {
  EXPECT_TRUE(exits(0, R"(set -e
    clove export mountain plain; clove export mountain legacy --package-version legacy
    cmp plain/problem.yaml legacy/problem.yaml; test -f legacy/.timelimit
    clove export mountain newer --package-version 2025-09; grep 2025-09 newer/problem.yaml
    clove export gratitude gratitude.zip)"));
  EXPECT_EQ(read("gratitude.zip").substr(0, 2), "PK");
}

TEST_F(ReleasedCommands, VerifyTellsAFalseClaimFromABrokenPackage) {
  write("p/problem.yaml", "name: Sum\n");
  write("p/data/secret/1.in", "1 2\n");
  write("p/data/secret/1.ans", "3\n");
  write_c("p/input_validators/any.c", "return 42;");
  write_c("p/submissions/accepted/slow.c", R"(while (clock() < CLOCKS_PER_SEC / 5) {} puts("3");)");
  EXPECT_TRUE(exits(0, "clove verify p --time-limit 5 --jobs 1"));
  EXPECT_TRUE(exits(0, "clove judge p ./sum --time-limit 5"));
  EXPECT_TRUE(exits(1, "clove verify p --time-limit 0.05"));
  write("p/problem.yaml", "name: [\n");
  EXPECT_TRUE(exits(2, "clove verify p"));
}

TEST_F(ReleasedCommands, ExitTwoMeansThatTheJobCouldNotBeDone) {
  write("bad.in", "4 7\n2 1 4x 3\n");
  write("bad.csv", "club,score\nChess,-1\n");
  for (const char* arguments :
       {"no-such-command", "list --no-such-option", "solve", "solve no-such-problem",
        "solve booths missing", "solve booths bad.in", "explain booths bad.in",
        "check booths bad.in booths.in", "gen booths --seed x", "allocate clubs.csv",
        "allocate bad.csv --slots 1", "run missing.c", "verify missing.zip",
        "solve booths booths.in >/dev/full"}) {
    EXPECT_TRUE(gives_up(fmt::format("clove {}", arguments)));
  }
  EXPECT_TRUE(exits(2, "clove stress pair.shape ./sum --reference ./crash --cases 2"));
  EXPECT_TRUE(exits(2, "clove stress ./crash ./sum --cases 2"));
  EXPECT_TRUE(says(sh("clove solve booths bad.in"), 2, "bad.in:2:5:"));
}

TEST_F(ReleasedCommands, ASignalEndsCloveByThatSignal) {
  write_script("waits", "touch started; exec sleep 60");
  for (const int number : {SIGINT, SIGTERM})
    EXPECT_EQ(signalled(number, "clove judge tests ./waits --time-limit 99").code, 128 + number);
}

TEST_F(ReleasedCommands, TheEnvironmentNamesCompilersWithArguments) {
  write("a.c", "#include <stdio.h>\nint main(void) { printf(\"%d\", VALUE); }\n");
  EXPECT_EQ(must("CC='gcc -DVALUE=4' clove run a.c"), "4");
  EXPECT_EQ(must("cp a.c a.cpp; CXX='g++ -DVALUE=5' clove run a.cpp"), "5");
  EXPECT_TRUE(gives_up("CC=no-such-compiler clove run a.c"));

  // A stand-in, so that these languages need not be installed.
  write_script("tool", R"(echo "called as $1" >&2; exit 1)");
  for (const char* call :
       {"PYTHON a.py", "JAVAC A.java", "RUSTC a.rs", "GO a.go", "KOTLINC a.kt", "NODE a.js"}) {
    EXPECT_TRUE(contains(
        sh(fmt::format(R"(set -- {}; touch $2; env $1="$PWD/tool stand-in" clove run $2 2>&1)",
                       call))
            .out,
        "called as stand-in"))
        << call;
  }
}

TEST_F(ReleasedCommands, TheEnvironmentPlacesAndBoundsTheCache) {
  // Each build is larger than 1 MiB.
  for (const char* name : {"a", "b", "c"}) {
    write_c(fmt::format("{}.c", name), "return bytes[1];",
            fmt::format("volatile char bytes[1 << 20] = {{'{}'}};", name));
  }
  const auto builds_in = [this](const char* folder) {
    return std::stoi(must(fmt::format("find {} -type f -size +1024k | wc -l", folder)));
  };
  must("export XDG_CACHE_HOME=$PWD/roomy; for s in a b c; do clove run $s.c; done");
  must(
      "export XDG_CACHE_HOME=$PWD/tight CLOVE_CACHE_MIB=1; for s in a b c; do clove run $s.c; "
      "done");
  must("mkdir home; unset XDG_CACHE_HOME; HOME=$PWD/home clove run a.c");
  EXPECT_LT(builds_in("tight/clove"), builds_in("roomy/clove"));
  EXPECT_GT(builds_in("home/.cache/clove"), 0);
}

TEST_F(ReleasedCommands, ProgramsRunUnderTmpdir) {
  write_script("where", "pwd");
  EXPECT_TRUE(
      contains(must("mkdir elsewhere; TMPDIR=$PWD/elsewhere clove run ./where"), "/elsewhere/"));
  EXPECT_EQ(must("ls -A elsewhere"), "");
}

TEST_F(ReleasedCommands, ColourNeedsATerminalAndNoNoColor) {
  const std::string plain = "unset NO_COLOR; export TERM=xterm; ";
  const std::string on_terminal = "script -qec 'clove judge tests ./sum' /dev/null";
  EXPECT_TRUE(contains(must(plain + on_terminal), "\033["));
  EXPECT_FALSE(contains(must(plain + "NO_COLOR=1 " + on_terminal), "\033["));
  EXPECT_FALSE(contains(must(plain + "clove judge tests ./sum 2>&1"), "\033["));
}

}  // namespace
}  // namespace clove::test
