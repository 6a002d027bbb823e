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
  text::Yaml input_validator_flags = {};

  [[nodiscard]] judge::Case load() const;
  [[nodiscard]] Path file(std::string_view extension) const {
    return base.string().append(extension);
  }
  [[nodiscard]] std::vector<std::string> flags_of_input_validator(
      const std::string& validator) const;
};

// Samples, then secret tests, in the format's order. There is at least one, and each has an answer.
std::vector<TestData> judged_tests(const Package& package);

// Those below data/GROUP, which may be none.
std::vector<TestData> tests_in(const Package& package, const std::string& group);

// The default output validator. Refuses flags that it does not have.
judge::Comparison comparison_of(const std::vector<std::string>& flags, bool legacy);

}  // namespace clove::package
