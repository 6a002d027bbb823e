// Judging small programs that a test writes.
#pragma once

#include "support/shell.hpp"

namespace clove::test {

class Judging : public Shell {
 protected:
  Judging() { write_test("1", "1 2\n", "3\n"); }

  void write_test(const std::string& name, std::string_view input, std::string_view answer) const {
    write("tests/" + name + ".in", input);
    write("tests/" + name + ".ans", answer);
  }

  // `body` is that of main(), in C.
  void write_c(std::string_view name, std::string_view body, std::string_view above = "") const {
    std::string source;
    for (const char* header : {"assert", "signal", "stdio", "stdlib", "string", "time", "unistd"}) {
      source += fmt::format("#include <{}.h>\n", header);
    }
    write(name, fmt::format("{}{}\nint main(void) {{\n{}\n}}\n", source, above, body));
  }

  // On the folder of tests.
  [[nodiscard]] Result judge_c(std::string_view body, const std::string& options = "") const {
    write_c("a.c", body);
    return sh("clove judge tests a.c " + options);
  }

  // Picks from a command's JSON, whatever its verdict.
  [[nodiscard]] std::string query(const std::string& command, const std::string& filter) const {
    return must(fmt::format("{{ {} --json || test $? = 1; }} | jq -j '{}'", command, filter));
  }
};

}  // namespace clove::test
