#include "receive/post.hpp"

#include <nlohmann/json.hpp>

#include "text/error.hpp"

namespace clove::receive {
namespace {

using Json = nlohmann::json;

// Null if it is absent. Otherwise it must be of the same type as `example`.
const Json& member(const Json& object, const char* key, const Json& example) {
  static const Json absent;
  const auto found = object.find(key);
  if (found == object.end() || found->is_null()) return absent;
  if (std::string_view(found->type_name()) == example.type_name()) return *found;
  throw text::Error(fmt::format(R"("{}" should be of type {}, not {})", key, example.type_name(),
                                found->type_name()));
}

template <class Value>
std::optional<Value> optional_value(const Json& object, const char* key) {
  const Json& value = member(object, key, Value());
  return value.is_null() ? std::nullopt : std::optional(value.get<Value>());
}

std::string required_text(const Json& object, const char* key, std::string_view owner) {
  if (auto value = optional_value<std::string>(object, key)) return std::move(*value);
  throw text::Error(fmt::format(R"({} has no "{}")", owner, key));
}

// The type is "stdin", "stdout", "file" or "regex".
std::optional<std::string> file_of(const Json& post, const char* key) {
  const Json& channel = member(post, key, Json::object());
  const std::string type = optional_value<std::string>(channel, "type").value_or("");
  if (type != "file" && type != "regex") return std::nullopt;
  return optional_value<std::string>(channel, "fileName").value_or("");
}

Json parsed(std::string_view json) {
  try {
    return Json::parse(json);
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();  // which starts with the library's own code
    throw text::Error(
        fmt::format("it is not JSON: {}",
                    text::printable(text::shortened(what.substr(what.find("] ") + 2), 200))));
  }
}

}  // namespace

Post parse_post(std::string_view json) {
  const Json object = parsed(json);
  Post post;
  Outline& problem = post.problem;
  problem.name = required_text(object, "name", "it");
  problem.url = optional_value<std::string>(object, "url").value_or("");
  problem.is_interactive = optional_value<bool>(object, "interactive").value_or(false);
  if (const auto milliseconds = optional_value<double>(object, "timeLimit"))
    problem.seconds = *milliseconds / 1000;
  problem.megabytes = optional_value<double>(object, "memoryLimit");
  problem.input_file = file_of(object, "input");
  problem.output_file = file_of(object, "output");

  const Json& tests = member(object, "tests", Json::array());
  if (tests.is_null()) throw text::Error(R"(it has no "tests")");
  if (tests.size() > max_samples)
    throw text::Error(fmt::format("it has more than the limit of {} tests", max_samples));
  for (const Json& test : tests) {
    const std::string owner = fmt::format("test {}", problem.samples.size() + 1);
    problem.samples.push_back(
        {required_text(test, "input", owner), required_text(test, "output", owner)});
  }

  const Json& batch = member(object, "batch", Json::object());
  post.batch = optional_value<std::string>(batch, "id").value_or("");
  post.batch_size = optional_value<double>(batch, "size").value_or(1);
  return post;
}

}  // namespace clove::receive
