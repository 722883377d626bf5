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
ludex_folders(ludex api JOINED text base platform)
ludex_folders(ludex JOINED game bots store protocols games referee)
ludex_folders(ludex JOINED games/roshambo games/roshambo/rules games/roshambo/record
  games/roshambo/contest games/roshambo/bots games/roshambo/display)
ludex_folders(ludex games/velmar/cards games/velmar/rules JOINED games/velmar/bots games/velmar/study)
ludex_folders(ludex JOINED games/velmar games/velmar/record games/velmar/contest games/velmar/display)
ludex_folders(ludex JOINED games/othello/formats games/othello/formats/sheets
  games/othello/formats/wthor games/othello/record games/othello/contest)
ludex_folders(ludex games/othello/study JOINED games/othello games/othello/rules games/othello/engine
  games/othello/bots games/othello/protocols games/othello/display)
# GCC inlines less in a large unit, which would slow the longest inputs by a tenth.
set_source_files_properties(games/roshambo/contest/sheet.cpp games/roshambo/contest/sheet_lines.cpp
  games/roshambo/record/ruling.cpp games/othello/record/record.cpp
  games/othello/formats/transcript.cpp games/othello/formats/writing.cpp
  games/othello/formats/wthor/wthor_reader.cpp PROPERTIES UNITY_GROUP streams)
set_source_files_properties(games/velmar/rules/move_text.cpp games/velmar/rules/reachability.cpp
  games/velmar/rules/view_text.cpp PROPERTIES UNITY_GROUP games_velmar)
# These are compiled once for each instruction set.
set_source_files_properties(games/othello/rules/kernels.cpp games/othello/engine/searcher.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(ludex::ludex ALIAS ludex)
set_target_properties(ludex PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(ludex PRIVATE -fno-semantic-interposition)
target_compile_features(ludex PUBLIC cxx_std_20)
target_include_directories(ludex PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(ludex PRIVATE
  $<BUILD_INTERFACE:ludex_private> fmt::fmt Libcsv::Libcsv Utf8proc::Utf8proc Threads::Threads)
# Highway's headers alone: loading its library would add 2.5 ms to every command.
target_include_directories(ludex SYSTEM PRIVATE ${Mustache_INCLUDE_DIR}
  $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
set(network ${PROJECT_SOURCE_DIR}/data/othello.network)
set(book ${PROJECT_SOURCE_DIR}/data/othello.book)
file(MD5 ${network} network_hash)
file(MD5 ${book} book_hash)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${network} ${book})
set_source_files_properties(games/othello/engine/built_in_data.cpp PROPERTIES COMPILE_DEFINITIONS
  "LUDEX_NETWORK=\"${network}\";LUDEX_BOOK=\"${book}\";LUDEX_EMBED_HASH=\"${network_hash}${book_hash}\"")
target_compile_definitions(ludex PRIVATE LUDEX_VERSION="${PROJECT_VERSION}")

# The rest stays out of the installed library, which then needs no SQLite.
if(LUDEX_PROGRAM OR LUDEX_PYTHON)
  add_library(ludex_database STATIC)
  ludex_folders(ludex_database database)
  set_target_properties(ludex_database PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_link_libraries(ludex_database PUBLIC ludex ludex_private PRIVATE SQLiteCpp sqlite3)
  target_compile_options(ludex_database PRIVATE $<$<CONFIG:Release>:-O1>)
endif()

if(LUDEX_PROGRAM)
  add_library(ludex_tools STATIC)
  ludex_folders(ludex_tools tools/balance JOINED tools/arena players table tools/training)
  ludex_folders(ludex_tools JOINED tools/contest platform/process)
  ludex_folders(ludex_tools JOINED tools/stats tools/championship)
  set_source_files_properties(tools/championship/matching.cpp PROPERTIES COMPILE_OPTIONS -std=c++17)
  target_link_libraries(ludex_tools PUBLIC ludex_database Libmd::Libmd
    PRIVATE ${LEMON_LIBRARY} Eigen3::Eigen Minizip::Minizip)
  # Their time goes on the games, in the library above. Optimising them hard only slows the build.
  target_compile_options(ludex_tools PRIVATE $<$<CONFIG:Release>:-O1>)

  add_library(ludex_service STATIC EXCLUDE_FROM_ALL)
  ludex_folders(ludex_service service)
  target_link_libraries(ludex_service PUBLIC ludex_tools)
endif()
