#include <set>

#include "quick_start/starter.hpp"
#include "run/command_line.hpp"
#include "support/built.hpp"
#include "text/split.hpp"

namespace clove::test {
namespace {

class Build : public Building {
 protected:
  // With a cache of its own, and a compiler whose programs say on stderr when they were built.
  std::string output_of(const std::string& arguments) {
    const Result result =
        sh("export XDG_CACHE_HOME=$PWD/cache CC=$PWD/stamping-cc; clove run " + arguments);
    EXPECT_EQ(result.code, 0) << result.err;
    stamps_.insert(result.err.substr(0, result.err.find('\n')));
    return result.out;
  }
  [[nodiscard]] std::size_t compilations() const { return stamps_.size(); }

  void SetUp() override {
    write("stamp.h", R"(#include <stdio.h>
        __attribute__((constructor)) static void stamp(void) { fprintf(stderr, "%s\n", STAMP); })");
    write_script("stamping-cc",
                 R"(case "$*" in *-MD*) set -- -include stamp.h -DSTAMP=\"$(date +%N)\" "$@"; esac
        exec gcc "$@")");
  }

 private:
  std::set<std::string> stamps_;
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
    EXPECT_EQ(query(fmt::format("clove grade tests {}", file), ".submissions[0].verdict"), "AC")
        << file;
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
  write_script("stamping-cc", "exec gcc -DEXTRA=70 \"$@\"");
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

TEST_F(Build, EachWayOfBuildingGivesTheSameProgram) {
  write_c("a.c", R"(char unset[64]; fwrite(unset, 1, 64, stdout);)");
  const auto bytes_of = [this](const building::BuildOptions& options) {
    const run::Program program = built("a.c", options);
    return building::Key().add(os::read_file(program.command[0])).text();
  };
  const std::string usual = bytes_of({});
  EXPECT_EQ(bytes_of({.keep_in_cache = false}), usual);
  EXPECT_EQ(bytes_of({.alone = true}), usual);
  EXPECT_EQ(bytes_of({.trust = run::Trust::foreign}), usual);
}

TEST_F(Build, TheCacheNoticesAHeaderThatAppears) {
  write_c("in/a.c", R"(printf("%d%d", VALUE, DEBUG);)", R"(#include "lib/value.h"
#if __has_include("debug.h") || __has_include(<deep/debug.h>)
#define DEBUG 1
#else
#define DEBUG 0
#endif)");
  write("late/lib/value.h", "#define VALUE 1");
  write("early/lib/other.h", "");
  const std::string arguments = "in/a.c --include early --include late --flags -Ilater";
  EXPECT_EQ(output_of(arguments), "10");
  write("in/notes.txt", "");
  EXPECT_EQ(output_of(arguments), "10");
  EXPECT_EQ(compilations(), 1U);
  write("early/lib/value.h", "#define VALUE 2");
  EXPECT_EQ(output_of(arguments), "20");
  write("in/lib/value.h", "#define VALUE 3");
  EXPECT_EQ(output_of(arguments), "30");
  write("in/debug.h", "");
  EXPECT_EQ(output_of(arguments), "31");
  must("rm in/debug.h");
  EXPECT_EQ(output_of(arguments), "30");
  write("later/deep/debug.h", "");
  EXPECT_EQ(output_of(arguments), "31");
}

TEST_F(Build, AHeaderThatAMacroNamesIsNeverStale) {
  write_c("a.c", R"(printf("%d", VALUE);)", "#define NAME \"lib/v.h\"\n#include NAME");
  write("headers/lib/v.h", "#define VALUE 1");
  EXPECT_EQ(output_of("a.c --include headers"), "1");
  write("lib/v.h", "#define VALUE 2");
  EXPECT_EQ(output_of("a.c --include headers"), "2");
}

TEST_F(Build, TheCacheNoticesWhatAWrapperStarts) {
  write_c("a.c", R"(printf("%d", VALUE);)");
  write_script("stamping-cc", R"(exec $(cat chosen) "$@")");
  write("a.v", "");
  write_script("vc", R"(case $1 in --version) cat chosen;; *) cp chosen "$2";; esac)");
  write("settings/clove/languages.yaml",
        "- {name: V, extensions: .v, build: './vc {source} {out}/p', run: 'cat {out}/p', "
        "cache: true, version: --version}");
  for (const std::string value : {"1", "2"}) {
    write("chosen", "gcc -DVALUE=" + value);
    EXPECT_EQ(output_of("a.c"), value);
    EXPECT_EQ(must("XDG_CONFIG_HOME=$PWD/settings clove run a.v"), "gcc -DVALUE=" + value);
  }
}

TEST_F(Build, WarningsAreKeptIfTheFlagsAskForThem) {
  write_c("a.c", "int idle; return 1 / 0;");
  EXPECT_EQ(built("a.c").build_warnings, "");
  for (const char* how : {"compiled", "from the cache"})
    EXPECT_TRUE(contains(built("a.c", {.flags = {"-Wall"}}).build_warnings, "idle")) << how;
}

TEST_F(Build, ASourceMayIncludeItself) {
  write("in/a.c",
        "#ifndef AGAIN\n#define AGAIN\n#include __FILE__\nmain() { puts(TEXT); }\n#else\n"
        "#define TEXT \"3\"\n#endif\n");
  EXPECT_EQ(output_of("in/a.c"), "3\n");
  EXPECT_EQ(run::Runner().run(built("in/a.c", {.alone = true}), {}).output, "3\n");
}

TEST_F(Build, FallsBackWhenItsShortcutsDoNotLink) {
  write_c("a.c", R"(printf("ok");)");
  write_script("stamping-cc",
               R"(case "$*" in *-static*) echo "ld returned 1" >&2; exit 1; esac; exec gcc "$@")");
  EXPECT_EQ(output_of("a.c"), "ok");
}

TEST_F(Build, ThePrecompiledHeaderYieldsToEarlierMacros) {
  write("a.cpp",
        "#define _GLIBCXX_DEBUG\n#include <bits/stdc++.h>\nint main() { std::vector<int> v(1); "
        "return v[1] * 0; }");
  const std::string run = "XDG_CACHE_HOME=$PWD/cache clove run ";
  const auto headers = [this] { return must("find cache -name stdc++.h.gch | wc -l"); };
  // It is made only for flags that come again, and only if that pushes nothing out of the cache.
  EXPECT_TRUE(says(sh(run + "a.cpp"), 1, "out-of-bounds"));
  EXPECT_TRUE(says(sh("CLOVE_CACHE_MIB=150 " + run + "a.cpp --flags -Wall"), 1, "out-of-bounds"));
  EXPECT_EQ(headers(), "0\n");
  write("a.cpp", read("a.cpp") + "\n");
  EXPECT_TRUE(says(sh(run + "a.cpp --flags -DLOCAL"), 1, "out-of-bounds"));
  EXPECT_EQ(headers(), "1\n");
  EXPECT_TRUE(says(sh(run + "a.cpp"), 1, "out-of-bounds"));

  // The compiler does take it, but not in place of the user's own version of a header.
  write("b.cpp", "#include <bits/stdc++.h>\nint main() { return OWN; }");
  write("own/bits/stdc++.h", "#define OWN 7");
  EXPECT_TRUE(says(sh(run + "b.cpp --include own"), 1, "exited with code 7"));
  must(
      "for header in cache/clove/*/bits; do echo '#define OWN 8' >own.h; "
      "g++ -O2 -DONLINE_JUDGE -std=gnu++20 -pthread -x c++-header own.h -o own.gch; "
      "truncate -r $header/stdc++.h.gch own.gch; mv own.gch $header/stdc++.h.gch; "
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
  EXPECT_TRUE(says(run_with("echo no version is chosen >&2; exit 1", ""), 2, "the compiler"));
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
