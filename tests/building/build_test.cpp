#include "quick_start/starter.hpp"
#include "run/command_line.hpp"
#include "support/built.hpp"
#include "text/split.hpp"

namespace clove::test {
namespace {

class Build : public Building {
 protected:
  // With a cache of its own, and a compiler that notes each of its starts on a program.
  [[nodiscard]] std::string output_of(const std::string& arguments) const {
    return must("export XDG_CACHE_HOME=$PWD/cache CC=$PWD/counting-cc; clove run " + arguments);
  }
  [[nodiscard]] std::size_t compilations() const { return read("starts").size(); }

  void SetUp() override {
    write_script("counting-cc", R"(case "$*" in *-MD*) echo >>starts; esac; exec gcc "$@")");
  }
};

TEST_F(Build, EveryLanguageRunsUnderAMemoryLimit) {
  write(
      "a.cpp",
      "#include <bits/stdc++.h>\nint main() { int a, b; std::cin >> a >> b; std::cout << a + b; }");
  write("old.c",
        R"(main(a, b) { scanf("%d%d", &a, &b); printf("%.0f", sqrt(a * 5. + b * b)); return 0; })");
  write("a.py", "print(sum(map(int, input().split())))");
  write("any-name.java", R"(// class Decoy { void main
      import java.util.*; class Helper {} public class Sum { public static void main(String[] a) {
      Scanner s = new Scanner(System.in); System.out.println(s.nextInt() + s.nextInt()); } })");
  write("a b.rs",
        R"(fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();
      println!("{}", s.split_whitespace().map(|x| x.parse::<i32>().unwrap()).sum::<i32>()); })");
  for (const char* file : {"a.cpp", "old.c", "a.py", "any-name.java", "'a b.rs'"}) {
    EXPECT_TRUE(says(sh(fmt::format("clove judge tests --memory-limit 64 {}", file)), 0, "AC"))
        << file;
  }
}

TEST_F(Build, ACompileErrorIsAVerdictInTheCompilersWords) {
  for (const char* file : {"a.cpp", "a.c", "a.py", "a.java", "a.rs"}) {
    write(file, "int main( { nonsense");
    EXPECT_EQ(query(fmt::format("clove judge tests {}", file),
                    R"(.verdict, (.message | test("nonsense")))"),
              "CEtrue")
        << file;
  }
  EXPECT_EQ(query("clove stress booths a.c", ".verdict"), "CE");
}

TEST_F(Build, TheCacheFollowsIncludedFilesFlagsAndTheCompiler) {
  write_c("a.c", R"(printf("%d", VALUE + EXTRA);)",
          "#include \"my lib/value.h\"\n#ifndef EXTRA\n#define EXTRA 0\n#endif");
  for (const char* value : {"1", "2", "1", "1"}) {
    write("my lib/value.h", fmt::format("#define VALUE {}", value));
    EXPECT_EQ(output_of("a.c"), value);
  }
  EXPECT_EQ(compilations(), 2U);
  EXPECT_EQ(output_of("a.c --flags -DEXTRA=5"), "6");
  write_script("counting-cc", "exec gcc -DEXTRA=70 \"$@\"");
  EXPECT_EQ(output_of("a.c"), "71");
}

TEST_F(Build, ADamagedCacheIsRebuilt) {
  write_c("a.c", R"(printf("ok");)");
  EXPECT_EQ(output_of("a.c"), "ok");
  must("truncate -s 999 cache/clove/*/files/program");
  EXPECT_EQ(output_of("a.c"), "ok");
  EXPECT_EQ(compilations(), 2U);
}

TEST_F(Build, TheCacheIsBoundedAndSafeToShare) {
  write_c("a.c", R"(printf("%d", N);)");
  EXPECT_EQ(must(R"(export XDG_CACHE_HOME=$PWD/cache CLOVE_CACHE_MIB=2
      for i in 1 2 3 4 5 6 7 8; do clove run a.c --flags -DN=$((i / 2)) >out$i & done; wait; cat out?)"),
            "01122334");
  EXPECT_LE(std::stoi(must("du -sk cache")), 2100);
}

TEST_F(Build, WorksWithoutACache) {
  write_c("a.c", R"(printf("ok");)");
  EXPECT_EQ(must("env -u HOME -u XDG_CACHE_HOME clove run a.c"), "ok");
  EXPECT_EQ(must("XDG_CACHE_HOME=$PWD/a.c clove run a.c"), "ok");
}

TEST_F(Build, AProgramThatIsBuiltOnceLeavesTheCacheAlone) {
  write_c("a.c", R"(printf("ok");)");
  setenv("XDG_CACHE_HOME", path("cache").c_str(), 1);
  const run::Program program = building::build(path("a.c"), {.flags = {}, .once = true});
  EXPECT_EQ(run::Runner().run(program, {}).output, "ok");
  EXPECT_FALSE(program.quick_start.is_possible());
  EXPECT_FALSE(fs::exists(path("cache")));
}

TEST_F(Build, FallsBackWhenItsShortcutsDoNotLink) {
  write_c("a.c", R"(printf("ok");)");
  write_script("counting-cc",
               R"(case "$*" in *-static*) echo "ld returned 1" >&2; exit 1; esac; exec gcc "$@")");
  EXPECT_EQ(output_of("a.c"), "ok");
}

TEST_F(Build, ThePrecompiledHeaderYieldsToEarlierMacros) {
  write("a.cpp",
        "#define _GLIBCXX_DEBUG\n#include <bits/stdc++.h>\nint main() { std::vector<int> v(1); "
        "return v[1] * 0; }");
  const std::string run = "XDG_CACHE_HOME=$PWD/cache clove run ";
  EXPECT_TRUE(says(sh(run + "a.cpp"), 1, "out-of-bounds"));
  EXPECT_TRUE(contains(must("ls cache/clove/*/bits"), "stdc++.h.gch"));

  // The compiler does take it, but not in place of the user's own version of a header.
  write("b.cpp", "#include <bits/stdc++.h>\nint main() { return OWN; }");
  write("own/bits/stdc++.h", "#define OWN 7");
  EXPECT_TRUE(says(sh(run + "b.cpp --include own"), 1, "exited with code 7"));
  must(
      "for header in cache/clove/*/bits; do echo '#define OWN 8' >own.h; "
      "g++ -O2 -DONLINE_JUDGE -std=gnu++20 -pthread -x c++-header own.h -o $header/stdc++.h.gch; "
      "done");
  EXPECT_TRUE(says(sh(run + "b.cpp --include tests"), 1, "exited with code 8"));
}

TEST_F(Build, TheCacheFollowsEachSourceAndLibrary) {
  write_c("a.c", R"(printf("%d%d%d", FIRST, second(), THIRD);)",
          "#include \"first.h\"\n#include <third.h>");
  write("lib.c", "#include \"second.h\"\nint second() { return SECOND; }");
  write("first.h", "#define FIRST 1");
  write("second.h", "#define SECOND 1");
  write("headers/third.h", "#define THIRD 1");
  const std::string arguments = "a.c --include headers --flags ";
  EXPECT_EQ(output_of(arguments + "lib.c"), "111");
  write("first.h", "#define FIRST 2");
  EXPECT_EQ(output_of(arguments + "lib.c"), "211");
  write("second.h", "#define SECOND 2");
  EXPECT_EQ(output_of(arguments + "lib.c"), "221");
  write("headers/third.h", "#define THIRD 2");
  EXPECT_EQ(output_of(arguments + "lib.c"), "222");
  EXPECT_EQ(output_of(arguments + "lib.c"), "222");
  EXPECT_EQ(compilations(), 4U);
  for (const char* second : {"3", "4"}) {
    must(
        fmt::format("echo '#define SECOND {}' >second.h; gcc -c lib.c; ar r libx.a lib.o", second));
    EXPECT_EQ(output_of(arguments + "'-L. -lx'"), fmt::format("2{}2", second));
  }
}

TEST_F(Build, AGlobalMayHaveTheNameOfALibraryFunction) {
  for (const char* global : {"getenv", "getenv = 0", "syscall", "write = 0", "strlen", "index"}) {
    const std::string name = text::words_of(global)[0];
    write("a.c", fmt::format(R"(int {}; main() {{ {} += 3; printf("%s%d", "", {}); }})", global,
                             name, name));
    const run::Program program = built("a.c");
    EXPECT_EQ(run::Runner().run(program, {}).output, "3") << global;
    EXPECT_EQ(quick_start::Starter().run(program, {}, "").value().output, "3") << global;
  }
}

TEST_F(Build, AFaultOfTheToolsIsNoCompileError) {
  write_c("a.c", "");
  const auto run_with = [this](const char* compiler, const char* options) {
    write_script("cc", compiler);
    return sh(fmt::format("XDG_CACHE_HOME=$PWD/cache CC=$PWD/cc clove run a.c {}", options));
  };
  EXPECT_TRUE(says(run_with("echo ld: cannot find -lasan >&2; exit 1", "--sanitize"), 2,
                   "cannot build with sanitizers"));
  EXPECT_TRUE(
      says(run_with("echo No space left on device >&2; exit 1", ""), 2, "too little space"));
  EXPECT_TRUE(says(run_with("exec no-such-compiler", ""), 2, "exited with code 127"));
  EXPECT_TRUE(says(run_with("echo error: rustup could not choose a version >&2; exit 1", ""), 2,
                   "the compiler"));
  for (const std::string file : {"Main.java", "a.kt"}) {
    write(file, "");
    EXPECT_TRUE(
        says(sh("mkdir -p a:b; TMPDIR=$PWD/a:b clove run " + file), 2, "a colon in its name"));
  }
  EXPECT_TRUE(
      says(sh("JAVA_TOOL_OPTIONS=-Xmx1k clove run Main.java --flags -g"), 2, "the compiler"));
}

TEST_F(Build, ACancelledBuildEndsItsCompiler) {
  write_c("a.c", "");
  write_script("cc", "sleep 600");
  const std::atomic<bool> cancelled = true;
  setenv("CC", path("cc").c_str(), 1);
  EXPECT_THROW(static_cast<void>(built("a.c", {.flags = {}, .cancelled = &cancelled})),
               text::Error);
  unsetenv("CC");
}

TEST_F(Build, AnUnfitTemporaryFolderIsNamed) {
#ifdef CLOVE_THREAD_SANITIZED
  GTEST_SKIP() << "ThreadSanitizer turns vfork into fork, which loses the child's error";
#endif
  const auto on_mount = [this](const char* options, const char* command) {
    return sh(
        fmt::format("mkdir -p t; unshare -rm sh -c 'mount -t tmpfs -o {} none t && "
                    "XDG_CACHE_HOME=$PWD/cache TMPDIR=$PWD/t {}'",
                    options, command));
  };
  if (on_mount("noexec", "true").code != 0) GTEST_SKIP() << "cannot mount in a private namespace";
  write_c("a.c", "");
  write("a.rs", "fn main() {}");
  EXPECT_TRUE(says(on_mount("noexec", "clove run a.c"), 2, "mounted noexec; set TMPDIR"));
  EXPECT_TRUE(says(on_mount("size=64k", "clove run a.rs"), 2, "too little space"));
}

TEST(CommandLine, SplitsAndQuotesAsAShellDoes) {
  using Words = std::vector<std::string>;
  EXPECT_EQ(run::split_words(R"( -O0  -DA="x y" 'b\c' d\ e "")"),
            (Words{"-O0", "-DA=x y", "b\\c", "d e", ""}));
  EXPECT_THROW(run::split_words("'open"), text::Error);
  EXPECT_EQ(run::quoted_command({"a.c", "$x y", "", "a\x1b"}), R"(a.c '$x y' '' $'a\x1b')");
}

}  // namespace
}  // namespace clove::test
