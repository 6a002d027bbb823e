#include "cli/output_file.hpp"

#include <unistd.h>

#include "os/files.hpp"

namespace clove::cli {

void check_output_file(const Arguments& arguments, const std::string& option,
                       const std::vector<std::string>& inputs, const std::vector<Path>& also_read) {
  if (!arguments.has(option)) return;
  const Path file = arguments.text(option);
  std::error_code missing;
  const auto protect = [&](const Path& path, std::string_view name) {
    if (!fs::is_regular_file(file, missing) || !fs::equivalent(file, path, missing)) return;
    throw text::Error(fmt::format("{} {} would replace {}, which this command reads", option,
                                  text::printable(file.string()), text::printable(name)));
  };
  for (const std::string& input : inputs) {
    if (input.starts_with("--") && !arguments.has(input)) continue;
    const std::string path = arguments.text(input, "-");
    protect(path == "-" ? "/dev/stdin" : path, input);
  }
  for (const Path& path : also_read) protect(path, path.string());
  if (file.empty() || fs::is_directory(file, missing)) os::fail_system("write", file, EISDIR);
  const Path nearest = fs::exists(file, missing) ? file : fs::absolute(file).parent_path();
  if (access(nearest.c_str(), W_OK) != 0) os::fail_system("write", file);
}

}  // namespace clove::cli
