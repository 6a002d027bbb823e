// A package's test cases, each with the settings that it inherits from its groups.
#pragma once

#include "judge/case.hpp"
#include "judge/compare.hpp"
#include "package/package.hpp"

namespace clove::package {

struct TestData {
  std::string name;                         // such as "secret/group1/03"
  Path base;                                // without an extension
  std::vector<std::string> arguments = {};  // of the submission
  std::vector<std::string> validator_flags = {};
  std::string validator_name = {};  // of the one output validator that is to rule; empty for all
  text::Yaml input_validator_flags = {};

  [[nodiscard]] judge::Case load() const;
  [[nodiscard]] Path file(std::string_view extension) const {
    return base.string().append(extension);
  }
  [[nodiscard]] std::vector<std::string> flags_of_input_validator(const Path& validator) const;
};

// A folder below data/, or data/ itself.
struct DataFolder {
  std::string name;  // such as "secret/group1"
  Path path;
  bool has_settings = false;  // even an empty file of them
  text::Yaml settings = {};   // its own, without what it inherits
  std::size_t first_test = 0;
  std::size_t end_test = 0;
  std::vector<DataFolder> folders = {};  // those that hold tests
};

struct JudgedData {
  std::vector<TestData> tests;  // samples, then secret tests, in the format's order
  DataFolder top;
};

// There is at least one test, and each has an answer.
JudgedData judged_data(const Package& package);

// Those below these folders of data/, which may be none.
std::vector<TestData> tests_in(const Package& package, const std::vector<std::string>& groups);

// The default output validator. Refuses flags that it does not have.
judge::Comparison comparison_of(const std::vector<std::string>& flags, bool legacy);

}  // namespace clove::package
