// The one process that removes Clove's temporary folders if Clove is killed.
#pragma once

#include <memory>

#include "run/process/helper.hpp"

namespace clove::run {

// It acts when its socket closes. Supervisors hold that socket too, so by then no program is left
// that could still write in a folder.
class Cleaner {
 public:
  // The first call starts it.
  static std::shared_ptr<const Cleaner> shared();

  void guard(const Path& folder) const;
  void forget(const Path& folder) const;
  [[nodiscard]] int socket() const { return process_.socket(); }

 private:
  HelperProcess process_{HelperProcess::Role::cleaner};
};

// The inside of that process.
void clean_up_after_clove();

}  // namespace clove::run
