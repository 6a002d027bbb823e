#include "building/cached_build.hpp"

#include <algorithm>

#include "text/split.hpp"

namespace clove::building {

Key state_of(const std::vector<Path>& watched) {
  Key key;
  for (const Path& path : watched) {
    std::error_code missing;
    const fs::file_status status = fs::status(path, missing);
    if (!fs::exists(status)) continue;
    key.add(path.string());
    try {
      if (fs::is_regular_file(status)) key.add(os::read_file(path));
    } catch (const text::Error&) {
      key.add("unreadable");  // it only has the name of a header
    }
  }
  return key;
}

void write_paths(const Path& file, const std::vector<Path>& paths) {
  std::string lines;
  for (const Path& path : paths) lines += path.string() + '\n';
  os::write_file(file, lines);
}

std::vector<Path> read_paths(const Path& file) {
  const std::string text = os::read_file(file);
  const std::vector<std::string_view> lines = text::lines_of(text);
  return {lines.begin(), lines.end()};
}

void build_through_cache(const Key& key, const Path& out, const Path& scratch,
                         const std::function<Watched()>& make) {
  const auto with_state = [&key](const std::vector<Path>& watched) {
    Key whole = Key(key).add(state_of(watched).text());
    for (const Path& path : watched) whole.add(path.string());
    return whole;
  };
  const Path list = scratch / "list";
  if (cache::fetch(key, scratch) && cache::fetch(with_state(read_paths(list)), out)) return;

  // This is the clock that stamps files, which lags behind the precise one.
  const fs::file_time_type started = fs::last_write_time(scratch);
  const Watched watched = make();
  if (!watched) return;
  const Key whole = with_state(*watched);
  // The compiler may have read the older or the newer text of such a file.
  const auto changed_meanwhile = [started](const Path& path) {
    std::error_code missing;
    const fs::file_time_type changed = fs::last_write_time(path, missing);
    return !missing && changed > started && changed <= fs::file_time_type::clock::now();
  };
  if (std::ranges::any_of(*watched, changed_meanwhile)) return;
  write_paths(list, *watched);
  cache::store(whole, out);
  cache::store(key, scratch);
}

run::Words prerequisites_in(const Path& makefile) {
  if (!fs::exists(makefile)) return {};
  const std::string rules = text::replaced(os::read_file(makefile), "\\\n", " ");
  run::Words files;
  for (const std::string_view rule : text::lines_of(rules)) {
    const std::size_t colon = rule.find(": ");
    if (colon == std::string_view::npos || rule.starts_with('#')) continue;
    const std::string list =
        text::replaced(text::replaced(rule.substr(colon + 1), "\\#", "#"), "$$", "$");
    for (const std::string& file : text::words_of(text::replaced(list, "\\ ", "\x01")))
      files.push_back(text::replaced(file, "\x01", " "));
  }
  return files;
}

}  // namespace clove::building
