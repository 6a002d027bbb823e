#include "run/command_line.hpp"
#include "run/language.hpp"
#include "support/judging.hpp"

namespace clove::test {
namespace {

class Build : public Judging {
 protected:
  // With a cache of its own, and a compiler that notes each of its starts.
  [[nodiscard]] std::string output_of(const std::string& arguments) const {
    return must("export XDG_CACHE_HOME=$PWD/cache CC=$PWD/counting-cc; clove run " + arguments);
  }
  [[nodiscard]] std::size_t compilations() const { return read("starts").size(); }

  void SetUp() override { write_script("counting-cc", "echo >>starts; exec gcc \"$@\""); }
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
  EXPECT_TRUE(says(sh("clove run a.cpp"), 1, "out-of-bounds"));
  EXPECT_TRUE(contains(must("ls \"$XDG_CACHE_HOME\"/clove/*/bits"), "stdc++.h.gch"));
}

TEST(CommandLine, SplitsAndQuotesAsAShellDoes) {
  using Words = std::vector<std::string>;
  EXPECT_EQ(run::split_words(R"( -O0  -DA="x y" 'b\c' d\ e "")"),
            (Words{"-O0", "-DA=x y", "b\\c", "d e", ""}));
  EXPECT_THROW(run::split_words("'open"), text::Error);
  EXPECT_EQ(run::quoted_command({"a.c", "$x y", "", "a\x1b"}), R"(a.c '$x y' '' $'a\x1b')");
}

TEST(Java, FindsTheMainClassInAPackage) {
  const run::JavaNames names =
      run::java_names(R"(package a.b; public final class Util { char c = '}'; }
      class Main { static class Inner {} public static void main(String[] x) {} })");
  EXPECT_EQ(names.main_class, "a.b.Main");
  EXPECT_EQ(names.file_stem, "Util");
}

}  // namespace
}  // namespace clove::test
