#include "text/yaml_writer.hpp"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

namespace clove::text {

YamlWriter::YamlWriter() : emitter_(std::make_shared<YAML::Emitter>()) {
  *emitter_ << YAML::BeginMap;
}

void YamlWriter::add_text(const std::string& key, std::string_view value) {
  *emitter_ << key << YAML::DoubleQuoted << std::string(value);
}

void YamlWriter::add_texts(const std::string& key, const std::vector<std::string>& values) {
  *emitter_ << key << YAML::Flow << YAML::BeginSeq;
  for (const std::string& value : values) *emitter_ << YAML::DoubleQuoted << value;
  *emitter_ << YAML::EndSeq;
}

// The library would write 0.1 as 0.10000000000000001.
void YamlWriter::add_number(const std::string& key, double value) {
  add_keyword(key, fmt::to_string(value));
}

void YamlWriter::add_keyword(const std::string& key, const std::string& word) {
  *emitter_ << key << word;
}

void YamlWriter::start_map(const std::string& key) { *emitter_ << key << YAML::BeginMap; }

std::string YamlWriter::text() const {
  return emitter_->size() == 0 ? "" : fmt::format("{}\n", emitter_->c_str());
}

}  // namespace clove::text
