#pragma once

#include <functional>
#include <iterator>
#include <set>
#include <string>
#include <vector>

#include "shape/programs/reader.hpp"

namespace clove::shape {

// A pattern takes the places in a text where it may start, and gives those where it may then end.
using Places = std::set<std::size_t>;
using Regex = std::function<Places(std::string_view text, const Places& starts)>;

inline Regex one_from(const std::string& letters) {
  return [letters](std::string_view text, const Places& starts) {
    Places ends;
    for (const std::size_t start : starts) {
      if (start < text.size() && letters.find(text[start]) != std::string::npos)
        ends.insert(start + 1);
    }
    return ends;
  };
}

inline Regex in_turn(const std::vector<Regex>& parts) {
  return [parts](std::string_view text, Places places) {
    for (const Regex& part : parts) places = part(text, places);
    return places;
  };
}

inline Regex exactly(std::string_view word) {
  std::vector<Regex> letters;
  for (const char letter : word) letters.push_back(one_from({letter}));
  return in_turn(letters);
}

inline Regex one_of(const std::vector<Regex>& parts) {
  return [parts](std::string_view text, const Places& starts) {
    Places ends;
    for (const Regex& part : parts) ends.merge(part(text, starts));
    return ends;
  };
}

inline Regex repeated(const Regex& part, const Number& fewest, const Number& most) {
  return [=](std::string_view text, Places front) {
    Places ends;
    for (Number turns = 0; turns <= most && !front.empty(); ++turns) {
      // To get to a place again, in more turns, leads nowhere new.
      for (auto place = front.begin(); turns >= fewest && place != front.end();)
        place = ends.insert(*place).second ? std::next(place) : front.erase(place);
      front = part(text, front);
    }
    return ends;
  };
}

// How far a match runs: to a space, to the end of its line, or as far as it can before a space.
enum class Extent { token, line, longest };

inline std::string read_match(Reader& in, const std::string& name, Extent extent,
                              const Regex& pattern) {
  if (!in.at_line_end()) in.start_value(name);
  const std::string_view text = in.up_to(extent == Extent::token ? " \n" : "\n");
  if (text.empty() && !in.at_line_end()) in.fail("there is a space too many before " + name);
  const Places ends = pattern(text, {0});
  for (auto end = ends.rbegin(); end != ends.rend(); ++end) {
    if (extent == Extent::longest ? text.substr(*end, 1) == " " : *end == text.size())
      return std::string(in.take(*end));
  }
  in.fail(name + " does not match its pattern");
}

}  // namespace clove::shape
