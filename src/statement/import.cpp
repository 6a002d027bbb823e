#include "statement/import.hpp"

#include "statement/output_rules.hpp"
#include "statement/statement.hpp"
#include "text/error.hpp"
#include "text/yaml_writer.hpp"

namespace clove::statement {
namespace {

constexpr std::size_t most_samples = 1000;

receive::Outline outline_of(const Document& document) {
  receive::Outline outline{.name = document.title,
                           .is_interactive = document.is_interactive,
                           .seconds = document.seconds,
                           .megabytes = document.megabytes};
  if (!document.input_file.empty()) outline.input_file = document.input_file;
  if (!document.output_file.empty()) outline.output_file = document.output_file;
  for (const auto& [input, answer] : document.samples) outline.samples.push_back({input, answer});
  return outline;
}

void add_output_rules(const Document& document, receive::Folder& folder) {
  const OutputRules rules = output_rules_of(document);
  text::YamlWriter yaml;
  if (rules.ignores_case) yaml.add_keyword("ignore-case", "true");
  if (rules.tolerance) yaml.add_number("tolerance", *rules.tolerance);
  folder.files["clove.yaml"] += yaml.text();
  if (rules.several_answers.empty()) return;
  folder.warnings.push_back(fmt::format(
      "several answers may be right, so put a `compare` or a `checker` in clove.yaml: {}",
      text::printable(text::shortened(rules.several_answers, 200))));
}

}  // namespace

Import import_of(std::string_view bytes) {
  const std::string text = text_of(bytes);
  const Document document = document_of(text);
  if (document.samples.empty() && document.input.empty()) {
    throw text::Error(
        "this does not read as a statement: it has no heading such as \"Input\" or \"Sample "
        "Input\" "
        "on a line of its own");
  }
  if (document.samples.size() > most_samples)
    throw text::Error(fmt::format("a statement may have at most {} samples", most_samples));

  const receive::Outline outline = outline_of(document);
  Import result{receive::folder_for(outline), {}};
  receive::Folder& folder = result.folder;
  folder.files[file_names.at(static_cast<std::size_t>(format_of(text)))] = text;
  folder.warnings.insert(folder.warnings.end(), document.warnings.begin(), document.warnings.end());
  add_output_rules(document, folder);
  if (!document.seconds) result.notes.emplace_back("no time limit was found in the statement");
  if (document.is_interactive) {
    receive::add_guessed_shape(outline, folder);  // which says why there is none
    return result;
  }
  try {
    const StatedShape shape = shape_of(document, {});
    folder.files["input.shape"] = shape.text;
    for (const std::string& doubt : shape.doubts) result.notes.push_back("input.shape: " + doubt);
  } catch (const text::Error& error) {
    folder.warnings.push_back(fmt::format("no input.shape: {}", error.what()));
  }
  return result;
}

}  // namespace clove::statement
