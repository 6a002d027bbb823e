#include "support/shell.hpp"

namespace clove::test {
namespace {

class Install : public Shell {
 protected:
  std::string run_consumer(const std::string& option) {
    return must("cmake -S \"$SOURCE/tests/project/consumer\" -B consumer " + option +
                " >&2; cmake --build consumer >&2; consumer/consumer");
  }
};

TEST_F(Install, GivesAProgramAndAPackageThatWorkAfterAMove) {
  must(R"(cmake --install "$BUILD" --prefix "$PWD/first"; mv first prefix)");
  EXPECT_EQ(sh("prefix/bin/clove solve booths", "2 4 1 2"), prints("1 3\n"));
  EXPECT_EQ(must("ls prefix/include/clove"), "booths.hpp\ndetail\ngratitude.hpp\nmountain.hpp\n");
  must("cd prefix/share; ls man/man1/clove.1 bash-completion/completions/clove zsh/*/_clove");
  EXPECT_EQ(run_consumer("-DCMAKE_PREFIX_PATH=\"$PWD/prefix\""), "3 1 2\n");
}

TEST_F(Install, FetchContentNeedsOnlyTheLibrary) {
  must(R"(git init -q -b main repo; cd repo; cp -r "$SOURCE"/{CMakeLists.txt,cmake,include} .
          git add .; git -c user.name=test -c user.email=test@example.com commit -qm test)");
  EXPECT_EQ(run_consumer("-DCLOVE_GIT_URL=\"file://$PWD/repo\""), "3 1 2\n");
}

TEST_F(Install, TheDebianPackageHoldsAWorkingProgram) {
  must(R"(cpack --config "$BUILD/CPackConfig.cmake" -B .; dpkg-deb -x clove_*.deb root)");
  EXPECT_EQ(sh("root/usr/bin/clove solve booths", "2 4 1 2"), prints("1 3\n"));
}

}  // namespace
}  // namespace clove::test
