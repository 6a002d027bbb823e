#include "builtin/mountain/format.hpp"
#include "builtin/validator.hpp"

int main(int argc, char** argv) {
  using namespace clove::builtin;
  return validate_output(
      argc, argv,
      [](auto& reader) { return mountain::read_input(reader, mountain::library_limits); },
      [](const auto& input, auto& reader) {
        const auto count = static_cast<std::int64_t>(input.heights.size());
        const auto before = reader.list(count, {"height", 0, mountain::library_limits.height});
        reader.end_input();
        return mountain::find_fault(input, before);
      });
}
