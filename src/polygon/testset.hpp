// The part of problem.xml that describes the tests, their groups and their points.
#pragma once

#include "polygon/problem_xml.hpp"
#include "polygon/xml_file.hpp"

namespace clove::polygon {

// Fills in `tests`, `groups` and `has_points`.
void read_testset(const XmlFile& file, pugi::xml_node testset, ProblemXml& xml);

}  // namespace clove::polygon
