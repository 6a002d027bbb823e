#include "statement/output_rules.hpp"

#include <algorithm>
#include <cmath>

#include "statement/phrases.hpp"

namespace clove::statement {
namespace {

// The first small number of the sentence. Pasting may have made "10 - 6" of 10^{-6}.
std::optional<double> error_in(const Sentence& sentence) {
  for (const Item& item : sentence.items) {
    const std::string_view text = item.text;
    const bool is_flat = text.starts_with("10-") || text.starts_with("10 -");
    for (const auto& list : item.chain.lists) {
      const Number value = is_flat ? std::pow(Number{10}, list[0].value - 10) : list[0].value;
      if (list[0].is_number() && value > 0 && value <= 0.1L) return static_cast<double>(value);
    }
  }
  return std::nullopt;
}

}  // namespace

OutputRules output_rules_of(const Document& document) {
  OutputRules rules;
  std::optional<double> by_digits;
  const std::vector<Prose> prose = prose_of({&document.output});
  for (const Sentence& sentence : prose[0].sentences) {
    const std::vector<Match> matches = matches_in(sentence, output_phrases());
    const auto says = [&matches](Meaning meaning) {
      return std::ranges::any_of(
          matches, [meaning](const Match& match) { return match.phrase->meaning == meaning; });
    };
    const bool allows_case = says(Meaning::any_case);
    rules.ignores_case |= allows_case;
    if (says(Meaning::tolerance) && !rules.tolerance) rules.tolerance = error_in(sentence);
    if (says(Meaning::several_answers) && !says(Meaning::one_answer) && !allows_case &&
        !says(Meaning::tolerance)) {
      rules.several_answers = sentence.text;
    }
    for (const Match& match : matches) {
      const Number digits = match.captured.empty() ? 0 : match.captured[0]->chain.lists[0][0].value;
      if (digits >= 1 && digits <= 18)
        by_digits = static_cast<double>(std::pow(Number{10}, -digits));
    }
  }
  if (!rules.tolerance) rules.tolerance = by_digits;
  return rules;
}

}  // namespace clove::statement
