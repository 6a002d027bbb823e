#include "stress/causes/experiments.hpp"

#include "os/interrupt.hpp"

namespace clove::stress {

std::vector<Cause> find_causes(Evidence evidence, const text::Observer& observer,
                               std::span<const Experiment> experiments) {
  std::vector<Cause> causes;
  try {
    for (const Experiment experiment : experiments) {
      os::throw_if_interrupted();
      observer.progress([] { return "looking for the cause"; });
      for (Cause& cause : experiment(evidence)) causes.push_back(std::move(cause));
      evidence.has_a_cause = !causes.empty();
      if (evidence.has_a_cause && causes.back().explains_all) break;
    }
  } catch (const os::Interrupted&) {
    // What has been proved is worth showing.
  } catch (const text::Error& error) {
    observer.note(fmt::format("The search for a cause was given up: {}", error.what()));
  }
  return causes;
}

}  // namespace clove::stress
