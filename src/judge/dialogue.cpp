#include "judge/dialogue.hpp"

namespace clove::judge {

bool Dialogue::add(Speaker speaker, std::string_view words) {
  constexpr std::size_t most_turns = 200;
  constexpr std::size_t bytes_kept_of_a_turn = 4096;

  const bool has_changed = turns_.empty() || turns_.back().speaker != speaker;
  if (has_changed) turns_.push_back({speaker, ""});
  if (turns_.size() > most_turns) {
    turns_.pop_front();
    is_whole_ = false;
  }
  std::string& turn = turns_.back().words;
  turn += words;
  if (turn.size() > 2 * bytes_kept_of_a_turn) {
    turn.replace(0, turn.size() - bytes_kept_of_a_turn, "...");
    is_whole_ = false;
  }
  return has_changed;
}

}  // namespace clove::judge
