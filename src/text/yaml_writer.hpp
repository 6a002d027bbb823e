// Writing YAML in which a text stays a text, whatever it holds.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace YAML {
class Emitter;
}

namespace clove::text {

// A map, with its keys in the order in which they are added.
class YamlWriter {
 public:
  YamlWriter();

  // Always in quotes: without them, "No" and "1e3" would be read as something else.
  void add_text(const std::string& key, std::string_view value);
  void add_texts(const std::string& key, const std::vector<std::string>& values);
  void add_number(const std::string& key, double value);
  // One of the words that a format gives for this key, without quotes.
  void add_keyword(const std::string& key, const std::string& word);
  // Later keys go into a map under this one.
  void start_map(const std::string& key);

  // Empty if there are no keys.
  [[nodiscard]] std::string text() const;

 private:
  std::shared_ptr<YAML::Emitter> emitter_;
};

}  // namespace clove::text
