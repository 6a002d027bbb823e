// Judging submissions by a package's rules.
#pragma once

#include "judge/judge.hpp"
#include "package/programs.hpp"
#include "package/test_data.hpp"

namespace clove::package {

class Jury {
 public:
  // Reads the tests and builds the output validators. `package` must outlive this.
  explicit Jury(const Package& package);

  [[nodiscard]] const Package& package() const { return package_; }
  [[nodiscard]] const std::vector<TestData>& data() const { return data_; }

  // Decides in place of the package's validators. Not for an interactive problem.
  void overrule(judge::Checker checker);

  // One for each of data(). `submission` must outlive them.
  [[nodiscard]] std::vector<judge::Test> tests_of(const Submission& submission,
                                                  const run::Limits& limits) const;

  judge::Fault check(run::Runner& runner, const TestData& test, std::string_view output) const;

 private:
  judge::Outcome converse(run::Runner& runner, const TestData& test, const run::Program& program,
                          const run::Limits& limits) const;
  [[nodiscard]] judge::Fault ruling_of(const run::Program& validator, const run::Result& result,
                                       const Path& feedback, const TestData& test) const;

  const Package& package_;
  std::vector<TestData> data_;
  std::vector<run::Program> validators_;  // none means the default one
  judge::Checker overruling_;
};

}  // namespace clove::package
