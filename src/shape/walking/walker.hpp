// Going through a shape in the order of its input, which generating and recognising both do.
#pragma once

#include "shape/walking/state.hpp"

namespace clove::shape {

// Which of how many turns, from 0.
struct Turn {
  std::int64_t number = 0;
  std::int64_t count = 1;
};

// A function that returns false gives up the input in hand.
class Walker {
 public:
  Walker(const Syntax& syntax, const std::vector<Uses>& uses)
      : syntax_(syntax), state_(syntax, uses) {}
  virtual ~Walker() = default;

 protected:
  struct Turns {
    std::int64_t first;
    std::int64_t count;
  };

  bool walk(const Block& block);
  // The items and the end of a line. For an edge, the rest of its line.
  bool walk_line(const Line& line);

  Turns turns_of(Id loop);
  std::int64_t vertices_of(const GraphLines& graph);

  // Calls visit(number from 0), with the loop's index set.
  template <class Visit>
  bool each_turn(Id loop, Turns turns, Visit visit) {
    const std::optional<Turn> outer = turn_;
    bool going = true;
    state_.start_loop(loop);
    for (std::int64_t done = 0; going && done < turns.count; ++done) {
      state_.turns_left[loop] = turns.count - done - 1;
      state_.start_turn(loop);
      if (const std::optional<Id> index = syntax_.loops[loop].index)
        state_.set(*index, turns.first + done);
      turn_ = {done, turns.count};
      going = visit(done);
    }
    turn_ = outer;
    state_.turns_left[loop].reset();
    return going;
  }

  // Counts towards the limit on an input's size.
  void spend(std::int64_t values, text::Position at);

  virtual bool literal(const Literal& item) = 0;
  virtual bool scalar(const Scalar& item) = 0;
  virtual bool sequence(const Sequence& item) = 0;
  virtual bool match(const Match& item) = 0;
  virtual bool match_list(const MatchList& item) = 0;
  virtual bool pick(const Pick& item) = 0;
  virtual void end_line() = 0;
  virtual bool repeat(const Repeat& statement) = 0;
  virtual bool one_of(const OneOf& statement) = 0;
  virtual bool graph(const GraphLines& statement) = 0;
  virtual void unmet(const Require& statement) = 0;
  virtual void not_held(const BagChange& take) = 0;

  const Syntax& syntax_;
  State state_;
  std::optional<Turn> turn_;  // of the innermost loop
  std::int64_t spent_ = 0;

 private:
  bool conditional(const Conditional& statement);
  bool require(const Require& statement);
  bool assign(const Assignment& statement);
  bool change_bag(const BagChange& statement);
};

}  // namespace clove::shape
