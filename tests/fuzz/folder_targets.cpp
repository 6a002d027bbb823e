#include <set>

#include "fuzz/targets.hpp"
#include "load/pairing.hpp"
#include "load/settings.hpp"
#include "load/user_config.hpp"
#include "run/temp_dir.hpp"
#include "text/split.hpp"

namespace clove::test {
namespace {

// A folder's clove.yaml, or a config.yaml. Limits that are accepted must be ones that a program can
// run under.
void fuzz_settings(std::string_view bytes) {
  static const run::TempDir folder;
  for (const char* name : {"clove.yaml", "a.cpp"}) os::write_file(folder.path() / name, bytes);
  succeeds([] { load::read_user_config(folder.path() / "clove.yaml"); });
  succeeds([] {
    const load::Settings settings =
        load::read_configuration(folder.path() / "clove.yaml", "clove.yaml").settings;
    for (const double number : {settings.time_limit.value_or(1), settings.tolerance.value_or(0)})
      require(std::isfinite(number) && number >= 0, "a number is negative or not finite");
    require(settings.memory_limit.value_or(1) > 0 && settings.output_limit.value_or(1) > 0,
            "a limit is not positive");
    for (const std::string& name : {settings.input_file, settings.output_file})
      require(name.find('/') == std::string::npos && name != "..", "a file lies elsewhere");
  });
}

// Each test as its input and answer, and then the strays.
std::vector<std::string> listing_of(const load::Pairing& pairing) {
  std::vector<std::string> listing;
  for (const auto& [input, answer, others] : pairing.tests) {
    listing.insert(listing.end(), {input, answer});
    listing.insert(listing.end(), others.begin(), others.end());
  }
  listing.insert(listing.end(), pairing.strays.begin(), pairing.strays.end());
  return listing;
}

// The paths in a folder of tests, with white space between them.
void fuzz_names(std::string_view bytes) {
  if (bytes.find('\0') != std::string_view::npos) return;  // no path has one
  const std::vector<std::string> words = text::words_of(bytes);
  const std::set<std::string> paths(words.begin(), words.end());
  std::set<std::string> unused = paths;
  for (const std::string& path : listing_of(load::pair_up({paths.begin(), paths.end()})))
    require(path.empty() || unused.erase(path) == 1, "a file is used twice, or is made up");
  for (const std::string& path : unused) {
    const std::string extension = Path(path).extension();
    require(extension != ".in" && extension != ".ans", "a test's file is left out in silence");
  }
}

const FuzzTarget settings_target("settings", fuzz_settings);
const FuzzTarget names_target("names", fuzz_names);

}  // namespace
}  // namespace clove::test
