// The shrinker's passes. Each attempts one kind of edit, wherever it applies.
#pragma once

#include "choice/shrinking/best.hpp"

namespace clove::choice::shrinking {

using Pass = void (*)(Best&);

// deleting.cpp: fewer choices.
void delete_spare_edges(Best& best);
void delete_items(Best& best);
void delete_unused_labels(Best& best);
void delete_and_raise(Best& best);
void delete_and_lower(Best& best);

// lowering.cpp: smaller values, where what lies between two failing values fails too.
void zero_blocks(Best& best);
void lower_together(Best& best);
void lower_each(Best& best);
void reorder(Best& best);
void move_amounts(Best& best);

// dividing.cpp: smaller values, where the failure hangs on their factors or digits.
void divide_out_factors(Best& best);
void divide_and_lower(Best& best);
void drop_digits(Best& best);

// guessing.cpp: small inputs that have little in common with the best.
void guess_instead_of_large_values(Best& best);
void delete_and_redraw(Best& best);
void count_up(Best& best);
void guess_small_values(Best& best);

}  // namespace clove::choice::shrinking
