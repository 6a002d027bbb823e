#include "polygon/tags.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "text/split.hpp"

namespace clove::polygon {
namespace {

struct Tag {
  std::string_view name;
  std::string_view permitted;  // on every test; empty allows any
  std::string_view required;   // one of them, on some test
};

// Clove has no verdict for a presentation error, which is a wrong answer.
constexpr std::array tags{
    Tag{"main", "AC", ""},
    Tag{"accepted", "AC", ""},
    Tag{"wrong-answer", "AC WA", "WA"},
    Tag{"presentation-error", "AC WA", "WA"},
    Tag{"time-limit-exceeded", "AC TLE", "TLE"},
    Tag{"memory-limit-exceeded", "AC MLE", "MLE"},
    Tag{"time-limit-exceeded-or-accepted", "AC TLE", ""},
    Tag{"time-limit-exceeded-or-memory-limit-exceeded", "AC TLE MLE", "TLE MLE"},
    Tag{"rejected", "", "WA TLE RTE"}};

// Limits there go in steps of 250 ms, and it marks a time within a factor of two of the limit.
constexpr package::TimeMargins polygon_margins{2, 2, 0.25};

}  // namespace

package::Submissions tagged_solutions(const Package& package) {
  package::Submissions submissions{{}, {}, polygon_margins};
  for (const auto& [source, tag_name] : package.xml().solutions) {
    if (tag_name == "do-not-run") continue;
    package::Submission submission{.name = text::printable(source.path.string()),
                                   .path = package.root() / source.path,
                                   .hints = {source.type, ""}};
    if (const auto* const tag = std::ranges::find(tags, tag_name, &Tag::name); tag != tags.end()) {
      submission.expectations = {
          {"", text::words_of(tag->permitted), text::words_of(tag->required)}};
      if (tag->permitted == "AC") submission.merit = package::Submission::Merit::accepted;
    } else {
      package.note(package.root() / source.path,
                   fmt::format("its tag {} is not supported", text::in_quotes(tag_name)));
    }
    submissions.all.push_back(std::move(submission));
  }
  submissions.build = [&package](const package::Submission& submission) {
    return judge::Solution{package.as_solution(package.build(
        {submission.path.lexically_relative(package.root()), submission.hints.language}))};
  };
  return submissions;
}

}  // namespace clove::polygon
