// What Clove must know of a Java source before it is compiled.
#pragma once

#include <string>
#include <string_view>

namespace clove::building {

struct JavaNames {
  // With its package. Of several classes with a main method, the public one, or else Main, or else
  // the first. Empty if there is none.
  std::string main_class;
  std::string file_stem;  // the public class, after which the compiler wants the file named
};

JavaNames java_names(std::string_view source);

}  // namespace clove::building
