#include "building/language.hpp"

#include "building/toolchain.hpp"
#include "support/built.hpp"

namespace clove::test {
namespace {

class Languages : public Building {
 protected:
  [[nodiscard]] Result with_table(std::string_view yaml, const std::string& command) const {
    write("settings/clove/languages.yaml", yaml);
    return sh("export XDG_CONFIG_HOME=$PWD/settings; " + command);
  }

  // That the program adds the two numbers of the test, also as a foreign one, and that nonsense is
  // a compile error.
  void expect_to_work(const char* file, std::string_view source) const {
    write(file, source);
    EXPECT_TRUE(says(sh(fmt::format("clove judge tests {} --memory-limit 64", file)), 0, "AC"));
    const run::Program foreign = built(file, {.trust = run::Trust::foreign});
    const run::Result result = run::Runner().run(foreign, {10}, {"1 2\n"});
    EXPECT_EQ(result.output, "3\n") << result.errors;
    write(file, "int main( { nonsense");
    EXPECT_TRUE(says(sh(fmt::format("clove judge tests {}", file)), 1, "CE"));
  }
};

std::string complaint_about(std::string_view yaml) {
  try {
    building::with_rows(building::built_in_languages(), "f", yaml);
  } catch (const text::Error& error) {
    return error.what();
  }
  return "";
}

std::string in_utf16(std::string_view ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : ascii) (bytes += letter) += '\0';
  return bytes;
}

TEST_F(Languages, TheUserAddsARowWithAnyLineEnds) {
  write("a $b.up", "echo three");
  for (const char* yaml : {"- name: Shouting\n  extensions: [.up]\n"
                           "  build: cp {source} {out}/copy\n  run: sh {out}/copy\n",
                           "\xEF\xBB\xBF- name: Shouting\r\n  extensions: .up\r\n"
                           "  run: [sh, '{source}']\r\n"}) {
    EXPECT_EQ(with_table(yaml, "clove run *.up").out, "three\n") << yaml;
  }
}

TEST_F(Languages, ARowReplacesOthersByExtension) {
  write("a.py", "print('Python')");
  write("a.py3", "print('Python')");
  const char* const yaml = "- {name: Words, extensions: [.py], run: 'cat {source}'}";
  EXPECT_EQ(with_table(yaml, "clove run a.py; clove run a.py3").out, "print('Python')Python\n");
}

TEST_F(Languages, ARowLikeAnotherKeepsItsOtherKeys) {
  write("headers/value.h", "#define VALUE 4");
  write_c("a.c", R"(printf("%d", VALUE + MORE);)", "#include <value.h>");
  EXPECT_EQ(with_table("- like: C\n  build: gcc -DMORE=1 -o {out}/program {source}",
                       "clove run a.c --include headers")
                .out,
            "5");
}

TEST_F(Languages, ARowIsLikeTheUsersOwnOfThatName) {
  const std::vector<building::Language> table =
      building::with_rows(building::built_in_languages(), "f", R"(
- {name: Pascal, extensions: .pas, run: 'mine {source}'}
- {like: Pascal, extensions: .p, run: 'variant {source}'}
- {like: Pascal, extensions: .dpr})");
  EXPECT_EQ(table.back().run[0], "mine");
}

TEST_F(Languages, ABuildThatMayReadOtherFilesIsNotCached) {
  write("a.m4", "");
  const char* const yaml =
      "- {name: M, extensions: .m4, build: 'cp {source} part {out}', run: 'cat {out}/part'}";
  EXPECT_EQ(with_table(yaml, "for i in 1 2; do echo $i >part; clove run a.m4; done").out, "1\n2\n");
}

TEST_F(Languages, AMistakeHasItsLine) {
  const std::string start = "# mine\n- name: P\n  extensions: [.p]\n";
  for (const auto& [rest, complaint] : std::initializer_list<std::pair<const char*, const char*>>{
           {"  rnu: p {source}", R"(f:4:3: unknown key "rnu"; did you mean "run"?)"},
           {"", R"(f:2:3: this row needs the key "run")"},
           {"  run: p {sorce}", "f:4:8: run: {sorce} is not one of"},
           {"  run: p", R"(f:2:3: "run" never names the {source})"},
           {"  run: p '{source}", "f:4:8: run: a quote is not closed"},
           {"  run: p {source} && q", "f:4:8: run: && needs a shell"},
           {"  run: {source}", "f:4:8: run: a value that starts with { needs quotes"},
           {"  run: {out}/program", "a value that starts with { needs quotes"},
           {"  run: ''", "f:4:8: run: expected a command"},
           {"  name: Q", R"(f:4:3: "name" is given twice)"},
           {"  like: Pyton", R"(found "Pyton"; did you mean "Python"?)"},
           {"  cache: maybe", "f:4:10: cache: expected false or true"},
           {"  environment: A", "f:4:16: environment: expected NAME=value"},
           {"  read: lib", "f:4:9: read: expected a path from / or ~/"},
           {"  family: rusty", R"(did you mean "rust"?)"},
           {"  run: p {source}\n- text", "f:5:3: expected keys with values"}}) {
    EXPECT_TRUE(contains(complaint_about(start + rest), complaint));
  }
  EXPECT_TRUE(
      contains(complaint_about("- {name: P, extensions: [p]}"), "such as .pas, found \"p\""));
  EXPECT_TRUE(contains(complaint_about("name: P"), "f:1:1: expected a list"));
  EXPECT_EQ(complaint_about("# nothing yet"), "");
}

TEST_F(Languages, OnlyACommandThatRunsProgramsReadsTheTable) {
  write("a.py", "");
  EXPECT_TRUE(says(with_table("- nmae: P", "clove judge tests a.py"), 2,
                   R"(clove/languages.yaml:1:3: unknown key "nmae"; did you mean "name"?)"));
  EXPECT_EQ(with_table("- nmae: P", "clove solve booths $SOURCE/examples/booths/1.in").code, 0);
}

TEST_F(Languages, WhatIsMissingIsNamed) {
  write("a.kt", "");
  write("a.cob", "");
  EXPECT_TRUE(says(sh("KOTLINC=none clove run a.kt"), 2, "needed for Kotlin; install it"));
  EXPECT_TRUE(says(with_table("", "clove run a.cob"), 2, "for another language, add a row to"));
  EXPECT_TRUE(
      says(with_table("- {name: P, extensions: .cob, build: 'true {source}', run: '{out}/p'}",
                      "clove run a.cob"),
           2, "the build of P made no {out}/p"));
}

TEST_F(Languages, AnExtensionMayHaveAnyLetterCase) {
  write("ref.PY", "print(3)");
  write("three.h", "#define THREE 3");
  write("A.CXX",
        "#include <cstdio>\n#include \"three.h\"\nint main() { std::printf(\"%d\", THREE); }");
  for (const char* file : {"ref.PY", "A.CXX"})
    EXPECT_TRUE(says(sh(fmt::format("clove judge tests {}", file)), 0, "AC")) << file;
  EXPECT_EQ(building::language_of("a.C")->name, "C++");
  EXPECT_EQ(building::language_of("a.c")->name, "C");
}

TEST_F(Languages, ASourceMayBeInUtf16) {
  write("in/three.py", "THREE = 3");
  write("in/a.py", in_utf16("import three\r\nprint(three.THREE)\r\n"));
  write("in/three.h", "#define THREE \"3\"");
  write("in/a.c", in_utf16("#include \"three.h\"\r\nmain() { puts(THREE); }"));
  for (const char* file : {"in/a.py", "in/a.c"})
    EXPECT_TRUE(says(sh(fmt::format("clove judge tests {}", file)), 0, "AC")) << file;
  write("in/a.c", in_utf16("\nmain() { nonsense; }"));
  EXPECT_TRUE(says(sh("clove judge tests in/a.c"), 1, "in/a.c:2:"));
}

TEST_F(Languages, AnInterpreterMayBeBehindAWrapper) {
  write("a.py", "import os; print(os.environ['N'])");
  EXPECT_TRUE(says(sh("PYTHON='env N=3 python3' clove judge tests a.py"), 0, "AC"));
  EXPECT_TRUE(says(sh("PYTHON='env none' clove judge tests a.py"), 2, "the interpreter"));
}

TEST_F(Languages, AnExecutableScriptKeepsItsOwnInterpreter) {
  write_script("a.js", "echo 3");
  EXPECT_TRUE(says(sh("clove judge tests a.js"), 0, "AC"));
}

TEST_F(Languages, JavaScriptRecursesDeeply) {
  if (!building::tool_on_path("node")) GTEST_SKIP() << "node is not installed";
  expect_to_work("a.js", R"(const [a, b] = require("fs").readFileSync(0, "utf8").split(" ");
      const down = n => n ? down(n - 1) + 0 : +a + +b; console.log(down(200000));)");
}

TEST_F(Languages, WhatTheJudgesTakeRuns) {
  write("new.cpp", "#include <string>\nint main() { return !std::string(\"ab\").contains('a'); }");
  write("bare.c", "f() { return; } main() { f(); return 0; }");
  write("long.py", "assert len(str(2**20000)) == 6021");
  for (const std::string file : {"new.cpp", "bare.c", "long.py"})
    EXPECT_EQ(sh("clove run " + file).code, 0) << file;
}

TEST_F(Languages, ANewerStandardIsOnlyTheSecondTry) {
  write("a.cpp", "#include <cstdio>\nint main() { std::printf(\"%ld\", __cplusplus); }");
  EXPECT_EQ(must("clove run a.cpp"), "202002");
  write("b.cpp", "static_assert(__cplusplus > 202002, \"too old\");\nint main() { return typo; }");
  const Result typo = sh("clove run b.cpp");
  EXPECT_TRUE(says(typo, 1, "typo"));
  EXPECT_FALSE(says(typo, 1, "too old"));
}

TEST_F(Languages, TheUsersFlagWins) {
  write("a.cpp", "static_assert(__cplusplus > 202002, \"too old\");\nint main() {}");
  EXPECT_TRUE(says(sh("clove run a.cpp --flags -std=c++17"), 1, "too old"));
  write("a.rs", "fn main() { let async = 3; print!(\"{}\", async); }");
  EXPECT_EQ(must("clove run a.rs --flags --edition=2015"), "3");
}

TEST_F(Languages, PyPy) {
  write("a.py",
        "import sys; assert sys.implementation.name == 'pypy'\n"
        "print(sum(map(int, input().split())))");
  EXPECT_TRUE(says(sh("PYTHON=pypy3 clove judge tests a.py"), 0, "AC"));
  EXPECT_EQ(query("PYTHON=pypy3 clove grade tests a.py", ".submissions[0].verdict"), "AC");
  write("a.py", "print(");
  EXPECT_TRUE(says(sh("PYTHON=pypy3 clove judge tests a.py"), 1, "CE"));
}

TEST_F(Languages, Go) {
  expect_to_work("a.go", R"(package main; import "fmt"
      func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) })");
}

TEST_F(Languages, CSharp) {
  if (!building::tool_on_path("mcs")) GTEST_SKIP() << "mcs is not installed";
  expect_to_work("a.cs", R"(using System; using System.Linq; class P {
      static void Main() { Console.WriteLine(Console.ReadLine().Split().Sum(int.Parse)); } })");
}

TEST_F(Languages, RubyRecursesDeeply) {
  if (!building::tool_on_path("ruby")) GTEST_SKIP() << "ruby is not installed";
  expect_to_work("a.rb",
                 "def down(n) n > 0 ? down(n - 1) + 0 : gets.split.sum(&:to_i) end\n"
                 "p down(100_000)");
}

TEST_F(Languages, Haskell) {
  if (!building::tool_on_path("ghc")) GTEST_SKIP() << "ghc is not installed";
  expect_to_work("a.hs", "main = getLine >>= print . sum . map read . words");
}

TEST_F(Languages, Pascal) {
  if (!building::tool_on_path("fpc")) GTEST_SKIP() << "fpc is not installed";
  expect_to_work("a.pas",
                 "var a, b: integer; begin read(a, b); writeln(a + b + sizeof(a) - 4) end.");
}

TEST_F(Languages, Kotlin) {
  if (!building::tool_on_path("kotlinc")) GTEST_SKIP() << "kotlinc is not installed";
  expect_to_work("a.kt", R"(fun main() = println(readLine()!!.split(" ").sumOf { it.toInt() }))");
}

}  // namespace
}  // namespace clove::test
