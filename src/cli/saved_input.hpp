// Where a failing input of `stress` or `shrink` is written: --save, --keep, or the cache.
#pragma once

#include "cli/command.hpp"
#include "stress/search.hpp"

namespace clove::cli {

struct SavedInput {
  Path file = {};         // empty if none has it
  Path answer_file = {};  // beside it, if it has become a test by its name
  Path kept = {};         // the test that --keep made, without an extension
  // Of --save and --keep. They must not cost the find, so they are told after the report.
  std::string errors = {};
};

// Refuses, before the work, what --save and --keep could not or must not do.
void check_saving(const Arguments& arguments, const judge::Problem& problem,
                  const judge::Solution& solution);

// Unasked, it writes only in the cache, and only if the report will need a file.
SavedInput save_input(const Arguments& arguments, const judge::Problem& problem,
                      const stress::SearchResult& search);

// The seed repeats a search unless the clock has steered it. Then only the input repeats the
// failure.
bool repeats_only_from_a_file(const judge::Problem& problem, const stress::SearchResult& search);

}  // namespace clove::cli
