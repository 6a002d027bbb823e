#include "os/whole_folder.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "support/shell.hpp"

namespace clove::test {
namespace {

using WholeFolder = Shell;

TEST_F(WholeFolder, ASignalWhileItIsWrittenLeavesNoDraft) {
  os::Files files;
  for (int number = 0; number < 500; ++number) files[std::to_string(number)] = "text";
  must("mkdir parent");
  const pid_t writer = fork();
  ASSERT_GE(writer, 0);
  if (writer == 0) {
    os::write_new_folder(files, path("parent/new"));
    for (;;) pause();
  }
  while (fs::is_empty(path("parent"))) usleep(100);
  kill(writer, SIGTERM);
  int status = 0;
  waitpid(writer, &status, 0);
  EXPECT_EQ(WTERMSIG(status), SIGTERM);
  EXPECT_EQ(sh("ls -A parent; ls -A parent/new | wc -l"), prints("new\n500\n"));
}

}  // namespace
}  // namespace clove::test
