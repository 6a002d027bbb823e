// What Clove knows about a built-in problem.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "choice/input_source.hpp"
#include "numbers/number_writer.hpp"
#include "os/files.hpp"
#include "page/document.hpp"

namespace clove::builtin {

struct Facts {
  std::string_view name;  // also that of its folders in src/builtin/ and examples/
  std::string_view summary;
  int time_limit_seconds = 2;
  bool one_right_answer = true;
};

// Made on demand, since some are large.
struct NamedInput {
  std::string name;
  std::function<std::string()> make;
};

// What is wrong with an answer, if anything is.
using Rejection = std::optional<std::string>;

// generate() and recognise() keep to the contest's limits, solve() and check() to the library's.
class BuiltIn : public choice::InputSource {
 public:
  [[nodiscard]] virtual Facts facts() const = 0;

  // Writes nothing unless the whole input is good.
  virtual void solve(text::Stream input, const numbers::ByteSink& answer) const = 0;

  // Throws for a bad input. A bad output is a fault.
  [[nodiscard]] virtual Rejection check(text::Stream input, text::Stream output) const = 0;

  // Why the answer is what it is. Past `most_rows`, a table keeps to what matters most.
  [[nodiscard]] virtual page::Document explain(text::Stream input, std::size_t most_rows) const = 0;

  // Tests aimed at known mistakes, named "edge/..." if small and "large/..." if of full size.
  [[nodiscard]] virtual std::vector<NamedInput> aimed_tests() const = 0;

  [[nodiscard]] std::string answer_to(std::string_view input) const;

  // The path of one of the problem's embedded files.
  [[nodiscard]] std::string file(std::string_view name) const;
};

const std::vector<const BuiltIn*>& all_problems();
std::vector<std::string> problem_names();

// Null if there is none of that name.
const BuiltIn* find_problem(std::string_view name);

}  // namespace clove::builtin
