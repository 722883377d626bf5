# Each data file becomes a string literal that a source file can include.
file(GLOB problems RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/data/problems/*/*.*)
foreach(name data/cards.json data/languages.json data/othello.openings examples/expansion.json
        ${problems})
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
ludex_sources(ludex text base crew simd)
ludex_sources(ludex text text csv decoder diagnostic fields grid json_input json_output json_value
  keyed_text line_reader line_splitter phrases search source unicode)
ludex_sources(ludex text files files locks new_file)
ludex_sources(ludex game game dashed_records encoder listener notation plain_record ruling state)
ludex_sources(ludex game bots spec)
ludex_sources(ludex game store examples jsonl)
ludex_sources(ludex game protocols clock conversation protocol thinker ugi ugi_responder)
ludex_sources(ludex game games registry)
ludex_sources(ludex game referee detection input_checker other_files referee selection
  summary verdict_json)
ludex_sources(ludex api api bot game judge othello reading record state)
ludex_sources(ludex roshambo games/roshambo/rules languages play)
ludex_sources(ludex roshambo games/roshambo/record stored)
ludex_sources(ludex roshambo games/roshambo/contest strict test_cases)
ludex_sources(ludex roshambo games/roshambo/bots bots ensemble predictors)
ludex_sources(ludex roshambo games/roshambo/display scenes)
ludex_sources(ludex roshambo games/roshambo game)
ludex_sources(ludex velmar_cards games/velmar/cards ability ability_json card_file cards decks
  describe official_abilities selector_json sentences)
ludex_sources(ludex velmar_play games/velmar/rules board effects observer ongoing resolution
  resolver rules vantage views)
ludex_sources(ludex velmar games/velmar/rules move_text reachability view_text)
ludex_sources(ludex velmar games/velmar/record ruling stored story)
ludex_sources(ludex velmar games/velmar/contest contest table_search test_cases)
ludex_sources(ludex velmar_bots games/velmar/bots bots plans quick_policy replies search)
ludex_sources(ludex velmar_bots games/velmar/study analysis analysis_output)
ludex_sources(ludex velmar games/velmar/display drawing scenes)
ludex_sources(ludex velmar games/velmar game)
ludex_sources(ludex othello_formats games/othello/record ruling stored)
ludex_sources(ludex othello_formats games/othello/contest contest test_cases)
ludex_sources(ludex othello_formats games/othello/formats board_text builder ggf move_lines
  move_text obf pgn_reader pgn_writer properties quest repairs sgf)
ludex_sources(ludex othello_formats games/othello/formats/sheets grid_rows number_grid result_cells
  table table_layout)
ludex_sources(ludex othello_formats games/othello/formats/wthor wthor_table wthor_writer)
ludex_sources(ludex othello games/othello/rules encoder notation play replay workloads)
ludex_sources(ludex othello games/othello/engine engine forced_ends hash_table network patterns
  team)
ludex_sources(ludex othello games/othello/study analysis analysis_output solution)
ludex_sources(ludex othello_study games/othello/study archive deepening explorer line puzzles
  repertoire)
ludex_sources(ludex othello games/othello/bots bots tree_search)
ludex_sources(ludex othello games/othello/protocols gtp_responder nboard_responder protocols)
ludex_sources(ludex othello games/othello/display diagram scenes)
ludex_sources(ludex othello games/othello game)
# GCC inlines less in a large unit, which would slow the longest inputs by a tenth.
ludex_sources(ludex streams games/roshambo contest/sheet contest/sheet_lines record/ruling)
ludex_sources(ludex streams games/othello record/record formats/transcript formats/writing
  formats/wthor/wthor_reader)
# These have definitions of their own, or are compiled once for each instruction set.
ludex_sources(ludex alone games/othello rules/kernels engine/searcher engine/built_in_data)

add_library(ludex::ludex ALIAS ludex)
set_target_properties(ludex PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(ludex PRIVATE -fno-semantic-interposition)
target_compile_features(ludex PUBLIC cxx_std_20)
target_include_directories(ludex PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(ludex PRIVATE
  $<BUILD_INTERFACE:ludex_private> fmt::fmt Libcsv::Libcsv Utf8proc::Utf8proc Threads::Threads)
# Highway's headers alone: loading its library would triple the program's start-up time.
target_include_directories(ludex SYSTEM PRIVATE
  $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
set(network ${PROJECT_SOURCE_DIR}/data/othello.network)
set(book ${PROJECT_SOURCE_DIR}/data/othello.book)
file(MD5 ${network} network_hash)
file(MD5 ${book} book_hash)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${network} ${book})
set_source_files_properties(games/othello/engine/built_in_data.cpp PROPERTIES COMPILE_DEFINITIONS
  "LUDEX_NETWORK=\"${network}\";LUDEX_BOOK=\"${book}\";LUDEX_EMBED_HASH=\"${network_hash}${book_hash}\"")
target_compile_definitions(ludex PRIVATE LUDEX_VERSION="${PROJECT_VERSION}")

if(LUDEX_PROGRAM)
  # These stay out of the installed library, which then needs no SQLite.
  add_library(ludex_tools STATIC)
  ludex_sources(ludex_tools arena process child command confinement warden watcher)
  ludex_sources(ludex_tools arena session adjournment connection game_file player session)
  ludex_sources(ludex_tools arena tools/arena database log openings recorder results roster
    runner schedule stored_runs tournament worker)
  ludex_sources(ludex_tools arena tools/training npz self_play)
  ludex_sources(ludex_tools tools tools/stats components duel elimination paired_games ratings
    standings standings_output standings_page)
  ludex_sources(ludex_tools championship tools/championship checks draw entrants sheet)
  ludex_sources(ludex_tools alone tools/championship matching)
  set_source_files_properties(tools/championship/matching.cpp PROPERTIES COMPILE_OPTIONS -std=c++17)
  ludex_sources(ludex_tools tools tools/contest answer case_files cases comparison grader marks
    package shrink submission)
  ludex_sources(ludex_tools tools tools/balance deck_search findings lab report_html report_json
    report_text simulator sites tuner)
  target_link_libraries(ludex_tools PUBLIC ludex ludex_private
    PRIVATE ${LEMON_LIBRARY} Eigen3::Eigen Minizip::Minizip SQLiteCpp sqlite3)
  # Their time goes on the games, in the library above. Optimising them hard only slows the build.
  target_compile_options(ludex_tools PRIVATE $<$<CONFIG:Release>:-O1>)
endif()
