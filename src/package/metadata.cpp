#include "package/metadata.hpp"

#include <algorithm>
#include <cmath>

#include "package/values.hpp"
#include "text/split.hpp"

namespace clove::package {
namespace {

// Drafts of the format mix the keys of both versions, so either is taken in both.
constexpr std::string_view known_keys =
    "problem_format_version type name uuid author source source_url license rights_owner limits "
    "validation validator_flags keywords grading scoring version credits embargo_until languages "
    "libraries allow_file_writing constants";
constexpr std::string_view known_limits =
    "time_multiplier time_safety_margin time_limit time_resolution time_multipliers memory output "
    "code compilation_time compilation_memory validation_time validation_memory validation_output "
    "validation_passes";

bool is_legacy(const text::Yaml& version) {
  const std::string name = version.text("legacy");
  if (name == "legacy" || name == "legacy-icpc") return true;
  if (name == "2025-09" || name == "2023-07" || name == "2023-07-draft") return false;
  version.fail(
      fmt::format("expected legacy, legacy-icpc, 2023-07-draft, 2023-07 or 2025-09, found {}",
                  text::in_quotes(name)));
}

void read_kind(const text::Yaml& kind, Metadata& metadata) {
  for (const std::string& word : kind.words()) {
    if (word == "submit-answer") kind.fail(word + " problems are not supported");
    if (word == "interactive" || word == "multi-pass" || word == "custom")
      metadata.asks_for_validator = true;
    if (word == "scoring")
      metadata.scoring = true;
    else if (word == "score")
      metadata.scoring = metadata.validator_gives_scores = true;
    else if (word == "interactive")
      metadata.interactive = true;
    else if (word == "multi-pass")
      metadata.most_passes = 2;
    else if (word != "pass-fail" && word != "default" && word != "custom")
      kind.fail("unknown value " + text::in_quotes(word));
  }
  if (metadata.scoring && std::ranges::count(kind.words(), "pass-fail") > 0)
    kind.fail("a problem cannot be both pass-fail and scoring");
}

void read_objective(const text::Yaml& grading, Metadata& metadata) {
  if (!metadata.scoring || !grading) return;
  grading.allow_only({"objective", "show_test_data_groups"});
  metadata.lower_is_better = one_of(grading["objective"], {"max", "min"}) == "min";
}

void read_passes(const text::Yaml& passes, Metadata& metadata) {
  const std::optional<double> count = passes.positive_number();
  if (!count || metadata.most_passes == 1) return;
  if (*count < 2 || *count != std::floor(*count)) passes.fail("expected a whole number from 2 up");
  metadata.most_passes = static_cast<int>(*count);
}

void read_limits(const text::Yaml& limits, Metadata& metadata) {
  limits.allow_only(text::words_of(known_limits));
  limits["time_multipliers"].allow_only({"ac_to_time_limit", "time_limit_to_tle"});
  const auto read = [](const text::Yaml& value, double& setting) {
    setting = value.positive_number().value_or(setting);
  };
  const auto read_size = [&limits](const char* key, std::int64_t& mebibytes) {
    if (const std::optional<double> size = limits[key].positive_number())
      mebibytes = std::llround(std::ceil(*size));
  };
  if (!metadata.legacy) metadata.margins = {.accepted_to_limit = 2, .limit_to_too_slow = 1.5};
  metadata.limits.output_is_shared = !metadata.legacy;
  read(limits["time_multiplier"], metadata.margins.accepted_to_limit);
  read(limits["time_safety_margin"], metadata.margins.limit_to_too_slow);
  read(limits["time_multipliers"]["ac_to_time_limit"], metadata.margins.accepted_to_limit);
  read(limits["time_multipliers"]["time_limit_to_tle"], metadata.margins.limit_to_too_slow);
  read(limits["time_resolution"], metadata.margins.resolution);
  read(limits["validation_time"], metadata.validator_limits.seconds);
  read_size("memory", metadata.limits.memory_mib);
  read_size("output", metadata.limits.output_mib);
  read_size("validation_memory", metadata.validator_limits.memory_mib);
  read_size("validation_output", metadata.validator_limits.output_mib);
  metadata.time_limit = limits["time_limit"].positive_number();
  metadata.code_kib = limits["code"].positive_number();
  read_passes(limits["validation_passes"], metadata);
}

void read_constants(const text::Yaml& constants, Metadata& metadata) {
  for (const std::string& name : constants.keys()) {
    const text::Yaml constant = constants[name];
    const std::string value = (constant.is_map() ? constant["value"] : constant).text();
    metadata.constants[fmt::format("{{{{{}}}}}", name)] =
        metadata.constants[fmt::format("{{{{{}.value}}}}", name)] = value;
    for (const std::string& variant :
         constant.is_map() ? constant.keys() : std::vector<std::string>()) {
      metadata.constants[fmt::format("{{{{{}.{}}}}}", name, variant)] = constant[variant].text();
    }
  }
}

}  // namespace

// In one pass, so that a constant cannot expand into others.
std::string Metadata::with_constants(std::string text) const {
  for (std::size_t at = 0; !constants.empty() && (at = text.find("{{", at)) != std::string::npos;) {
    const std::string_view ahead = std::string_view(text).substr(at, 300);
    const auto constant = constants.find(std::string(ahead.substr(0, ahead.find("}}") + 2)));
    if (constant != constants.end()) text.replace(at, constant->first.size(), constant->second);
    at += constant != constants.end() ? constant->second.size() : 1;
  }
  return text;
}

Metadata read_metadata(const text::Yaml& yaml) {
  Metadata metadata;
  metadata.legacy = is_legacy(yaml["problem_format_version"]);
  yaml.allow_only(text::words_of(known_keys));
  read_kind(yaml["type"], metadata);
  read_kind(yaml["validation"], metadata);
  metadata.validator_flags = yaml["validator_flags"].words();
  read_objective(yaml["grading"], metadata);
  read_objective(yaml["scoring"], metadata);
  metadata.languages = yaml["languages"].words();
  std::erase(metadata.languages, "all");
  read_limits(yaml["limits"], metadata);
  read_constants(yaml["constants"], metadata);
  return metadata;
}

}  // namespace clove::package
