// What the fields are called in the shape.
#pragma once

#include "statement/form.hpp"

namespace clove::statement {

// The statement's own where there is one, and never the same for two fields that see each other.
void name_fields(Form& form);

}  // namespace clove::statement
