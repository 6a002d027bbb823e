// The two kinds of validator in an ICPC package.
#pragma once

#include <fstream>
#include <iostream>
#include <optional>

#include "numbers/token_reader.hpp"

namespace clove::builtin {

inline constexpr int validator_accepts = 42;
inline constexpr int validator_rejects = 43;

inline numbers::TokenReader reader_of(const char* name, std::istream& stream,
                                      numbers::Spacing spacing) {
  return {name,
          [&stream](char* buffer, std::size_t capacity) {
            return static_cast<std::size_t>(
                stream.read(buffer, static_cast<std::streamsize>(capacity)).gcount());
          },
          spacing};
}

template <class ReadInput>
int validate_input(ReadInput read_input) {
  try {
    numbers::TokenReader reader = reader_of("input", std::cin, numbers::Spacing::exact);
    read_input(reader);
    return validator_accepts;
  } catch (const text::FormatError& error) {
    std::cerr << error.what() << '\n';
    return validator_rejects;
  }
}

// Called as `validator input answer feedback_folder/ < output`. find_fault(input, reader) reads the
// output, and gives what is wrong with it, if anything is.
template <class ReadInput, class FindFault>
int validate_output(int argc, char** argv, ReadInput read_input, FindFault find_fault) {
  if (argc < 4) return 2;
  std::ifstream input_file(argv[1], std::ios::binary);
  numbers::TokenReader input_reader = reader_of("input", input_file, numbers::Spacing::any);
  const auto input = read_input(input_reader);  // a bad one is the judge's error, not a verdict
  std::optional<std::string> fault;
  try {
    numbers::TokenReader reader = reader_of("output", std::cin, numbers::Spacing::any);
    fault = find_fault(input, reader);
  } catch (const text::FormatError& error) {
    fault = error.what();
  }
  if (fault) std::ofstream(std::string(argv[3]) + "/judgemessage.txt") << *fault << '\n';
  return fault ? validator_rejects : validator_accepts;
}

}  // namespace clove::builtin
