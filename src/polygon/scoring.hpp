// Polygon's points: for each test, or for a whole group.
#pragma once

#include <optional>

#include "judge/rules.hpp"
#include "judge/scoring.hpp"
#include "polygon/problem_xml.hpp"

namespace clove::polygon {

// Nothing for a problem without points.
std::optional<judge::Scoring> scoring_of(const ProblemXml& xml);

// To Clove, testlib's partial points are a rejection. This checker accepts an output that gets all
// that its test is worth. It knows a test by Case::stored, which is below `root`.
judge::Checker accepting_full_points(judge::Checker checker, const ProblemXml& xml,
                                     const Path& root);

}  // namespace clove::polygon
