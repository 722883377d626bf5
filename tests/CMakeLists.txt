include(GoogleTest)

add_library(test_support OBJECT support/main.cpp support/judging.cpp support/shell.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC ludex_tools GTest::gmock rapidcheck)
set_source_files_properties(support/shell.cpp PROPERTIES COMPILE_DEFINITIONS
  "LUDEX_BINARY_DIR=\"${PROJECT_BINARY_DIR}\";LUDEX_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
# The library is optimised as usual. Optimising the tests too would cost more time than it saves.
target_compile_options(test_support PUBLIC -O0)

add_library(minimax OBJECT games/othello/minimax.cpp)
target_include_directories(minimax PRIVATE .)
target_link_libraries(minimax PRIVATE ludex_private)
target_compile_options(minimax PRIVATE -O2 -fno-sanitize=all)

# Tests that start threads are a program of their own, so that ThreadSanitizer builds no more.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
file(GLOB_RECURSE threaded_sources CONFIGURE_DEPENDS *_threaded_test.cpp)
list(REMOVE_ITEM sources ${threaded_sources})

# It is run thousands of times, and is not the code under test.
add_executable(solution contest/solution.cpp)
target_compile_options(solution PRIVATE -fno-sanitize=all)
target_link_options(solution PRIVATE -fno-sanitize=all)

add_executable(without_locks support/without_locks.cpp)
target_link_libraries(without_locks PRIVATE seccomp)

add_executable(ludex_tests ${sources})
target_link_libraries(ludex_tests PRIVATE test_support minimax)
add_dependencies(ludex_tests ludex_program ludex-train solution without_locks)
gtest_discover_tests(ludex_tests NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60)

add_executable(threaded_tests ${threaded_sources})
target_link_libraries(threaded_tests PRIVATE test_support minimax)
gtest_discover_tests(threaded_tests NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60 PROPERTIES LABELS threaded)

# It replaces operator new, which would blind the sanitizers to some faults in the other tests.
add_executable(allocation_tests games/allocations.cpp)
target_link_libraries(allocation_tests PRIVATE test_support)
gtest_discover_tests(allocation_tests DISCOVERY_TIMEOUT 60)

foreach(name files othello roshambo velmar)
  add_test(NAME Released.0.1.0.${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/released
           COMMAND python3 replay.py $<TARGET_FILE:ludex_program> 0.1.0/${name}.console)
endforeach()

if(LUDEX_SERVER)
  foreach(name api browser)
    add_test(NAME Web.${name} COMMAND node --test ${PROJECT_SOURCE_DIR}/web/tests/${name}.test.js)
    set_tests_properties(Web.${name} PROPERTIES ENVIRONMENT LUDEX=$<TARGET_FILE:ludex_program>)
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
