// What a solution and an interactor said to each other.
#pragma once

#include <deque>
#include <string>
#include <string_view>

namespace clove::judge {

// Of a long dialogue, only the end is kept.
class Dialogue {
 public:
  enum class Speaker : bool { solution, interactor };

  // All that one side said before the other spoke.
  struct Turn {
    Speaker speaker;
    std::string words;
  };

  // Says whether the speaker has changed.
  bool add(Speaker speaker, std::string_view words);

  [[nodiscard]] const std::deque<Turn>& turns() const { return turns_; }
  [[nodiscard]] bool is_whole() const { return is_whole_; }

 private:
  std::deque<Turn> turns_;
  bool is_whole_ = true;
};

}  // namespace clove::judge
