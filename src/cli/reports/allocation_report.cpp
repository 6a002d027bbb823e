#include "cli/reports/allocation_report.hpp"

#include <nlohmann/json.hpp>

#include "cli/reports/json.hpp"
#include "cli/terminal.hpp"
#include "text/csv.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::cli {
namespace {

Json json_of_column(const allocation::Column& column) {
  return {{"number", column.number},
          {"header", column.header.empty() ? Json() : Json(column.header)}};
}

// For the formats that keep standard output to the data.
void note_any_tie(const allocation::Allocation& result) {
  const std::string tie = result.note_on_order();
  if (!tie.empty()) print_note(text::printable(tie) + '\n');
}

}  // namespace

void print_as_text(const allocation::Allocation& result, const allocation::Clubs& clubs) {
  const std::string tie = text::printable(result.note_on_order());
  print(fmt::format("{}\n{}\n{}",
                    text::aligned(result.table_of_clubs({result.size(), 0, result.size()})),
                    clubs.sentence_on_columns(), tie.empty() ? "" : text::wrapped(tie)));
}

void print_as_csv(const allocation::Allocation& result, const allocation::Clubs& clubs) {
  std::string csv = "name,contribution,slots,first_slot,last_slot\n";
  for (std::size_t club = 0; club < result.size(); ++club) {
    csv += fmt::format("{},{},{},{}\n", text::csv_cell(result.name(club)),
                       result.value_text({club, 0}), result.won(club),
                       result.won(club) > 0
                           ? fmt::format("{},{}", result.first_slot(club), result.last_slot(club))
                           : ",");
  }
  print(csv);
  print_note(clubs.sentence_on_columns() + '\n');
  note_any_tie(result);
}

void print_as_json(const allocation::Allocation& result, const allocation::Clubs& clubs) {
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
  json["name_column"] = json_of_column(clubs.name_column);
  json["value_column"] = json_of_column(clubs.value_column);
  if (!clubs.unit.empty()) json["unit"] = clubs.unit;
  json["notes"] = clubs.notes;
  print_json(std::move(json));
  note_any_tie(result);
}

std::string page_of(const allocation::Allocation& result, const allocation::Clubs& clubs) {
  constexpr std::size_t most_notes = 20;
  page::Section table{"The table", {clubs.sentence_on_columns()}};
  for (std::size_t i = 0; i < std::min(clubs.notes.size(), most_notes); ++i) {
    table.paragraphs.push_back(fmt::format("Note: {}.", clubs.notes[i]));
  }
  if (clubs.notes.size() > most_notes) {
    table.paragraphs.push_back(
        fmt::format("And {}.", text::counted(clubs.notes.size() - most_notes, "more note")));
  }
  page::Document document = explanation_of(result, 100, 1000);
  document.sections.insert(document.sections.begin(), std::move(table));
  return page::html_of(document);
}

}  // namespace clove::cli
