#include "receive/receive.hpp"

#include "cli/commands/commands.hpp"
#include "cli/parameters.hpp"
#include "cli/terminal.hpp"
#include "load/user_config.hpp"

namespace clove::cli {
namespace {

Details describe_receive() {
  Parameter folder = file_parameter("DIR", "where the problems' folders go (default: here)");
  folder.required = false;
  return {{folder,
           {"--port", "N",
            fmt::format("listen on this port (default: {}; 0 picks a free one)",
                        receive::default_port)},
           {"--once", "", "end after one problem, or one whole contest"}},
          {"clove receive --once", "clove receive contests/round-900"}};
}

ExitCode run_receive(const Arguments& arguments) {
  const std::uint64_t port =
      arguments.integer("--port", 0, UINT16_MAX).value_or(receive::default_port);
  receive::receive_problems(
      {.parent = arguments.text("DIR"),
       .port = static_cast<std::uint16_t>(port),
       .once = arguments.has("--once"),
       .template_file = load::read_user_config().template_file,
       .on_folder = [](const Path& path) { print(text::printable(path.string()) + '\n'); }},
      terminal());
  return done;
}

}  // namespace

const Command receive_command{"receive", "take problems from the Competitive Companion extension",
                              describe_receive, run_receive};

}  // namespace clove::cli
