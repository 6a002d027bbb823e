#include "statement/statement.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <span>
#include <tuple>

#include "guess/sketch.hpp"
#include "shape/shape.hpp"
#include "statement/doubts.hpp"
#include "statement/names.hpp"
#include "statement/phrase_rules.hpp"
#include "statement/printing.hpp"
#include "text/encoding.hpp"
#include "text/split.hpp"

namespace clove::statement {
namespace {

constexpr std::size_t most_sketches = 16;
constexpr int most_trials = 80;
constexpr std::size_t most_doubts = 20;
constexpr std::size_t longest_doubt = 300;

// Keeps the rules with which the shape accepts every sample and can make inputs. All are tried at
// once, and then by halves.
class RuleSieve {
 public:
  RuleSieve(const Form& form, std::span<const guess::Sample> samples)
      : form_(form), samples_(samples) {}

  void sift(std::span<const Rule> rules) {
    std::vector<Rule> tried = kept;
    tried.insert(tried.end(), rules.begin(), rules.end());
    const std::string objection = ++trials_ > most_trials ? "not understood" : objection_to(tried);
    if (objection.empty()) {
      kept = std::move(tried);
    } else if (rules.size() > 1) {
      sift(rules.first(rules.size() / 2));
      sift(rules.subspan(rules.size() / 2));
    } else if (!rules.empty() && !rules[0].source.empty()) {
      doubts.push_back(fmt::format("{}: {}", objection, rules[0].source));
    }
  }

  // Empty if there is none.
  [[nodiscard]] std::string objection_to(const std::vector<Rule>& rules) const {
    std::string objection = "not understood";
    try {
      const shape::Shape shape("the shape", printed(form_, rules).shape);
      for (const guess::Sample& sample : samples_) {
        objection = fmt::format("left out, as {} breaks it", sample.name);
        numbers::TokenReader reader(sample.name, text::source_of(sample.text),
                                    numbers::Spacing::any);
        shape.recognise(reader);
      }
      objection = "left out, as no input could be made with it";
      for (std::int64_t length = 1; length <= 4; ++length)
        std::ignore = shape.generate_from(static_cast<std::uint64_t>(length), {.length = length});
    } catch (const choice::TooLarge&) {
      return "";
    } catch (const text::Error&) {
      return objection;
    }
    return "";
  }

  std::vector<Rule> kept;
  std::vector<std::string> doubts;

 private:
  const Form& form_;
  std::span<const guess::Sample> samples_;
  int trials_ = 0;
};

StatedShape with_comments(const std::string& shape, const std::vector<std::string>& doubts,
                          std::size_t samples) {
  StatedShape result;
  for (const std::string& doubt : doubts) {
    std::string line = text::printable(text::shortened(doubt, longest_doubt));
    if (result.doubts.size() > most_doubts) break;
    if (result.doubts.size() == most_doubts) line = "and more: check all of the statement";
    if (std::ranges::count(result.doubts, line) == 0) result.doubts.push_back(std::move(line));
  }
  result.text = fmt::format(
      "# Guessed from the statement and {}. Delete this line when you have checked it.\n{}",
      text::counted(samples, "sample"), shape);
  for (const std::string& doubt : result.doubts) result.text += "# " + doubt + '\n';
  return result;
}

}  // namespace

bool is_statement(const Path& file) {
  return std::ranges::any_of(file_names, [&file](const Path& name) {
    return file.extension() == ".txt" ? file.filename() == name
                                      : file.extension() == name.extension();
  });
}

std::optional<std::string> statement_in(const Path& folder) {
  for (const char* name : file_names) {
    if (fs::is_regular_file(folder / name)) return os::read_file(folder / name, max_size);
  }
  return std::nullopt;
}

std::string text_of(std::string_view bytes) {
  if (bytes.size() > max_size)
    throw text::Error(fmt::format("a statement may have at most {} MiB", max_size >> 20));
  if (bytes.starts_with("%PDF"))
    throw text::Error("the statement is a PDF; copy its text, and paste that");
  std::string text = text::plain_text(bytes);
  text::require_utf8("the statement", text);
  return text;
}

StatedShape shape_of(const Document& document, std::vector<guess::Sample> samples) {
  for (guess::Sample& sample : samples) sample.text = text::plain_text(sample.text);
  const bool takes_own = samples.empty();
  for (std::size_t i = 0; takes_own && i < document.samples.size(); ++i)
    samples.push_back({fmt::format("sample {}", i + 1), document.samples[i].input});
  if (samples.empty()) throw text::Error("no sample was found in the statement");

  // Without a heading for the input, all of the text may describe it.
  const bool has_input = !document.input.empty();
  const Blocks none;
  std::vector<Prose> prose =
      prose_of({has_input ? &document.input : &document.legend, &document.constraints,
                has_input ? &document.legend : &none});
  std::vector<Sentence>& sentences = prose[0].sentences;
  const std::size_t input_size = sentences.size();
  std::ranges::move(prose[1].sentences, std::back_inserter(sentences));

  const std::vector<guess::Sketch> sketches =
      guess::sketches_for(samples, most_sketches, has_several_tests(sentences));
  const Form form = best_form(sketches, sentences, input_size);
  Reading reading(form, sentences);
  read_formulas(reading);
  read_phrases(reading);
  read_legend(reading, prose[2].sentences);

  RuleSieve sieve(form, samples);
  sieve.sift(reading.rules);
  if (sieve.kept.empty() && !sieve.objection_to({}).empty()) {
    const std::string guessed = guess::shape_for(samples);
    return with_comments(guessed.substr(guessed.find('\n') + 1),
                         {"the statement does not fit the samples: all is guessed from them"},
                         samples.size());
  }
  auto [shape, doubts] = printed(form, sieve.kept);
  std::ranges::move(sieve.doubts, std::back_inserter(doubts));
  for (const std::string& rule : unread_rules(reading, input_size)) {
    const auto quotes_it = [&rule](const std::string& doubt) {
      return doubt.ends_with(": " + rule);
    };
    if (doubts.size() <= most_doubts && std::ranges::none_of(doubts, quotes_it))
      doubts.push_back("not understood: " + rule);
  }
  std::ranges::move(prose[1].raised_powers, std::back_inserter(prose[0].raised_powers));
  if (!prose[0].raised_powers.empty())
    doubts.push_back(
        fmt::format("read as powers of ten: {}", fmt::join(prose[0].raised_powers, ", ")));
  if (!is_english(sentences))
    doubts.emplace_back("only the formulas were read, as the text is not English");
  return with_comments(shape, doubts, samples.size());
}

StatedShape shape_of(std::string_view bytes, const std::vector<guess::Sample>& samples) {
  return shape_of(document_of(text_of(bytes)), samples);
}

}  // namespace clove::statement
