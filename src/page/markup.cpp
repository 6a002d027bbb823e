#include "page/markup.hpp"

#include <cmath>

#include "text/strings.hpp"

namespace clove::page {
namespace {

std::string to_a_tenth(double number) {
  const long long tenths = std::llround(std::abs(number) * 10);
  return fmt::format("{}{}{}", number < 0 ? "-" : "", tenths / 10,
                     tenths % 10 == 0 ? "" : fmt::format(".{}", tenths % 10));
}

}  // namespace

Markup::Attribute::Attribute(const char* attribute_name, double number)
    : name(attribute_name), value(to_a_tenth(number)) {}

Markup Markup::text(std::string_view text) {
  Markup markup;
  for (const char byte : text::printable(text, "\n")) {
    switch (byte) {
      case '&':
        markup.source_ += "&amp;";
        break;
      case '<':
        markup.source_ += "&lt;";
        break;
      case '>':
        markup.source_ += "&gt;";
        break;
      case '"':
        markup.source_ += "&quot;";
        break;
      default:
        markup.source_ += byte;
    }
  }
  return markup;
}

Markup Markup::element(const char* tag, Attributes attributes, const Markup& inside) {
  Markup markup;
  markup.source_ = fmt::format("<{}", tag);
  for (const auto& [name, value] : attributes) {
    if (!value.empty()) markup.source_ += fmt::format(R"( {}="{}")", name, text(value).source_);
  }
  markup.source_ += fmt::format(">{}</{}>\n", inside.source_, tag);
  return markup;
}

Markup& Markup::operator+=(const Markup& more) {
  source_ += more.source_;
  return *this;
}

void Drawing::path(std::span<const Point> points, const char* look) {
  std::string list;
  for (const auto [x, y] : points) list += fmt::format("{},{} ", to_a_tenth(x), to_a_tenth(y));
  shapes_ += Markup::element("polyline", {{"class", look}, {"points", list}});
}

void Drawing::circle(Point centre, double radius, const char* look) {
  shapes_ += Markup::element("circle",
                             {{"class", look}, {"cx", centre.x}, {"cy", centre.y}, {"r", radius}});
}

void Drawing::box(Point corner, Point size, const char* look) {
  shapes_ += Markup::element(
      "rect",
      {{"class", look}, {"x", corner.x}, {"y", corner.y}, {"width", size.x}, {"height", size.y}});
}

void Drawing::label(Point at, std::string_view text, const char* look) {
  shapes_ +=
      Markup::element("text", {{"class", look}, {"x", at.x}, {"y", at.y}}, Markup::text(text));
}

Markup Drawing::finish(double height, std::string_view description) const {
  return Markup::element(
      "svg",
      {{"viewBox", fmt::format("0 0 {} {}", to_a_tenth(width), to_a_tenth(height))},
       {"role", "img"},
       {"aria-label", description}},
      shapes_);
}

}  // namespace clove::page
