find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp fuzz/*_targets.cpp */*_test.cpp)
if(CMAKE_CROSSCOMPILING)
  # An emulated Clove can neither start, confine nor measure a program, so no test may ask it to.
  set(rooms support library numbers builtin choice shape guess statement text page)
  list(JOIN rooms | rooms)
  list(FILTER sources INCLUDE REGEX "/(${rooms})/[^/]*$")
  set(filter TEST_FILTER "-*.IsCaughtAndShrunk*:*.FollowsAFailure*:*.AMistakeInTheShapeIsNoVerdict")
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
  file(GENERATE OUTPUT bin/clove CONTENT "#!/bin/sh\nexec ${emulator} '$<TARGET_FILE:clove>' \"$@\"\n"
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endif()
clove_units(units ${sources})
add_executable(clove_tests ${units})
target_include_directories(clove_tests PRIVATE .)
target_link_libraries(clove_tests PRIVATE clove_rooms GTest::gtest)
target_precompile_headers(clove_tests PRIVATE ../src/precompiled.hpp <gtest/gtest.h>)
target_compile_options(clove_tests PRIVATE -O0) # they spend their time in other programs
target_compile_definitions(clove_tests PRIVATE
  CLOVE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CLOVE_BINARY_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(clove_tests clove)
clove_list_for_editors(clove_tests ${sources})
gtest_discover_tests(clove_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES ${filter}
  PROPERTIES TIMEOUT 600)

# Only the fuzz preset can link this. It is declared in all, so that the linter knows its flags.
file(GLOB targets CONFIGURE_DEPENDS fuzz/*_targets.cpp)
add_executable(clove_fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp ${targets})
target_include_directories(clove_fuzzer PRIVATE .)
target_link_libraries(clove_fuzzer PRIVATE clove_rooms)
target_link_options(clove_fuzzer PRIVATE -fsanitize=fuzzer)

# These are only ever printed and compiled elsewhere. Here they meet the warnings and the linter.
file(GLOB programs CONFIGURE_DEPENDS ../src/builtin/*/programs/*.cpp)
add_library(clove_printed_programs OBJECT ${programs})
target_link_libraries(clove_printed_programs PRIVATE clove_dependencies)
target_compile_options(clove_printed_programs PRIVATE -O0)
set_target_properties(clove_printed_programs PROPERTIES CXX_STANDARD 17)
