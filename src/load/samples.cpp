#include "load/samples.hpp"

#include "load/test_files.hpp"

namespace clove::load {

std::vector<guess::Sample> samples_in(const Path& location, const text::Observer& observer) {
  std::vector<guess::Sample> samples;
  const TestFiles files = tests_in(Folder(location), LoneInput::is_a_test, observer);
  for (std::size_t i = 0; i < files.tests.size(); ++i)
    samples.push_back({(location / files.inputs[i]).string(), files.tests[i].load().input});
  return samples;
}

}  // namespace clove::load
