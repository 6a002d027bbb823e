// Runs a script that is kept inside this program, since a judge may copy only the program itself.
#include <sys/mman.h>
#include <unistd.h>

#include <cstdio>

template <class... Words>
int launch_script(const char* script, char** arguments, Words... interpreter) {
  constexpr int most_arguments = 3;
  char path[32] = "";
  const char* command[sizeof...(Words) + most_arguments + 2] = {interpreter..., path};
  for (int i = 1; i <= most_arguments && arguments[i] != nullptr; ++i)
    command[sizeof...(Words) + i] = arguments[i];

  // The file is in memory, as a judge may let a validator write nowhere.
  std::FILE* const file = fdopen(memfd_create("script", 0), "w");
  if (file != nullptr && std::fputs(script, file) >= 0 && std::fseek(file, 0, SEEK_SET) == 0) {
    std::snprintf(path, sizeof path, "/proc/self/fd/%d", fileno(file));
    execvp(command[0], const_cast<char**>(command));
  }
  std::perror(command[0]);
  return 3;  // testlib's code for a failure of the program itself
}
