# Most of a source file's build goes on the headers that it shares with its neighbours. So a
# target's files are compiled in a few units. -DLUDEX_UNITS=OFF compiles each by itself.
option(LUDEX_UNITS "Compile related source files together" ON)

# Adds FOLDER/NAME.cpp to the target for each name. The unit "alone" is no unit.
function(ludex_sources target unit folder)
  list(TRANSFORM ARGN REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/\\0.cpp" OUTPUT_VARIABLE files)
  target_sources(${target} PRIVATE ${files})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${LUDEX_UNITS} UNITY_BUILD_MODE GROUP)
  if(NOT unit STREQUAL alone)
    set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${unit})
  endif()
endfunction()
