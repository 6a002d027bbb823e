#include "allocation/allocation.hpp"
#include "allocation/clubs.hpp"
#include "fuzz/targets.hpp"
#include "support/readers.hpp"

namespace clove::test {
namespace {

void fuzz_numbers(std::string_view bytes) {
  for (const auto set : instruction_sets())
    require(scanned(bytes, set) == scanned(bytes), "the scanners differ");
  require(read_by_blocks(bytes, 16 + bytes.size() % 113, 1) == read_by_tokens(bytes),
          "the readers differ");
}

void fuzz_tables(std::string_view bytes) {
  succeeds([bytes] {
    allocation::Clubs clubs = allocation::read_clubs("t", bytes, {});
    const allocation::Allocation result(clubs.contributions, bytes.size(), clubs.names,
                                        clubs.decimals);
    require(result.slots() == bytes.size(), "slots are lost");
    const page::Document document = explanation_of(result, 10, 10);
    require(page::html_of(document).find("<script") == std::string::npos, "a name became markup");
    const std::string text = page::text_of(document);
    require(text::printable(text, "\n") == text, "the text has control codes");
  });
}

const FuzzTarget numbers_target("numbers", fuzz_numbers);
const FuzzTarget tables_target("tables", fuzz_tables);

}  // namespace
}  // namespace clove::test
