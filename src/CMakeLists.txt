find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

# Archives where there are any. One shared library among them rules out a static program.
foreach(library yaml-cpp minizip z csv utf8proc)
  string(REGEX REPLACE "-.*" "" variable ${library})
  string(TOUPPER ${variable}_LIBRARY variable)
  find_library(${variable} NAMES lib${library}.a ${library} REQUIRED)
  if(NOT ${variable} MATCHES "\\.a$")
    set(CLOVE_STATIC OFF)
    set(CLOVE_STATIC OFF PARENT_SCOPE)
  endif()
endforeach()

# What `source`, `show` and `export` print goes inside the program, which so needs no file beside it.
file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ../include/clove/*.hpp ../examples/*/*.in ../examples/*/*.ans
  ../examples/*/wrong/*.cpp ../examples/*/slow/*.cpp
  text/error.hpp text/strings.hpp text/token_reader.hpp
  page/style.css problems/validator.hpp problems/*/format.hpp problems/*/statement.md problems/*/programs/*.cpp
  run/programs/*.c run/programs/*.py ../docs/shapes.md)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
add_custom_command(OUTPUT embedded_files.cpp
  COMMAND ${CMAKE_COMMAND} "-DFILES=${embedded}"
    -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp -P cmake/embed.cmake
  DEPENDS ${embedded_paths} ../cmake/embed.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)

# One library a folder, linked only to the layers that it may use.
function(clove_layer name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(programs/[^/]*|main\\.cpp)$")
  add_library(clove_${name} STATIC ${sources})
  target_include_directories(clove_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(clove_${name} PUBLIC ${ARGN})
endfunction()

clove_layer(text Threads::Threads ${UTF8PROC_LIBRARY})
clove_layer(page clove_text)
clove_layer(choice clove_text)
clove_layer(problems clove_choice clove_page clove::clove)
clove_layer(shape clove_choice)
clove_layer(run clove_text)
clove_layer(judge clove_problems clove_run)
clove_layer(package clove_judge ${YAML_LIBRARY} ${MINIZIP_LIBRARY} ${Z_LIBRARY})
clove_layer(table clove_text ${CSV_LIBRARY})
clove_layer(cli clove_package clove_shape clove_table CLI11::CLI11 nlohmann_json::nlohmann_json)

target_sources(clove_text PRIVATE embedded_files.cpp)
target_include_directories(clove_run SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_compile_definitions(clove_cli PRIVATE CLOVE_VERSION="${PROJECT_VERSION}")

add_executable(clove cli/main.cpp)
target_link_libraries(clove PRIVATE clove_cli)
set_target_properties(clove PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(CLOVE_STATIC)
  target_link_options(clove PRIVATE -static)
endif()
