// Every input of a source, the smallest first.
//
// Each choice starts at the value nearest zero that its range allows, and a step moves one choice 1
// further out. Each pass walks through all inputs within some number of steps, like an odometer,
// and gives those that the pass before did not reach. So it keeps only one record, however long it
// runs.
#pragma once

#include <optional>

#include "choice/input_source.hpp"

namespace clove::choice {

class Enumeration {
 public:
  // The source must outlive this.
  explicit Enumeration(const InputSource& source) : source_(source) {}

  // Generates once. Nothing if that was a dead end, or belongs to an earlier pass. An input can
  // come twice, where the source corrects a choice that breaks a condition.
  std::optional<std::string> advance();

  // That of the latest generation.
  [[nodiscard]] const Record& record() const { return record_; }
  // Every input within so many steps has been given. -1 at first, and for good if the starting
  // values make no valid input: the smallest one may then lie any number of steps away.
  [[nodiscard]] std::int64_t steps_covered() const { return starts_at_smallest_ ? covered_ : -1; }
  [[nodiscard]] bool finished() const { return finished_; }

 private:
  std::int64_t steps_of_odometer();
  void move_on(std::int64_t steps);
  void start_next_pass();

  const InputSource& source_;
  Record odometer_;  // flat; the choices after its end are the simplest
  Record record_;
  std::int64_t covered_ = -1;
  std::int64_t bound_ = 0;
  bool starts_at_smallest_ = false;
  bool left_some_out_ = false;
  bool finished_ = false;
  std::uint64_t walked_ = 0;
  std::uint64_t walked_before_ = 0;
};

}  // namespace clove::choice
