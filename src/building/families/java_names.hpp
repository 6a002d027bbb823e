// What Clove must know of a Java source before it is compiled.
#pragma once

#include <string>
#include <string_view>

namespace clove::building {

struct JavaNames {
  // With its package. Of several classes with a main method, the public one, or else Main, or else
  // the first. Empty if there is none.
  std::string main_class;
  // The public class, after which the compiler wants the file named. A compact source has its
  // methods outside any class, and gets the name Main.
  std::string file_stem;
};

JavaNames java_names(std::string_view source);

}  // namespace clove::building
