// Every JSON key that a release documented. The list is kept here and not read from the docs, since
// one change can drop a key from both the program and its page.
#include <fmt/format.h>

#include <csignal>
#include <string>
#include <string_view>

#include "release/released_commands.hpp"

namespace clove::test {
namespace {

class ReleasedJson : public ReleasedCommands {
 protected:
  // `keys` are words such as "tests.name:string", where a list stands for its items.
  void expect_keys(const std::string& command, std::string_view keys) const {
    const Result result = sh(command + " --json");
    EXPECT_EQ(missing(keys, result.out), "") << command << '\n' << result.out << result.err;
  }

  [[nodiscard]] std::string missing(std::string_view keys, std::string_view json) const {
    const Result result = sh(fmt::format(R"sh(jq -js --arg keys '{}' '
      [.[0] | paths as $path | "\($path | map(strings) | join(".")):\(getpath($path) | type)"]
      as $found | [$keys | scan("\\S+")] - $found | join(" ")')sh",
                                         keys),
                             json);
    return result.out + result.err;
  }
};

TEST_F(ReleasedJson, EveryDocumentedKeyIsPrinted) {
  must(R"(cp -r "$SOURCE/examples/subtasks" scored)");
  write("broken.c", "no program");
  for (const char* command : {"judge tests missing.c", "grade missing sum", "stress missing ./sum",
                              "shrink missing ./sum pair.in", "allocate missing --slots 1"}) {
    expect_keys(fmt::format("clove {}", command), "error:string");
  }

  expect_keys("clove judge tests ./zero",
              "verdict:string tests.name:string tests.verdict:string tests.seconds:number "
              "tests.memory_kib:number tests.message:string");
  expect_keys("clove judge tests broken.c", "verdict:string message:string");
  expect_keys(
      "clove judge scored ./zero",
      "score:number max_score:number groups.name:string "
      "groups.verdict:string groups.verdict:null groups.score:number groups.max_score:number");
  write_script("half", R"(cmp -s "$2" "$3" || { echo points 0.5 >&2; exit 7; })");
  expect_keys("clove judge tests ./zero --checker ./half", "tests.score:number");
  expect_keys("clove judge scored ./zero --fail-fast", "score:null");

  expect_keys("mkdir empty; clove grade scored zero empty",
              "submissions.name:string submissions.verdict:string submissions.verdict:null "
              "submissions.error:string submissions.passed:number submissions.tests:number "
              "submissions.score:number submissions.seconds:number submissions.failed_test:string "
              "submissions.message:string");

  write("raises.py", "raise ValueError\n");
  for (const char* command : {"stress tests raises.py", "shrink tests raises.py tests/1.in"}) {
    expect_keys(fmt::format("clove {} --reference ./sum", command),
                "verdict:string cases:number skipped:number dropped:number seconds:number "
                "seed:number answers_compared:boolean exhaustive:boolean guessed_shape:string "
                "causes.kind:string causes.message:string causes.line:number input:string "
                "expected:string output:string stderr:string message:string repeats:boolean");
  }
  // It always writes out of bounds, but crashes only on one run in four.
  write_c("stray.c", R"(int n; unsigned coin; scanf("%d", &n); getentropy(&coin, 4); cells[n] = 1;
                        if (coin % 4 == 0) abort();)",
          "volatile int cells[4];");
  write("index.shape", "n in 4..4\n");
  write("index.in", "4\n");
  must(
      "for try in {1..99}; do clove shrink index.shape stray.c index.in --json >crash.json || "
      "break; done");
  EXPECT_EQ(missing("sanitized:boolean", read("crash.json")), "");
  write_script("waits", "read a b; test $a -gt 9 || exit 0; touch started; exec sleep 60");
  EXPECT_EQ(
      missing(
          "interrupted:boolean",
          signalled(SIGINT, "clove stress pair.shape ./waits --time-limit 99 --jobs 1 --json").out),
      "");

  write("fees.csv", "club,score\nChess,$4\nChoir,$4\n");
  expect_keys("clove allocate fees.csv --slots 1",
              "slots:number clubs.name:string clubs.contribution:string clubs.slots:number "
              "clubs.first_slot:number clubs.first_slot:null clubs.last_slot:number "
              "clubs.last_slot:null name_column.number:number name_column.header:string "
              "value_column.number:number value_column.header:string unit:string notes:array "
              "tie:string");
}

}  // namespace
}  // namespace clove::test
