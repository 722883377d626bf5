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
list(FILTER library_sources EXCLUDE REGEX "/src/(arena|arena/engine|balance|server|cli|cli/startup)/[^/]*$")
add_library(ludex STATIC ${library_sources})
add_library(ludex::ludex ALIAS ludex)
set_target_properties(ludex PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(ludex PRIVATE -fno-semantic-interposition)
target_compile_features(ludex PUBLIC cxx_std_20)
target_include_directories(ludex PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(ludex PRIVATE
  $<BUILD_INTERFACE:ludex_private> $<BUILD_INTERFACE:Eigen3::Eigen>
  fmt::fmt Utf8proc::Utf8proc Threads::Threads)
# Highway's headers alone: loading its library would triple the program's start-up time.
target_include_directories(ludex SYSTEM PRIVATE
  $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
set_source_files_properties(referee/public_api.cpp PROPERTIES
  COMPILE_DEFINITIONS LUDEX_VERSION="${PROJECT_VERSION}")

if(LUDEX_PROGRAM)
  # The tools stay out of the installed library, which then needs no SQLite.
  file(GLOB_RECURSE tool_sources CONFIGURE_DEPENDS arena/*.cpp balance/*.cpp)
  add_library(ludex_tools STATIC ${tool_sources})
  target_link_libraries(ludex_tools PUBLIC ludex ludex_private PRIVATE SQLiteCpp sqlite3)

  file(GLOB program_sources CONFIGURE_DEPENDS cli/*.cpp)
  add_executable(ludex_program ${program_sources})
  set_target_properties(ludex_program PROPERTIES OUTPUT_NAME ludex)
  target_link_libraries(ludex_program PRIVATE ludex_tools CLI11::CLI11)
  # Loading the shared C++ runtime takes longer than judging a record, so a release links it in.
  if(CMAKE_BUILD_TYPE STREQUAL Release AND LINUX)
    target_sources(ludex_program PRIVATE cli/startup/linked_in_fmt.cpp)
    target_link_options(ludex_program PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed)
  endif()
endif()
