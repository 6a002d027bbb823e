// Which layout a statement describes, and which of its names stands for which field.
//
// Both come in the order of the input, so this is a sequence alignment, as of two strands of DNA.
// A mention may stay unused and a field unnamed. A pair scores by how well the two agree: a run
// with a list, a "string" with a word, the limits with the samples.
#pragma once

#include <span>
#include <vector>

#include "statement/form.hpp"

namespace clove::statement {

// Whether the input is said to start with a number of tests.
bool has_several_tests(std::span<const Sentence> sentences);

// The form points into its sketch. Names come from the first `input_size` sentences.
Form best_form(std::span<const guess::Sketch> sketches, std::span<const Sentence> sentences,
               std::size_t input_size);

// The fields that a name at `place` stands for. There are several if it is "a_i" for a_1, a_2 and
// a_3, or the x of several kinds of query.
std::vector<std::size_t> fields_named(const Form& form, const Term& name, Place place);

// Each way to put fields for the names of a term. None if a name has no field.
std::vector<Term> bound(const Form& form, const Term& term, Place place);

}  // namespace clove::statement
