// A problem folder: tests, input.shape, clove.yaml, statement.md, right/, wrong/ and slow/.
#pragma once

#include "guess/guess.hpp"
#include "judge/problem.hpp"
#include "load/purpose.hpp"
#include "load/settings.hpp"

namespace clove::load {

struct ProblemFolder {
  judge::Problem problem;  // no program is built yet
  Settings settings;       // those of clove.yaml, under those given
};

// Throws if it lacks a part that the purpose needs, but for a shape that may be guessed.
ProblemFolder load_folder(const Path& location, Purpose purpose, const GivenOptions& given,
                          const text::Observer& observer);

// The inputs in a folder or a zip, whether or not they have answers.
std::vector<guess::Sample> samples_in(const Path& location, const text::Observer& observer);

// Gives the problem a shape that fits those inputs, and `more`.
void guess_inputs(const Path& location, const std::vector<guess::Sample>& more,
                  judge::Problem& problem);

std::shared_ptr<const choice::InputSource> load_shape(const Path& file,
                                                      const std::string& shown_as);

}  // namespace clove::load
