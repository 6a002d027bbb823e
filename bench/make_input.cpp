// make_input KIND COUNT: prints an input of about COUNT numbers, also past the contest's limits.
#include <array>
#include <functional>
#include <iostream>
#include <map>
#include <string>

#include "choice/random.hpp"
#include "numbers/number_writer.hpp"

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  std::ios::sync_with_stdio(false);
  const std::string kind = argv[1];
  std::int64_t count = std::stoll(argv[2]);
  clove::choice::Random random(1);
  constexpr std::int64_t billion = 1'000'000'000;
  const std::map<std::string, std::function<std::int64_t(std::int64_t)>> kinds{
      {"random",
       [&](auto) {
         return random.uniform({1, billion});
       }},
      {"equal", [&](auto) { return billion; }},
      {"powers", [&](auto) { return 1 << random.below(30); }},
      {"close",
       [&](auto) {
         return random.uniform({billion - 50, billion});
       }},
      {"wide",
       [&](auto) {
         return random.uniform({1, billion * billion});
       }},
      {"mountain",
       [&](auto i) {
         return random.uniform({0, billion / 2 - 1}) + i % 2 * billion / 2;
       }},
      {"gratitude",
       [&](auto) {
         return random.uniform({1, count});
       }},
  };
  if (kind == "mountain") {
    std::cout << count / 2 << ' ' << count / 4 << '\n';
    count += 1;
  } else {
    // For booths, the slots run out in the middle of a band.
    std::cout << count << ' ' << (kind == "gratitude" ? count : billion - count / 2) << '\n';
  }
  const auto& make = kinds.at(kind);
  std::array<char, 32> text{};
  for (std::int64_t i = 0; i < count; ++i) {
    char* const end =
        clove::numbers::format_number(text.data(), static_cast<std::uint64_t>(make(i)));
    if (i + 1 == count) end[-1] = '\n';
    std::cout.write(text.data(), end - text.data());
  }
}
