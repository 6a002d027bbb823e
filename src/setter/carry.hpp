// Copying a setter's programs into a package, so that they build far from their folder.
#pragma once

#include "judge/problem.hpp"
#include "os/archive.hpp"

namespace clove::setter {

// As the format wants text: with LF after each line, the last one too.
std::string as_text_file(std::string_view text);

// Into `folder`, which ends in a slash: as one file, or as a folder if it includes headers.
void carry_solution(const Path& file, const judge::Problem& problem, const std::string& folder,
                    os::Files& files);

// These put programs of testlib's convention behind that of a package. They throw for a language
// that judges do not run validators in.

void carry_input_validator(const judge::Problem& problem, const std::string& folder,
                           os::Files& files);

// The checker, the interactor or both, as one output validator.
void carry_output_validator(const judge::Problem& problem, const std::string& folder,
                            os::Files& files);

}  // namespace clove::setter
