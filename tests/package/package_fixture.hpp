// A small package for tests to vary.
#pragma once

#include "support/judging.hpp"

namespace clove::test {

inline constexpr const char* newest = "problem_format_version: 2025-09\n";
inline constexpr const char* all_verdicts = R"(.tests[] | .name + ":" + .verdict + " ")";

// The package `p` asks for a line to be copied.
class Package : public Judging {
 protected:
  Package() {
    write("p/problem.yaml", "name: Copy\n");
    write("p/.timelimit", "5\n");
    add_case("secret/1", "a", "a");
    write_script("copy", "cat");
  }

  void add_case(const std::string& name, std::string_view input, std::string_view answer) const {
    write(fmt::format("p/data/{}.in", name), fmt::format("{}\n", input));
    write(fmt::format("p/data/{}.ans", name), fmt::format("{}\n", answer));
  }

  // All that `verify` asks for, but submissions.
  void complete() const {
    write("p/problem_statement/problem.tex", "");
    write_script("p/input_validators/any/run", "exit 42");
  }

  void make_interactive() const {
    write("p/problem.yaml", "validation: custom interactive\n");
    write_script("p/output_validators/talk/run", R"(cat "$1"; read reply; echo bye
        test "$reply" = a && exit 42; echo "heard $reply" >"$3judgemessage.txt"; exit 43)");
  }
};

}  // namespace clove::test
