// Large random inputs often all get one trivial answer, such as -1 for "no path", and so test
// little. This counts the answers of a suite's large tests, and leads to inputs that get others.
#pragma once

#include <map>

#include "stress/strategies/fruitful_draws.hpp"

namespace clove::setter {

class LargeAnswers {
 public:
  explicit LargeAnswers(const std::shared_ptr<const choice::InputSource>& source);

  // A test that the suite has, of any size.
  void note_test(const choice::DrawSettings& draw, std::string_view answer);
  // Whether the suite is to take this one too.
  bool wants(const choice::DrawSettings& draw, std::string_view answer);
  choice::DrawSettings next_draw();

  // Over two thirds of the large tests have one answer.
  [[nodiscard]] bool are_one_sided() const;
  [[nodiscard]] std::string complaint() const;

 private:
  std::vector<choice::FullSize> families_;
  choice::Random random_{1};
  stress::FruitfulDraws fruitful_;
  std::size_t tests_ = 0;
  std::map<std::uint64_t, std::size_t> counts_;  // by the hash of the answer
  std::size_t most_ = 0;
  std::string commonest_;  // its start
};

}  // namespace clove::setter
