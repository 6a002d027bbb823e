// A problem folder: tests, input.shape, clove.yaml, statement.md, right/, wrong/ and slow/.
#pragma once

#include "judge/problem.hpp"
#include "load/purpose.hpp"
#include "load/settings.hpp"

namespace clove::load {

struct ProblemFolder {
  judge::Problem problem;  // no program is built yet
  Settings settings;       // those of clove.yaml, under those given
};

// Throws if it lacks a part that the purpose needs.
ProblemFolder load_folder(const Path& location, Purpose purpose, const GivenOptions& given,
                          const text::Observer& observer);

std::shared_ptr<const choice::InputSource> load_shape(const Path& file,
                                                      const std::string& shown_as);

}  // namespace clove::load
