#include "cli/watch.hpp"

#include "cli/parameters.hpp"
#include "cli/terminal.hpp"
#include "load/watched_files.hpp"
#include "os/rerun.hpp"

namespace clove::cli {

Parameter watch_parameter() {
  return {"--watch", "", "run again at each save of a source, a header or a test"};
}

void watch_if_asked(const Arguments& arguments) {
  if (!arguments.has("--watch")) return;
  const load::GivenOptions given = given_options(arguments);
  load::settings_of(given);  // no save would mend a wrong option
  int runs = 0;
  os::rerun_on_change({.files =
                           [&] {
                             return load::watched_files(arguments.text("PROBLEM"),
                                                        arguments.text("SOLUTION"), given);
                           },
                       .before_run =
                           [&] {
                             print_note(
                                 fmt::format("{}--- run {}\n", runs == 0 ? "" : "\n", runs + 1));
                             ++runs;
                           },
                       .after_run = [] { print_note("Waiting for a save; Ctrl-C ends.\n"); }});
}

}  // namespace clove::cli
