include(GoogleTest)

add_library(test_support OBJECT support/main.cpp support/judging.cpp support/shell.cpp)
target_include_directories(test_support PUBLIC . ${PROJECT_SOURCE_DIR}/examples)
target_link_libraries(test_support PUBLIC ludex_tools GTest::gmock rapidcheck)
set_source_files_properties(support/shell.cpp PROPERTIES COMPILE_DEFINITIONS
  "LUDEX_BINARY_DIR=\"${PROJECT_BINARY_DIR}\";LUDEX_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
# The library is optimised as usual. Optimising the tests too would cost more time than it saves.
target_compile_options(test_support PUBLIC -O0)

add_library(minimax OBJECT games/othello/minimax.cpp)
target_include_directories(minimax PRIVATE .)
target_link_libraries(minimax PRIVATE ludex_private)
target_compile_options(minimax PRIVATE -O2 -fno-sanitize=all)

# It is run thousands of times, and is not the code under test.
add_executable(solution contest/solution.cpp)
target_compile_options(solution PRIVATE -fno-sanitize=all)
target_link_options(solution PRIVATE -fno-sanitize=all)

add_executable(without_locks support/without_locks.cpp)
target_link_libraries(without_locks PRIVATE seccomp)

add_executable(ludex_tests)
# Tests of different subjects name their helpers alike, so the top folders share no unit.
file(GLOB subjects CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM subjects fuzz packaging support)
foreach(subject ${subjects})
  ludex_sources(ludex_tests ${subject} EXCEPT "(_threaded_test|/allocations|/minimax|/solution)\\.cpp$")
endforeach()
target_link_libraries(ludex_tests PRIVATE ludex_api test_support minimax Eigen3::Eigen)
add_dependencies(ludex_tests ludex_program ludex-train connect_four solution without_locks)
gtest_discover_tests(ludex_tests NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60)

# Tests that start threads are a program of their own, so that ThreadSanitizer builds no more.
add_executable(threaded_tests)
ludex_sources(threaded_tests . NAMED *_threaded_test.cpp)
target_link_libraries(threaded_tests PRIVATE ludex_api test_support minimax)
gtest_discover_tests(threaded_tests NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60 PROPERTIES LABELS threaded)

# It replaces operator new, which would blind the sanitizers to some faults in the other tests.
add_executable(allocation_tests games/allocations.cpp)
target_link_libraries(allocation_tests PRIVATE test_support)
gtest_discover_tests(allocation_tests DISCOVERY_TIMEOUT 60)

file(GLOB_RECURSE consoles CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/released *.console)
foreach(console ${consoles})
  string(REPLACE .console "" name ${console})
  string(REPLACE / . name ${name})
  add_test(NAME Released.${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/released
           COMMAND python3 replay.py $<TARGET_FILE:ludex_program> ${console})
endforeach()

if(LUDEX_SERVER)
  file(GLOB web_tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/tests/*.test.js)
  list(TRANSFORM web_tests REPLACE ".*/(.*)\\.test\\.js" "\\1")
  foreach(name ${web_tests})
    add_test(NAME Web.${name} COMMAND node --test ${PROJECT_BINARY_DIR}/web/tests/${name}.test.js)
    set_tests_properties(Web.${name} PROPERTIES ENVIRONMENT
      "LUDEX=$<TARGET_FILE:ludex_program>;LUDEX_SOURCE=${PROJECT_SOURCE_DIR}")
    file(STRINGS ${PROJECT_SOURCE_DIR}/web/tests/${name}.test.js drives_browser REGEX "/browser\\.js")
    if(drives_browser)
      set_tests_properties(Web.${name} PROPERTIES LABELS browser)
    endif()
  endforeach()
endif()

if(LUDEX_PYTHON)
  set(python ${Python_EXECUTABLE})
  if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
    find_package(Python REQUIRED COMPONENTS Interpreter Development.Embed)
    add_executable(sanitized_python support/python.cpp)
    target_link_libraries(sanitized_python PRIVATE Python::Python)
    set(python sanitized_python)
  endif()
  file(GLOB python_tests CONFIGURE_DEPENDS python/test_*.py)
  list(TRANSFORM python_tests REPLACE ".*/test_(.*)\\.py" "\\1")
  foreach(name ${python_tests})
    add_test(NAME Python.${name} WORKING_DIRECTORY ${PROJECT_BINARY_DIR} COMMAND ${python}
             -B -m pytest -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/python/test_${name}.py)
    # Pytest exits with 5 when it has skipped a whole file.
    set_tests_properties(Python.${name} PROPERTIES SKIP_RETURN_CODE 5 ENVIRONMENT
      "LUDEX=$<TARGET_FILE:ludex_program>;PYTHONPATH=${PROJECT_BINARY_DIR}/python")
  endforeach()
endif()

if(CMAKE_BUILD_TYPE STREQUAL Release)
  foreach(way install deb fetch)
    add_test(NAME Packaging.${way}
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/check ${way} ${PROJECT_BINARY_DIR})
    set_tests_properties(Packaging.${way} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 1200
                                                     RESOURCE_LOCK packaging)
  endforeach()
endif()
