#include "building/submission.hpp"

#include "support/built.hpp"

namespace clove::test {
namespace {

class Submissions : public Building {
 protected:
  // What the program prints, or else why there is none.
  [[nodiscard]] std::string outcome_of(std::string_view name, const std::string& pattern = "",
                                       run::Trust trust = run::Trust::foreign) const {
    const auto builder = [](const Path& file, const building::BuildOptions& options) {
      return building::build(file, options);
    };
    try {
      const building::Submission submission(path(name), pattern);
      return run::Runner().run(submission.built_by(builder, {.trust = trust}), {10}).output;
    } catch (const text::Error& error) {
      return error.what();
    }
  }
};

TEST_F(Submissions, AProjectBuildsWithoutItsTests) {
  write_c("p/src/main.c", R"(printf("%d", add(ONE, TWO));)",
          "#include <sums/add.h>\n#include \"one.h\"\n#include \"string.h\"");
  write("p/src/add.c", "#include \"add.h\"\nint add(int a, int b) { return a + b; }");
  write("p/include/sums/add.h", "#pragma once\nint add(int, int);");
  write("p/headers/one.h", "#define ONE 1");
  write("p/headers/string.h", "#define TWO (int)strlen(\"ab\")");
  write_c("p/src/add_test.c", "");
  write("p/tests/cases.c", "#include <a_framework.h>");
  write("p/tests/run.py", "assert True");
  EXPECT_EQ(outcome_of("p"), "3");

  write("q/solve.py", "print(3)");
  write("q/test_solve.py", "import solve\nassert solve");
  EXPECT_EQ(outcome_of("q"), "3\n");
}

TEST_F(Submissions, AProgramMayItselfBeCalledTest) {
  write_c("c/test.c", R"(printf("%d", three());)");
  write("c/three.c", "int three() { return 3; }");
  EXPECT_EQ(outcome_of("c"), "3");
  write("py/test.py", "import three\nprint(three.THREE)");
  write("py/three.py", "THREE = 3");
  EXPECT_EQ(outcome_of("py"), "3\n");
}

TEST_F(Submissions, APatternPicksTheExercise) {
  for (const std::string lab : {"1", "2"}) {
    write_c("ann/lab" + lab + "/Ex1.c", R"(printf("%d", lab());)");
    write_c("ann/lab" + lab + "/ex2.c", "");
    write("ann/lab" + lab + "/lab.c", "int lab() { return " + lab + "; }");
  }
  must("tar czf ann.tgz ann");
  EXPECT_EQ(outcome_of("ann.tgz", "lab2/ex1.*"), "2");
  EXPECT_EQ(outcome_of("ann", "ex1.*"),
            "it holds more than one program: lab1/Ex1.c and lab2/Ex1.c");
  EXPECT_EQ(outcome_of("ann", "ex3.*"), "it has no file called ex3.*");
  EXPECT_EQ(outcome_of("ann/lab1/ex2.c", "ex1.*"), "it has no file called ex1.*");
}

TEST_F(Submissions, AnErrorNamesTheFileInItsArchive) {
  write("bad/a.c", "int main( {");
  must("tar czf bad.tgz bad");
  EXPECT_TRUE(contains(outcome_of("bad.tgz"), path("bad.tgz/bad/a.c:1:11: error:").string()));
}

TEST_F(Submissions, AForeignLinkLeadsNowhere) {
  write("reference.py", "print(3)");
  write("bob/a.py", "import stolen");
  must("mkdir ann; ln -s ../reference.py ann/a.py; ln -s ../reference.py bob/stolen.py");
  EXPECT_TRUE(contains(outcome_of("ann"), "is a link to a file outside its folder"));
  EXPECT_EQ(outcome_of("bob"), "");
  EXPECT_EQ(outcome_of("bob", "", run::Trust::own), "3\n");
}

}  // namespace
}  // namespace clove::test
