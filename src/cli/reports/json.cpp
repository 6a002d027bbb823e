#include "cli/reports/json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/terminal.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::cli {
namespace {

bool has_printed_json = false;

void make_unicode(Json& json) {
  if (json.is_string()) json = text::as_unicode(json.get_ref<const std::string&>());
  if (!json.is_structured()) return;
  for (Json& part : json) make_unicode(part);
}

}  // namespace

void print_json(Json json) {
  has_printed_json = true;
  make_unicode(json);
  // The library leaves some control codes raw. printable() writes those above DEL as JSON does.
  print(text::printable(text::replaced(json.dump(), "\x7f", "\\u007f")) + '\n');
}

void print_json_error(std::string_view message) { print_json({{"error", message}}); }

void print_json_interruption() {
  if (!has_printed_json) print_json({{"error", "interrupted"}, {"interrupted", true}});
}

double json_seconds(double seconds) { return std::round(seconds * 1e6) / 1e6; }

}  // namespace clove::cli
