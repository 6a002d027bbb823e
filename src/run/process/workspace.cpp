#include "run/process/workspace.hpp"

#include <fcntl.h>

#include <algorithm>

#include "run/folders.hpp"

namespace clove::run {
namespace {

// A program that could not write its files is not to blame.
void require_free_space(const Path& folder) {
  std::error_code unknown;
  if (fs::space(folder, unknown).available == 0) os::fail_system("write in", folder, ENOSPC);
}

}  // namespace

std::array<int, 3> Streams::descriptors() const {
  return {input_.descriptor(), output_.descriptor(), errors_.descriptor()};
}

void Streams::prepare(std::string_view input) {
  input_.reset(input);
  if (std::exchange(outputs_are_empty_, false)) return;
  output_.reset();
  errors_.reset();
}

bool Streams::overflow(const Limits& limits) const {
  return std::max(output_.size(), errors_.size()) > limits.output_bytes();
}

void Streams::collect(const Limits& limits, std::size_t errors_kept, Result& result) {
  const std::size_t output_size = output_.size();
  const std::size_t error_size = errors_.size();
  const std::size_t half = errors_kept / 2;
  result.written_bytes = output_size + error_size;
  result.output = output_.read(0, output_size);
  result.errors = error_size <= errors_kept ? errors_.read(0, error_size)
                                            : fmt::format("{}\n...\n{}", errors_.read(0, half),
                                                          errors_.read(error_size - half, half));
  if (std::max(output_size, error_size) > limits.output_bytes())
    result.ending = Ending::too_much_output;
  output_.reset();
  if (error_size > 0) errors_.reset();
  outputs_are_empty_ = true;
}

void place_input_file(const Program& program, const Path& folder, std::string_view input) {
  std::error_code absent;
  if (!program.output_file.empty()) fs::remove(folder / program.output_file, absent);
  if (program.input_file.empty()) return;
  const Path path = folder / program.input_file;
  const os::Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file) os::fail_system("write", path);
  os::write_all(file.get(), input, path);
}

void collect_files(const Program& program, const Limits& limits, const Path& folder,
                   const std::vector<std::string>& names_before, Result& result) {
  std::ranges::set_difference(names_in(folder), names_before,
                              std::back_inserter(result.written_files));
  std::erase(result.written_files, program.input_file);
  if (!result.written_files.empty()) require_free_space(folder);
  for (const std::string& name : result.written_files) {
    std::error_code not_a_file;
    const std::uintmax_t size = fs::file_size(folder / name, not_a_file);
    if (!not_a_file) result.written_bytes += size;
  }
  if (program.output_file.empty()) return;

  const Path path = folder / program.output_file;
  std::error_code not_a_file;
  const std::uintmax_t size = fs::file_size(path, not_a_file);
  if (not_a_file) return;
  if (size > limits.output_bytes()) {
    result.ending = Ending::too_much_output;
    return;
  }
  // A program that calls open() without a mode can make a file that we may not read.
  fs::permissions(path, fs::perms::owner_read, fs::perm_options::add | fs::perm_options::nofollow,
                  not_a_file);
  result.output = os::read_file(path, size);
}

}  // namespace clove::run
