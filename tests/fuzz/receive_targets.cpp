#include "fuzz/targets.hpp"
#include "receive/post.hpp"
#include "text/yaml.hpp"

namespace clove::test {
namespace {

bool is_safe_file_name(std::string_view name) {
  return !name.empty() && name.size() < 255 && name.find('/') == std::string_view::npos &&
         name != "." && name != ".." && text::printable(name) == name;
}

void fuzz_posted_problems(std::string_view json) {
  receive::Outline problem;
  if (!succeeds([&] { problem = receive::parse_post(json).problem; })) return;
  receive::Folder folder = receive::folder_for(problem);
  receive::add_guessed_shape(problem, folder);
  require(is_safe_file_name(folder.name) && folder.name[0] != '-', "the folder's name is not safe");
  for (const std::string& warning : folder.warnings)
    require(text::printable(warning) == warning, "a warning has control codes");
  text::Yaml settings;
  require(succeeds([&] { settings = text::Yaml("clove.yaml", folder.files.at("clove.yaml")); }),
          "clove.yaml cannot be read");
  for (const char* key : {"input-file", "output-file"})
    require(is_safe_file_name(settings[key].text("none")), "a file's name is not safe");
}

const FuzzTarget posted_problems_target("posts", fuzz_posted_problems);

}  // namespace
}  // namespace clove::test
