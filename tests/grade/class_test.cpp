// A class as a platform hands it over, and results that can be handed on.
#include "support/judging.hpp"

namespace clove::test {
namespace {

class WholeClass : public Judging {
 protected:
  static constexpr const char* right = "print(sum(map(int, input().split())))\n";
  static constexpr const char* wrong = "print(3)\n";

  WholeClass() { write_test("2", "2 20\n", "22\n"); }

  [[nodiscard]] std::string rows(const std::string& arguments) const {
    return query("clove grade tests " + arguments,
                 R"jq(.submissions[] | "\(.name): \(.verdict // .error)\n")jq");
  }
};

TEST_F(WholeClass, MoodleGivesFoldersOrMarkedFiles) {
  write("a/Student One_11_assignsubmission_file/sum.py", right);
  write("a/Student One_11_assignsubmission_onlinetext/onlinetext.html", "");
  write("a/Participant_12_assignsubmission_file_/sum.py", wrong);
  write("a/Participant_13_assignsubmission_file_sum.py", right);
  must("cd a; zip -qr ../moodle.zip .");
  const char* const expected = "Participant 12: WA\nParticipant 13: AC\nStudent One: AC\n";
  EXPECT_EQ(rows("moodle.zip"), expected);
  EXPECT_EQ(rows("a"), expected);
}

TEST_F(WholeClass, CanvasMarksEachFile) {
  write("a/one_101_9001_Sum-1.py", "import helper\n");
  write("a/one_101_9002_helper-2.py", right);
  write("a/two_LATE_102_9003_sum.py", wrong);
  write("a/three_103_9004_other.py", right);
  must("cd a; zip -qr ../submissions.zip .");
  const std::string found = rows("submissions.zip --file sum.py");
  EXPECT_TRUE(found.starts_with("one: AC\nthree: ")) << found;
  EXPECT_TRUE(contains(found, "sum.py"));
  EXPECT_TRUE(found.ends_with("\ntwo: WA\n")) << found;
}

TEST_F(WholeClass, GradescopeListsWhoHandedIn) {
  write("assignment_1_export/submission_7/a.py", right);
  write("assignment_1_export/submission_8/a.c", "int main( {");
  write("assignment_1_export/submission_metadata.yml",
        "---\nsubmission_7:\n  :submitters:\n  - :name: Two\n    :sid: '2'\n  - :name: Three\n"
        "submission_8:\n  :submitters:\n  - :name: One\n");
  must("zip -qr export.zip assignment_1_export");
  EXPECT_EQ(rows("export.zip"), "One: CE\nTwo and Three: AC\n");
  EXPECT_TRUE(says(sh("clove grade tests export.zip"), 0, " One/a.c:1:11: error"));
}

TEST_F(WholeClass, GitHubClassroomGivesRepositories) {
  write("lab-1-submissions/lab-1-one/src/a.py", right);
  write("lab-1-submissions/lab-1-two/a.py", wrong);
  must("mkdir lab-1-submissions/lab-1-{one,two}/.git; cp -r lab-1-submissions cloned");
  EXPECT_EQ(rows("lab-1-submissions"), "one: AC\ntwo: WA\n");
  EXPECT_EQ(rows("cloned"), "lab-1-one: AC\nlab-1-two: WA\n");
  EXPECT_EQ(rows("cloned/lab-1-one"), "cloned/lab-1-one: AC\n");
  EXPECT_TRUE(says(sh("clove judge tests cloned/lab-1-one"), 0, "AC: 2 of 2"));
}

TEST_F(WholeClass, ARowSaysWhatIsNearlyRight) {
  const std::string sum = "s = sum(map(int, input().split()))\n";
  write("a.py", "print(sum(map(int, input('Enter a and b:').split())))");
  write("b.py", sum + "print(' ', s)");
  write("c.py", sum + "print(*str(s))");
  write("d.py", "print(int(input()))");
  write("e.py", "print('Sum: 3')");
  EXPECT_EQ(query("clove grade tests ?.py", R"jq(.submissions[] | "\(.verdict) \(.remark)\n")jq"),
            "WA only a prompt differs, such as \"Enter a and b:\"\n"
            "AC the layout differs\n"
            "WA only the layout differs\n"
            "RTE ValueError: invalid literal for int() with base 10: '1 2'\n"
            "WA null\n");
}

TEST_F(WholeClass, TheTableHasAColumnForEachTest) {
  write("a.py", wrong);
  EXPECT_EQ(must("clove grade tests a.py --format csv | cut -d, -f1,2 ; clove grade tests a.py "
                 "--format csv | rev | cut -d, -f1,2 | rev"),
            "name,verdict\na.py,WA\ntest 1,test 2\nAC,WA\n");
}

TEST_F(WholeClass, FeedbackShowsTheSmallestFailureAndOverwritesNothing) {
  write_test("0", "1000 2000\n", "3000\n");
  write("in/first.py", wrong);
  write("in/second.c", "int main( {");
  must("clove grade tests in/* --feedback pages");
  EXPECT_EQ(
      read("pages/first.py.txt"),
      "in/first.py\n\nWA: 1 of 3 tests passed.\n\nThe smallest test that it fails, 2\n  2 20\n\n"
      "Expected\n  22\n\nYour output\n  3\n\nWA: line 1, token 1: expected \"22\", found \"3\"\n");
  EXPECT_TRUE(contains(read("pages/second.c.txt"), "second.c:1:11: error"));
  EXPECT_FALSE(contains(read("pages/second.c.txt"), "first"));
  EXPECT_EQ(sh("clove grade tests in/second.c --feedback pages").code, 2);
}

TEST_F(WholeClass, FeedbackHasTheCause) {
  write_test("3", "2000000000 2000000000\n", "4000000000\n");
  write("in/narrow.c",
        "#include <stdio.h>\nint main() {\n  int a, b;\n  scanf(\"%d %d\", &a, &b);\n"
        "  printf(\"%d\", a + b);\n}\n");
  must("clove grade tests in/narrow.c --feedback pages");
  EXPECT_TRUE(contains(read("pages/narrow.c.txt"), "Cause: line 5: signed integer overflow"));
}

}  // namespace
}  // namespace clove::test
