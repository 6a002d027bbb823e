#include "cli/output_file.hpp"

#include <unistd.h>

#include "text/files.hpp"

namespace clove::cli {

namespace fs = std::filesystem;

void check_output_file(const Arguments& arguments, const std::string& option,
                       const std::vector<std::string>& inputs) {
  if (!arguments.has(option)) return;
  const fs::path file = arguments.text(option);
  std::error_code missing;
  for (const std::string& input : inputs) {
    if (input.starts_with("--") && !arguments.has(input)) continue;
    const std::string path = arguments.text(input, "-");
    if (fs::is_regular_file(file, missing) &&
        fs::equivalent(file, path == "-" ? "/dev/stdin" : path, missing)) {
      throw text::Error(text::concat(option, ' ', text::printable(file.string()), " would replace ",
                                     input, ", which this command reads"));
    }
  }
  if (file.empty() || fs::is_directory(file, missing)) text::fail_system("write", file, EISDIR);
  const fs::path nearest = fs::exists(file, missing) ? file : fs::absolute(file).parent_path();
  if (access(nearest.c_str(), W_OK) != 0) text::fail_system("write", file);
}

}  // namespace clove::cli
