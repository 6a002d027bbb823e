// Where a run finds its input and leaves its output: three standard streams and a working folder.
#pragma once

#include <array>

#include "run/process/memory_file.hpp"
#include "run/program.hpp"

namespace clove::run {

class Streams {
 public:
  [[nodiscard]] std::array<int, 3> descriptors() const;
  void prepare(std::string_view input);
  [[nodiscard]] bool overflow(const Limits& limits) const;
  // Fills in the output and the errors, and ends the result if either is over the limit.
  void collect(const Limits& limits, std::size_t errors_kept, Result& result);

 private:
  MemoryFile input_;
  MemoryFile output_;
  MemoryFile errors_;
  bool outputs_are_empty_ = true;
};

// Writes the program's input file, if it has one, and removes an old output file.
void place_input_file(const Program& program, const Path& folder, std::string_view input);

// Fills in the written files, which are those not among `names_before`. If the program wrote its
// output file, that becomes the output.
void collect_files(const Program& program, const Limits& limits, const Path& folder,
                   const std::vector<std::string>& names_before, Result& result);

}  // namespace clove::run
