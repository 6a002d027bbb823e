// A YAML value whose every complaint names its file, line and column.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace YAML {
class Node;
}

namespace clove::text {

class Yaml {
 public:
  static constexpr std::size_t max_file_size = 1 << 20;

  Yaml() = default;  // absent
  // The top of a file is a map, or empty.
  Yaml(std::string file, std::string_view bytes);
  // Of a file that is a list of maps, or empty.
  static std::vector<Yaml> rows(const std::string& file, std::string_view bytes);

  // False if absent or null.
  explicit operator bool() const;
  [[nodiscard]] bool is_map() const;
  [[nodiscard]] bool is_list() const;

  // Of a map. Absent has no keys.
  Yaml operator[](const std::string& key) const;
  [[nodiscard]] std::vector<std::string> keys() const;
  void allow_only(const std::vector<std::string>& known) const;
  void refuse_repeated_keys() const;

  [[nodiscard]] std::string text(std::string_view fallback = "") const;
  [[nodiscard]] std::optional<double> positive_number() const;
  // Of a list; of anything else, none.
  [[nodiscard]] std::vector<Yaml> items() const;
  // A list of texts, or the words of one text.
  [[nodiscard]] std::vector<std::string> words() const;

  [[noreturn]] void fail(std::string_view message) const;

 private:
  std::string file_;
  std::string key_;
  std::shared_ptr<const YAML::Node> node_;
  std::shared_ptr<const YAML::Node> place_;  // without a value: its key, or else the map
};

}  // namespace clove::text
