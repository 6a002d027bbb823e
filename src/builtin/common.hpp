// What the built-in problems share.
#pragma once

#include "builtin/builtin.hpp"
#include "numbers/bulk_reader.hpp"

namespace clove::builtin {

using choice::Random;
using choice::Range;
using List = std::vector<std::int64_t>;

// Calls the read_input() of the problem whose limits these are, and allows any spacing.
template <class Limits>
auto read_leniently(text::Stream input, const Limits& limits) {
  numbers::TokenReader reader = numbers::lenient_reader(std::move(input));
  return read_input(reader, limits);
}

// Reads `count` numbers and gives them to find_fault(). Anything else in `output` is the fault.
template <class FindFault>
Rejection check_numbers(text::Stream output, std::int64_t count, const numbers::Field& field,
                        FindFault find_fault) {
  try {
    numbers::TokenReader reader = numbers::lenient_reader(std::move(output));
    const numbers::Numbers answer = numbers::read_list(reader, count, field);
    reader.end_input();
    return find_fault(answer);
  } catch (const text::FormatError& error) {
    return error.what();
  }
}

// A sink for a solver, which compares its results with an answer and words the first difference.
template <class Describe>
auto compare_with(const numbers::Numbers& answer, Rejection& fault, Describe describe) {
  return [&answer, &fault, describe, index = std::size_t{0}](std::uint64_t right) mutable {
    if (!fault && answer[index] != right) fault = describe(index + 1, answer[index], right);
    ++index;
  };
}

}  // namespace clove::builtin
