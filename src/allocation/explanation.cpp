#include "allocation/allocation.hpp"
#include "text/strings.hpp"

namespace clove::allocation {
namespace {

std::string division_text(const Allocation& result, Bid bid) {
  std::string contribution = result.value_text({bid.club, 0});
  if (bid.halvings == 0) return contribution;
  return bid.halvings <= 10 ? fmt::format("{}/{}", contribution, 1 << bid.halvings)
                            : fmt::format("{}/2^{}", contribution, bid.halvings);
}

// A row for each but the last, which is there to tell whether the one before it was tied.
void add_bids(const Allocation& result, const std::vector<Bid>& bids, std::uint64_t rank,
              text::Table& table) {
  for (std::size_t i = 0; i + 1 < bids.size(); ++i, ++rank) {
    const char* const rule = result.tie_rule(bids[i], bids[i + 1]);
    table.rows.push_back(
        {rank <= result.slots() ? std::to_string(rank) : "-",
         text::fitted(result.name(bids[i].club), 60), division_text(result, bids[i]),
         result.value_text(bids[i]),
         rule == nullptr ? ""
                         : fmt::format("before {}: {}",
                                       text::fitted(result.name(bids[i + 1].club), 60), rule)});
    if (rank == result.slots()) table.rows.push_back({"--- the slots run out here ---"});
  }
}

text::Table table_of_bids(const Allocation& result, std::size_t most_rows) {
  text::Table table{"rlrrl", {{"rank", "club", "bid", "value", "tie"}}};
  const bool all_fit = result.slots() <= most_rows;
  const std::size_t highest = all_fit ? 0 : most_rows / 10;
  std::vector<Bid> near_cut = result.last_winners(all_fit ? most_rows : most_rows / 3);
  const std::uint64_t above = result.slots() - near_cut.size();
  std::ranges::copy(result.first_losers(2 + most_rows / 25), std::back_inserter(near_cut));
  add_bids(result, result.first_bids(highest + 1), 1, table);
  page::add_gap(table, above - highest, "winning bid");
  add_bids(result, near_cut, above + 1, table);
  return table;
}

std::string sentence_on_cut(const Allocation& result) {
  const Bid winner = result.last_winners(1)[0];
  const Bid loser = result.first_losers(1)[0];
  const char* const rule = result.tie_rule(winner, loser);
  return fmt::format(
      "The last winner is {}, with a bid of {}. The first loser is {}, with {}{}",
      result.name(winner.club), result.value_text(winner), result.name(loser.club),
      result.value_text(loser),
      rule == nullptr ? "." : fmt::format(R"(: a tie, settled by the rule "{}".)", rule));
}

}  // namespace

page::Document explanation_of(const Allocation& result, std::size_t most_rows,
                              std::size_t most_clubs) {
  page::Section bids{
      "Bids",
      {fmt::format("Each club bids its contribution, then half of it, and so on. The {}",
                   result.slots() == 1 ? "highest bid wins."
                                       : fmt::format("{} highest bids win.", result.slots())),
       sentence_on_cut(result)},
      table_of_bids(result, most_rows),
      {draw_bids(result)}};
  if (std::string note = result.note_on_order(); !note.empty())
    bids.paragraphs.push_back(std::move(note));
  page::Section clubs{
      "Slots",
      {"Clubs stand along the road in their order."},
      result.table_of_clubs({result.size(), result.last_winners(1)[0].club, most_clubs}),
      {draw_road(result)}};
  return {fmt::format("Booths: {} among {}", text::counted(result.slots(), "slot"),
                      text::counted(result.size(), "club")),
          {std::move(bids), std::move(clubs)}};
}

}  // namespace clove::allocation
