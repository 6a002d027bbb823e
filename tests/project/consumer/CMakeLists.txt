cmake_minimum_required(VERSION 3.21)
project(consumer CXX)

if(CLOVE_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(clove GIT_REPOSITORY ${CLOVE_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(clove)
else()
  find_package(clove 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE clove::clove)
