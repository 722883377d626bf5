# The commands are a library, so that a program with other games can have them too.
add_library(ludex_cli STATIC)
ludex_sources(ludex_cli cli EXCEPT "/main\\.cpp$")
target_include_directories(ludex_cli PUBLIC .)
# They only parse, call and print, so optimising them hard would not repay its time.
target_compile_options(ludex_cli PRIVATE $<IF:$<CONFIG:Release>,-O1,-O0>)
target_link_libraries(ludex_cli PUBLIC ludex_tools PRIVATE CLI11::CLI11)

add_executable(ludex_program cli/main.cpp)
set_target_properties(ludex_program PROPERTIES OUTPUT_NAME ludex)
target_link_libraries(ludex_program PRIVATE ludex_cli)

add_executable(ludex-train EXCLUDE_FROM_ALL)
ludex_sources(ludex-train train)
target_include_directories(ludex-train PRIVATE .)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  # It runs for an hour, and only where it was built. GCC 12 faults its own AVX-512 header.
  target_compile_options(ludex-train PRIVATE -march=native -Wno-uninitialized
                         $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()
target_link_libraries(ludex-train PRIVATE ludex ludex_private Eigen3::Eigen)

add_library(ludex_api STATIC EXCLUDE_FROM_ALL)
ludex_sources(ludex_api server EXCEPT "/main\\.cpp$|/http/")
target_include_directories(ludex_api PUBLIC .)
target_link_libraries(ludex_api PUBLIC ludex_service)

if(LUDEX_SERVER)
  # The page is bundled, tested and linted in a copy, so that no build writes among the sources.
  set(web ${PROJECT_SOURCE_DIR}/web)
  set(client ${PROJECT_BINARY_DIR}/web)
  file(GLOB web_settings CONFIGURE_DEPENDS LIST_DIRECTORIES false ${web}/*)
  file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS ${web}/src/* ${web}/tests/*)
  # The list changes when a file is deleted.
  file(CONFIGURE OUTPUT web-files CONTENT "${web_settings};${web_sources}" @ONLY)
  add_custom_command(OUTPUT ${client}/.copied BYPRODUCTS ${client}/bundled/hash.h
                     COMMAND ${web}/bundle ${client}
                     COMMAND ${CMAKE_COMMAND} -E touch ${client}/.copied
                     DEPENDS ${web_settings} ${web_sources} ${CMAKE_CURRENT_BINARY_DIR}/web-files
                     COMMENT "Bundling the page" VERBATIM)
  add_custom_target(ludex_page DEPENDS ${client}/.copied)

  add_library(ludex_http STATIC)
  ludex_sources(ludex_http server/http)
  target_link_libraries(ludex_http PUBLIC ludex_api PkgConfig::Microhttpd)
  set_source_files_properties(server/http/client.cpp PROPERTIES
    COMPILE_DEFINITIONS "LUDEX_WEB=\"${client}/bundled\""
    COMPILE_OPTIONS "-include;${client}/bundled/hash.h")
  add_dependencies(ludex_http ludex_page)
  add_executable(ludex-serve server/main.cpp)
  target_link_libraries(ludex-serve PRIVATE ludex_cli ludex_http)
endif()
