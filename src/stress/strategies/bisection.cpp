// Between two inputs whose answers differ lies a threshold, and a solution with < for <= is wrong
// only there. This moves one value of an input until the answer changes, and then halves the gap.
#include <map>
#include <numeric>

#include "stress/strategies/strategies.hpp"

namespace clove::stress {
namespace {

constexpr std::size_t most_at_once = 16;

struct Gap {
  choice::Record record;
  std::size_t place;
  Answer answer;      // at `near`
  std::int64_t near;  // the value at `place` is between these
  std::int64_t far;
  std::int64_t tried = 0;

  enum class Stage {
    far_end,    // is the answer different there?
    next_door,  // an answer that changes with every step has no threshold to find
    by_kind,    // until the kind of answer changes
    by_answer   // until the answer does
  } stage = Stage::far_end;

  [[nodiscard]] bool is_closed() const { return std::midpoint(near, far) == near; }

  [[nodiscard]] std::int64_t next_value() const {
    if (stage == Stage::far_end) return far;
    return stage == Stage::next_door ? near + (far > near ? 1 : -1) : std::midpoint(near, far);
  }

  // False if there is no point in going on.
  bool narrow(Answer found) {
    const bool same_kind = found.kind == answer.kind;
    const bool same = found.exact == answer.exact;
    if (stage == Stage::far_end) {
      stage = same_kind ? Stage::next_door : Stage::by_kind;
      return !same && !is_closed();
    }
    if (stage == Stage::next_door) {
      if (!same) return false;
      stage = Stage::by_answer;
    }
    ((stage == Stage::by_kind ? same_kind : same) ? near : far) = tried;
    return !is_closed();
  }
};

class Bisection final : public Strategy {
 public:
  Bisection(Corpus& corpus, std::uint64_t seed) : corpus_(corpus), random_(seed) {}

  std::optional<Candidate> propose() override {
    if (ready_.empty() && (waiting_.size() >= most_at_once || !open_a_gap())) return std::nullopt;
    Gap gap = std::move(ready_.back());
    ready_.pop_back();
    gap.record[gap.place].value = gap.tried = gap.next_value();
    std::optional<Candidate> candidate = corpus_.child(gap.record);
    if (!candidate) return std::nullopt;
    candidate->note = ++proposals_;
    waiting_.emplace(proposals_, std::move(gap));
    return candidate;
  }

  void learn(const Candidate& own, std::optional<Answer> answer) override {
    Gap gap = std::move(waiting_.extract(own.note).mapped());
    if (answer && gap.narrow(*answer)) ready_.push_back(std::move(gap));
  }

 private:
  bool open_a_gap() {
    Parent parent = corpus_.kept();
    std::vector<std::size_t> places = free_places(parent.record);
    // Other strategies try every value of a short range.
    std::erase_if(places, [&](std::size_t at) { return parent.record[at].range.span() < 30; });
    if (!parent.answer || places.empty()) return false;
    const std::size_t place = pick_place(parent.record, places, random_);
    const choice::Choice one = parent.record[place];
    // A random end makes sure that no earlier gap has had the same midpoints.
    const std::int64_t far =
        random_.one_in(4) ? random_.value(one.range) : random_.uniform(one.range);
    ready_.push_back({std::move(parent.record), place, *parent.answer, one.value, far});
    return true;
  }

  Corpus& corpus_;
  choice::Random random_;
  std::vector<Gap> ready_;
  std::map<std::int64_t, Gap> waiting_;  // for an answer, by the candidate's note
  std::int64_t proposals_ = 0;
};

}  // namespace

std::unique_ptr<Strategy> bisection(const StrategyContext& given) {
  return std::make_unique<Bisection>(given.corpus, given.seeds.next());
}

}  // namespace clove::stress
