#include "fuzz/targets.hpp"

#include "judge/compare.hpp"
#include "package/examples.hpp"
#include "package/test_data.hpp"
#include "problems/booths/fair.hpp"
#include "shape/shape.hpp"
#include "support/readers.hpp"
#include "table/clubs.hpp"
#include "text/split.hpp"

namespace clove::test {
namespace {

namespace fs = std::filesystem;

void require(bool holds, std::string_view what) {
  if (!holds) throw std::logic_error(std::string(what));
}

// Bad input may be refused, in words that are safe for a terminal.
template <class Work>
bool succeeds(Work work) {
  try {
    work();
    return true;
  } catch (const text::Error& error) {
    require(text::printable(error.what(), "\n") == error.what(), "a message has control codes");
    return false;
  }
}

std::pair<std::string_view, std::string_view> halves_of(std::string_view bytes) {
  const std::size_t cut = std::min(bytes.find("\n---\n"), bytes.size());
  return {bytes.substr(0, cut), bytes.substr(std::min(cut + 5, bytes.size()))};
}

void numbers(std::string_view bytes) {
  for (const auto set : instruction_sets())
    require(scanned(bytes, set) == scanned(bytes), "the scanners differ");
  require(read_by_blocks(bytes, 16 + bytes.size() % 113, 1) == read_by_tokens(bytes),
          "the readers differ");
}

// A shape, then maybe an input for it.
void shapes(std::string_view bytes) {
  succeeds([bytes] {
    const shape::Shape shape("s", halves_of(bytes).first);
    const auto recognise = [&shape](std::string_view input, text::Spacing spacing) {
      text::TokenReader reader("in", text::source_of(input), spacing);
      return shape.recognise(reader);
    };
    succeeds([&] { recognise(halves_of(bytes).second, text::Spacing::any); });
    const std::string input = shape.generate_from(bytes.size(), {4});
    if (input.size() > 100'000) return;
    choice::Record record;
    require(succeeds([&] { record = choice::flat_record(recognise(input, text::Spacing::exact)); }),
            "a generated input is not valid");
    choice::Choices choices(record);
    require(shape.generate(choices) == input, "an input's values give another input");
  });
}

void tables(std::string_view bytes) {
  succeeds([bytes] {
    table::Clubs clubs = table::read_clubs("t", bytes, {});
    const problems::booths::Fair fair(clubs.contributions, bytes.size(), clubs.names,
                                      clubs.decimals);
    require(fair.slots() == bytes.size(), "slots are lost");
    const page::Document document = explanation_of(fair, 10, 10);
    require(page::html_of(document).find("<script") == std::string::npos, "a name became markup");
    const std::string text = page::text_of(document);
    require(text::printable(text, "\n") == text, "the text has control codes");
  });
}

void comparison(std::string_view bytes) {
  const auto [output, answer] = halves_of(bytes);
  const bool same = text::words_of(output) == text::words_of(answer);
  const std::optional<std::string> difference = judge::first_difference(output, answer);
  require(same == !difference, "tokens are compared wrongly");
  require(same || text::printable(*difference, "\n") == *difference, "a message has control codes");
  require(!judge::first_difference(output, answer, {false, false, 1e-6, 1e-6}) || !same,
          "a tolerance is stricter");
  require(judge::first_difference(output, answer, {.space_sensitive = true}).has_value() ==
              (output != answer),
          "spaces are compared wrongly");
}

// A zip file, or else problem.yaml and then the other YAML files. Nothing is built or run.
void packages(std::string_view bytes) {
  static const run::Supervisor scratch;
  const bool is_zip = bytes.starts_with("PK");
  const fs::path location = scratch.folder() / (is_zip ? "p.zip" : "p");
  const auto put = [&location](const char* name, std::string_view contents) {
    fs::create_directories((location / name).parent_path());
    text::write_file(location / name, contents);
  };
  if (is_zip) {
    text::write_file(location, bytes);
  } else {
    put("problem.yaml", halves_of(bytes).first);
    for (const char* name : {"data/secret/1.in", "data/secret/1.ans", "data/secret/test_group.yaml",
                             "submissions/submissions.yaml", "submissions/accepted/a.c"}) {
      put(name, halves_of(bytes).second);
    }
  }
  succeeds([&location] {
    const package::Package package(location, [](const std::string&) {});
    succeeds([&] { package::examples_of(package); });
    for (const package::TestData& test : package::judged_tests(package)) {
      static_cast<void>(test.flags_of_input_validator("a"));
      package::comparison_of(package, test);
    }
  });
}

}  // namespace

const std::map<std::string, FuzzTarget>& fuzz_targets() {
  static const std::map<std::string, FuzzTarget> targets{{"numbers", numbers},
                                                         {"shapes", shapes},
                                                         {"tables", tables},
                                                         {"comparison", comparison},
                                                         {"packages", packages}};
  return targets;
}

}  // namespace clove::test
