#include "fuzz/targets.hpp"
#include "judge/scorecard.hpp"
#include "polygon/scoring.hpp"

namespace clove::test {
namespace {

void fuzz_problem_xml(std::string_view bytes) {
  succeeds([&] {
    const polygon::ProblemXml xml = polygon::read_problem_xml("problem.xml", bytes);
    judge::Problem problem{.scoring = polygon::scoring_of(xml)};
    for (const polygon::DescribedTest& test : xml.tests) {
      for (const Path& file : {test.input, test.answer})
        require(("/top" / file).lexically_normal().string().starts_with("/top/"),
                "a path leads out");
      problem.tests.push_back({test.input, {}});
    }
    if (!problem.scoring) return;
    judge::Scorecard card(problem);
    std::size_t judged = 0;
    for (; !card.total(); ++judged) card.add({});
    require(judged == xml.tests.size(), "a right solution is not run on every test");
  });
}

const FuzzTarget polygon_target("polygon", fuzz_problem_xml);

}  // namespace
}  // namespace clove::test
