#include "setter/file_names.hpp"

#include <cctype>

#include "text/strings.hpp"

namespace clove::setter {

std::string portable_word(std::string_view name) {
  constexpr std::size_t longest = 100;
  std::string word;
  for (const char byte : name.substr(0, longest)) {
    if (std::isalnum(static_cast<unsigned char>(byte)) || (byte == '_' && !word.empty())) {
      word += byte;
    } else if (!word.empty() && word.back() != '-') {
      word += '-';
    }
  }
  word.erase(word.find_last_not_of("-_") + 1);
  return word.empty() ? "unnamed" : word;
}

std::string free_name(const os::Files& files, std::string_view folder, std::string_view stem,
                      std::string_view extension) {
  const auto is_taken = [&files](const std::string& name) {
    const auto inside = files.lower_bound(name + '/');
    return files.contains(name) || (inside != files.end() && inside->first.starts_with(name + '/'));
  };
  std::string name = fmt::format("{}{}{}", folder, portable_word(stem), extension);
  for (int number = 2; is_taken(name); ++number)
    name = fmt::format("{}{}-{}{}", folder, portable_word(stem), number, extension);
  return name;
}

}  // namespace clove::setter
