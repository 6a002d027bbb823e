// Printing the results of `grade`. `tests` is how many the problem has.
#pragma once

#include "grade/grade.hpp"

namespace clove::cli {

void print_grades(const std::vector<grade::Row>& rows, std::size_t tests);
void print_grades_as_csv(const std::vector<grade::Row>& rows, std::size_t tests);
void print_grades_as_json(const std::vector<grade::Row>& rows, std::size_t tests);

}  // namespace clove::cli
