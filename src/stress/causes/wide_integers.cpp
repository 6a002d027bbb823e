// To cut a long long down to an int is legal, so no sanitizer stops at it. But a wrong answer that
// comes right with wider integers shows it.
#include "stress/causes/wide_integers.hpp"

#include <algorithm>

#include "building/family.hpp"
#include "stress/causes/edited_build.hpp"
#include "stress/causes/experiments.hpp"
#include "text/split.hpp"

namespace clove::stress {
namespace {

// %d and %5d become %lld and %5lld.
std::string with_wide_conversions(std::string_view literal) {
  std::string wide(literal);
  for (std::size_t at = wide.find('%'); at != std::string::npos; at = wide.find('%', at + 1)) {
    at = wide.find_first_not_of("0123456789+-.", at + 1);
    if (at == std::string::npos) break;
    if (wide[at] == 'd' || wide[at] == 'i') wide.insert(at, "ll");
  }
  return wide;
}

// Whether the `int` at `at` is a type of its own, and not one that the language prescribes.
bool may_widen(const std::vector<building::Token>& tokens, std::size_t at) {
  const auto is = [&](int offset, std::string_view text) {
    const std::size_t place = at + static_cast<std::size_t>(offset);
    return place < tokens.size() && tokens[place] == text;
  };
  const bool is_of_main = is(1, "main") || is(-2, "main");
  const bool marks_postfix = is(-1, "(") && is(-4, "operator");
  return !is(-1, "long") && !is(-1, "short") && !is(-1, "unsigned") && !is(1, "long") &&
         !is(-1, "define") && !is_of_main && !marks_postfix;
}

std::string wide_form_of(const std::vector<building::Token>& tokens, std::size_t at) {
  using Kind = building::Token::Kind;
  const std::string_view text = tokens[at].text;
  if (text == "int" && may_widen(tokens, at)) return "long long";
  if (tokens[at].kind == Kind::number && std::ranges::all_of(text, text::is_digit))
    return fmt::format("{}LL", text);
  // It is compared with what memset(..., 0x3f, ...) leaves.
  if (text::lower_case(text) == "0x3f3f3f3f") return "0x3f3f3f3f3f3f3f3fLL";
  if (tokens[at].kind == Kind::literal && text[0] == '"') return with_wide_conversions(text);
  if (tokens[at].kind == Kind::directive && text::trimmed(text.substr(1)).starts_with("define"))
    return '#' + with_wide_integers(text.substr(1));
  return std::string(text);
}

}  // namespace

std::string with_wide_integers(std::string_view source) {
  const std::vector<building::Token> tokens = building::tokens_of(source, building::Syntax::c);
  std::string wide;
  const char* copied = source.data();
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    wide.append(copied, tokens[at].text.data()) += wide_form_of(tokens, at);
    copied = tokens[at].text.data() + tokens[at].text.size();
  }
  return wide.append(copied, source.data() + source.size());
}

bool has_a_large_number(std::string_view text) {
  constexpr int digits = 5;
  const auto is_digit = [](char byte, bool /*wanted*/) { return text::is_digit(byte); };
  return std::search_n(text.begin(), text.end(), digits, true, is_digit) != text.end();
}

bool can_widen(const Solution& solution) {
  return building::family_of(solution.program.main_source()).traits().has_preprocessor;
}

std::optional<Solution> wide_build_of(const Matchup& matchup) {
  const Solution& ordinary = matchup.solution;
  if (!can_widen(ordinary)) return std::nullopt;
  const Path file = ordinary.program.main_source();
  try {
    Solution wide =
        build_edited(matchup.problem.builder, file, with_wide_integers(source_text_of(file)),
                     options_to_rebuild(ordinary));
    wide.program.input_file = ordinary.program.input_file;
    wide.program.output_file = ordinary.program.output_file;
    return wide;
  } catch (const building::CompileError&) {
    return std::nullopt;
  }
}

std::vector<Cause> try_wide_integers(const Evidence& evidence) {
  const Matchup& matchup = evidence.matchup;
  const Trial& trial = evidence.failure.trial;
  // The build takes a second or two, which a failure on small numbers does not deserve.
  if (evidence.has_a_cause || !evidence.failure.repeats || trial.outcome.verdict != Verdict::WA ||
      !has_a_large_number(fmt::format("{} {} {}", trial.test.input, trial.test.answer.value_or(""),
                                      trial.outcome.run.output)))
    return {};
  const std::optional<Solution> wide = wide_build_of(matchup);
  if (!wide) return {};
  run::Limits limits = matchup.problem.rules.limits;
  limits.memory_mib *= 2;
  TrialRunner trials(matchup.with(*wide));
  for (int round = 0; round < 3; ++round) {
    if (trials.try_test(trial.test, {.limits = limits}).outcome.failed()) return {};
  }
  return {{"overflow",
           "the answer is right once each `int` is a `long long`, so a value is cut down to 32 "
           "bits: look at assignments, parameters and return types"}};
}

}  // namespace clove::stress
