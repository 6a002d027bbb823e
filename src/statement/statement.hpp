// A shape from a statement and its samples. docs/statements.md says what is read.
//
// The samples give the layout (guess/sketch.hpp), and the input section the names for its fields
// (names.hpp). Formulas (formula.hpp) and stock phrases (phrases.hpp) give rules about those. Each
// rule that the samples keep goes into the shape, and whatever else looks like one is a doubt.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "guess/guess.hpp"
#include "os/files.hpp"
#include "statement/document.hpp"

namespace clove::statement {

inline constexpr std::size_t max_size = 4 << 20;

// In the order of Format.
inline constexpr std::array file_names{"statement.txt", "statement.md", "statement.tex",
                                       "statement.html"};

// Whether the file has one of those names, or one of their endings that no test has.
bool is_statement(const Path& file);

// The contents of the folder's statement, if it has one.
std::optional<std::string> statement_in(const Path& folder);

struct StatedShape {
  std::string text;                 // starts with "# Guessed", and has the doubts as comments
  std::vector<std::string> doubts;  // each is one printable line
};

// As UTF-8 with LF. Throws text::Error if it is too large, or no text.
std::string text_of(std::string_view bytes);

// The shape accepts all the samples; if none are given, those of the statement. Throws text::Error
// if there are none at all, or no layout fits them.
StatedShape shape_of(const Document& document, std::vector<guess::Sample> samples);
StatedShape shape_of(std::string_view bytes, const std::vector<guess::Sample>& samples);

}  // namespace clove::statement
