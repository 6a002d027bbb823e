#include <clove/booths.hpp>

#include "allocation/clubs.hpp"
#include "allocation/grid.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output_file.hpp"
#include "cli/parameters.hpp"
#include "cli/reports/allocation_report.hpp"
#include "cli/terminal.hpp"
#include "text/csv.hpp"
#include "text/split.hpp"

namespace clove::cli {
namespace {

using allocation::Allocation;

Details describe_allocate() {
  return {
      {file_parameter("TABLE", "CSV or TSV with names and contributions, in order of application"),
       {"--slots", "H", "how many slots there are", true},
       {"--format", "FORMAT", "text (the default), csv or json", false, {"text", "csv", "json"}},
       {"--json", "", "the same as --format json"},
       file_parameter("--html", "also write a page that explains the result"),
       {"--name-column", "COLUMN", "its header, its number from 1, or its letter"},
       {"--value-column", "COLUMN", "likewise, for the contributions"},
       {"--decimal",
        "MARK",
        "point or comma, if a number such as 1,234 could be either",
        false,
        {"point", "comma"}},
       {"--encoding", "NAME", "such as GBK (default: UTF-8, UTF-16 or else Windows-1252)"}},
      {"clove allocate examples/clubs.csv --slots 12",
       "clove allocate examples/clubs.csv --slots 12 --format csv --html why.html"}};
}

std::string csv_of(const Allocation& result) {
  std::string csv = "name,contribution,slots,first_slot,last_slot\n";
  for (std::size_t club = 0; club < result.size(); ++club) {
    csv += fmt::format("{},{},{},{}\n", text::csv_cell(result.name(club)),
                       result.value_text({club, 0}), result.won(club),
                       result.won(club) > 0
                           ? fmt::format("{},{}", result.first_slot(club), result.last_slot(club))
                           : ",");
  }
  return csv;
}

allocation::Clubs clubs_of(const Arguments& arguments) {
  allocation::Hints hints{arguments.text("--encoding"), arguments.text("--name-column"),
                          arguments.text("--value-column")};
  if (arguments.has("--decimal"))
    hints.decimal_mark = arguments.one_of("--decimal", {"point", "comma"}) == "point" ? '.' : ',';
  const text::Stream file = os::open_stream(arguments.text("TABLE"));
  allocation::Clubs clubs =
      allocation::read_clubs(file.name, text::read_all(file, allocation::max_file_size), hints);
  for (const std::string& note : clubs.notes) warn(fmt::format("{}: {}", file.name, note));
  return clubs;
}

ExitCode run_allocate(const Arguments& arguments) {
  const std::uint64_t slots = *arguments.integer("--slots", 1, booths::max_slots);
  const std::string format = arguments.one_of(
      "--format", arguments.has("--json") ? std::vector<std::string>{"json"}
                                          : std::vector<std::string>{"text", "csv", "json"});
  check_output_file(arguments, "--html", {"TABLE"});
  allocation::Clubs clubs = clubs_of(arguments);
  const Allocation result(std::move(clubs.contributions), slots, std::move(clubs.names),
                          clubs.decimals);
  if (arguments.has("--html"))
    os::write_file(arguments.text("--html"), page::html_of(explanation_of(result, 100, 1000)));

  const std::string tie = text::printable(result.note_on_order());
  if (format == "text") {
    print(text::aligned(result.table_of_clubs({result.size(), 0, result.size()})) +
          (tie.empty() ? "" : '\n' + text::wrapped(tie)));
    return done;
  }
  if (format == "csv") {
    print(csv_of(result));
  } else {
    print_as_json(result);
  }
  if (!tie.empty()) print_note(tie + '\n');
  return done;
}

}  // namespace

const Command allocate_command{"allocate", "share slots among the clubs of a spreadsheet",
                               describe_allocate, run_allocate};

}  // namespace clove::cli
