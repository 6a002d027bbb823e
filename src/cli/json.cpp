// The only file that knows the JSON library, which is slow to compile.
#include "cli/json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "text/split.hpp"

namespace clove::cli {
namespace {

using Json = nlohmann::ordered_json;

// JSON holds only Unicode, so a byte that is not UTF-8 becomes the four characters \xNN.
std::string unicode(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const std::size_t size = text::first_character(bytes).size;
    text +=
        size > 0 ? bytes.substr(0, size) : std::string_view(text::printable(bytes.substr(0, 1)));
    bytes.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return text;
}

double to_microsecond(double seconds) { return std::round(seconds * 1e6) / 1e6; }

// The library leaves some control codes raw. printable() writes those above DEL as JSON does.
std::string line_of(const Json& json) {
  return text::printable(text::replaced(json.dump(), "\x7f", "\\u007f")) + '\n';
}

}  // namespace

std::string json_of(const allocation::Allocation& result) {
  Json json{{"slots", result.slots()}, {"clubs", Json::array()}};
  for (std::size_t club = 0; club < result.size(); ++club) {
    const bool has_any = result.won(club) > 0;
    json["clubs"].push_back({{"name", unicode(result.name(club))},
                             {"contribution", result.value_text({club, 0})},
                             {"slots", result.won(club)},
                             {"first_slot", has_any ? Json(result.first_slot(club)) : Json()},
                             {"last_slot", has_any ? Json(result.last_slot(club)) : Json()}});
  }
  if (const std::string note = result.note_on_order(); !note.empty()) json["tie"] = unicode(note);
  return line_of(json);
}

std::string json_of(const JudgeReport& report) {
  Json json{{"verdict", name_of(report.verdict)}, {"tests", Json::array()}};
  for (const TestResult& test : report.tests) {
    json["tests"].push_back({{"name", unicode(test.name)},
                             {"verdict", name_of(test.verdict)},
                             {"seconds", to_microsecond(test.seconds)},
                             {"memory_kib", test.memory_kib}});
    if (!test.message.empty()) json["tests"].back()["message"] = unicode(test.message);
  }
  if (!report.message.empty()) json["message"] = unicode(report.message);
  return line_of(json);
}

std::string json_of(const StressReport& report) {
  const std::optional<judge::Failure>& failure = report.search.failure;
  const judge::Verdict verdict = report.compile_error ? judge::Verdict::CE
                                 : failure            ? failure->trial.outcome.verdict
                                                      : judge::Verdict::AC;
  Json json{{"verdict", name_of(verdict)},
            {"cases", report.search.cases},
            {"skipped", report.search.skipped},
            {"seconds", to_microsecond(report.search.seconds)},
            {"seed", report.seed},
            {"answers_compared", report.answers_compared}};
  if (report.compile_error) json["message"] = unicode(*report.compile_error);
  if (failure) {
    const auto& [input, expected, outcome] = failure->trial;
    json["input"] = unicode(input);
    if (expected) json["expected"] = unicode(*expected);
    // An output that is past its limit is of no use whole.
    json["output"] = unicode(
        text::shortened(outcome.run.output, verdict == judge::Verdict::OLE ? 4096 : SIZE_MAX));
    json["message"] = unicode(outcome.reason);
    json["stderr"] = unicode(outcome.run.errors);
    json["repeats"] = failure->repeats;
  }
  return line_of(json);
}

}  // namespace clove::cli
