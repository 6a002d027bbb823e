#include "building/families/c_precompiled.hpp"

#include <algorithm>
#include <future>
#include <map>
#include <mutex>
#include <set>

#include "building/families/c_headers.hpp"
#include "building/families/c_toolchain.hpp"
#include "run/folders.hpp"

namespace clove::building {
namespace {

constexpr std::uintmax_t most_precompiled_bytes = 180 << 20;  // with the sanitizers' flags

// GCC itself refuses a precompiled header that a macro would have changed, so builds that differ
// only in warnings and in such macros as LOCAL can share one.
bool leaves_library_alone(const std::string& flag) {
  const bool is_warning = flag.starts_with("-W") && !mentions(flag, {","});
  return is_warning || (flag.starts_with("-D") && !flag.starts_with("-D_") && flag != "-DNDEBUG");
}

// Whether a folder of --include has its own version of one of these headers, or of their folders.
bool includes_replace_any(const std::vector<Path>& include, const std::vector<Path>& headers) {
  std::set<std::string> own_names;
  for (const Path& folder : include) {
    for (std::string& name : run::names_in(folder)) own_names.insert(std::move(name));
  }
  return std::ranges::any_of(headers, [&own_names](const Path& header) {
    return own_names.contains(header.filename()) ||
           own_names.contains(header.parent_path().filename());
  });
}

constexpr const char* precompiled_name = "bits/stdc++.h.gch";

// It changes with any header that went in, and if the precompiled one is cut short.
std::string precompiled_stamp(const Path& folder) {
  return state_of(read_paths(folder / "watched"))
      .add(std::to_string(fs::file_size(folder / precompiled_name)))
      .text();
}

bool precompile(const Build& build, Compiler& compiler, const CDescription& description,
                const Words& flags, const Path& folder) {
  const Path source = folder / "all.h";
  os::write_file(source, "#include <bits/stdc++.h>\n");
  const Words words{"-c", "-MD", "-MF", folder / "all.d", "-x", "c++-header", source};
  if (!compiler.probe(compiler.arguments(words, folder, flags), folder).exited_with(0))
    return false;
  fs::create_directory(folder / "bits");
  fs::rename(folder / "program", folder / precompiled_name);

  const Words names = prerequisites_in(folder / "all.d");
  std::vector<Path> headers(names.begin(), names.end());
  std::erase(headers, source);
  const Watched watched =
      with_places_of_headers(headers, description.header_folders, build.program.readable);
  if (!watched) return false;
  write_paths(folder / "headers", headers);
  write_paths(folder / "watched", *watched);
  os::write_file(folder / "stamp", precompiled_stamp(folder));
  return true;
}

std::optional<PrecompiledHeader> precompiled_in(const std::optional<Path>& folder) {
  try {
    if (folder && os::read_file(*folder / "stamp") == precompiled_stamp(*folder))
      return PrecompiledHeader{*folder, read_paths(*folder / "headers")};
  } catch (const std::runtime_error&) {
    // Dropped or damaged meanwhile.
  }
  return std::nullopt;
}

// Precompiles the headers for which there is a demand.
class Precompiler {
 public:
  // One search may build a solution, its wide form, a reference and a checker with the same flags,
  // which shows no demand yet. One more build does, and so does any in a later process.
  void note_use(const Key& key, const Build& build, const CDescription& description,
                const Words& flags) {
    const std::scoped_lock lock(mutex_);
    const auto [uses, is_first] = uses_.try_emplace(key.text(), 0);
    if (const Key mark = Key(key).add("was wanted"); is_first) {
      if (cache::find(mark))
        uses->second = builds_of_a_search;
      else
        cache::make(mark, [](const Path&) { return true; });
    }
    if (++uses->second != builds_of_a_search + 1 || !cache::has_room_for(most_precompiled_bytes))
      return;
    Build copy = build;
    copy.options.cancelled = nullptr;
    // The future keeps any exception, and nobody asks for it: builds work without the header.
    running_.push_back(std::async(std::launch::async, [key, copy, description, flags]() mutable {
      Compiler compiler(copy);
      cache::make(key, [&](const Path& draft) {
        return precompile(copy, compiler, description, flags, draft);
      });
    }));
  }

 private:
  static constexpr int builds_of_a_search = 4;

  std::mutex mutex_;
  std::map<std::string, int> uses_;
  std::vector<std::future<void>> running_;  // each waits for its thread when it is destroyed
};

}  // namespace

std::optional<PrecompiledHeader> precompiled_header(const Build& build, Compiler& compiler,
                                                    Words flags) {
  const auto names_files = [](const std::string& flag) {
    return flag.starts_with("-I") || flag.starts_with("-i") || !flag.starts_with('-');
  };
  const auto uses_it = [&build](const std::string& file) {
    return mentions(os::read_file(build.sources.directory / file), {"bits/stdc++.h"});
  };
  if (build.language().code != "cpp" || !compiler.tool_key() ||
      std::ranges::any_of(flags, names_files) || std::ranges::none_of(build.sources.files, uses_it))
    return std::nullopt;
  std::erase_if(flags, leaves_library_alone);
  const CDescription description(build, compiler, flags);
  if (!mentions(description.text, {"\ngcc version"})) return std::nullopt;  // Clang seeks none

  const Key key = Key(*compiler.tool_key()).add(description.text).add("bits/stdc++.h");
  std::optional<PrecompiledHeader> header = precompiled_in(cache::find(key));
  static Precompiler precompiler;
  if (!header) precompiler.note_use(key, build, description, flags);
  if (header && includes_replace_any(build.options.include, header->headers)) header.reset();
  return header;
}

}  // namespace clove::building
