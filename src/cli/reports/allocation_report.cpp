#include "cli/reports/allocation_report.hpp"

#include <nlohmann/json.hpp>

#include "cli/reports/json.hpp"

namespace clove::cli {

void print_as_json(const allocation::Allocation& result) {
  Json json{{"slots", result.slots()}, {"clubs", Json::array()}};
  for (std::size_t club = 0; club < result.size(); ++club) {
    const bool has_any = result.won(club) > 0;
    json["clubs"].push_back({{"name", result.name(club)},
                             {"contribution", result.value_text({club, 0})},
                             {"slots", result.won(club)},
                             {"first_slot", has_any ? Json(result.first_slot(club)) : Json()},
                             {"last_slot", has_any ? Json(result.last_slot(club)) : Json()}});
  }
  if (const std::string note = result.note_on_order(); !note.empty()) json["tie"] = note;
  print_json(std::move(json));
}

}  // namespace clove::cli
