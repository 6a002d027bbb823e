#include "load/kinds/package_search.hpp"

#include <algorithm>

#include "load/shapes.hpp"

namespace clove::load {
namespace {

// A package may hold far more than a guess can read. Its small tests show the layout, and its
// largest ones the limits.
std::vector<guess::Sample> samples_among(const std::vector<judge::Test>& tests) {
  constexpr std::size_t room_for_small = 1 << 20;
  constexpr std::size_t room_for_large = 8 << 20;
  std::vector<std::pair<std::size_t, std::size_t>> by_size;
  by_size.reserve(tests.size());
  for (const judge::Test& test : tests)
    by_size.emplace_back(test.load().input.size(), by_size.size());
  std::ranges::sort(by_size);

  std::vector<guess::Sample> samples;
  const auto take_from = [&](auto first, auto last, std::size_t room) {
    for (; first != last; ++first) {
      const auto [size, index] = *first;
      if (size > room) continue;
      room -= size;
      samples.push_back({tests[index].name, tests[index].load().input});
    }
  };
  take_from(by_size.begin(), by_size.end(), room_for_small);
  take_from(by_size.rbegin(), by_size.rend() - std::ssize(samples), room_for_large);
  return samples;
}

}  // namespace

bool package_serves(Purpose purpose) {
  const Needs needs = needs_of(purpose);
  return purpose == Purpose::validate || (needs.verdicts && !needs.claimed_solutions);
}

judge::Inputs package_inputs(const package::PackageFolder& package, const Request& request,
                             const Loaded& loaded,
                             decltype(judge::Inputs::own_validator) own_validator) {
  judge::Inputs inputs;
  if (const Path file = package.root() / "input.shape"; fs::exists(file)) {
    inputs = read_shape(file, package.shown(file));
  } else if (request.needs.new_inputs == NewInputs::may_be_guessed) {
    std::vector<guess::Sample> samples = samples_among(loaded.problem.tests);
    std::ranges::copy(request.more_samples, std::back_inserter(samples));
    inputs = guess_shape(request.name, {samples}, request.observer);
  } else if (!own_validator && loaded.settings.validator.empty()) {
    package.fail(package.root(), "has no input validator that can be run here");
  }
  inputs.own_validator = std::move(own_validator);
  return inputs;
}

void use_reference(std::optional<run::Program> reference, const Request& request,
                   judge::Problem& problem) {
  if (reference) request.observer.note(fmt::format("The reference is {}.", reference->name));
  problem.oracle.reference = std::move(reference);
}

}  // namespace clove::load
