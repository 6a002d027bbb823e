// A shape with no folder round it.
#include "load/kinds/kinds.hpp"
#include "load/shapes.hpp"
#include "text/split.hpp"

namespace clove::load {
namespace {

Loaded load_shape_file(const Request& request) {
  Loaded loaded{settings_of(request.given),
                {.origin = {.name = request.name, .files_read = {request.name}}}};
  loaded.problem.inputs = read_shape(request.name, request.name);
  return loaded;
}

}  // namespace

const Kind shape_kind{
    .description = "a .shape file",
    .recognises =
        [](const std::string& name) { return text::lower_case(name).ends_with(".shape"); },
    .serves =
        [](Purpose purpose) {
          return needs_of(purpose).tests != Tests::all &&
                 needs_of(purpose).new_inputs != NewInputs::unused;
        },
    .load = load_shape_file};

}  // namespace clove::load
