cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

if(LUDEX_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(ludex GIT_REPOSITORY ${LUDEX_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(ludex)
else()
  find_package(ludex 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE ludex::ludex)
