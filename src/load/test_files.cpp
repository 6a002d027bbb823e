#include "load/test_files.hpp"

#include <unistd.h>

#include <algorithm>
#include <set>

#include "building/language.hpp"
#include "judge/compare.hpp"
#include "load/pairing.hpp"
#include "os/archive.hpp"
#include "text/encoding.hpp"
#include "text/split.hpp"
#include "text/suggest.hpp"

namespace clove::load {
namespace {

bool is_clutter(const std::string& name, bool is_folder) {
  return is_folder ? name == ".git" || name == "__MACOSX" : name.starts_with('.');
}

// Such as `a.out`, or `mine` beside `mine.out`.
bool is_compiled_program(const Path& file) {
  std::string start(4, ' ');
  if (!fs::is_regular_file(file) || access(file.c_str(), X_OK | R_OK) != 0) return false;
  os::open_stream(file).source(start.data(), start.size());
  return start == "\177ELF";
}

// Links are followed, but not back into a folder that we are in.
void list_files(const Path& root, const Path& relative, std::set<Path>& open,
                std::vector<std::string>& files) {
  const auto [place, is_new] = open.insert(fs::canonical(root / relative));
  if (!is_new) return;
  std::error_code error;
  const fs::directory_iterator entries(*place, error);
  if (error) os::fail_system("read", root / relative, error.value());
  for (const fs::directory_entry& entry : entries) {
    const Path name = entry.path().filename();
    const bool is_folder = entry.is_directory(error);
    if (is_clutter(name, is_folder)) continue;
    if (is_folder) {
      list_files(root, relative / name, open, files);
    } else if (!is_compiled_program(entry)) {
      files.push_back(relative / name);
    }
    if (files.size() > os::max_entries)
      throw text::Error(fmt::format("{} has more than the limit of {} files",
                                    text::printable(root.string()), os::max_entries));
  }
  open.erase(place);
}

// Text that is copied from a page brings no-break and full-width spaces. Among letters that are not
// ASCII, a full-width space may be meant, and stays.
std::string with_plain_spaces(std::string text) {
  const auto is_ascii = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
  if (std::ranges::all_of(text, is_ascii)) return text;
  std::string plain;
  for (std::string_view rest = text; !rest.empty();) {
    const auto [code, size] = text::first_character(rest);
    const std::string_view character = rest.substr(0, std::max<std::size_t>(size, 1));
    plain += size > 0 && text::is_wide_space(code) ? " " : character;
    rest.remove_prefix(character.size());
  }
  return std::ranges::all_of(plain, is_ascii) ? plain : text::replaced(text, "\u00A0", " ");
}

std::string read_clean(const Path& file) {
  std::string contents = os::read_text(file);
  // A test may hold any bytes, but none starts with a zero unless it is UTF-16 without its mark.
  if (contents.find('\0') < 2) text::require_utf8(file.string(), contents);
  return with_plain_spaces(std::move(contents));
}

// One of the two may be what a solution once wrote, and nothing tells which.
void refuse_different_answers(const Folder& folder, const Pairing::Pair& pair) {
  for (const std::string& other : pair.other_answers) {
    if (!judge::first_difference(read_clean(folder.root() / other),
                                 read_clean(folder.root() / pair.answer)))
      continue;
    throw text::Error(fmt::format("{} has two answers that differ, {} and {}; remove the wrong one",
                                  folder.shown(pair.input), text::printable(pair.answer),
                                  text::printable(other)));
  }
}

// The answer's name where it goes without saying; else nothing.
std::string usual_answer(const Path& input) {
  const std::string stem = input.stem();
  if (input.extension() == ".in") return fmt::format("{0}.ans or {0}.out", stem);
  if (input.extension() == ".IN") return fmt::format("{0}.ANS or {0}.OUT", stem);
  return input.extension() == ".txt" && stem.starts_with("input")
             ? fmt::format("output{}.txt", stem.substr(5))
             : "";
}

void warn_of(std::vector<std::string> files, std::string_view what, const Folder& folder,
             const text::Observer& observer) {
  constexpr std::size_t most = 20;
  if (files.empty()) return;
  if (files.size() > most) {
    files[most - 1] = fmt::format("{} more", files.size() - most + 1);
    files.resize(most);
  }
  observer.warn(
      fmt::format("{}: left out, {}: {}", folder.shown(), what, text::listed(files, "and")));
}

}  // namespace

Folder::Folder(const Path& location) : location_(location), root_(location) {
  if (fs::is_directory(location)) return;
  unpacked_ = std::make_shared<run::TempDir>();
  os::unpack(location, root_ = unpacked_->path());
  std::vector<Path> top;
  for (const fs::directory_entry& entry : fs::directory_iterator(root_)) {
    if (!is_clutter(entry.path().filename(), entry.is_directory())) top.push_back(entry);
  }
  if (top.size() == 1 && fs::is_directory(top[0])) root_ = top[0];
}

std::string Folder::shown(const Path& relative) const {
  return text::printable((relative.empty() ? location_ : location_ / relative).string());
}

bool is_folder_or_zip(const Path& path) {
  std::error_code missing;
  return fs::is_directory(path, missing) || os::is_archive(path);
}

bool is_brute_force(const Path& file) {
  return text::lower_case(file.stem().string()) == "brute" &&
         building::language_of(file) != nullptr;
}

FolderListing list_folder(const Path& folder) {
  std::set<Path> open;
  FolderListing listing;
  list_files(folder, "", open, listing.files);
  std::ranges::sort(listing.files);
  listing.pairing = pair_up(listing.files);
  return listing;
}

TestFiles tests_in(const Folder& folder, LoneInput lone_input, const text::Observer& observer) {
  const Pairing pairing = list_folder(folder.root()).pairing;

  TestFiles found;
  std::vector<std::string> skipped;
  for (const Pairing::Pair& pair : pairing.tests) {
    refuse_different_answers(folder, pair);
    found.paths.push_back(folder.root() / pair.input);
    if (!pair.answer.empty()) {
      found.paths.push_back(folder.root() / pair.answer);
    } else if (lone_input == LoneInput::is_an_error && !usual_answer(pair.input).empty()) {
      throw text::Error(fmt::format("{}: no answer beside it: expected {}",
                                    folder.shown(pair.input),
                                    text::printable(usual_answer(pair.input))));
    } else if (lone_input != LoneInput::is_a_test) {
      skipped.push_back(pair.input);
      continue;
    }
    found.inputs.push_back(pair.input);
    found.tests.push_back({name_of_test(pair.input), [folder, pair] {
                             judge::Case test{read_clean(folder.root() / pair.input)};
                             if (!pair.answer.empty())
                               test.answer = read_clean(folder.root() / pair.answer);
                             return test;
                           }});
  }
  warn_of(skipped, "for want of an answer", folder, observer);
  warn_of(pairing.strays, "as no input goes with it", folder, observer);
  return found;
}

}  // namespace clove::load
