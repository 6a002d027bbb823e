// An input that breaks a rule often leads the reference out of bounds without a crash, and what it
// then prints is garbage. Its sanitized build tells such an answer from a real one.
#pragma once

#include <mutex>

#include "stress/trial.hpp"
#include "text/observer.hpp"

namespace clove::stress {

// Builds when it is first asked. What it is given must outlive it.
class SanitizedReference {
 public:
  SanitizedReference(const Matchup& matchup, const text::Observer& observer)
      : problem_(matchup.problem), host_(matchup.host), observer_(observer) {}

  // See Matchup::hidden_fault. Nothing if the reference has no sanitized build that is of use.
  judge::Rejection fault_on(const std::string& input);

 private:
  void build();
  judge::Rejection run(const judge::Case& test);

  const Problem& problem_;
  const Host& host_;
  const text::Observer& observer_;
  std::mutex mutex_;  // for all below
  bool has_tried_to_build_ = false;
  Solution built_;
  std::unique_ptr<Programs> programs_;
  std::optional<std::string> last_sound_input_;  // a failure is run many times in a row
};

}  // namespace clove::stress
