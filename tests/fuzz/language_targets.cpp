#include "building/families/java_names.hpp"
#include "building/language.hpp"
#include "fuzz/targets.hpp"

namespace clove::test {
namespace {

// A user's languages.yaml. A row that is accepted must give commands that can be filled in.
void fuzz_languages(std::string_view bytes) {
  static const std::vector<building::Language> built_in = building::built_in_languages();
  std::vector<building::Language> table;
  succeeds([&] { table = building::with_rows(built_in, "languages.yaml", bytes); });
  std::map<std::string, run::Words> values{{"{flags}", {}}};
  for (const char* name : {"{source}", "{sources}", "{out}", "{memory}", "{class}"})
    values[name] = {"/"};
  for (const building::Language& language : table) {
    require(!run::filled_in(language.run, values).empty(), "a row has no command");
    for (const run::Words& words : {language.build, language.run, language.environment}) {
      for (const std::string& word : words)
        require(word.find('\0') == std::string::npos, "a word has a NUL");
    }
  }
  building::java_names(bytes);
  for (const auto syntax :
       {building::Syntax::c, building::Syntax::script, building::Syntax::braces}) {
    for (const building::Token& token : building::tokens_of(bytes, syntax)) {
      require(!token.text.empty(), "a token is empty");
      if (token.kind == building::Token::Kind::literal)
        require(token.contents().size() < token.text.size(), "a literal has no quotes");
    }
  }
}

const FuzzTarget languages_target("languages", fuzz_languages);

}  // namespace
}  // namespace clove::test
