#include "fuzz/targets.hpp"
#include "guess/guess.hpp"
#include "text/error.hpp"

namespace clove::test {
namespace {

// Samples, with a line "---" between them. Only their layout may be beyond a guess.
void fuzz_samples(std::string_view bytes) {
  std::vector<guess::Sample> samples;
  for (; !bytes.empty(); bytes = halves_of(bytes).second)
    samples.push_back({"in", std::string(halves_of(bytes).first)});
  succeeds([&samples] {
    try {
      const std::string shape = guess::shape_for(samples);
      require(text::printable(shape, "\n") == shape, "the shape has control codes");
    } catch (const text::Error& error) {
      require(!std::string_view(error.what()).starts_with("cannot guess a shape: the best guess"),
              error.what());
      throw;
    }
  });
}

const FuzzTarget samples_target("samples", fuzz_samples);

}  // namespace
}  // namespace clove::test
