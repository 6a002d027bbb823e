#include "allocation/grid.hpp"

#include <csv.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "allocation/amount.hpp"
#include "run/runner.hpp"
#include "text/encoding.hpp"
#include "text/split.hpp"

namespace clove::allocation {
namespace {

// The system's iconv program does the work, so that Clove carries no tables of encodings.
std::string converted(const Grid& grid, std::string_view bytes, const std::string& encoding) {
  const run::Program iconv{.name = "iconv",
                           .command = {"/usr/bin/env", "iconv", "-f", encoding, "-t", "UTF-8"}};
  const run::Limits limits{.seconds = 60, .output_mib = 4 * (max_file_size >> 20)};
  run::Runner runner;
  run::Result result = runner.run(iconv, limits, {.input = bytes});
  if (result.exited_with(0)) return std::move(result.output);
  if (!result.exited_with(1)) run::fail_helper("converter", iconv, result, limits);
  if (!runner.run(iconv, limits).exited_with(0)) {
    throw text::Error(fmt::format("iconv does not know the encoding {}; iconv -l lists its names",
                                  text::in_quotes(encoding)));
  }
  grid.fail(fmt::format("line {} is not {} text; name its encoding with --encoding",
                        std::ranges::count(text::with_unix_lines(result.output), '\n') + 1,
                        text::printable(encoding)));
}

std::string text_of(const Grid& grid, std::string_view bytes, const std::string& encoding) {
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    grid.fail("this is a spreadsheet workbook (.xlsx, .xls or .ods); save it as CSV");
  }
  std::string text = text::plain_text(encoding.empty() ? bytes : converted(grid, bytes, encoding));
  text::require_utf8(grid.file, text,
                     "save the table as CSV UTF-8, or name its encoding with --encoding, such as "
                     "windows-1252, windows-1251, GBK or UTF-16LE");
  return text;
}

struct Parsed {
  std::vector<Row> rows;
  Row open_row{1, {}};
  bool whole = false;  // or else it broke off in `open_row`
};

// Leniently, a quote in the middle of a cell is just a character.
Parsed parse(std::string_view text, char separator, bool strictly) {
  const auto on_cell = [](void* bytes, std::size_t size, void* parsed) {
    static_cast<Parsed*>(parsed)->open_row.cells.emplace_back(
        without_spaces({static_cast<const char*>(bytes), size}));
  };
  const auto on_row = [](int /*terminator*/, void* parsed) {
    auto& [rows, row, whole] = *static_cast<Parsed*>(parsed);
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    if (!row.cells.empty()) rows.push_back({row.number, std::exchange(row.cells, {})});
    ++row.number;
  };
  Parsed parsed;
  csv_parser parser{};
  csv_init(&parser, strictly ? CSV_REPALL_NL | CSV_STRICT : CSV_REPALL_NL);
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  csv_set_blk_size(&parser, 4096);
  const bool all_taken =
      csv_parse(&parser, text.data(), text.size(), on_cell, on_row, &parsed) == text.size();
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  parsed.whole = all_taken && csv_fini(&parser, on_cell, on_row, &parsed) == 0;
  csv_free(&parser);
  return parsed;
}

// The one that gives rows of several cells with a number among them. A comma may be a decimal
// mark, so it must do clearly better than the others.
char separator_of(std::string_view text) {
  char best = ',';
  std::size_t best_score = 0;
  for (const char separator : {'\t', ';', ','}) {
    std::size_t score = 0;
    for (const Row& row : parse(text.substr(0, 1 << 16), separator, false).rows) {
      if (row.cells.size() > 1) score += std::ranges::any_of(row.cells, holds_number) ? 3U : 1U;
    }
    if (score > 2 * best_score) std::tie(best, best_score) = std::pair(separator, score);
  }
  return best;
}

}  // namespace

void Grid::fail(std::string_view message) const {
  throw text::Error(fmt::format("{}: {}", text::printable(file), message));
}

void Grid::fail(const Row& row, std::size_t column, std::string_view message) const {
  throw text::Error(fmt::format("{}:{}:{}: row {}, column {}: {}", text::printable(file),
                                row.number, column + 1, row.number, column + 1, message));
}

Grid read_grid(const std::string& file, std::string_view bytes, const std::string& encoding) {
  Grid grid{file};
  std::string text = text_of(grid, bytes, encoding);
  // Excel takes a first line such as "sep=;" to name the separator.
  const bool names_separator = text.starts_with("sep=") && text.find('\n') == 5;
  grid.separator = names_separator ? text[4] : separator_of(text);
  if (names_separator) text.erase(0, 5);

  Parsed parsed = parse(text, grid.separator, true);
  if (!parsed.whole) {  // a stray quote is harmless unless it has swallowed a line
    Parsed lenient = parse(text, grid.separator, false);
    const auto spans_lines = [](const Row& row) {
      return std::ranges::any_of(row.cells,
                                 [](auto& cell) { return cell.find('\n') != std::string::npos; });
    };
    if (!lenient.whole || std::ranges::any_of(lenient.rows, spans_lines)) {
      grid.fail(parsed.open_row, parsed.open_row.cells.size(),
                "a quote is not closed, or text follows the closing one");
    }
    parsed = std::move(lenient);
  }
  grid.rows = std::move(parsed.rows);
  return grid;
}

}  // namespace clove::allocation
