// Reading the rows of a languages.yaml.
#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "building/families/families.hpp"
#include "building/language.hpp"
#include "text/split.hpp"
#include "text/suggest.hpp"
#include "text/yaml.hpp"

namespace clove::building {
namespace {

// The position of the value among `choices`.
std::size_t read_choice(const text::Yaml& value, const Words& choices) {
  const auto found = std::ranges::find(choices, value.text());
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  value.fail(fmt::format("expected {}, found {}{}", text::listed(choices, "or"),
                         text::in_quotes(value.text()), text::suggestion(value.text(), choices)));
}

// A list of words, or a line to be split as a shell would.
Words read_words(const text::Yaml& value) {
  if (value.is_map()) value.fail("a value that starts with { needs quotes around it");
  if (value.is_list()) return value.words();
  const std::string line = value.text();
  if (line.find('\0') != std::string::npos) value.fail("a command cannot hold a NUL");
  try {
    return run::split_words(line);
  } catch (const text::Error& error) {
    value.fail(error.what());
  }
}

Words read_command(const text::Yaml& value, const Words& placeholders) {
  Words command = read_words(value);
  if (command.empty() || command[0].empty() || command[0] == "{flags}")
    value.fail("expected a command");
  for (const std::string& word : command) {
    if (!value.is_list() && (word == "&&" || word == "|" || word == "<" || word == ">"))
      value.fail(fmt::format("{} needs a shell, and none is run; call a script, or sh -c", word));
    for (const std::string& name : run::placeholders_in(word)) {
      if (std::ranges::find(placeholders, name) != placeholders.end()) continue;
      value.fail(fmt::format("{} is not one of {}{}", name, text::listed(placeholders, "and"),
                             text::suggestion(name, placeholders)));
    }
  }
  return command;
}

Words read_extensions(const text::Yaml& value) {
  Words extensions = value.words();
  for (const std::string& extension : extensions) {
    if (extension.size() < 2 || Path("name" + extension).extension() != extension)
      value.fail(fmt::format("expected one such as .pas, found {}", text::in_quotes(extension)));
  }
  return extensions;
}

Words read_environment(const text::Yaml& value) {
  Words settings = read_words(value);
  for (const std::string& setting : settings) {
    if (setting.find('=') == std::string::npos)
      value.fail(fmt::format("expected NAME=value, found {}", text::in_quotes(setting)));
  }
  return settings;
}

std::vector<Path> read_readable(const text::Yaml& value) {
  std::vector<Path> paths;
  for (std::string word : read_words(value)) {
    const char* const home = std::getenv("HOME");
    if (word.starts_with("~/") && home != nullptr) word.replace(0, 1, home);
    if (!word.starts_with('/') && !word.starts_with("~/"))
      value.fail(fmt::format("expected a path from / or ~/, found {}", text::in_quotes(word)));
    paths.emplace_back(word);
  }
  return paths;
}

const Family* read_family(const text::Yaml& value) {
  Words names;
  for (const Family* family : families()) names.emplace_back(family->traits().name);
  return families()[read_choice(value, names)];
}

// The row that this one is `like`, or a blank one. A user's row hides a built-in one of its name.
Language starting_point(const text::Yaml& like, const std::vector<Language>& table) {
  if (!like) return {};
  Words names;
  std::map<std::string, const Language*> rows;
  for (const Language& language : table) {
    if (language.has_own_name && rows.insert_or_assign(language.name, &language).second)
      names.push_back(language.name);
  }
  return *rows[names[read_choice(like, names)]];
}

void read_commands(const text::Yaml& row, Language& language) {
  Words placeholders{"{source}", "{sources}", "{out}", "{flags}"};
  if (const text::Yaml build = row["build"]) {
    const Words inherited = std::exchange(language.build, read_command(build, placeholders));
    language.retry.clear();  // it would overrule the new command's own flags
    if (inherited.empty() || inherited[0] != language.build[0]) language.version.clear();
    if (!run::placeholders_in(language.build[0]).empty())
      build.fail("expected a tool's name first");
  }
  if (const text::Yaml value = row["retry"]) language.retry = read_words(value);
  if (const text::Yaml value = row["version"]) language.version = read_words(value);
  placeholders.emplace_back("{memory}");
  if (language.family->traits().starts_a_class) placeholders.emplace_back("{class}");
  if (const text::Yaml run = row["run"]) language.run = read_command(run, placeholders);
  if (language.run.empty()) row.fail("this row needs the key \"run\"");

  if (const auto objection = language.family->objection_to(language)) row.fail(*objection);
  const std::string first =
      fmt::to_string(fmt::join(language.build.empty() ? language.run : language.build, " "));
  if (first.find("{source") == std::string::npos)
    row.fail(fmt::format("\"{}\" never names the {{source}}", row["build"] ? "build" : "run"));
}

Language read_row(const text::Yaml& row, const std::vector<Language>& table) {
  row.allow_only({"name", "extensions", "like", "code", "family", "variable", "build", "sanitize",
                  "retry", "version", "cache", "run", "environment", "read", "extra-memory"});
  row.refuse_repeated_keys();
  Language language = starting_point(row["like"], table);
  language.has_own_name = row["name"].text(language.name) != language.name;
  language.name = row["name"].text(language.name);
  if (language.name.empty()) row.fail("this row needs the key \"name\"");
  if (const text::Yaml value = row["extensions"]) language.extensions = read_extensions(value);
  if (language.extensions.empty()) row.fail("this row needs the key \"extensions\"");
  language.code =
      row["code"].text(language.code.empty() ? text::lower_case(language.name) : language.code);
  if (const text::Yaml value = row["family"]) language.family = read_family(value);
  language.variable = row["variable"].text(language.variable);
  if (const text::Yaml value = row["sanitize"]) language.sanitize = read_words(value);
  if (const text::Yaml value = row["cache"])
    language.cache = read_choice(value, {"false", "true"}) == 1;
  if (const text::Yaml value = row["environment"]) language.environment = read_environment(value);
  if (const text::Yaml value = row["read"]) language.readable = read_readable(value);
  if (const std::optional<double> mib = row["extra-memory"].positive_number())
    language.extra_memory_mib = static_cast<std::int64_t>(*mib);
  read_commands(row, language);
  return language;
}

}  // namespace

std::vector<Language> with_rows(std::vector<Language> table, const std::string& file,
                                std::string_view yaml) {
  for (const text::Yaml& row : text::Yaml::rows(file, yaml)) {
    Language language = read_row(row, table);
    for (Language& earlier : table) {
      for (const std::string& extension : language.extensions)
        std::erase(earlier.extensions, extension);
    }
    table.push_back(std::move(language));
  }
  return table;
}

}  // namespace clove::building
