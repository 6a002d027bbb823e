#include "text/yaml.hpp"

#include <gtest/gtest.h>

#include "text/error.hpp"
#include "text/yaml_writer.hpp"

namespace clove::test {
namespace {

TEST(Yaml, MergedKeysGiveWayToOwnKeysAndToEarlierMaps) {
  const text::Yaml yaml("",
                        "a: &a {x: a, y: a}\nb: &b {<<: *a, y: b}\nc: &c {x: c, z: c, w: c}\n"
                        "d: {<<: [*b, *c], w: d}");
  EXPECT_NO_THROW(yaml["d"].refuse_repeated_keys());
  std::string found;
  for (const std::string& key : yaml["d"].keys()) found += key + '=' + yaml["d"][key].text() + ' ';
  EXPECT_EQ(found, "w=d y=b x=a z=c ");
  EXPECT_THROW(text::Yaml("", "<<: 5"), text::Error);
  EXPECT_THROW(text::Yaml("", "&a {<<: *a}"), text::Error);
}

TEST(YamlWriter, WritesEachKindOfValue) {
  text::YamlWriter yaml;
  EXPECT_EQ(yaml.text(), "");
  yaml.add_keyword("type", "pass-fail");
  yaml.add_text("name", "No");
  yaml.add_texts("args", {"a", "1e-06"});
  yaml.start_map("limits");
  yaml.add_number("time", 0.1);
  yaml.add_number("memory", 1048576);
  EXPECT_EQ(yaml.text(),
            "type: pass-fail\nname: \"No\"\nargs: [\"a\", \"1e-06\"]\n"
            "limits:\n  time: 0.1\n  memory: 1048576\n");
}

TEST(YamlWriter, ATextStaysAText) {
  for (const char* value : {"null", "a\nb: c", "\"\\", " # ", "围棋 \U0001F600", "\x1b\t"}) {
    text::YamlWriter yaml;
    yaml.add_text("name", value);
    EXPECT_EQ(text::Yaml("", yaml.text())["name"].text(), value);
  }
}

}  // namespace
}  // namespace clove::test
