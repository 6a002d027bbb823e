// One of an ICPC package's input validators, ready to run.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "package/programs.hpp"
#include "package/test_data.hpp"

namespace clove::package {

class InputValidator {
 public:
  // The package must outlive this. Throws as build_helper.
  InputValidator(const Package& package, const Path& path);

  [[nodiscard]] const std::string& name() const { return helper_.program.name; }
  // Not for threads, since it reads YAML.
  [[nodiscard]] std::vector<std::string> arguments_for(const TestData& test) const;

  // Why it refuses an input, if it does. `test` names that input in errors, and may have files.
  // Throws if the validator crashes, since that says nothing of the input.
  judge::Rejection refusal(run::Runner& runner, std::string_view input,
                           const std::vector<std::string>& arguments, const Path& test = {}) const;

 private:
  [[nodiscard]] bool is_checktestdata() const { return path_.extension() == ".ctd"; }
  void lay_out_files(const Path& of_test, const Path& folder) const;

  const Package& package_;
  Path path_;
  Helper helper_;
};

}  // namespace clove::package
