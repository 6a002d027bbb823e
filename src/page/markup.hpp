// HTML and SVG in which text can only ever be text.
#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

namespace clove::page {

class Markup {
 public:
  struct Attribute {
    Attribute(const char* attribute_name, std::string_view text)
        : name(attribute_name), value(text) {}
    Attribute(const char* attribute_name, double number);

    const char* name;
    std::string value;
  };
  using Attributes = std::initializer_list<Attribute>;

  Markup() = default;
  static Markup text(std::string_view text);
  static Markup element(const char* tag, Attributes attributes, const Markup& inside = {});

  Markup& operator+=(const Markup& more);
  [[nodiscard]] const std::string& source() const { return source_; }

 private:
  std::string source_;
};

// A drawing 480 units wide, which the page scales to the screen.
class Drawing {
 public:
  static constexpr double width = 480;

  struct Point {
    double x;
    double y;
  };

  // `look` names classes of style.css.
  void path(std::initializer_list<Point> points, const char* look) {
    path({points.begin(), points.size()}, look);
  }
  void path(std::span<const Point> points, const char* look);
  void circle(Point centre, double radius, const char* look);
  void box(Point corner, Point size, const char* look);
  void label(Point at, std::string_view text, const char* look = "");

  [[nodiscard]] Markup finish(double height, std::string_view description) const;

 private:
  Markup shapes_;
};

}  // namespace clove::page
