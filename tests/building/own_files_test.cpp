// Which files are a program's own, and that it sees no others.
#include <set>

#include "building/program_files.hpp"
#include "quick_start/starter.hpp"
#include "support/built.hpp"

namespace clove::test {
namespace {

class OwnFiles : public Building {
 protected:
  using Names = std::set<std::string>;

  [[nodiscard]] Names local_files(std::string_view file,
                                  const building::BuildOptions& options = {}) const {
    Names names;
    for (const Path& local : built(file, options).local_files)
      names.insert(fs::relative(local, path("")));
    return names;
  }

  // What it prints on both streams, or else the compiler's words.
  [[nodiscard]] std::string said_by(std::string_view file,
                                    const building::BuildOptions& options = {}) const {
    try {
      const run::Result result = run::Runner().run(built(file, options), {10});
      return result.output + result.errors;
    } catch (const building::CompileError& error) {
      return error.log;
    }
  }
};

TEST_F(OwnFiles, AProgramKnowsAllThatItIncludes) {
  write_c("a.c", "", "#include \"op.h\"\n#include <far.h>");
  write("op.h", "#include \"lib/deep.h\"");
  for (const char* header : {"lib/deep.h", "headers/far.h", "unused.h"}) write(header, "");
  for (int again = 0; again < 2; ++again) {
    EXPECT_EQ(local_files("a.c", {.include = {path("headers")}}),
              (Names{"a.c", "op.h", "lib/deep.h", "headers/far.h"}));
  }
  write("a.rs", "mod part; fn main() {}");
  write("part.rs", "");
  EXPECT_EQ(local_files("a.rs"), (Names{"a.rs", "part.rs"}));
}

TEST_F(OwnFiles, AScriptKnowsAllThatItImports) {
  write("in/a.py", R"(import os, sys, random, helper as h  # import unused
sys.path.append(os.path.join(os.path.dirname(__file__), "..", "lib"))
from far import *
def f(): from pack import (one, two))");
  write("in/pack/one.py", "from . import three\nimport top");
  for (const char* file :
       {"in/helper.py", "in/unused.py", "in/random.py", "in/top.py", "lib/far.py",
        "in/pack/__init__.py", "in/pack/two.py", "in/pack/three.py"})
    write(file, "");
  EXPECT_EQ(local_files("in/a.py"),
            (Names{"in/a.py", "in/helper.py", "in/top.py", "lib/far.py", "in/pack/__init__.py",
                   "in/pack/one.py", "in/pack/two.py", "in/pack/three.py"}));
  write("a.js", "require('./part'); // require('./unused')");
  for (const char* file : {"part.js", "unused.js"}) write(file, "");
  EXPECT_EQ(building::local_files_of(path("a.js")).size(), 2U);
}

TEST_F(OwnFiles, NoNeighbourStandsInForAStandardModule) {
  write("helper.py", "import random\nTHREE = random.randint(3, 3)");
  write("random.py", "print('a generator')");
  write("heapq.py", "import heapq, helper\nprint(heapq.nsmallest(1, [helper.THREE, 4]))");
  EXPECT_EQ(said_by("heapq.py"), "[3]\n");
  EXPECT_EQ(quick_start::Starter().run(built("heapq.py"), {10}, "").value().output, "[3]\n");
  EXPECT_EQ(said_by("heapq.py", {.alone = true, .own_files = {path("helper.py")}}), "[3]\n");
}

TEST_F(OwnFiles, AHelperMayHaveTheNameOfAStandardModule) {
  write("queue.py", "class Ring:\n  size = 3");
  write("a.py", "from queue import Ring\nprint(Ring.size)");
  EXPECT_EQ(said_by("a.py"), "3\n");
  EXPECT_EQ(said_by("a.py", {.alone = true, .own_files = {path("queue.py")}}), "3\n");
}

TEST_F(OwnFiles, AloneAProgramFindsOnlyItsOwn) {
  write("class/bob.py", "print(3)");
  write("class/a.py", "import bob");
  EXPECT_TRUE(contains(said_by("class/a.py", {.alone = true}), "No module named 'bob'"));
  write_c("class/bob.c", "");
  write("class/a.c", "\n#include \"bob.c\"");
  EXPECT_TRUE(contains(said_by("class/a.c", {.alone = true}), path("class/a.c:2:").string()));

  write_c("ann/src/a.c", R"(printf("%d", add(ONE, 2));)", "#include \"../one.h\"");
  write("ann/one.h", "#define ONE 1");
  write("ann/add.c", "int add(int a, int b) { return a + b; }");
  const building::BuildOptions options{.alone = true,
                                       .own_files = {path("ann/one.h"), path("ann/add.c")}};
  EXPECT_EQ(said_by("ann/src/a.c", options), "3");
  write("ann/one.h", "#define ONE 2");
  EXPECT_EQ(said_by("ann/src/a.c", options), "4");
  EXPECT_EQ(built("ann/src/a.c", options).main_source(), path("ann/src/a.c"));
}

TEST_F(OwnFiles, OneFunctionFindsTheProgram) {
  write("main.py", "");
  write("start.py", "import main");
  const std::vector<Path> scripts{path("start.py"), path("main.py")};
  EXPECT_EQ(building::program_among(scripts, path("")).main, path("start.py"));
  EXPECT_EQ(building::program_among(scripts, path(""), {.is_one_program = true}).main,
            path("main.py"));

  write("add.go", "package main /* func main() */");
  write("z.go", "package main; func main() {}");
  const building::ProgramFiles found =
      building::program_among({path("add.go"), path("z.go")}, path(""));
  EXPECT_EQ(found.main, path("z.go"));
  EXPECT_EQ(found.others, std::vector{path("add.go")});
}

}  // namespace
}  // namespace clove::test
