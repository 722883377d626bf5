cmake_minimum_required(VERSION 3.25)
project(ludex VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "A referee for Roshambo, Othello and Heroes of Velmar")

option(LUDEX_PROGRAM "Build the ludex program as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(LUDEX_SERVER "Build ludex-serve too (needs Node.js and libmicrohttpd)" OFF)
option(LUDEX_PYTHON "Build the Python package too (needs pybind11)" OFF)
option(LUDEX_TESTS "Build the tests" OFF)
option(LUDEX_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Contraction would make results differ between processors.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow
                    -Wno-missing-field-initializers)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC 12 raises these falsely inside std::string, std::optional and std::sort.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-array-bounds)
endif()

include(GNUInstallDirs)
include(cmake/units.cmake)
if(EMSCRIPTEN)
  include(cmake/wasm.cmake)
  add_subdirectory(src)
  add_subdirectory(apps/wasm)
  return()
endif()

include(cmake/dependencies.cmake)
add_subdirectory(src)
if(LUDEX_PROGRAM)
  add_subdirectory(apps)
  add_subdirectory(examples/connect_four EXCLUDE_FROM_ALL)
endif()
if(LUDEX_PYTHON)
  add_subdirectory(python)
endif()
include(cmake/install.cmake)

if(LUDEX_TESTS OR LUDEX_FUZZ)
  enable_testing()
endif()
if(LUDEX_TESTS)
  add_subdirectory(tests)
endif()
if(LUDEX_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
