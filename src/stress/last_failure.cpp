#include "stress/last_failure.hpp"

#include <sstream>

#include "building/cache.hpp"

namespace clove::stress {
namespace {

// The file's first line says which search finds the input, and with how many cases.
constexpr const char* last_failure_file = "last-failure";

bool has_a_folder(const Problem& problem) {
  return !problem.origin.folder.empty() && !problem.origin.unpacked;
}

building::Key key_of_folder(const Problem& problem) {
  return building::Key().add("last failure").add(fs::canonical(problem.origin.folder).string());
}

std::string digest_of_search(const run::Program& program, std::uint64_t seed) {
  building::Key key;
  key.add(std::to_string(seed));
  key.add(os::read_file(program.sources.empty() ? Path(program.command[0]) : program.sources[0]));
  return key.text();
}

}  // namespace

std::optional<std::string> last_failure_for(const Matchup& matchup, const SearchOptions& options) {
  if (!has_a_folder(matchup.problem) || options.size != Size::any) return std::nullopt;
  try {
    const std::optional<Path> entry = building::cache::find(key_of_folder(matchup.problem));
    if (!entry) return std::nullopt;
    const std::string stored = os::read_file(*entry / last_failure_file);
    const std::size_t line_end = stored.find('\n');
    std::string finder;
    std::uint64_t cases = 0;
    std::istringstream(stored.substr(0, line_end)) >> finder >> cases;
    if (finder == digest_of_search(matchup.solution.program, options.seed) &&
        options.cases.value_or(cases) >= cases)
      return std::nullopt;
    return stored.substr(line_end + 1);
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

void remember_failure(const Matchup& matchup, const SearchResult& result,
                      std::optional<std::uint64_t> seed) {
  const Failure& failure = *result.failure;
  if (!has_a_folder(matchup.problem) || !failure.test.empty() || failure.is_replayed) return;
  try {
    const bool has_a_finder = seed && !result.steered_by_clock;
    const std::string stored = fmt::format(
        "{} {}\n{}", has_a_finder ? digest_of_search(matchup.solution.program, *seed) : "none",
        result.cases_to_repeat, failure.trial.test.input);
    const building::Key key = key_of_folder(matchup.problem);
    const auto write = [&stored](const Path& entry) {
      os::write_file(entry / last_failure_file, stored);
      return true;
    };
    if (const std::optional<Path> entry = building::cache::find(key)) {
      write(*entry);
    } else {
      building::cache::make(key, write);
    }
  } catch (const std::runtime_error&) {
    // The next search then starts afresh.
  }
}

}  // namespace clove::stress
