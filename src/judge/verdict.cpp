#include "judge/verdict.hpp"

#include <array>

namespace clove::judge {

const char* name_of(Verdict verdict) {
  constexpr std::array names{"AC", "WA", "TLE", "MLE", "OLE", "RTE", "CE"};
  return names[static_cast<std::size_t>(verdict)];
}

void Outcome::apply(Ruling ruling) {
  verdict = ruling.fault ? Verdict::WA : Verdict::AC;
  reason = std::move(ruling.fault).value_or("");
  score = ruling.score;
  message = std::move(ruling.message);
  score_multiplier = ruling.score_multiplier;
  next_input = std::move(ruling.next_input);
}

Outcome outcome_of(run::Result result, const run::Limits& limits) {
  if (result.exited_with(0)) return {Verdict::AC, "", std::move(result)};
  const Verdict verdict = result.timed_out()                              ? Verdict::TLE
                          : result.ending == run::Ending::out_of_memory   ? Verdict::MLE
                          : result.ending == run::Ending::too_much_output ? Verdict::OLE
                                                                          : Verdict::RTE;
  return {verdict, "the solution " + run::describe_ending(result, limits), std::move(result)};
}

}  // namespace clove::judge
