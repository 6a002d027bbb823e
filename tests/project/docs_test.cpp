// The documents must stay true.
#include <map>
#include <set>

#include "support/shell.hpp"
#include "text/split.hpp"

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

// A transcript is an indented block that starts with "$ ". Times differ from run to run.
TEST_F(Docs, TranscriptsAreWhatTheCommandsPrint) {
  must("ln -s \"$SOURCE/examples\"");
  const auto timeless = [this](std::string_view text) {
    return sh("sed -E 's/[0-9.]+ s\\b/T/; /^$/d'", text).out;
  };
  int transcripts = 0;
  for (const char* file : {"README.md", "docs/explaining.md"}) {
    const std::string page = os::read_file(source_path(file));
    const std::vector<std::string_view> lines = text::lines_of(page);
    for (std::size_t i = 0; i < lines.size(); ++i) {
      if (!lines[i].starts_with("    $ ")) continue;
      const std::string command(lines[i].substr(6));
      std::string shown;
      for (std::size_t j = i + 1;
           j < lines.size() && (lines[j].empty() || lines[j].starts_with("    ")) &&
           !lines[j].starts_with("    $ ");
           ++j) {
        shown += fmt::format("{}\n", lines[j].substr(std::min<std::size_t>(4, lines[j].size())));
      }
      EXPECT_EQ(timeless(sh(command).out), timeless(shown)) << command;
      ++transcripts;
    }
  }
  EXPECT_GE(transcripts, 3);
}

}  // namespace
}  // namespace clove::test
