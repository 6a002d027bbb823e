// Showing one failed run to a person.
#pragma once

#include "judge/problem.hpp"

namespace clove::cli {

std::string styled(judge::Verdict verdict);

// Such as "a.cpp:7: sum += values[i];". Empty if there is no such line.
std::string source_line(const Path& file, std::size_t number);

// Whether text_section() shows all of it.
bool fits_on_screen(std::string_view contents);

// The input, the answer, what the solution wrote, and what is wrong with that.
std::string failure_sections(const judge::Problem& problem, const judge::Case& test,
                             const judge::Outcome& outcome, const Path& solution);

// A heading, and the start of `contents` below it.
std::string text_section(std::string_view heading, std::string_view contents);

// What the solution wrote on stderr. Of a sanitizer's report, the cause and the source line.
std::string errors_section(std::string_view errors, const Path& solution);

// Prints the verdict CE.
void print_compile_error(const std::string& compiler_words);

std::string mebibytes_text(std::int64_t kibibytes);

}  // namespace clove::cli
