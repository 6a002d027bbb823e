#include <fcntl.h>

#include <csignal>
#include <exception>
#include <new>
#include <span>

#include "cli/command.hpp"
#include "cli/reports/json.hpp"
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

// By the words alone, since the error may be that they cannot be parsed.
bool asks_for_json(std::span<char*> words) {
  std::string_view previous;
  for (const std::string_view word : words) {
    if (word == "--") break;
    if (word == "--json" || word == "--format=json" || (previous == "--format" && word == "json"))
      return true;
    previous = word;
  }
  return false;
}

void report(std::string_view error, bool as_json) {
  const std::string message = clove::text::printable(error, "\n\t");
  if (!clove::os::interrupted()) clove::cli::print_note(message + '\n');
  try {
    if (as_json)
      clove::os::interrupted() ? clove::cli::print_json_interruption()
                               : clove::cli::print_json_error(message);
  } catch (...) {
    // Standard output may be the very thing that failed.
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
  const bool as_json = asks_for_json({argv, argv + argc});
  try {
    code = cli::dispatch(argc, argv);
  } catch (const os::Interrupted&) {
    report("interrupted", as_json);
  } catch (const cli::ReaderGone&) {
    return cli::cannot_do;
  } catch (const std::bad_alloc&) {
    report("not enough memory", as_json);
  } catch (const std::exception& error) {
    report(error.what(), as_json);
  }
  cli::print_note("");  // erases any line of progress
  os::end_if_interrupted();
  return code;
}
