#include "shape/reading/untidy.hpp"

#include <algorithm>

#include "shape/reading/recogniser.hpp"
#include "text/encoding.hpp"

namespace clove::shape {
namespace {

// The reader keeps them too.
std::string unread_bytes(numbers::TokenReader& reader) {
  std::string bytes;
  reader.lend([&](std::string_view fetched, text::ByteSource& source, text::Position&) {
    bytes = fetched;
    if (source) bytes += text::read_all({reader.name(), std::exchange(source, nullptr)});
    return bytes;
  });
  return bytes;
}

// With plain spaces, none at the end of a line, and unless they are kept, only one between words.
std::string respaced(std::string_view input, bool keeps_spaces) {
  std::string result;
  for (std::size_t spaces = 0; !input.empty();) {
    const auto [code, size] = text::first_character(input);
    const std::string_view character = input.substr(0, std::max<std::size_t>(size, 1));
    input.remove_prefix(character.size());
    if (code != '\n' && (text::is_space(character[0]) || text::is_wide_space(code))) {
      const bool starts_line = result.empty() || result.back() == '\n';
      spaces = keeps_spaces ? spaces + 1 : starts_line ? 0 : 1;
      continue;
    }
    result.append(code == '\n' ? 0 : spaces, ' ').append(character);
    spaces = 0;
  }
  return result;
}

}  // namespace

// A blank line may be an empty word or list, or mean nothing; and a space may be a letter. So the
// readings go from the one that trusts the layout most to the one that ignores it.
std::vector<std::int64_t> recognise_untidy(const Analysis& analysis, numbers::TokenReader& reader) {
  std::string input = text::with_unix_lines(unread_bytes(reader));
  if (!input.empty() && input.back() != '\n') input += '\n';
  std::optional<text::FormatError> misfit;
  for (const Margins margins : {Margins::exact, Margins::loose}) {
    if (margins == Margins::loose) input = respaced(input, analysis.layout.has_spaced_words);
    try {
      numbers::TokenReader by_lines(reader.name(), text::source_of(input), numbers::Spacing::exact);
      return recognise(analysis, by_lines, margins);
    } catch (const text::FormatError& error) {
      misfit = error;
    }
  }
  try {
    return recognise(analysis, reader);
  } catch (const text::FormatError& error) {
    // The reading that got furthest is the likelier to name the real fault.
    const std::int64_t lines = std::ranges::count(input, '\n');
    if (!misfit || std::min(misfit->position.line, lines) <= error.position.line) throw;
    throw text::FormatError(*misfit);
  }
}

}  // namespace clove::shape
