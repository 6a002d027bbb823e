// The documents must stay true.
#include <fnmatch.h>

#include <algorithm>
#include <map>
#include <set>

#include "support/shell.hpp"
#include "text/split.hpp"
#include "text/strings.hpp"

namespace clove::test {
namespace {

using Docs = Shell;

TEST_F(Docs, EachLayerIncludesOnlyWhatTheArchitecturePageAllows) {
  std::map<std::string, std::set<std::string>> allowed;
  const std::string table = must(
      R"(sed -nE 's/^\| `src\/(\w+)\/` \|.*\|(.*)\|$/\1 \2/p' "$SOURCE/docs/architecture.md" | tr -d '`,')");
  for (const std::string_view row : text::lines_of(table)) {
    const std::vector<std::string> layers = text::words_of(row);
    std::set<std::string> all{layers[0]};
    for (std::size_t i = 1; i < layers.size(); ++i) all.merge(std::set(allowed.at(layers[i])));
    allowed[layers[0]] = all;
  }
  const std::string includes = must(
      R"(cd "$SOURCE/src"; grep -r --exclude-dir=programs '^#include "' . | sed -E 's|^./(\w+)/.*"(\w+)/.*|\1 \2|' | sort -u)");
  for (const std::string_view pair : text::lines_of(includes)) {
    const std::vector<std::string> layers = text::words_of(pair);
    EXPECT_TRUE(allowed.at(layers[0]).contains(layers[1])) << pair;
  }
}

std::vector<std::string> pages() {
  std::vector<std::string> found{"README.md"};
  for (const Path& file : fs::recursive_directory_iterator(source_path("docs"))) {
    if (file.extension() == ".md") found.push_back(fs::relative(file, source_path("")));
  }
  std::ranges::sort(found);
  return found;
}

struct Transcript {
  std::string command;
  std::string shown;
};

// A transcript is an indented block that starts with "$ ".
std::vector<Transcript> transcripts_in(std::string_view page) {
  std::vector<Transcript> found;
  bool inside = false;
  for (const std::string_view line : text::lines_of(page)) {
    if (line.starts_with("    $ ")) {
      found.push_back({std::string(line.substr(6)), ""});
      inside = true;
    } else if (!line.empty()) {
      inside = inside && line.starts_with("    ");
      if (inside) found.back().shown += fmt::format("{}\n", line.substr(4));
    }
  }
  return found;
}

std::vector<std::string> pages_with_transcripts() {
  std::vector<std::string> found = pages();
  std::erase_if(found, [](const std::string& page) {
    return transcripts_in(os::read_file(source_path(page))).empty();
  });
  return found;
}

class DocsPage : public Shell, public testing::WithParamInterface<std::string> {};

// Each page starts beside a copy of examples/. A `cd` lasts, and a line "..." stands for any lines.
TEST_P(DocsPage, TranscriptsAreWhatTheCommandsPrint) {
  must("cp -r \"$SOURCE/examples\" .");
  const auto timeless = [this](std::string_view text) {
    return sh(R"(sed -E 's/ *[0-9.]+ (m?s|[KM]iB)\b/ T/g; /^$/d')", text).out;
  };
  std::string moves;
  for (const auto& [command, shown] : transcripts_in(os::read_file(source_path(GetParam())))) {
    const std::string printed = timeless(sh(fmt::format("exec 2>&1\n{}{}", moves, command)).out);
    const std::string pattern =
        sh(R"(sed -E 's/[][*?\\]/\\&/g' | sed -zE 's/(^|\n) *\.\.\.\n/\1*/g')", timeless(shown))
            .out;
    EXPECT_EQ(fnmatch(pattern.c_str(), printed.c_str(), 0), 0)
        << fmt::format("$ {}\n{}but the page has\n{}", command, printed, shown);
    if (command.starts_with("cd ")) moves += command + '\n';
  }
}

INSTANTIATE_TEST_SUITE_P(Docs, DocsPage, testing::ValuesIn(pages_with_transcripts()),
                         [](const auto& page) {
                           return text::replaced(Path(page.param).stem().string(), "-", "_");
                         });

TEST_F(Docs, LinksLeadToAFileAndAHeading) {
  for (const std::string& page : pages()) {
    const std::string links =
        sh(R"(grep -oE '\]\([^): ]+\)' | tr -d ']()')", os::read_file(source_path(page))).out;
    for (const std::string_view link : text::lines_of(links)) {
      const std::string_view file = link.substr(0, link.find('#'));
      const Path target = file.empty() ? source_path(page) : source_path(page).parent_path() / file;
      EXPECT_TRUE(fs::exists(target)) << page << ": " << link;
      if (file == link || !fs::exists(target)) continue;
      const std::string headings =
          sh(R"(sed -nE 's/^#+ //p' | tr 'A-Z ' a-z- | tr -cd 'a-z0-9\n-' | sed 's/^/#/')",
             os::read_file(target))
              .out;
      EXPECT_TRUE(contains(headings, fmt::format("{}\n", link.substr(file.size())))) << page;
    }
  }
}

}  // namespace
}  // namespace clove::test
