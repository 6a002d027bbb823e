#include "choice/suite.hpp"

#include <fmt/format.h>

#include "choice/enumeration.hpp"
#include "choice/families.hpp"
#include "choice/generated.hpp"
#include "choice/record_edits.hpp"

namespace clove::choice {
namespace {

// Whether the items of some list have lengths of their own, as the tests of one file do.
bool holds_several_tests(const InputSource& source) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const std::vector<List> lists = lists_in(drawn(source, seed, {4}).record);
    for (const List& inner : lists) {
      if (inner.length > lists[0].bounds.front() && inner.length < lists[0].bounds.back())
        return true;
    }
  }
  return false;
}

}  // namespace

bool SuiteBuilder::leave_out(std::string_view input) {
  return hashes_.insert(std::hash<std::string_view>()(input)).second;
}

bool SuiteBuilder::add(std::string name, std::function<std::string()> make) {
  const bool is_new = leave_out(make());
  if (is_new) inputs_.push_back({std::move(name), std::move(make)});
  return is_new;
}

bool SuiteBuilder::add_drawn(std::string name, Scale scale) {
  const DrawSettings draw{++seed_, scale};
  const bool is_new = add(std::move(name), [&source = source_, draw] {
    return drawn(source, draw.seed, draw.scale).input;
  });
  if (is_new) inputs_.back().draw = draw;
  return is_new;
}

void SuiteBuilder::add_numbered(std::string_view prefix, int count,
                                const std::function<Scale(int number)>& scale_of) {
  for (int number = 1, tries = 0; number <= count && tries < 4 * count; ++tries)
    number += add_drawn(fmt::format("{}{:02}", prefix, number), scale_of(number));
}

void SuiteBuilder::add_smallest(std::string_view prefix, int count) {
  Enumeration inputs(source_);
  for (int number = 1, tries = 0; number <= count && tries < 1000 && !inputs.finished(); ++tries) {
    if (const std::optional<std::string> input = inputs.advance())
      number += add(fmt::format("{}{:02}", prefix, number), [text = *input] { return text; });
  }
}

std::vector<SuiteInput> suite_inputs(const InputSource& source) {
  const bool has_tests = holds_several_tests(source);
  SuiteBuilder suite(source);
  suite.add_smallest("smallest/", 6);
  for (const auto& [name, family] : {std::pair{"all-lowest", Family::lowest},
                                     {"all-highest", Family::highest},
                                     {"all-equal", Family::equal},
                                     {"extremes", Family::extremes}}) {
    suite.add_drawn(fmt::format("edge/shortest-{}", name), {.length = 1, .family = family});
    suite.add_drawn(fmt::format("edge/{}", name), {.length = 6, .family = family});
  }
  suite.add_numbered("edge/primes-and-powers-", 4,
                     [](int) { return Scale{.length = 6, .family = Family::traps}; });
  suite.add_numbered("small/", 20, [](int number) { return Scale{3 + number / 2}; });
  if (has_tests) {
    suite.add_numbered("medium/many-tests-", 2,
                       [](int) { return Scale{.length = 6, .tests = Tests::many_tiny}; });
  }
  suite.add_numbered("medium/", 6, [](int number) { return Scale{16 << number}; });
  for (const FullSize& input : full_size_inputs()) {
    if (has_tests || input.tests == Tests::fewest || input.tests == Tests::any)
      suite.add_drawn(fmt::format("large/{}", input.name), input.scale());
  }
  for (const FullSize& input : source.hard_families())
    suite.add_drawn(fmt::format("hard/{}", input.name), input.scale());
  return suite.take();
}

}  // namespace clove::choice
