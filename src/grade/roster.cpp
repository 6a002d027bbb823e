#include "grade/roster.hpp"

#include <fnmatch.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <optional>
#include <regex>

#include "os/archive.hpp"
#include "text/suggest.hpp"
#include "text/yaml.hpp"

namespace clove::grade {
namespace {

constexpr const char* gradescope_list = "submission_metadata.yml";

// Moodle and Canvas put NAME_ID_ and a mark before each file or folder. Moodle's mark is its
// plug-in, and Canvas's the number of the upload.
struct MarkedName {
  std::string student;
  std::string id;
  std::string file;  // empty for a folder of Moodle's
  bool is_from_canvas = false;
};

std::optional<MarkedName> marked_name(const std::string& name) {
  static const std::regex moodle(R"((.+?)(?:_(\d+))?_assignsubmission_[a-z]+_?(.*))");
  static const std::regex canvas(
      R"((?:(.+?)_)??(?:LATE_)?(\d+|anon_\w{5})_(?:\d+_(.+)|(text|link)\.html))");
  std::smatch parts;
  if (name.size() > 255) return std::nullopt;
  if (std::regex_match(name, parts, moodle)) return MarkedName{parts[1], parts[2], parts[3]};
  if (!std::regex_match(name, parts, canvas)) return std::nullopt;
  return MarkedName{parts[1].matched ? parts[1] : parts[2], parts[2],
                    parts[3].matched ? parts[3].str() : name, true};
}

// Canvas calls a second upload of main.c main-1.c.
std::string as_first_uploaded(const std::string& file, const std::string& pattern) {
  static const std::regex numbered(R"(-\d+(\.\w+)$)");
  const bool is_wanted_so = fnmatch(pattern.c_str(), file.c_str(), FNM_CASEFOLD) == 0;
  return is_wanted_so ? file : std::regex_replace(file, numbered, "$1");
}

std::vector<Path> entries_of(const Path& folder) {
  std::vector<Path> entries;
  for (const Path& entry : fs::directory_iterator(folder)) {
    if (!entry.filename().string().starts_with('.') && entry.filename() != "__MACOSX")
      entries.push_back(entry);
  }
  std::ranges::sort(entries);
  return entries;
}

using Students = std::vector<Student>;

// Each student's files are copied to a folder of their own, under the names that they had.
Students by_marked_names(const std::vector<Path>& entries, const std::string& pattern,
                         Roster& roster) {
  std::map<std::string, std::map<std::string, std::vector<std::pair<Path, MarkedName>>>>
      by_name_and_id;
  for (const Path& entry : entries) {
    const std::optional<MarkedName> name = marked_name(entry.filename());
    if (!name) return {};
    by_name_and_id[name->student][name->id].emplace_back(entry, *name);
  }
  const Path home = roster.homes.emplace_back(std::make_unique<run::TempDir>())->path();
  Students students;
  for (const auto& [name, by_id] : by_name_and_id) {
    for (const auto& [id, files] : by_id) {
      const Path work = home / std::to_string(students.size()) / "work";
      fs::create_directories(work);
      for (const auto& [entry, marked] : files) {
        Path copy =
            work / (marked.is_from_canvas ? as_first_uploaded(marked.file, pattern) : marked.file);
        if (!fs::is_directory(entry) && fs::exists(copy)) copy = work / entry.filename();
        fs::copy(entry, copy,
                 fs::copy_options::recursive | fs::copy_options::skip_symlinks |
                     fs::copy_options::skip_existing);
      }
      students.push_back({by_id.size() == 1 ? name : fmt::format("{} {}", name, id), work});
    }
  }
  return students;
}

// Gradescope numbers the folders, and lists who handed in each.
Students by_gradescopes_list(const Path& folder) {
  const Path file = folder / gradescope_list;
  if (!fs::is_regular_file(file)) return {};
  const text::Yaml list(gradescope_list, os::read_file(file, std::size_t{256} << 20));
  Students students;
  for (const Path& entry : entries_of(folder)) {
    if (!fs::is_directory(entry)) continue;
    std::vector<std::string> names;
    for (const text::Yaml& submitter : list[entry.filename()][":submitters"].items())
      names.push_back(submitter[":name"].text());
    students.push_back(
        {names.empty() ? entry.filename().string() : text::listed(names, "and"), entry});
  }
  std::ranges::stable_sort(students, {}, &Student::name);
  return students;
}

// GitHub Classroom clones into TASK-submissions/TASK-STUDENT.
Students by_repositories(const Path& folder, const std::vector<Path>& entries) {
  const std::string name = fs::canonical(folder).filename();
  const std::string task =
      name.ends_with("-submissions") ? name.substr(0, name.rfind('-') + 1) : "";
  Students students;
  bool is_named_so = !task.empty();
  for (const Path& entry : entries) {
    const std::string repository = entry.filename();
    const bool has_task = !task.empty() && repository.starts_with(task);
    if (!fs::is_directory(entry)) continue;
    if (!has_task && !fs::exists(entry / ".git")) return {};
    is_named_so = is_named_so && has_task;
    students.push_back({repository.substr(has_task ? task.size() : 0), entry});
  }
  // One student's work may be a repository, or have one or more inside it.
  const bool is_class = (is_named_so || students.size() > 1) && !fs::exists(folder / ".git");
  return is_class ? students : Students();
}

// Saves unpacking each student's archive twice.
bool may_hold_a_class(const Path& archive) {
  try {
    return std::ranges::any_of(os::names_in(archive), [](const Path& path) {
      return std::ranges::any_of(path, [](const std::string& part) {
        return part == gradescope_list || part.ends_with("-submissions") || marked_name(part);
      });
    });
  } catch (const text::Error&) {
    return false;  // its row will say what is wrong with it
  }
}

Students class_in(Path folder, const std::string& pattern, Roster& roster) {
  if (os::is_archive(folder) && may_hold_a_class(folder)) {
    const Path home = roster.homes.emplace_back(std::make_unique<run::TempDir>())->path();
    os::unpack(folder, home);
    folder = home;
  }
  for (std::error_code unknown;
       fs::is_directory(folder, unknown) && access(folder.c_str(), R_OK) == 0;) {
    const std::vector<Path> entries = entries_of(folder);
    if (entries.empty()) break;
    Students students = by_gradescopes_list(folder);
    if (students.empty()) students = by_marked_names(entries, pattern, roster);
    if (students.empty()) students = by_repositories(folder, entries);
    if (!students.empty() || entries.size() > 1 || fs::is_symlink(entries[0])) return students;
    folder = entries[0];
  }
  return {};
}

}  // namespace

Roster roster_of(const std::vector<std::string>& paths, const std::string& file_pattern) {
  Roster roster;
  for (const std::string& path : paths) {
    // Among several, each is one student's: a file that a student names cannot make more rows.
    Students students = paths.size() == 1 ? class_in(path, file_pattern, roster) : Students();
    if (students.empty()) students = {{path, path}};
    std::ranges::move(students, std::back_inserter(roster.students));
  }
  return roster;
}

}  // namespace clove::grade
