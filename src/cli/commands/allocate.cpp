#include <clove/booths.hpp>

#include "allocation/clubs.hpp"
#include "allocation/grid.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output_file.hpp"
#include "cli/parameters.hpp"
#include "cli/reports/allocation_report.hpp"
#include "cli/terminal.hpp"

namespace clove::cli {
namespace {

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
       {"--sum-row",
        "WHAT",
        "keep or drop a last row that is the sum of the others, if Clove asks",
        false,
        {"keep", "drop"}},
       {"--encoding", "NAME", "a name that iconv knows, such as GBK (default: UTF-8 or UTF-16)"}},
      {"clove allocate examples/clubs.csv --slots 12",
       "clove allocate examples/clubs.csv --slots 12 --format csv --html why.html"}};
}

allocation::Clubs clubs_of(const Arguments& arguments) {
  allocation::Hints hints{arguments.text("--encoding"), arguments.text("--name-column"),
                          arguments.text("--value-column")};
  if (arguments.has("--decimal"))
    hints.decimal_mark = arguments.one_of("--decimal", {"point", "comma"}) == "point" ? '.' : ',';
  if (arguments.has("--sum-row"))
    hints.keeps_sum_row = arguments.one_of("--sum-row", {"keep", "drop"}) == "keep";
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
  const allocation::Clubs clubs = clubs_of(arguments);
  const allocation::Allocation result(clubs.contributions, slots, clubs.names, clubs.decimals);
  if (arguments.has("--html")) os::write_file(arguments.text("--html"), page_of(result, clubs));
  if (format == "text") print_as_text(result, clubs);
  if (format == "csv") print_as_csv(result, clubs);
  if (format == "json") print_as_json(result, clubs);
  return done;
}

}  // namespace

const Command allocate_command{"allocate", "share slots among the clubs of a spreadsheet",
                               describe_allocate, run_allocate};

}  // namespace clove::cli
