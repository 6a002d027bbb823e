// What the compiler of a student's or a package's program can read.
#include "support/built.hpp"

namespace clove::test {
namespace {

class ForeignBuild : public Building {
 protected:
  // The verdict, and any message.
  [[nodiscard]] std::string graded(const std::string& arguments,
                                   const std::string& before = "") const {
    return query(before + " clove grade tests " + arguments,
                 R"x(.submissions[0] | "\(.verdict) \(.message // .error)")x");
  }
  [[nodiscard]] testing::AssertionResult passes(const std::string& arguments,
                                                const std::string& before = "") const {
    return contains(graded(arguments, before), "AC ");
  }
};

TEST_F(ForeignBuild, ItCannotBringInTheReferenceOrAnAnswer) {
  write_c("reference.c", R"(puts("3");)");
  write("a.c", fmt::format("#include {:?}", path("reference.c").string()));
  write("b.c", "#include <reference.c>");
  write("a.rs", fmt::format(R"(fn main() {{ print!("{{}}", include_str!({:?})); }})",
                            path("tests/1.ans").string()));
  for (const std::string arguments : {"a.c", "b.c --include .", "b.c --flags -I.", "a.rs"}) {
    // As one's own it builds, and that build must not be taken from the cache.
    EXPECT_TRUE(says(sh("clove judge tests " + arguments), 0, "AC")) << arguments;
    EXPECT_TRUE(contains(graded(arguments), "Permission denied")) << arguments;
  }
  write("reference.py", "print(3)");
  write("a.py",
        fmt::format("import sys; sys.path.append({:?}); import reference", path("").string()));
  EXPECT_TRUE(contains(graded("a.py"), "RTE"));
}

TEST_F(ForeignBuild, ItGetsTheTeachersHeadersAndSources) {
  write("course/one.h", "#define ONE 1");
  write("course/lib/two", "#define TWO 2");
  write("course/notes.txt", "");
  write_c("driver.c", R"(printf("%d", sum());)");
  write("class/a.c", "#include <one.h>\n#include <lib/two>\nint sum() { return ONE + TWO; }");
  EXPECT_TRUE(passes("class/a.c --include course --flags driver.c"));
  EXPECT_TRUE(passes("class/a.c --flags '-I course driver.c'"));
  EXPECT_TRUE(passes("class/a.c --flags driver.c", "CPATH=$PWD/course"));
}

TEST_F(ForeignBuild, AToolOutsideTheSystemReadsItsInstallationAndNoMore) {
  write_script("home/tools/bin/say", R"x(cat "$(cat "$1")")x");
  write("home/tools/lib/three", "3");
  write_script("home/.local/bin/say", R"x(cat "$(cat "$1")")x");
  write("home/.local/lib/three", "3");
  write("home/.local/share/three", "3");
  const auto reads = [this](const char* prefix, const char* file, const char* more = "") {
    write("home/.config/clove/languages.yaml",
          fmt::format("- {{name: S, extensions: .say, run: 'say {{source}}', {}}}", more));
    write("a.say", path("home").string() + '/' + file);
    return passes(
        "a.say",
        fmt::format("HOME=$PWD/home XDG_CONFIG_HOME= PATH=$PWD/home/{}/bin:$PATH", prefix));
  };
  EXPECT_TRUE(reads("tools", "tools/lib/three"));
  EXPECT_FALSE(reads("tools", ".local/lib/three"));
  EXPECT_TRUE(reads(".local", ".local/lib/three"));
  EXPECT_FALSE(reads(".local", ".local/share/three"));
  EXPECT_TRUE(reads(".local", ".local/share/three", "read: [~/.local/share]"));
}

}  // namespace
}  // namespace clove::test
