#include "stress/causes/separate_tests.hpp"

#include "choice/record_edits.hpp"
#include "text/split.hpp"

namespace clove::stress {
namespace {

constexpr std::size_t most_tests = 20;

std::vector<choice::List> outer_lists(const choice::Record& record) {
  std::vector<choice::List> outer;
  for (choice::List& list : choice::lists_in(record)) {
    if (outer.empty() || list.bounds.front() > outer.back().bounds.back())
      outer.push_back(std::move(list));
  }
  return outer;
}

}  // namespace

std::vector<std::string> items_alone(const choice::InputSource& source,
                                     const choice::Record& record, std::size_t which) {
  const std::vector<choice::List> lists = outer_lists(record);
  if (which >= lists.size() || lists[which].size() < 2 || lists[which].size() > most_tests)
    return {};
  std::vector<std::string> inputs;
  try {
    for (std::size_t item = 0; item < lists[which].size(); ++item) {
      const choice::Record alone = choice::with_only_item(record, lists[which], item);
      choice::Choices choices(alone);
      inputs.push_back(source.generate(choices));
    }
  } catch (const choice::DeadEnd&) {
    return {};
  }
  return inputs;
}

bool is_joined_from(std::string_view together, const std::vector<std::string>& parts) {
  const std::vector<std::string> words = text::words_of(together);
  std::size_t next = 0;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const std::vector<std::string> own = text::words_of(parts[part]);
    for (std::size_t i = 0; i < own.size(); ++i, ++next) {
      const bool may_be_number = i == 1 && !text::is_digit(own[0].back());
      if (next == words.size() ||
          (words[next] != own[i] &&
           (!may_be_number ||
            words[next] != text::replaced(own[i], "1", std::to_string(part + 1)))))
        return false;
    }
  }
  return next == words.size();
}

}  // namespace clove::stress
