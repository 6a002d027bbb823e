#include "stress/causes/sanitized_build.hpp"

#include "text/encoding.hpp"

namespace clove::stress {

bool SanitizedBuild::suits(const Solution& solution) {
  const building::Language* const language = building::language_of(solution.program.name);
  return language != nullptr && !language->sanitize.empty() &&
         language->kind != building::Language::Kind::jvm;
}

SanitizedBuild::SanitizedBuild(const Problem& problem, const Solution& solution,
                               const std::atomic<bool>* cancelled) {
  const Path file = solution.program.name;
  building::BuildOptions options = problem.builder.options;
  options.sanitize = true;
  options.cancelled = cancelled;
  try {
    if (building::language_of(file)->kind == building::Language::Kind::c)
      build_with_fillings(problem, file, options);
  } catch (const building::CompileError&) {
    variables_.clear();  // something only looked like a declaration
  }
  if (variables_.empty()) built_ = problem.builder.build(file, options);
  built_.program.name = solution.program.name;
}

void SanitizedBuild::build_with_fillings(const Problem& problem, const Path& file,
                                         building::BuildOptions options) {
  const std::string source = text::with_unix_lines(text::decoded(os::read_file(file)));
  variables_ = unset_variables_in(source);
  if (variables_.empty()) return;
  const std::string filled = with_fillings(source, file, variables_);
  const auto write_copy = [&](const Path& folder) {
    os::write_file(folder / file.filename(), filled);
    return true;
  };
  // A build is found in the cache again only if its source has the same path.
  const building::Key key = building::Key().add("with fillings").add(filled);
  std::optional<Path> folder = building::cache::find(key);
  if (!folder) folder = building::cache::make(key, write_copy);
  std::optional<run::TempDir> elsewhere;
  if (!folder) write_copy(folder.emplace(elsewhere.emplace().path()));
  options.include.insert(options.include.begin(), fs::absolute(file).parent_path());
  built_ = problem.builder.build(*folder / file.filename(), options);
}

Solution SanitizedBuild::solution(Filling filling, Traces traces) const {
  Solution chosen = built_;
  const char* const symbols = traces == Traces::bare ? ":symbolize=0" : "";
  for (std::string& setting : chosen.program.environment) {
    if (setting.starts_with("UBSAN_OPTIONS=")) setting += symbols;
    if (setting.starts_with("ASAN_OPTIONS=")) {
      setting += fmt::format("{}:malloc_fill_byte={}:max_malloc_fill_size={}", symbols,
                             filling.variable == 0 ? filling.byte : 0, 16 << 20);
    }
  }
  chosen.program.environment.push_back(
      fmt::format("CLOVE_FILL={}", 256 * filling.variable + filling.byte));
  return chosen;
}

Problem with_room_for_a_sanitizer(Problem problem) {
  problem.rules.limits.seconds *= 3;
  problem.rules.limits.memory_mib *= 2;
  return problem;
}

}  // namespace clove::stress
