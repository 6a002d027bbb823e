// What users of release 1.0.0 have on their disks: programs, shapes and packages. A failure here
// calls for a change to Clove, never to the stored file.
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
    EXPECT_EQ(shapes, 24);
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

class ReleasedPackages : public Judging {
 protected:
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

TEST_F(ReleasedPackages, Legacy) { expect_usable("mountainlegacy.zip"); }

TEST_F(ReleasedPackages, Version202509) { expect_usable("mountain202509.zip"); }

}  // namespace
}  // namespace clove::test
