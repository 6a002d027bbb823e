// A page of plain text for each student.
#pragma once

#include "grade/grade.hpp"
#include "os/archive.hpp"

namespace clove::cli {

// By file name. A page tells nothing of any other student.
os::Files feedback_pages(const grade::Grades& grades);

}  // namespace clove::cli
