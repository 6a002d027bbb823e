find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)
find_package(Boost 1.81 REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

# All that the rooms share: the libraries, and the flags that the precompiled header must match.
add_library(clove_dependencies INTERFACE)
target_include_directories(clove_dependencies INTERFACE .)
target_include_directories(clove_dependencies SYSTEM INTERFACE
  ${XXHASH_INCLUDE_DIR} ${UTFCPP_INCLUDE_DIR})
target_compile_definitions(clove_dependencies INTERFACE CLOVE_VERSION="${PROJECT_VERSION}")
target_link_libraries(clove_dependencies INTERFACE clove::clove Boost::headers CLI11::CLI11
  nlohmann_json::nlohmann_json Threads::Threads)
# Debian has no static fmt, and its headers alone take much longer to compile.
target_link_libraries(clove_dependencies INTERFACE
  $<IF:$<BOOL:${CLOVE_STATIC}>,fmt::fmt-header-only,fmt::fmt>)

# Archives where there are any. One shared library among them rules out a static program.
foreach(library yaml-cpp archive zstd lzma bz2 nettle z csv utf8proc cmark-gfm-extensions cmark-gfm
    seccomp gumbo pugixml)
  find_library(${library}_LIBRARY NAMES lib${library}.a ${library} REQUIRED)
  target_link_libraries(clove_dependencies INTERFACE ${${library}_LIBRARY})
  if(NOT ${library}_LIBRARY MATCHES "\\.a$")
    set(CLOVE_STATIC OFF)
    set(CLOVE_STATIC OFF PARENT_SCOPE)
  endif()
endforeach()

# What `source`, `show` and `export` print goes inside the program, which so needs no file beside it.
file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ../examples/*/*.in ../examples/*/*.ans ../examples/*/wrong/*.cpp ../examples/*/slow/*.cpp
  */programs/*.* */*/programs/*.* builtin/*/*.md builtin/*/*.shape building/*.yaml page/style.css
  ../docs/shapes.md)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
add_custom_command(OUTPUT embedded_files.cpp
  COMMAND ${CMAKE_COMMAND} "-DFILES=${embedded}"
    -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp -P cmake/embed.cmake
  DEPENDS ${embedded_paths} ../cmake/embed.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)

# A `programs` folder holds programs of their own, which Clove prints or compiles when it runs.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(programs/[^/]*|main\\.cpp)$")
clove_units(units ${sources})
add_library(clove_rooms STATIC ${units} embedded_files.cpp)
target_link_libraries(clove_rooms PUBLIC clove_dependencies)
target_precompile_headers(clove_rooms PRIVATE precompiled.hpp)
clove_list_for_editors(clove_rooms ${sources})

add_executable(clove cli/main.cpp)
target_link_libraries(clove PRIVATE clove_rooms)
target_precompile_headers(clove REUSE_FROM clove_rooms)
set_target_properties(clove PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(CLOVE_STATIC)
  target_link_options(clove PRIVATE -static)
endif()
