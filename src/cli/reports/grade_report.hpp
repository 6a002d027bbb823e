// Printing the results of `grade`.
#pragma once

#include "grade/grade.hpp"

namespace clove::cli {

void print_grades(const grade::Grades& grades);
void print_grades_as_csv(const grade::Grades& grades);
void print_grades_as_json(const grade::Grades& grades);

}  // namespace clove::cli
