// What must hold for every source of inputs.
#pragma once

#include <gtest/gtest.h>

#include "choice/input_source.hpp"

namespace clove::test {

// Throws unless the input is strictly valid.
inline std::vector<std::int64_t> values_in(const choice::InputSource& source,
                                           std::string_view input) {
  numbers::TokenReader reader("in", text::source_of(input), numbers::Spacing::exact);
  return source.recognise(reader);
}

// Fresh and damaged records give valid inputs, and an input's values give that input again.
inline void expect_sound(const choice::InputSource& source, std::uint64_t seeds = 200) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    choice::Choices fresh(seed, {seed % 10 == 0 ? 60 : 6}, choice::Choices::Recording::on);
    const std::string input = source.generate(fresh);
    SCOPED_TRACE(input);
    const choice::Record flat = choice::flat_record(values_in(source, input));
    choice::Choices replay(flat);
    ASSERT_EQ(source.generate(replay), input);

    choice::Record damaged = fresh.take_record();
    choice::Random random(seed);
    for (int hit = 0; hit < 3; ++hit)
      damaged[random.below(damaged.size())].value = random.uniform({-1, 9});
    try {
      choice::Choices choices(damaged);
      values_in(source, source.generate(choices));
    } catch (const choice::DeadEnd&) {
      // No input is allowed too.
    }
  }
}

}  // namespace clove::test
