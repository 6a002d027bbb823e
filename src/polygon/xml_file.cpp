#include "polygon/xml_file.hpp"

#include <algorithm>

#include "text/encoding.hpp"
#include "text/error.hpp"
#include "text/parse.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::polygon {

XmlFile::XmlFile(std::string name, std::string_view bytes)
    : name_(std::move(name)), text_(text::plain_text(bytes)) {
  const pugi::xml_parse_result parsed =
      document_.load_buffer(text_.data(), text_.size(),
                            pugi::parse_default | pugi::parse_trim_pcdata, pugi::encoding_utf8);
  if (!parsed) fail_at(parsed.offset, fmt::format("not XML: {}", parsed.description()));
}

pugi::xml_node XmlFile::child(pugi::xml_node parent, const char* name) const {
  const pugi::xml_node found = parent.child(name);
  if (found.empty()) fail(parent, fmt::format("<{}> has no <{}>", parent.name(), name));
  return found;
}

double XmlFile::number(pugi::xml_node place, std::string_view text, double low, double high) const {
  try {
    return text::number_within(text, low, high);
  } catch (const text::Error& error) {
    fail(place, fmt::format("<{}>: {}", place.name(), error.what()));
  }
}

Path XmlFile::path(pugi::xml_node place, std::string_view text) const {
  Path path = Path(text::replaced(text, "\\", "/")).lexically_normal();
  if (!path.has_filename() || path.is_absolute() || *path.begin() == ".." || path == "." ||
      text.size() > 1000) {
    fail(place, "expected the path of a file in the package, found " + text::in_quotes(text));
  }
  return path;
}

Path XmlFile::numbered_path(pugi::xml_node pattern, std::size_t number) const {
  const std::string_view text = pattern.child_value();
  for (std::size_t width = 1; width < 10; ++width) {
    const std::string slot = width == 1 ? "%d" : fmt::format("%0{}d", width);
    if (text.find(slot) != std::string_view::npos)
      return path(pattern, text::replaced(text, slot, fmt::format("{:0{}}", number, width)));
  }
  fail(pattern, "expected a pattern such as tests/%02d, found " + text::in_quotes(text));
}

void XmlFile::fail(pugi::xml_node place, std::string_view message) const {
  fail_at(place.offset_debug(), message);
}

void XmlFile::fail_at(std::ptrdiff_t offset, std::string_view message) const {
  const auto before = std::string_view(text_).substr(0, static_cast<std::size_t>(offset));
  throw text::Error(fmt::format("{}:{}: {}", name_, std::ranges::count(before, '\n') + 1,
                                text::printable(message)));
}

}  // namespace clove::polygon
