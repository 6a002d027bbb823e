// What users of the releases have on their disks: programs, shapes, problem folders, settings and
// packages. A failure here calls for a change to Clove, never to the stored file.
#include <fmt/format.h>

#include <filesystem>
#include <string>

#include "support/judging.hpp"

namespace clove::test {
namespace {

using ReleasedLibrary = Judging;

TEST_F(ReleasedLibrary, ServesAProgramWrittenForIt) {
  EXPECT_EQ(sh(R"(g++ -std=c++17 -Wall -Wextra -Werror -I "$SOURCE/include" \
                    "$SOURCE/tests/release/library_user.cpp" -o user && ./user)"),
            prints(""));
}

// Beside NAME.shape lie NAME.validN.in and NAME.invalidN.in.
class ReleasedShapes : public Judging {
 protected:
  ReleasedShapes() { must(R"(cp "$SOURCE"/tests/release/shapes/* .)"); }

  template <class Visit>
  void for_each_shape(Visit visit) const {
    int shapes = 0;
    for (const auto& entry : std::filesystem::directory_iterator(path("."))) {
      if (entry.path().extension() != ".shape") continue;
      SCOPED_TRACE(entry.path().filename().string());
      visit(entry.path().stem().string());
      ++shapes;
    }
    EXPECT_EQ(shapes, 44);
  }

  void expect_exit_codes(const std::string& kind, int code) const {
    for_each_shape([&](const std::string& name) {
      EXPECT_EQ(sh(fmt::format(R"(for input in {0}.{1}*.in; do
                                    said=$(clove validate {0}.shape "$input" 2>&1)
                                    test $? = {2} || echo "$input: $said"
                                  done)",
                               name, kind, code)),
                prints(""));
    });
  }
};

TEST_F(ReleasedShapes, AcceptWhatTheyDid) { expect_exit_codes("valid", 0); }

TEST_F(ReleasedShapes, RefuseWhatTheyDid) { expect_exit_codes("invalid", 1); }

TEST_F(ReleasedShapes, GenerateValidInputs) {
  for_each_shape([this](const std::string& name) {
    const Result result = sh(fmt::format(R"(for options in --seed={{1,2,3}} '--size max'; do
                                              clove gen {0}.shape $options |
                                                clove validate {0}.shape || exit
                                            done)",
                                         name));
    EXPECT_EQ(result.code, 0) << result.out << result.err;
  });
}

class ReleasedFolders : public Judging {
 protected:
  ReleasedFolders() { must(R"(cp -r "$SOURCE"/tests/release/{folders/*,config} .)"); }
};

TEST_F(ReleasedFolders, OneFromReceive) {
  write_script("files", "tail -n 1 sum.in | tr ' ' + | { read sum; echo $(($sum)); } >sum.out");
  write_script("first", "read n; read a rest; echo $a");
  EXPECT_EQ(query("clove judge a-sum-of-all ./files", ".tests | map([.name, .verdict]) | tojson"),
            R"([["1","AC"],["2","AC"]])");
  EXPECT_EQ(query("clove stress a-sum-of-all ./first --reference ./files --cases 9", ".verdict"),
            "WA");
  must("clove gen a-sum-of-all | clove validate a-sum-of-all");
  EXPECT_EQ(sh("clove validate a-sum-of-all", "1\n101\n").code, 1);
}

// Its sample is passed only with the flags, the header, the tolerance and either letter case.
TEST_F(ReleasedFolders, EachKeyOfCloveYamlCounts) {
  const auto verdict = [this](const std::string& arguments) {
    return query("clove judge thirds " + arguments, ".verdict");
  };
  EXPECT_EQ(verdict("thirds/mine.c"), "AC");
  EXPECT_EQ(verdict("thirds/mine.c --tolerance 1e-9"), "WA");
  write_script("long", "head -c 2000000 /dev/zero");
  EXPECT_EQ(verdict("./long"), "OLE");
  write_c("large.c", "for (int i = 0; i < 48 << 20; i += 1024) bytes[i] = 1;",
          "volatile char bytes[48 << 20];");
  EXPECT_EQ(verdict("large.c"), "MLE");
  EXPECT_EQ(query("clove stress thirds thirds/mine.c --cases 9 --no-causes",
                  "[.verdict, .answers_compared, .dropped > 0] | tojson"),
            R"(["AC",true,true])");
  EXPECT_EQ(sh("clove validate thirds", "3\n").code, 1);
}

TEST_F(ReleasedFolders, EachKeyOfLanguagesYamlCounts) {
  const std::string clove = "XDG_CONFIG_HOME=$PWD/config clove ";
  write("a.greet", "echo NAME $GREETING $1\n");
  EXPECT_EQ(must(clove + "run a.greet --memory-limit 99"), "world hello 99\n");
  EXPECT_EQ(must(clove + "run a.greet --memory-limit 99 --sanitize"), "carefully hello 99\n");
  EXPECT_EQ(sh("GREETC=no-such-tool " + clove + "run a.greet").code, 2);
  write_c("a.c", R"(printf("%ld", __STDC_VERSION__);)");
  EXPECT_EQ(must(clove + "run a.c"), "199901");
}

class ReleasedPackages : public Judging {
 protected:
  [[nodiscard]] std::string verdicts(const std::string& arguments) const {
    return query("clove judge " + arguments, R"(.tests | map(.verdict) | join(" "))");
  }

  void expect_usable(const std::string& archive) const {
    must(fmt::format(R"(cp "$SOURCE/tests/release/packages/{}" mountain.zip)", archive));
    // The stored answers lower the rightmost peaks, so this passes only by the output validator.
    write_c("leftmost.c", R"(
      int n, k, h[201];
      scanf("%d %d", &n, &k);
      for (int i = 0; i <= 2 * n; ++i) scanf("%d", h + i);
      for (int i = 1; i < 2 * n && k > 0; i += 2)
        if (h[i] - 1 > h[i - 1] && h[i] - 1 > h[i + 1]) --h[i], --k;
      for (int i = 0; i <= 2 * n; ++i) printf("%d ", h[i]);)");
    write_script("unchanged", "tail -n 1");
    EXPECT_EQ(
        query("clove judge mountain.zip leftmost.c", R"jq(.verdict, " ", (.tests | length))jq"),
        "AC 94");
    EXPECT_TRUE(says(sh("clove judge mountain.zip ./unchanged --fail-fast"), 1, "WA"));
    const Result verified = sh("clove verify mountain.zip");
    EXPECT_EQ(verified.code, 0) << verified.out << verified.err;
  }
};

TEST_F(ReleasedPackages, ExportedFromAFolderWithAChecker) {
  must(R"(cp "$SOURCE/tests/release/packages/split.zip" .)");
  write_script("halves", "read n; echo $((n / 2)) $((n / 2))");  // not what the answers have
  write_script("whole", "read n; echo 0 $n");
  EXPECT_EQ(verdicts("split.zip ./halves"), "AC AC AC AC");
  EXPECT_EQ(verdicts("split.zip ./whole"), "WA WA WA WA");
  EXPECT_TRUE(says(sh("clove verify split.zip"), 0, "wrong_answer/two.py"));
}

TEST_F(ReleasedPackages, ExportedFromAFolderWithAnInteractor) {
  must(R"(cp "$SOURCE/tests/release/packages/double.zip" .)");
  write_script("four", "read n; echo 4");
  EXPECT_EQ(verdicts("double.zip ./four"), "AC WA WA");
  EXPECT_TRUE(says(sh("clove verify double.zip"), 0, "wrong_answer/square.py"));
}

TEST_F(ReleasedPackages, Legacy) { expect_usable("mountainlegacy.zip"); }

TEST_F(ReleasedPackages, Version202509) { expect_usable("mountain202509.zip"); }

}  // namespace
}  // namespace clove::test
