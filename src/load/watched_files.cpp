#include "load/watched_files.hpp"

#include "building/family.hpp"
#include "load/test_files.hpp"

namespace clove::load {

std::vector<Path> watched_files(const Path& problem, const Path& solution,
                                const GivenOptions& given) {
  std::vector<Path> files{problem, solution, user_config_file()};
  const auto add = [&files](const std::vector<Path>& more) {
    files.insert(files.end(), more.begin(), more.end());
  };
  std::vector<Path> programs{solution};
  try {
    if (fs::is_directory(problem)) {
      files[0] =
          problem / "clove.yaml";  // the folder's own time changes with an editor's scratch files
      const FolderListing listing = list_folder(problem);
      for (const std::string& name : listing.files) {
        const Path file = problem / name;
        const std::string stem = file.stem();
        const bool may_be_reference =
            is_brute_force(file) || file.parent_path().filename() == "right";
        if (may_be_reference) programs.push_back(file);
        if (stem == "statement" || file.extension() == ".shape" || file.extension() == ".yaml")
          files.push_back(file);
      }
      for (const Pairing::Pair& test : listing.pairing.tests) {
        files.push_back(problem / test.input);
        if (!test.answer.empty()) files.push_back(problem / test.answer);
      }
    }
    const Settings settings = own_settings_in(problem, given);
    programs.insert(programs.end(), {settings.checker, settings.interactor, settings.reference,
                                     settings.validator});
    for (const Settings::Generator& generator : settings.generators)
      programs.push_back(generator.file);
    for (const Path& program : programs) {
      files.push_back(program);
      if (fs::is_regular_file(program))
        add(building::local_files_of(program, settings.build.include));
    }
  } catch (const std::runtime_error&) {
    // The run itself says what is wrong, and the file at fault is among those so far.
  }
  return files;
}

}  // namespace clove::load
