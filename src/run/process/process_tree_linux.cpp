#include <unistd.h>

#include <algorithm>

#include "os/files.hpp"
#include "run/process/process_tree.hpp"
#include "text/split.hpp"

namespace clove::run {
namespace {

// Empty if the process has gone meanwhile.
std::string read_if_there(const Path& path) {
  try {
    return os::read_file(path);
  } catch (const text::Error&) {
    return {};
  }
}

// The fields of proc(5)'s stat file after the name, which may itself hold spaces.
enum Field { state = 0, parent_id = 1, first_time = 11, last_time = 14, resident_pages = 21 };

std::vector<std::string> status_of(const Path& process) {
  const std::string line = read_if_there(process / "stat");
  return text::words_of(line.substr(line.rfind(')') + 1));
}

template <class Visit>
void for_each_id_in(const Path& folder, Visit visit) {
  std::error_code gone;
  for (fs::directory_iterator entry(folder, gone); entry != end(entry); entry.increment(gone)) {
    if (text::is_digit(entry->path().filename().c_str()[0])) visit(entry->path());
  }
}

bool is_runnable(const std::vector<std::string>& status) {
  return !status.empty() && (status[state] == "R" || status[state] == "D");
}

// The state of a process is only that of its first thread, which may just wait for the others.
bool has_runnable_thread(pid_t process) {
  bool found = false;
  for_each_id_in(fmt::format("/proc/{}/task", process),
                 [&found](const Path& thread) { found = found || is_runnable(status_of(thread)); });
  return found;
}

}  // namespace

std::vector<pid_t> children_of(pid_t parent) {
  static const bool kernel_lists_children = access("/proc/thread-self/children", R_OK) == 0;
  std::vector<pid_t> children;
  if (kernel_lists_children) {
    for_each_id_in(fmt::format("/proc/{}/task", parent), [&](const Path& thread) {
      for (const std::string& id : text::words_of(read_if_there(thread / "children"))) {
        children.push_back(std::stoi(id));
      }
    });
  } else {
    for_each_id_in("/proc", [&](const Path& process) {
      const std::vector<std::string> fields = status_of(process);
      if (!fields.empty() && std::stoi(fields[parent_id]) == parent) {
        children.push_back(std::stoi(process.filename()));
      }
    });
  }
  return children;
}

Usage usage_below(pid_t ancestor, int skipped_levels) {
  Usage usage;
  for (const pid_t child : children_of(ancestor)) {
    const Usage below = usage_below(child, skipped_levels - 1);
    usage = {usage.seconds + below.seconds, std::max(usage.memory_kib, below.memory_kib),
             usage.runnable || below.runnable};
    const std::vector<std::string> fields = status_of(fmt::format("/proc/{}", child));
    if (fields.size() <= resident_pages) continue;
    usage.runnable = usage.runnable || is_runnable(fields) || has_runnable_thread(child);
    if (skipped_levels > 0) continue;
    for (std::size_t field = first_time; field <= last_time; ++field) {
      usage.seconds += std::stod(fields[field]) / static_cast<double>(sysconf(_SC_CLK_TCK));
    }
    const std::int64_t kib = std::stoll(fields[resident_pages]) * (getpagesize() / 1024);
    usage.memory_kib = std::max(usage.memory_kib, kib);
  }
  return usage;
}

}  // namespace clove::run
