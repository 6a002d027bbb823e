#include <linux/kcmp.h>
#include <sys/syscall.h>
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
enum Field {
  state = 0,
  parent_id = 1,
  group_id = 2,
  first_time = 11,
  last_time = 14,
  thread_count = 17,
  resident_pages = 21
};

Path folder_of(pid_t id) { return fmt::format("/proc/{}", id); }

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

// The state of a process is only that of its first thread, which may just wait for the others.
bool has_runnable_thread(const Process& process) {
  bool found = false;
  for_each_id_in(folder_of(process.id) / "task", [&found](const Path& thread) {
    found = found || is_runnable(std::stoi(thread.filename()));
  });
  return found;
}

// What a process adds to a total: each of its pages divided by the number of processes that use it.
std::int64_t share_of(const Process& process) {
  // Between vfork and exec, it lives in its parent's memory.
  if (syscall(SYS_kcmp, process.id, process.parent, KCMP_VM, 0, 0) == 0) return 0;
  const std::string sums = read_if_there(folder_of(process.id) / "smaps_rollup");
  constexpr std::string_view label = "\nPss:";
  const std::size_t at = sums.find(label);
  if (at != std::string::npos) return std::stoll(sums.substr(at + label.size()));
  // It hides its pages, or has ended since it was listed.
  const std::vector<std::string> fields = status_of(folder_of(process.id));
  return fields.size() > resident_pages && fields[resident_pages] != "0" ? process.resident_kib : 0;
}

std::int64_t memory_of(const std::vector<Process>& processes) {
  std::int64_t largest = 0;
  std::int64_t sum = 0;
  for (const Process& process : processes) {
    largest = std::max(largest, process.resident_kib);
    sum += process.resident_kib;
  }
  // Shares take a walk over every page, which a small driver beside a compiler is not worth.
  if (sum - largest <= largest / 32) return largest;
  std::int64_t shares = 0;
  for (const Process& process : processes) shares += share_of(process);
  return std::max(largest, shares);
}

}  // namespace

std::vector<pid_t> children_of(pid_t parent) {
  static const bool kernel_lists_children = access("/proc/thread-self/children", R_OK) == 0;
  std::vector<pid_t> children;
  if (kernel_lists_children) {
    for_each_id_in(folder_of(parent) / "task", [&](const Path& thread) {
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

std::vector<Process> processes_below(pid_t ancestor) {
  std::vector<Process> found;
  const auto add_children = [&found](pid_t parent, int generation) {
    for (const pid_t child : children_of(parent)) {
      const std::vector<std::string> fields = status_of(folder_of(child));
      if (fields.size() <= resident_pages) continue;
      double ticks = 0;
      for (std::size_t field = first_time; field <= last_time; ++field)
        ticks += std::stod(fields[field]);
      found.push_back({child, parent, std::stoi(fields[group_id]), generation,
                       std::stoi(fields[thread_count]),
                       ticks / static_cast<double>(sysconf(_SC_CLK_TCK)),
                       std::stoll(fields[resident_pages]) * (getpagesize() / 1024)});
    }
  };
  add_children(ancestor, 1);
  for (std::size_t next = 0; next < found.size(); ++next)  // NOLINT(*-loop-convert): it grows
    add_children(found[next].id, found[next].generation + 1);
  return found;
}

bool is_below(pid_t id, pid_t ancestor) {
  while (id > 1) {
    const std::vector<std::string> fields = status_of(folder_of(id));
    id = fields.empty() ? 0 : std::stoi(fields[parent_id]);
    if (id == ancestor) return true;
  }
  return false;
}

bool is_runnable(pid_t thread) {
  const std::vector<std::string> status =
      status_of(folder_of(thread) / "task" / std::to_string(thread));
  return !status.empty() && (status[state] == "R" || status[state] == "D");
}

Usage usage_below(pid_t ancestor, int skipped_generations) {
  std::vector<Process> processes = processes_below(ancestor);
  Usage usage;
  usage.runnable = std::ranges::any_of(processes, has_runnable_thread);
  std::erase_if(processes,
                [&](const Process& process) { return process.generation <= skipped_generations; });
  for (const Process& process : processes) usage.seconds += process.seconds;
  usage.memory_kib = memory_of(processes);
  usage.processes = static_cast<int>(processes.size());
  return usage;
}

}  // namespace clove::run
