#include <fcntl.h>

#include <csignal>
#include <exception>
#include <new>

#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "os/interrupt.hpp"
#include "run/supervisor.hpp"
#include "text/strings.hpp"

namespace {

// Otherwise the next file that we open would become the closed stream. Opened the wrong way round,
// the stand-in fails as a closed stream does.
void occupy_closed_streams() {
  for (int stream = 0; stream < 3; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == 0 ? O_WRONLY : O_RDONLY);
  }
}

}  // namespace

int main(int argc, char** argv) {
  using namespace clove;
  run::serve_if_supervisor(argc, argv);
  occupy_closed_streams();
  // A write that fails is then reported like any other, after the usual cleaning up.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  cli::ExitCode code = cli::cannot_do;
  try {
    code = cli::dispatch(argc, argv);
  } catch (const os::Interrupted&) {
    // All is cleaned up by now.
  } catch (const cli::ReaderGone&) {
    return cli::cannot_do;
  } catch (const std::bad_alloc&) {
    cli::print_note("not enough memory\n");
  } catch (const std::exception& error) {
    if (!os::interrupted()) cli::print_note(text::printable(error.what(), "\n\t") + '\n');
  }
  cli::print_note("");  // erases any line of progress
  os::end_if_interrupted();
  return code;
}
