#include "stress/causes/background_build.hpp"

#include <thread>

#include "os/interrupt.hpp"
#include "os/stopwatch.hpp"

namespace clove::stress {
namespace {

constexpr std::chrono::milliseconds pause_between_looks(10);

}  // namespace

BackgroundBuild::~BackgroundBuild() {
  cancelled_ = true;
  is_awaited_ = true;
  if (build_.valid()) build_.wait();
}

void BackgroundBuild::start(double delay_seconds) {
  build_ = std::async(std::launch::async, [this, delay_seconds] {
    for (const os::Stopwatch waited; waited.seconds() < delay_seconds && !is_awaited_;)
      std::this_thread::sleep_for(pause_between_looks);
    if (cancelled_) throw os::Interrupted{};
    return SanitizedBuild(builder_, solution_, &cancelled_);
  });
}

const SanitizedBuild* BackgroundBuild::await(std::optional<double> seconds) {
  if (!build_.valid()) start(0);
  is_awaited_ = true;
  const os::Stopwatch waited;
  while (build_.wait_for(pause_between_looks) != std::future_status::ready) {
    observer_.progress([] { return "building with a sanitizer (--no-causes skips this)"; });
    if (seconds && waited.seconds() >= *seconds) {
      observer_.note("No sanitizer ran: its build was not ready within --seconds.");
      return nullptr;
    }
  }
  try {
    return &build_.get();
  } catch (const text::Error& error) {
    observer_.note(fmt::format("No sanitizer ran: {}", error.what()));
    return nullptr;
  }
}

}  // namespace clove::stress
