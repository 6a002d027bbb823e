// Runs a script that is kept inside this program, since a judge may copy only the program itself.
#include <unistd.h>

#include <cstdio>

template <class... Words>
int launch_script(const char* script, char** arguments, Words... interpreter) {
  constexpr int most_arguments = 3;
  char path[32] = "";
  const char* command[sizeof...(Words) + most_arguments + 2] = {interpreter..., path};
  for (int i = 1; i <= most_arguments && arguments[i] != nullptr; ++i)
    command[sizeof...(Words) + i] = arguments[i];

  std::FILE* const file = std::tmpfile();
  if (file != nullptr && std::fputs(script, file) >= 0 && std::fseek(file, 0, SEEK_SET) == 0) {
    std::snprintf(path, sizeof path, "/dev/fd/%d", fileno(file));
    execvp(command[0], const_cast<char**>(command));
  }
  std::perror(command[0]);
  return 3;  // testlib's code for a failure of the program itself
}
