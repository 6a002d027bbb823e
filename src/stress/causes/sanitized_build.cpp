#include "stress/causes/sanitized_build.hpp"

#include "building/family.hpp"
#include "stress/causes/edited_build.hpp"

namespace clove::stress {

bool SanitizedBuild::suits(const run::Program& program) {
  const building::Language* const language = building::language_of(program.main_source());
  return language != nullptr && !language->sanitize.empty() &&
         language->family->traits().sanitizer_finds_faults;
}

SanitizedBuild::SanitizedBuild(const judge::SolutionBuilder& builder,
                               const judge::Solution& ordinary,
                               const std::atomic<bool>* cancelled) {
  const Path file = ordinary.program.main_source();
  building::BuildOptions options = options_to_rebuild(ordinary);
  options.sanitize = true;
  options.cancelled = cancelled;
  try {
    if (building::family_of(file).traits().has_preprocessor)
      build_with_fillings(builder, file, options);
  } catch (const building::CompileError&) {
    variables_.clear();  // something only looked like a declaration
  }
  if (variables_.empty()) built_ = builder.build(file, options);
  built_.program.name = ordinary.program.name;
}

void SanitizedBuild::build_with_fillings(const judge::SolutionBuilder& builder, const Path& file,
                                         const building::BuildOptions& options) {
  const std::string source = source_text_of(file);
  variables_ = unset_variables_in(source);
  if (variables_.empty()) return;
  built_ = build_edited(builder, file, with_fillings(source, file, variables_), options);
}

judge::Solution SanitizedBuild::solution(Filling filling, Traces traces) const {
  judge::Solution chosen = built_;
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

run::Limits with_room_for_a_sanitizer(run::Limits limits) {
  limits.seconds *= 3;
  limits.memory_mib *= 2;
  return limits;
}

}  // namespace clove::stress
