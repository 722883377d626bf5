# Each data file becomes a string literal that a source file can include.
foreach(name cards.json languages.json)
  set(path ${PROJECT_SOURCE_DIR}/data/${name})
  file(READ ${path} content)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/data/${name}.inc
       CONTENT "R\"embedded(@content@)embedded\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
endforeach()

# What code inside the project needs in order to include the private headers.
add_library(ludex_private INTERFACE)
target_include_directories(ludex_private INTERFACE . ${PROJECT_BINARY_DIR}/embedded)
target_link_libraries(ludex_private INTERFACE fmt::fmt nlohmann_json::nlohmann_json tl::expected)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER library_sources EXCLUDE REGEX "/src/(arena|balance|server|cli)/([a-z]+/)?[^/]*$")
add_library(ludex STATIC ${library_sources})
add_library(ludex::ludex ALIAS ludex)
set_target_properties(ludex PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(ludex PRIVATE -fno-semantic-interposition)
target_compile_features(ludex PUBLIC cxx_std_20)
target_include_directories(ludex PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(ludex PRIVATE
  $<BUILD_INTERFACE:ludex_private> $<BUILD_INTERFACE:Eigen3::Eigen>
  fmt::fmt Libcsv::Libcsv Utf8proc::Utf8proc Threads::Threads)
# Highway's headers alone: loading its library would triple the program's start-up time.
target_include_directories(ludex SYSTEM PRIVATE
  $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
set(network ${PROJECT_SOURCE_DIR}/data/othello.network)
file(MD5 ${network} network_hash)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${network})
set_source_files_properties(games/othello/engine/built_in_network.cpp PROPERTIES
  COMPILE_DEFINITIONS "LUDEX_NETWORK=\"${network}\";LUDEX_EMBED_HASH=\"${network_hash}\"")
set_source_files_properties(referee/public_api.cpp PROPERTIES
  COMPILE_DEFINITIONS LUDEX_VERSION="${PROJECT_VERSION}")

if(LUDEX_PROGRAM)
  # The tools stay out of the installed library, which then needs no SQLite.
  file(GLOB_RECURSE tool_sources CONFIGURE_DEPENDS arena/*.cpp balance/*.cpp)
  file(GLOB api_sources CONFIGURE_DEPENDS server/*.cpp)
  add_library(ludex_tools STATIC ${tool_sources} ${api_sources})
  target_link_libraries(ludex_tools PUBLIC ludex ludex_private PRIVATE SQLiteCpp sqlite3)

  file(GLOB program_sources CONFIGURE_DEPENDS cli/*.cpp)
  list(FILTER program_sources EXCLUDE REGEX "/(console|inputs)\\.cpp$")
  add_library(ludex_console OBJECT cli/console.cpp cli/inputs.cpp)
  target_link_libraries(ludex_console PUBLIC ludex_tools)
  add_executable(ludex_program ${program_sources})
  set_target_properties(ludex_program PROPERTIES OUTPUT_NAME ludex)
  target_link_libraries(ludex_program PRIVATE ludex_console CLI11::CLI11)
  # Loading the shared C++ runtime takes longer than judging a record, so a release links it in.
  if(CMAKE_BUILD_TYPE STREQUAL Release AND LINUX)
    target_sources(ludex_program PRIVATE cli/startup/linked_in_fmt.cpp)
    target_link_options(ludex_program PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed)
  endif()

  # It runs only where it is built, so it may use all that the processor has.
  file(GLOB trainer_sources ${PROJECT_SOURCE_DIR}/tools/train/*.cpp)
  add_executable(ludex-train EXCLUDE_FROM_ALL ${trainer_sources})
  target_compile_options(ludex-train PRIVATE -march=native)
  target_link_libraries(ludex-train PRIVATE ludex ludex_private Eigen3::Eigen)
endif()

if(LUDEX_PROGRAM AND LUDEX_SERVER)
  # The client is bundled while configuring, so that its hash can be part of a compiler's flags.
  set(client ${PROJECT_BINARY_DIR}/web)
  file(GLOB_RECURSE client_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/src/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${client_sources})
  execute_process(COMMAND ${PROJECT_SOURCE_DIR}/web/bundle ${client} OUTPUT_VARIABLE client_hash
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  add_library(ludex_http OBJECT server/http/client.cpp server/http/http.cpp server/http/routes.cpp)
  target_link_libraries(ludex_http PUBLIC ludex_tools PkgConfig::Httplib)
  set_source_files_properties(server/http/client.cpp PROPERTIES
    COMPILE_DEFINITIONS "LUDEX_WEB=\"${client}\";LUDEX_EMBED_HASH=\"${client_hash}\"")
  add_executable(ludex-serve cli/serve/main.cpp)
  target_link_libraries(ludex-serve PRIVATE ludex_console ludex_http)
endif()
