// The files and assertions that the tests of released commands share.
#pragma once

#include <fmt/format.h>

#include <initializer_list>
#include <string>
#include <string_view>

#include "support/judging.hpp"

namespace clove::test {

class ReleasedCommands : public Judging {
 protected:
  ReleasedCommands() {
    write("booths.in", "4 7\n2 1 4 3\n");
    write("clubs.csv", "club,score\nChess,4\nChoir,2.5\nFilm,0\n");
    write("pair.shape", "a in 1..1e9, b in 1..1e9\n");
    write("pair.in", "700 900\n");
    write_script("sum", "read a b; echo $((a + b))");
    write_script("zero", "echo 0; echo note >&2");
    write_script("crash", "exit 3");
  }

  [[nodiscard]] testing::AssertionResult exits(int code, const std::string& script,
                                               std::string_view input = "") const {
    return says(sh(script, input), code, "") << '\n' << script;
  }

  // Exit 2, with words on stderr alone.
  [[nodiscard]] testing::AssertionResult gives_up(const std::string& script) const {
    const Result result = sh(script);
    if (result.code == 2 && result.out.empty() && !result.err.empty()) {
      return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << script << '\n' << testing::PrintToString(result);
  }

  // Stdout is one object, and each condition in jq's language holds for it.
  void expect_json(const std::string& command, int code,
                   std::initializer_list<std::string_view> conditions) const {
    const Result result = sh(command);
    ASSERT_EQ(result.code, code) << command << '\n' << result.out << result.err;
    std::string filter = R"(def whole: type == "number" and . == floor and . >= 0;
                            def real: type == "number" and . >= 0;
                            def text: type == "string";
                            if map(type) == ["object"] then .[0] else error end | [)";
    for (const std::string_view condition : conditions) filter += fmt::format("({}), ", condition);
    filter += "empty] | indices(false)";
    EXPECT_EQ(sh(fmt::format("jq -cs '{}'", filter), result.out), prints("[]\n"))
        << "the failed conditions, from 0, of " << command << '\n'
        << result.out;
  }

  // Runs `command` in the background, and signals it once a program has made the file `started` in
  // its working folder.
  [[nodiscard]] Result signalled(int number, const std::string& command) const {
    return sh(fmt::format(R"sh({} &
      until test -n "$(find "$TMPDIR" -name started 2>/dev/null)" || ! kill -0 $!; do sleep 0.01; done
      kill -{} $!; wait $!)sh",
                          command, number));
  }

  // The same options serve all three commands that give verdicts.
  void expect_verdict(const std::string& arguments, std::string_view verdict) const {
    for (const char* command : {"judge tests {}", "stress one.shape {} --reference ./sum --cases 1",
                                "shrink one.shape {} tests/1.in --reference ./sum"}) {
      write("one.shape", "a in 1..1, b in 2..2\n");  // one input leaves nothing to shrink
      expect_json("clove " + fmt::format(fmt::runtime(command), arguments) + " --json",
                  verdict == "AC" ? 0 : 1, {fmt::format(R"(.verdict == "{}")", verdict)});
    }
  }
};

}  // namespace clove::test
