// Running the built program as a user does: from a shell, in an empty folder.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "os/files.hpp"

namespace clove::test {

struct Result {
  int code = 0;  // 128 + N after signal N
  std::string out;
  std::string err;

  bool operator==(const Result&) const = default;
};

void PrintTo(const Result& result, std::ostream* stream);

inline Result prints(std::string out) { return {0, std::move(out), ""}; }
inline Result rejects(std::string out) { return {1, std::move(out), ""}; }
inline Result refuses(const std::string& message) { return {2, "", message + '\n'}; }

testing::AssertionResult contains(std::string_view text, std::string_view part);
// Ended with `code`, and has `part` in one of its two outputs.
testing::AssertionResult says(const Result& result, int code, std::string_view part);

Path source_path(std::string_view relative);

// A test fails if it leaves anything in TMPDIR.
class Shell : public testing::Test {
 protected:
  Shell();
  ~Shell() override;

  // A bash script, with `clove` on its PATH and the source tree in $SOURCE.
  [[nodiscard]] Result sh(const std::string& script, std::string_view input = "") const;
  // The output of a script that must succeed.
  std::string must(const std::string& script) const;  // NOLINT(*-nodiscard): also for set-up

  [[nodiscard]] Path path(std::string_view name) const { return root_ / "work" / name; }
  void write(std::string_view name, std::string_view contents) const;
  void write_script(std::string_view name, std::string_view body) const;
  [[nodiscard]] std::string read(std::string_view name) const;

 private:
  Path root_;
};

}  // namespace clove::test
