# Most of a source file's build goes on the headers that it shares with its neighbours, so the files
# of a folder are compiled as one unit. -DLUDEX_UNITS=OFF compiles each by itself.
option(LUDEX_UNITS "Compile the source files of a folder together" ON)

# Adds the .cpp files of each folder to the target. Those after JOINED make one unit together.
function(ludex_folders target)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" "JOINED;EXCEPT")
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${LUDEX_UNITS} UNITY_BUILD_MODE GROUP)
  foreach(folder ${given_UNPARSED_ARGUMENTS} ${given_JOINED})
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp)
    foreach(pattern ${given_EXCEPT})
      list(FILTER files EXCLUDE REGEX "${pattern}\\.cpp$")
    endforeach()
    if(folder IN_LIST given_JOINED)
      list(GET given_JOINED 0 folder)
    endif()
    string(MAKE_C_IDENTIFIER ${folder} unit)
    target_sources(${target} PRIVATE ${files})
    set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${unit})
  endforeach()
endfunction()
