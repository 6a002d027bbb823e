// Warnings of what a package leaves out, and of what a judge will make of it.
#pragma once

#include "setter/review.hpp"

namespace clove::setter {

// Of subtasks, and of the folders and programs in a problem folder that nothing uses.
void warn_of_omissions(const Materials& materials);

// Of what DOMjudge does otherwise than a legacy package says.
void warn_of_domjudge(const Materials& materials, const Review& review);

}  // namespace clove::setter
