find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp fuzz/targets.cpp */*_test.cpp)
add_executable(clove_tests ${sources})
target_include_directories(clove_tests PRIVATE .)
target_link_libraries(clove_tests PRIVATE clove_cli GTest::gtest)
target_compile_options(clove_tests PRIVATE -O1) # builds in half the time
target_compile_definitions(clove_tests PRIVATE
  CLOVE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CLOVE_BINARY_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(clove_tests clove)
gtest_discover_tests(clove_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)

# Only the fuzz preset can link this. It is declared in all, so that the linter knows its flags.
add_executable(clove_fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp fuzz/targets.cpp)
target_include_directories(clove_fuzzer PRIVATE .)
target_link_libraries(clove_fuzzer PRIVATE clove_package clove_shape clove_table)
target_link_options(clove_fuzzer PRIVATE -fsanitize=fuzzer)

# These are only ever printed and compiled elsewhere. Here they meet the warnings and the linter.
file(GLOB programs CONFIGURE_DEPENDS ../src/problems/*/programs/*.cpp)
add_library(clove_printed_programs OBJECT ${programs})
target_link_libraries(clove_printed_programs PRIVATE clove_problems)
set_target_properties(clove_printed_programs PROPERTIES CXX_STANDARD 17)
