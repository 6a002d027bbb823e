// A problem folder's last failing input, which the next search there tries first. It lies in the
// cache, so nothing is lost if it goes.
#pragma once

#include "stress/search.hpp"

namespace clove::stress {

// Nothing if the search is the very one that found it: a search that is repeated must give the
// same result.
std::optional<std::string> last_failure_for(const Matchup& matchup, const SearchOptions& options);

// `seed` is that of the search, if there was one.
void remember_failure(const Matchup& matchup, const SearchResult& result,
                      std::optional<std::uint64_t> seed);

}  // namespace clove::stress
