# How everything but the installed library is compiled.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion)
add_compile_options(-ftree-vectorize) # or at -O2, GCC leaves loops of unknown length scalar
add_compile_options(-ffunction-sections -fdata-sections)
add_link_options(LINKER:--gc-sections) # a smaller program starts sooner
if(CLOVE_WERROR)
  add_compile_options(-Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC 12 wrongly warns inside std::string
endif()

if(CLOVE_SANITIZE)
  add_compile_options(-fsanitize=${CLOVE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${CLOVE_SANITIZE})
  add_compile_definitions(CLOVE_SANITIZED _GLIBCXX_ASSERTIONS)
  if(CLOVE_SANITIZE MATCHES thread)
    add_compile_definitions(CLOVE_THREAD_SANITIZED)
  endif()
endif()

# Loading shared libraries takes longer than solving a contest input does.
include(CheckLinkerFlag)
check_linker_flag(CXX -static CLOVE_CAN_LINK_STATICALLY)
include(CMakeDependentOption)
cmake_dependent_option(CLOVE_STATIC "Link the program statically" ON
  "CLOVE_CAN_LINK_STATICALLY;NOT CLOVE_SANITIZE" OFF)
