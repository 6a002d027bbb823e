#include "support/shell.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace clove::test {

void PrintTo(const Result& result, std::ostream* stream) {
  *stream << "exit " << result.code << "\n--- stdout\n"
          << text::shortened(result.out, 4000) << "\n--- stderr\n"
          << text::shortened(result.err, 4000);
}

testing::AssertionResult contains(std::string_view text, std::string_view part) {
  if (text.find(part) != std::string_view::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "no \"" << part << "\" in\n" << text::shortened(text, 4000);
}

testing::AssertionResult says(const Result& result, int code, std::string_view part) {
  if (result.code == code && contains(result.out + result.err, part))
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << "expected exit " << code << " and \"" << part << "\", got "
                                     << testing::PrintToString(result);
}

Path source_path(std::string_view relative) { return Path(CLOVE_SOURCE_DIR) / relative; }

Shell::Shell() {
  std::string name = fs::temp_directory_path() / "clove-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) os::fail_system("create", name);
  root_ = name;
  fs::create_directory(root_ / "work");
  fs::create_directory(root_ / "temporary files");
}

Shell::~Shell() {
  EXPECT_TRUE(fs::is_empty(root_ / "temporary files"));
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

Result Shell::sh(const std::string& script, std::string_view input) const {
  os::write_file(root_ / "in", input);
  std::array<std::string, 7> words{
      "bash",
      "-c",
      "cd \"$0/work\"; exec <../in >../out 2>../err; set -o pipefail; unset CXX CC\n"
      "export SOURCE=$1 BUILD=$2 PATH=$2/tests/bin:$2:$PATH TMPDIR=\"$0/temporary files\"\n"
      "export XDG_CACHE_HOME=$2/tests/cache XDG_CONFIG_HOME=$0/config; eval \"$3\"",
      root_,
      CLOVE_SOURCE_DIR,
      CLOVE_BINARY_DIR,
      script};
  std::array<char*, 8> arguments{};
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  pid_t child = 0;
  int status = 0;
  if (posix_spawnp(&child, "bash", nullptr, nullptr, arguments.data(), environ) != 0 ||
      waitpid(child, &status, 0) < 0) {
    os::fail_system("run", "bash");
  }
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          os::read_file(root_ / "out"), os::read_file(root_ / "err")};
}

std::string Shell::must(const std::string& script) const {
  const Result result = sh("set -e; " + script);
  EXPECT_EQ(result.code, 0) << script << '\n' << testing::PrintToString(result);
  return result.out;
}

void Shell::write(std::string_view name, std::string_view contents) const {
  fs::create_directories(path(name).parent_path());
  os::write_file(path(name), contents);
}

void Shell::write_script(std::string_view name, std::string_view body) const {
  write(name, fmt::format("#!/bin/sh\n{}\n", body));
  fs::permissions(path(name), fs::perms::owner_exec, fs::perm_options::add);
}

std::string Shell::read(std::string_view name) const { return os::read_file(path(name)); }

}  // namespace clove::test
