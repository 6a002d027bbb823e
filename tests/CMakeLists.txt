find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp */*_test.cpp)
add_executable(clove_tests ${sources})
target_include_directories(clove_tests PRIVATE .)
target_link_libraries(clove_tests PRIVATE clove_cli GTest::gtest)
target_compile_options(clove_tests PRIVATE -O1) # builds in half the time
target_compile_definitions(clove_tests PRIVATE
  CLOVE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CLOVE_BINARY_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(clove_tests clove)
gtest_discover_tests(clove_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 600)
