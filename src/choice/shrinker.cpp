#include "choice/shrinker.hpp"

#include <map>

#include "choice/shrinking/passes.hpp"

namespace clove::choice {
namespace {

using namespace shrinking;

// Runs passes, but none twice on the same record.
class Schedule {
 public:
  explicit Schedule(Best& best) : best_(best) {}

  bool helps(std::initializer_list<Pass> passes) {
    const std::size_t at_first = best_.version();
    for (const Pass pass : passes) {
      const std::size_t before = best_.version();
      if (std::exchange(last_seen_[pass], before) != before) pass(best_);
    }
    return best_.version() > at_first;
  }

 private:
  Best& best_;
  std::map<Pass, std::size_t> last_seen_;
};

// Values that hold each other up can creep down by one a round, which is not worth the wait.
// A round over a large record is dear, and nobody will read its values anyway.
int most_idle_rounds(const Best& best) {
  return best.values().size() > few_enough_for_each ? 1 : 12;
}

}  // namespace

// Cheap passes that remove much come first, and dearer ones only when those are stuck.
void shrink(const InputSource& source, const Record& failing, const ShrinkHooks& hooks) {
  Best best(source, failing, hooks);
  Schedule schedule(best);
  for (int idle_rounds = 0;;) {
    const std::size_t size = best.record().size();
    if (schedule.helps(
            {delete_spare_edges, delete_items, delete_unused_labels, delete_and_raise}) &&
        best.record().size() > few_enough_for_each)
      continue;
    const bool lowered =
        schedule.helps({zero_blocks, guess_instead_of_large_values, divide_out_factors,
                        lower_together, lower_each, reorder}) ||
        schedule.helps({divide_and_lower, drop_digits, move_amounts, delete_and_lower});
    idle_rounds = best.record().size() < size ? 0 : idle_rounds + 1;
    if (idle_rounds == 0 || (lowered && idle_rounds <= most_idle_rounds(best))) continue;
    if (!schedule.helps({delete_and_redraw}) && !schedule.helps({count_up}) &&
        !schedule.helps({guess_small_values}))
      return;
    idle_rounds = 0;
  }
}

}  // namespace clove::choice
