#include "fuzz/targets.hpp"
#include "package/submissions.hpp"
#include "package/test_data.hpp"

namespace clove::test {
namespace {

// A zip file, or else problem.yaml and then the other YAML files. Nothing is built or run.
void fuzz_packages(std::string_view bytes) {
  static const run::TempDir scratch;
  const bool is_zip = bytes.starts_with("PK");
  const Path location = scratch.path() / (is_zip ? "p.zip" : "p");
  const auto put = [&location](const char* name, std::string_view contents) {
    fs::create_directories((location / name).parent_path());
    os::write_file(location / name, contents);
  };
  if (is_zip) {
    os::write_file(location, bytes);
  } else {
    put("problem.yaml", halves_of(bytes).first);
    for (const char* name : {"data/secret/1.in", "data/secret/1.ans", "data/secret/test_group.yaml",
                             "submissions/submissions.yaml", "submissions/accepted/a.c"}) {
      put(name, halves_of(bytes).second);
    }
  }
  succeeds([&location] {
    const package::Package package(location, [](std::string_view) {});
    succeeds([&] { package::submissions_of(package); });
    for (const package::TestData& test : package::judged_tests(package)) {
      static_cast<void>(test.flags_of_input_validator("a"));
      package::comparison_of(test.validator_flags, package.metadata().legacy);
    }
  });
}

const FuzzTarget packages_target("packages", fuzz_packages);

}  // namespace
}  // namespace clove::test
