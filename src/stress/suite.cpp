#include "stress/suite.hpp"

#include <unordered_set>

#include "choice/enumeration.hpp"
#include "choice/families.hpp"
#include "stress/strategies/strategy.hpp"

namespace clove::stress {
namespace {

class SuiteBuilder {
 public:
  explicit SuiteBuilder(const choice::InputSource& source) : source_(source) {}

  std::vector<SuiteInput> build() {
    add_smallest(6);
    for (const auto& [name, family] : {std::pair{"all-lowest", choice::Family::lowest},
                                       {"all-highest", choice::Family::highest},
                                       {"all-equal", choice::Family::equal},
                                       {"extremes", choice::Family::extremes}}) {
      add_drawn(fmt::format("edge/shortest-{}", name), {.length = 1, .family = family});
      add_drawn(fmt::format("edge/{}", name), {.length = 6, .family = family});
    }
    add_numbered("edge/primes-and-powers-", 4,
                 [](int) { return choice::Scale{.length = 6, .family = choice::Family::traps}; });
    add_numbered("small/", 20, [](int number) { return choice::Scale{3 + number / 2}; });
    add_numbered("medium/many-tests-", 2,
                 [](int) { return choice::Scale{.length = 6, .tests = choice::Tests::many_tiny}; });
    add_numbered("medium/", 6, [](int number) { return choice::Scale{16 << number}; });
    for (const choice::FullSize& input : choice::full_size_inputs()) {
      if (has_tests_ || input.tests == choice::Tests::fewest || input.tests == choice::Tests::any)
        add_drawn(fmt::format("large/{}", input.name), input.scale());
    }
    return std::move(suite_);
  }

 private:
  bool add(std::string name, std::function<std::string()> make) {
    const bool is_new = hashes_.insert(hash_of(make())).second;
    if (is_new) suite_.push_back({std::move(name), std::move(make)});
    return is_new;
  }

  void add_smallest(std::size_t count) {
    choice::Enumeration inputs(source_);
    for (int tries = 0; tries < 1000 && suite_.size() < count && !inputs.finished(); ++tries) {
      if (const std::optional<std::string> input = inputs.advance())
        add(fmt::format("smallest/{:02}", suite_.size() + 1), [text = *input] { return text; });
    }
  }

  bool add_drawn(std::string name, choice::Scale scale) {
    if (scale.tests == choice::Tests::many_tiny && !has_tests_) return false;
    return add(std::move(name), [&source = source_, seed = ++seed_, scale] {
      return drawn(source, seed, scale).input;
    });
  }

  template <class ScaleOf>
  void add_numbered(std::string_view prefix, int count, ScaleOf scale_of) {
    for (int number = 1, tries = 0; number <= count && tries < 4 * count; ++tries)
      number += add_drawn(fmt::format("{}{:02}", prefix, number), scale_of(number));
  }

  const choice::InputSource& source_;
  bool has_tests_ = holds_several_tests(source_);
  std::vector<SuiteInput> suite_;
  std::unordered_set<std::uint64_t> hashes_;
  std::uint64_t seed_ = 0;
};

}  // namespace

std::vector<SuiteInput> suite_inputs(const choice::InputSource& source) {
  return SuiteBuilder(source).build();
}

}  // namespace clove::stress
