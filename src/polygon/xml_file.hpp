// An XML file whose every complaint names its line.
#pragma once

#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "os/files.hpp"

namespace clove::polygon {

class XmlFile {
 public:
  XmlFile(std::string name, std::string_view bytes);

  [[nodiscard]] pugi::xml_node top() const { return document_.document_element(); }

  // Each of these fails if what it is to read is absent or out of place.
  [[nodiscard]] pugi::xml_node child(pugi::xml_node parent, const char* name) const;
  [[nodiscard]] double number(pugi::xml_node place, std::string_view text, double low,
                              double high) const;
  // A relative path that does not lead upwards.
  [[nodiscard]] Path path(pugi::xml_node place, std::string_view text) const;
  // By a pattern such as "tests/%02d", which is the text of `pattern`.
  [[nodiscard]] Path numbered_path(pugi::xml_node pattern, std::size_t number) const;

  [[noreturn]] void fail(pugi::xml_node place, std::string_view message) const;

 private:
  [[noreturn]] void fail_at(std::ptrdiff_t offset, std::string_view message) const;

  std::string name_;
  std::string text_;
  pugi::xml_document document_;
};

}  // namespace clove::polygon
