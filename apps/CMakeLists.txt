# The commands are a library, so that a program with other games can have them too.
add_library(ludex_cli STATIC)
ludex_folders(ludex_cli cli/flags cli/cards cli/championship cli/contest cli/study
              JOINED cli cli/arena EXCEPT /main)
set_source_files_properties(cli/command_line.cpp PROPERTIES UNITY_GROUP cli_flags)
target_include_directories(ludex_cli PUBLIC .)
# They only parse, call and print, so optimising them hard would not repay its time.
target_compile_options(ludex_cli PRIVATE $<IF:$<CONFIG:Release>,-O1,-O0>)
target_link_libraries(ludex_cli PUBLIC ludex_tools PRIVATE CLI11::CLI11)

add_executable(ludex_program cli/main.cpp)
set_target_properties(ludex_program PROPERTIES OUTPUT_NAME ludex)
target_link_libraries(ludex_program PRIVATE ludex_cli)

add_executable(ludex-train EXCLUDE_FROM_ALL)
ludex_folders(ludex-train train)
target_include_directories(ludex-train PRIVATE .)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  # With vectors of one width, sums are rounded alike on every such processor.
  target_compile_options(ludex-train PRIVATE -march=x86-64-v3)
endif()
target_link_libraries(ludex-train PRIVATE ludex ludex_private Eigen3::Eigen)

add_library(ludex_api STATIC EXCLUDE_FROM_ALL)
ludex_folders(ludex_api server EXCEPT /main)
target_include_directories(ludex_api PUBLIC .)
target_link_libraries(ludex_api PUBLIC ludex_service)

if(LUDEX_SERVER)
  # The client is bundled while configuring, so that its hash can be part of a compiler's flags.
  set(client ${PROJECT_BINARY_DIR}/web)
  file(GLOB_RECURSE client_files CONFIGURE_DEPENDS
       ${PROJECT_SOURCE_DIR}/web/src/* ${PROJECT_SOURCE_DIR}/web/tests/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
               ${client_files} ${PROJECT_SOURCE_DIR}/web/package-lock.json)
  execute_process(COMMAND ${PROJECT_SOURCE_DIR}/web/bundle ${client} OUTPUT_VARIABLE client_hash
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  add_library(ludex_http STATIC)
  ludex_folders(ludex_http server/http)
  target_link_libraries(ludex_http PUBLIC ludex_api PkgConfig::Microhttpd)
  set_source_files_properties(server/http/client.cpp PROPERTIES
    COMPILE_DEFINITIONS "LUDEX_WEB=\"${client}/bundled\";LUDEX_EMBED_HASH=\"${client_hash}\"")
  add_executable(ludex-serve server/main.cpp)
  target_link_libraries(ludex-serve PRIVATE ludex_cli ludex_http)
endif()
