#include "fuzz/targets.hpp"
#include "shape/shape.hpp"
#include "statement/import.hpp"
#include "text/yaml.hpp"

namespace clove::test {
namespace {

void fuzz_statements(std::string_view bytes) {
  statement::Import problem;
  if (!succeeds([&] { problem = statement::import_of(bytes); })) return;
  const auto& files = problem.folder.files;
  for (const auto* messages : {&problem.notes, &problem.folder.warnings}) {
    for (const std::string& message : *messages)
      require(text::printable(message, "\n") == message, "a message has control codes");
  }
  require(succeeds([&] { text::Yaml("clove.yaml", files.at("clove.yaml")); }),
          "clove.yaml cannot be read");
  if (!files.contains("input.shape")) return;
  const std::string& text = files.at("input.shape");
  require(text::printable(text, "\n") == text, "the shape has control codes");
  require(succeeds([&] { shape::Shape("input.shape", text); }), "the shape cannot be read");
}

const FuzzTarget statements_target("statements", fuzz_statements);

}  // namespace
}  // namespace clove::test
