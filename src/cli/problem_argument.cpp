#include "cli/problem_argument.hpp"

#include "shape/shape.hpp"
#include "text/split.hpp"
#include "text/suggest.hpp"

namespace clove::cli {
namespace {

std::string what_problem_may_be(const std::string& alternatives) {
  if (alternatives.empty()) return text::listed(builtin::problem_names(), "or");
  return fmt::format("{}; or {}", text::listed(builtin::problem_names(), "or"), alternatives);
}

}  // namespace

Parameter problem_parameter(const std::string& alternatives) {
  return {"PROBLEM",
          "",
          what_problem_may_be(alternatives),
          true,
          builtin::problem_names(),
          !alternatives.empty()};
}

Parameter file_parameter(const std::string& name, const std::string& help) {
  return {name, name.starts_with("--") ? "FILE" : "", help, !name.starts_with("--"), {}, true};
}

Parameter optional_input_parameter() {
  return {"INPUT", "", "a file; standard input if absent or -", false, {}, true};
}

void refuse_problem(const std::string& name, const std::string& alternatives) {
  const std::string hint = text::suggestion(name, builtin::problem_names());
  throw text::Error(
      fmt::format("unknown problem {}{}", text::in_quotes(name),
                  hint.empty() ? ": expected " + what_problem_may_be(alternatives) : hint));
}

const builtin::BuiltIn& built_in_problem(const Arguments& arguments) {
  const std::string name = arguments.text("PROBLEM");
  const builtin::BuiltIn* const problem = builtin::find_problem(name);
  if (problem == nullptr) refuse_problem(name);
  return *problem;
}

std::shared_ptr<const choice::InputSource> input_source(const Arguments& arguments,
                                                        bool or_other_file) {
  const std::string name = arguments.text("PROBLEM");
  if (const builtin::BuiltIn* const problem = builtin::find_problem(name)) {
    return {problem, [](auto* /*static*/) {}};
  }
  if (text::lower_case(name).ends_with(".shape"))
    return std::make_shared<shape::Shape>(name, os::read_file(name, shape::max_file_size));
  if (!or_other_file) refuse_problem(name, "a .shape file");
  if (!std::filesystem::is_regular_file(name)) refuse_problem(name, "a .shape file or a generator");
  return nullptr;
}

text::Stream input_stream(const Arguments& arguments) {
  return os::open_stream(arguments.text("INPUT", "-"));
}

}  // namespace clove::cli
