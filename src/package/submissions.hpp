// An ICPC package's example submissions: their classes, and what submissions.yaml adds.
#pragma once

#include "package/expectations.hpp"
#include "package/package.hpp"

namespace clove::package {

// Refuses a submissions.yaml that names a key, a submission or a test that does not exist. The
// package must outlive the result.
Submissions submissions_of(const Package& package, const judge::Problem& problem);

}  // namespace clove::package
