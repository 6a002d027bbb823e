#include "load/kinds/package_search.hpp"

#include <algorithm>

#include "load/shapes.hpp"
#include "package/search.hpp"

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

judge::Inputs shape_for_package(const package::PackageFolder& package, const SearchParts& parts,
                                const Request& request, const std::vector<judge::Test>& tests) {
  const Path file = package.root() / "input.shape";
  if (fs::exists(file)) return read_shape(file, package.shown(file));
  if (request.needs.new_inputs != NewInputs::may_be_guessed) return {};
  ShapeClues clues{samples_among(tests), parts.statement()};
  std::ranges::copy(request.more_samples, std::back_inserter(clues.samples));
  return guess_shape(request.name, clues, request.observer);
}

}  // namespace

bool package_serves(Purpose purpose) {
  const Needs needs = needs_of(purpose);
  return purpose == Purpose::validate || (needs.verdicts && !needs.claimed_solutions);
}

void add_search_parts(const package::PackageFolder& package, const SearchParts& parts,
                      const Request& request, Loaded& loaded) {
  if (request.needs.new_inputs == NewInputs::unused) return;
  judge::Problem& problem = loaded.problem;
  problem.origin.files_read = package.files();
  problem.inputs = shape_for_package(package, parts, request, problem.tests);
  problem.inputs.own_validator = parts.validator();
  if (!problem.inputs.source && !problem.inputs.own_validator && loaded.settings.validator.empty())
    package.fail(package.root(), "has no input validator that can be run here");

  if (request.needs.reference && loaded.settings.reference.empty()) {
    problem.oracle.reference = parts.reference();
    if (problem.oracle.reference)
      request.observer.note(fmt::format("The reference is {}.", problem.oracle.reference->name));
  }
  if (request.needs.tests != Tests::stored) return;
  if (const std::size_t dropped = package::keep_smallest_tests(problem)) {
    request.observer.note(fmt::format(
        "Of the package's tests, the {} smallest are used; `clove judge` runs the other {} too.",
        problem.tests.size(), dropped));
  }
}

}  // namespace clove::load
