cmake_minimum_required(VERSION 3.21)
project(clove VERSION 2.0.0 LANGUAGES CXX
  DESCRIPTION "Exact contest solvers, and a judge that shrinks failing inputs")

option(CLOVE_PROGRAM "Build the clove program, not only the library" ${PROJECT_IS_TOP_LEVEL})
option(CLOVE_TESTS "Build the tests" OFF)
option(CLOVE_BENCH "Build the benchmarks" OFF)
option(CLOVE_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(CLOVE_UNITY "Compile each room as one unit, which is several times quicker" ON)
option(CLOVE_WERROR "Treat warnings as errors" OFF)
set(CLOVE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)

add_library(clove_library INTERFACE)
add_library(clove::clove ALIAS clove_library)
set_target_properties(clove_library PROPERTIES EXPORT_NAME clove)
target_compile_features(clove_library INTERFACE cxx_std_17)
target_include_directories(clove_library INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

if(CLOVE_PROGRAM)
  include(cmake/options.cmake)
  include(cmake/units.cmake)
  add_subdirectory(src)
  if(CLOVE_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
  if(CLOVE_BENCH)
    add_subdirectory(bench)
  endif()
endif()

if(CLOVE_INSTALL)
  include(cmake/install.cmake)
endif()
