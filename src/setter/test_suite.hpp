// The tests of a package, in the order in which a judge runs them.
#pragma once

#include <memory>

#include "judge/case.hpp"

namespace clove::setter {

class TestSuite {
 public:
  // The sections of the suite, in order.
  enum class Section { sample, own, wrong_answer, generated, time_out };

  struct Entry {
    Section section;
    std::string label;  // as it was added
    std::shared_ptr<const judge::Case> test;
    std::string interaction = {};  // the dialogue that the statement shows for a sample
  };

  // At the end of its section. Of two with one input, the one that comes earlier stays.
  void add(Entry entry);

  // Null if there is none.
  [[nodiscard]] const Entry* find(std::string_view input) const;

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] std::size_t count(Section section) const;

  // Under their names in a package, such as "sample/1" and "secret/007-small-03". Secret tests are
  // one flat group, which every judge reads.
  [[nodiscard]] std::vector<judge::Test> tests() const;

 private:
  std::vector<Entry> entries_;
};

}  // namespace clove::setter
