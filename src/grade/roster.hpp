// From what a teacher names to a list of students: a class as a learning platform hands it over.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "run/temp_dir.hpp"

namespace clove::grade {

struct Student {
  std::string name;
  Path work;  // a file, a folder or an archive
};

struct Roster {
  std::vector<Student> students;
  std::vector<std::unique_ptr<run::TempDir>> homes;  // of what had to be unpacked or sorted
};

// Each path is one student's work, under that name, unless it is a whole class from Moodle, Canvas,
// Gradescope or GitHub Classroom. `file_pattern` is the exercise's, and may be empty.
Roster roster_of(const std::vector<std::string>& paths, const std::string& file_pattern);

}  // namespace clove::grade
