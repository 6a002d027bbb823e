// A program that prints an input for a seed.
#include "load/helpers.hpp"
#include "load/kinds/kinds.hpp"

namespace clove::load {
namespace {

Loaded load_generator(const Request& request) {
  Loaded loaded{settings_of(request.given), {.origin = {.name = request.name}}};
  loaded.problem.inputs.generator =
      HelperBuilder(loaded.settings, loaded.problem.origin, request.observer)
          .build(request.name, "generator");
  return loaded;
}

}  // namespace

const Kind generator_kind{
    .description = "a generator that takes a seed",
    .recognises = [](const std::string& name) { return fs::is_regular_file(name); },
    .serves = [](Purpose purpose) { return purpose == Purpose::search; },
    .load = load_generator};

}  // namespace clove::load
