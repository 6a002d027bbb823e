#include "problems/booths/booths.hpp"
#include "problems/booths/fair.hpp"
#include "problems/booths/format.hpp"
#include "text/bulk_reader.hpp"

namespace clove::problems::booths {
namespace {

using text::concat;

std::string division_text(const Fair& fair, Bid bid) {
  std::string contribution = fair.value_text({bid.club, 0});
  if (bid.halvings == 0) return contribution;
  return bid.halvings <= 10 ? concat(contribution, '/', 1 << bid.halvings)
                            : concat(contribution, "/2^", bid.halvings);
}

// A row for each but the last, which is there to tell whether the one before it was tied.
void add_bids(const Fair& fair, const std::vector<Bid>& bids, std::uint64_t rank,
              text::Table& table) {
  for (std::size_t i = 0; i + 1 < bids.size(); ++i, ++rank) {
    const char* const rule = fair.tie_rule(bids[i], bids[i + 1]);
    table.rows.push_back(
        {rank <= fair.slots() ? std::to_string(rank) : "-",
         text::fitted(fair.name(bids[i].club), 60), division_text(fair, bids[i]),
         fair.value_text(bids[i]),
         rule == nullptr
             ? ""
             : concat("before ", text::fitted(fair.name(bids[i + 1].club), 60), ": ", rule)});
    if (rank == fair.slots()) table.rows.push_back({"--- the slots run out here ---"});
  }
}

text::Table table_of_bids(const Fair& fair, std::size_t most_rows) {
  text::Table table{"rlrrl", {{"rank", "club", "bid", "value", "tie"}}};
  const bool all_fit = fair.slots() <= most_rows;
  const std::size_t highest = all_fit ? 0 : most_rows / 10;
  std::vector<Bid> near_cut = fair.last_winners(all_fit ? most_rows : most_rows / 3);
  const std::uint64_t above = fair.slots() - near_cut.size();
  std::ranges::copy(fair.first_losers(2 + most_rows / 25), std::back_inserter(near_cut));
  add_bids(fair, fair.first_bids(highest + 1), 1, table);
  page::add_gap(table, above - highest, "winning bid");
  add_bids(fair, near_cut, above + 1, table);
  return table;
}

std::string sentence_on_cut(const Fair& fair) {
  const Bid winner = fair.last_winners(1)[0];
  const Bid loser = fair.first_losers(1)[0];
  const char* const rule = fair.tie_rule(winner, loser);
  return concat("The last winner is ", fair.name(winner.club), ", with a bid of ",
                fair.value_text(winner), ". The first loser is ", fair.name(loser.club), ", with ",
                fair.value_text(loser),
                rule == nullptr ? "." : concat(": a tie, settled by the rule \"", rule, "\"."));
}

}  // namespace

page::Document explanation_of(const Fair& fair, std::size_t most_rows, std::size_t most_clubs) {
  page::Section bids{
      "Bids",
      {concat("Each club bids its contribution, then half of it, and so on. The ",
              fair.slots() == 1 ? "highest bid wins." : concat(fair.slots(), " highest bids win.")),
       sentence_on_cut(fair)},
      table_of_bids(fair, most_rows),
      {draw_bids(fair)}};
  if (std::string note = fair.note_on_order(); !note.empty())
    bids.paragraphs.push_back(std::move(note));
  page::Section clubs{"Slots",
                      {"Clubs stand along the road in their order."},
                      fair.table_of_clubs({fair.size(), fair.last_winners(1)[0].club, most_clubs}),
                      {draw_road(fair)}};
  return {concat("Booths: ", text::counted(fair.slots(), "slot"), " among ",
                 text::counted(fair.size(), "club")),
          {std::move(bids), std::move(clubs)}};
}

page::Document Booths::explain(text::Stream input, std::size_t most_rows) const {
  const auto [slots, contributions] =
      read_input(text::BulkReader(std::move(input)), library_limits);
  return explanation_of(Fair(contributions.to_vector(), static_cast<std::uint64_t>(slots)),
                        most_rows, most_rows / 2);
}

}  // namespace clove::problems::booths
