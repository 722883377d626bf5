# Each data file becomes a string literal that a source file can include.
file(GLOB texts RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/data/problems/*/*.*
     ${PROJECT_SOURCE_DIR}/data/templates/*)
foreach(name data/cards.json data/languages.json data/othello.openings examples/expansion.json
        ${texts})
  set(path ${PROJECT_SOURCE_DIR}/${name})
  file(READ ${path} content)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/${name}.inc
       CONTENT "R\"embedded(@content@)embedded\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
endforeach()

# What code inside the project needs in order to include the private headers.
add_library(ludex_private INTERFACE)
target_include_directories(ludex_private INTERFACE . ${PROJECT_BINARY_DIR}/embedded)
target_link_libraries(ludex_private INTERFACE fmt::fmt nlohmann_json::nlohmann_json tl::expected)

add_library(ludex STATIC)
# The public classes have the names of private ones, so they share a unit with no other code.
ludex_sources(ludex api)
ludex_sources(ludex base bots game games learning platform protocols referee store text
              EXCEPT ^platform/process/)
# GCC stops inlining once a unit has grown by 40%, which would slow the longest inputs by a tenth.
target_compile_options(ludex PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=80>)

add_library(ludex::ludex ALIAS ludex)
if(NOT EMSCRIPTEN)
  set_target_properties(ludex PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(ludex PRIVATE -fno-semantic-interposition)
endif()
target_compile_features(ludex PUBLIC cxx_std_20)
target_include_directories(ludex PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(ludex PRIVATE
  $<BUILD_INTERFACE:ludex_private> $<BUILD_INTERFACE:FastFloat::fast_float> $<BUILD_INTERFACE:Eigen3::Eigen>
 
  fmt::fmt Libcsv::Libcsv Utf8proc::Utf8proc Threads::Threads)
# Highway's headers alone: loading its library would add 2.5 ms to every command.
target_include_directories(ludex SYSTEM PRIVATE ${Mustache_INCLUDE_DIR}
  $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)

# ludex_embed(SOURCE NAME FILE [NAME FILE]...) tells the source where in data/ each file is.
function(ludex_embed source)
  while(ARGN)
    list(POP_FRONT ARGN name file)
    set(path ${PROJECT_SOURCE_DIR}/data/${file})
    file(MD5 ${path} hash)
    string(APPEND hashes ${hash})
    list(APPEND definitions "${name}=\"${path}\"")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  endwhile()
  set_source_files_properties(${source} PROPERTIES
    COMPILE_DEFINITIONS "${definitions};LUDEX_EMBED_HASH=\"${hashes}\"")
endfunction()
ludex_embed(games/othello/engine/built_in_data.cpp LUDEX_NETWORK othello.network)
ludex_embed(games/velmar/learning/shipped.cpp
  LUDEX_BASE_POLICY base.policy LUDEX_EXPANSION_POLICY expansion.policy)
if(EMSCRIPTEN)
  # Eigen has no vector code of its own there, and the compiler makes none when it saves space.
  set_source_files_properties(games/velmar/learning/network.cpp PROPERTIES COMPILE_OPTIONS -O3)
  # The site's first load must stay small, and no time is spent in these units.
  set(cold api base games games_othello games_othello_study games_roshambo games_velmar
           games_velmar_cards)
  list(TRANSFORM cold REPLACE .+ ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/ludex.dir/Unity/unity_\\0_cxx.cxx)
  set_source_files_properties(${cold} PROPERTIES COMPILE_OPTIONS -Oz)
endif()
target_compile_definitions(ludex PRIVATE LUDEX_VERSION="${PROJECT_VERSION}")

# The rest stays out of the installed library, which then needs no SQLite.
if(LUDEX_PROGRAM OR LUDEX_PYTHON OR EMSCRIPTEN)
  add_library(ludex_database STATIC)
  ludex_sources(ludex_database database)
  set_target_properties(ludex_database PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_link_libraries(ludex_database PUBLIC ludex ludex_private PRIVATE SQLiteCpp sqlite3)
  target_compile_options(ludex_database PRIVATE $<$<CONFIG:Release>:-O1>)

  add_library(ludex_stats STATIC)
  ludex_sources(ludex_stats tools/stats)
  set_target_properties(ludex_stats PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_link_libraries(ludex_stats PUBLIC ludex ludex_private PRIVATE Eigen3::Eigen)
  target_compile_options(ludex_stats PRIVATE $<$<CONFIG:Release>:-O1>)
endif()

# The part of the balance lab that the page needs too.
set(lab_files figure simulator tuner worth)

if(LUDEX_PROGRAM OR EMSCRIPTEN)
  add_library(ludex_table STATIC)
  ludex_sources(ludex_table table)
  target_link_libraries(ludex_table PUBLIC ludex_database)
  target_compile_options(ludex_table PRIVATE $<$<CONFIG:Release>:-O1>)

  list(TRANSFORM lab_files REPLACE .+ tools/balance/\\0.cpp)
  add_library(ludex_lab STATIC ${lab_files})
  set_target_properties(ludex_lab PROPERTIES UNITY_BUILD ${LUDEX_UNITS})
  target_link_libraries(ludex_lab PUBLIC ludex ludex_private)
  target_compile_options(ludex_lab PRIVATE $<$<CONFIG:Release>:-O1>)

  add_library(ludex_events STATIC)
  ludex_sources(ludex_events tools/championship)
  set_source_files_properties(tools/championship/matching.cpp PROPERTIES COMPILE_OPTIONS -std=c++17)
  target_link_libraries(ludex_events PUBLIC ludex_database ludex_stats PRIVATE ${LEMON_LIBRARY})
  target_compile_options(ludex_events PRIVATE $<$<CONFIG:Release>:-O1>)

  add_library(ludex_service STATIC EXCLUDE_FROM_ALL)
  ludex_sources(ludex_service service)
  target_link_libraries(ludex_service PUBLIC ludex_table ludex_lab ludex_events)
  if(EMSCRIPTEN)
    foreach(cold ludex_database ludex_stats ludex_table ludex_lab ludex_events ludex_service)
      target_compile_options(${cold} PRIVATE -Oz)
    endforeach()
  endif()
endif()

if(LUDEX_PROGRAM)
  add_library(ludex_tools STATIC)
  list(JOIN lab_files | lab_pattern)
  ludex_sources(ludex_tools players platform/process tools
                EXCEPT "${lab_pattern}|^tools/(championship|stats)/")
  target_link_libraries(ludex_tools PUBLIC ludex_table ludex_lab ludex_events Libmd::Libmd
    PRIVATE Eigen3::Eigen Minizip::Minizip)
  # Their time goes on the games, in the library above. Optimising them hard only slows the build.
  target_compile_options(ludex_tools PRIVATE $<$<CONFIG:Release>:-O1>)
endif()
