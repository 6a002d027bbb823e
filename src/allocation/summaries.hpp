// Leaving out the totals and averages that a spreadsheet has among its clubs. Each gets a note.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "allocation/grid.hpp"
#include "allocation/layout.hpp"

namespace clove::allocation {

// Leaves out the rows whose label is nothing but "Total", "Average" or the like. This comes before
// numbers are read, since an average may have endless decimals, or be an error such as #DIV/0!.
void drop_labelled_summaries(Grid& grid, std::size_t name_column);

// A label such as "Total votes" or "Total War" is left out only if its number is the sum of others.
// `contributions` has one for each row, and loses the same ones as the grid.
void drop_sums(Grid& grid, std::size_t name_column, std::vector<std::uint64_t>& contributions);

// A last row that is still there, and is the sum of three or more others, may be a total in a
// language that Clove does not know. Throws unless the user has said whether it is kept.
void settle_sum_row(Grid& grid, const Layout& layout, std::optional<bool> is_kept,
                    std::vector<std::uint64_t>& contributions);

}  // namespace clove::allocation
