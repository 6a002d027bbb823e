// Inputs for the tests of a problem: all different, and always the same.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "choice/generated.hpp"

namespace clove::choice {

struct SuiteInput {
  std::string name;                       // such as "small/07" or "large/all-equal"
  std::function<std::string()> make;      // on demand, since some are large
  std::optional<DrawSettings> draw = {};  // if it was drawn at random
};

// Leaves out an input that it has had before, which tools that check a package would refuse. The
// source must outlive the inputs.
class SuiteBuilder {
 public:
  explicit SuiteBuilder(const InputSource& source) : source_(source) {}

  // For an input that the suite has from elsewhere, such as a sample. Says whether it is new.
  bool leave_out(std::string_view input);

  bool add(std::string name, std::function<std::string()> make);
  bool add_drawn(std::string name, Scale scale);
  // Up to `count` inputs, whose names end in 01, 02 and so on.
  void add_numbered(std::string_view prefix, int count,
                    const std::function<Scale(int number)>& scale_of);
  void add_smallest(std::string_view prefix, int count);

  std::vector<SuiteInput> take() { return std::move(inputs_); }

 private:
  const InputSource& source_;
  std::vector<SuiteInput> inputs_;
  std::unordered_set<std::size_t> hashes_;
  std::uint64_t seed_ = 0;
};

// A suite for any source, of the kinds that a search tries first. The small inputs come first.
std::vector<SuiteInput> suite_inputs(const InputSource& source);

}  // namespace clove::choice
