#include "text/yaml.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <set>

#include "text/encoding.hpp"
#include "text/parse.hpp"
#include "text/split.hpp"
#include "text/suggest.hpp"

namespace clove::text {
namespace {

// Not a FormatError: a broken package is no verdict.
[[noreturn]] void fail_at(const std::string& file, const YAML::Mark& mark,
                          std::string_view message) {
  throw Error(FormatError(file, {std::max(mark.line, 0) + 1, std::max(mark.column, 0) + 1},
                          printable(message))
                  .what());
}

// The parser's words do not help with a cause that cannot be seen.
std::string_view unseen_cause(std::string_view yaml) {
  const auto has = [yaml](std::string_view part) { return yaml.find(part) != std::string::npos; };
  if (has("\n\t")) return "; indent with spaces, not tabs";
  if (has("\u00A0")) return "; the file has a no-break space, which is no space to YAML";
  if (has(": {out}")) return "; a value that starts with { needs quotes around it";
  return "";
}

YAML::Node parsed(const std::string& file, std::string_view bytes) {
  const std::string yaml = plain_text(bytes);
  try {
    return YAML::Load(yaml);
  } catch (const YAML::Exception& error) {
    fail_at(file, error.mark, fmt::format("not valid YAML: {}{}", error.msg, unseen_cause(yaml)));
  }
}

using Entry = std::pair<YAML::Node, YAML::Node>;

// The map's own entries, then those that "<<" merges into it and that no earlier map has.
std::vector<Entry> entries_of(const std::string& file, const YAML::Node& top) {
  constexpr std::size_t most_merges = 1000;  // a map may merge itself
  std::vector<Entry> entries;
  std::set<std::string> earlier_keys;
  std::size_t merges = 0;
  const auto add = [&](const auto& self, const YAML::Node& map) -> void {
    if (!map.IsMap()) fail_at(file, map.Mark(), "<<: expected keys with values");
    if (++merges > most_merges) fail_at(file, map.Mark(), "<<: too many maps are merged");
    std::set<std::string> own_keys;
    std::vector<YAML::Node> merged;
    for (const auto& entry : map) {
      const std::string& key = entry.first.Scalar();
      if (key != "<<") {
        if (!earlier_keys.contains(key)) entries.emplace_back(entry.first, entry.second);
        own_keys.insert(key);
      } else if (entry.second.IsSequence()) {
        for (const YAML::Node& item : entry.second) merged.push_back(item);
      } else {
        merged.push_back(entry.second);
      }
    }
    earlier_keys.merge(own_keys);
    for (const YAML::Node& next : merged) self(self, next);
  };
  add(add, top);
  return entries;
}

}  // namespace

Yaml::Yaml(std::string file, std::string_view bytes)
    : file_(std::move(file)), node_(std::make_shared<YAML::Node>(parsed(file_, bytes))) {
  static_cast<void>(keys());
}

std::vector<Yaml> Yaml::rows(const std::string& file, std::string_view bytes) {
  const YAML::Node list = parsed(file, bytes);
  if (!list.IsNull() && !list.IsSequence())
    fail_at(file, list.Mark(), R"(expected a list, with "- " before each row)");
  std::vector<Yaml> rows;
  for (const YAML::Node& item : list) {
    if (!item.IsMap()) fail_at(file, item.Mark(), "expected keys with values");
    Yaml& row = rows.emplace_back();
    row.file_ = file;
    row.node_ = std::make_shared<YAML::Node>(item);
  }
  return rows;
}

Yaml::operator bool() const { return node_ && node_->IsDefined() && !node_->IsNull(); }

bool Yaml::is_map() const { return *this && node_->IsMap(); }

bool Yaml::is_list() const { return *this && node_->IsSequence(); }

Yaml Yaml::operator[](const std::string& key) const {
  Yaml value;
  if (!*this) return value;
  if (!is_map()) fail("expected keys with values");
  value.file_ = file_;
  value.key_ = key;
  value.place_ = node_;
  for (const Entry& entry : entries_of(file_, *node_)) {
    if (!entry.first.IsScalar() || entry.first.Scalar() != key) continue;
    value.node_ = std::make_shared<YAML::Node>(entry.second);
    value.place_ = std::make_shared<YAML::Node>(entry.first);
    break;
  }
  return value;
}

std::vector<std::string> Yaml::keys() const {
  std::vector<std::string> keys;
  if (!*this) return keys;
  if (!is_map()) fail("expected keys with values");
  for (const Entry& entry : entries_of(file_, *node_)) {
    if (!entry.first.IsScalar()) fail("expected keys that are plain text");
    keys.push_back(entry.first.Scalar());
  }
  return keys;
}

void Yaml::allow_only(const std::vector<std::string>& known) const {
  if (keys().empty()) return;
  for (const Entry& entry : entries_of(file_, *node_)) {
    const std::string& key = entry.first.Scalar();
    if (std::ranges::find(known, key) != known.end()) continue;
    fail_at(file_, entry.first.Mark(),
            fmt::format("unknown key {}{}", in_quotes(key), suggestion(key, known)));
  }
}

void Yaml::refuse_repeated_keys() const {
  if (keys().empty()) return;
  std::set<std::string> seen;
  for (const Entry& entry : entries_of(file_, *node_)) {
    if (!seen.insert(entry.first.Scalar()).second)
      fail_at(file_, entry.first.Mark(), in_quotes(entry.first.Scalar()) + " is given twice");
  }
}

std::string Yaml::text(std::string_view fallback) const {
  if (!*this) return std::string(fallback);
  if (!node_->IsScalar()) fail("expected one value");
  return node_->Scalar();
}

std::optional<double> Yaml::positive_number() const {
  if (!*this) return std::nullopt;
  const std::optional<long double> number = real_number(text());
  if (!number || *number < 1e-6L || *number > 1e6L)
    fail(fmt::format("expected a positive number up to a million, found {}", in_quotes(text())));
  return static_cast<double>(*number);
}

std::vector<Yaml> Yaml::items() const {
  std::vector<Yaml> items;
  if (!is_list()) return items;
  for (const YAML::Node& item : *node_)
    items.emplace_back(*this).node_ = std::make_shared<YAML::Node>(item);
  return items;
}

std::vector<std::string> Yaml::words() const {
  if (!is_list()) return words_of(text());
  std::vector<std::string> words;
  for (const auto& item : *node_) {
    if (!item.IsScalar() || item.Scalar().find('\0') != std::string::npos)
      fail("expected a list of plain texts");
    words.push_back(item.Scalar());
  }
  return words;
}

void Yaml::fail(std::string_view message) const {
  const YAML::Node* const place = *this ? node_.get() : place_.get();
  fail_at(file_, place != nullptr ? place->Mark() : YAML::Mark(),
          fmt::format("{}{}{}", key_, key_.empty() ? "" : ": ", message));
}

}  // namespace clove::text
