# Most of a source file's build goes on the headers that it shares with its neighbours, so the files
# of a folder are compiled as one unit. A folder with fewer than eight, counting its subfolders,
# joins its parent's unit. -DLUDEX_UNITS=OFF compiles each file by itself.
option(LUDEX_UNITS "Compile the source files of a folder together" ON)

# Leaves the result as it is when no folder above the file is large enough.
function(ludex_unit_of file sources result)
  cmake_path(GET file PARENT_PATH folder)
  while(folder)
    set(inside ${sources})
    list(FILTER inside INCLUDE REGEX "^${folder}/")
    list(LENGTH inside count)
    if(count GREATER_EQUAL 8)
      set(${result} ${folder} PARENT_SCOPE)
      return()
    endif()
    cmake_path(GET folder PARENT_PATH folder)
  endwhile()
endfunction()

# ludex_sources(TARGET FOLDER... [NAMED GLOB] [EXCEPT REGEX])
# Adds the .cpp files in and below the folders to the target. The small folders of one call share a
# unit, named after the first.
function(ludex_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "NAMED;EXCEPT" "")
  if(NOT given_NAMED)
    set(given_NAMED *.cpp)
  endif()
  list(TRANSFORM given_UNPARSED_ARGUMENTS APPEND /${given_NAMED} OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
  if(given_EXCEPT)
    list(FILTER sources EXCLUDE REGEX ${given_EXCEPT})
  endif()
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${LUDEX_UNITS} UNITY_BUILD_MODE GROUP)
  foreach(file ${sources})
    # Highway includes such a file again for each instruction set, so it must stand alone.
    file(STRINGS ${file} includes_itself REGEX "^#define HWY_TARGET_INCLUDE")
    if(NOT includes_itself)
      set(unit ${ARGV1})
      ludex_unit_of(${file} "${sources}" unit)
      string(MAKE_C_IDENTIFIER ${unit} unit)
      set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${unit})
    endif()
  endforeach()
endfunction()
