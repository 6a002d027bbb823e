#include "fuzz/targets.hpp"
#include "run/families/java_names.hpp"
#include "run/language.hpp"

namespace clove::test {
namespace {

// A user's languages.yaml. A row that is accepted must give commands that can be filled in.
void fuzz_languages(std::string_view bytes) {
  static const std::vector<run::Language> built_in = run::built_in_languages();
  std::vector<run::Language> table;
  succeeds([&] { table = run::with_rows(built_in, "languages.yaml", bytes); });
  std::map<std::string, run::Words> values{{"{flags}", {}}};
  for (const char* name : {"{source}", "{sources}", "{out}", "{memory}", "{class}"})
    values[name] = {"/"};
  for (const run::Language& language : table) {
    require(!run::filled_in(language.run, values).empty(), "a row has no command");
    for (const run::Words& words : {language.build, language.run, language.environment}) {
      for (const std::string& word : words)
        require(word.find('\0') == std::string::npos, "a word has a NUL");
    }
  }
  run::java_names(bytes);
}

const FuzzTarget languages_target("languages", fuzz_languages);

}  // namespace
}  // namespace clove::test
