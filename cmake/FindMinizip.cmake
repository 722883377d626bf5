# Minizip ships no CMake package.
find_path(Minizip_INCLUDE_DIR minizip/zip.h)
find_library(Minizip_LIBRARY minizip)
find_library(Minizip_ZLIB z)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Minizip
  REQUIRED_VARS Minizip_LIBRARY Minizip_ZLIB Minizip_INCLUDE_DIR)

if(Minizip_FOUND AND NOT TARGET Minizip::Minizip)
  add_library(Minizip::Minizip INTERFACE IMPORTED)
  target_include_directories(Minizip::Minizip INTERFACE ${Minizip_INCLUDE_DIR})
  target_link_libraries(Minizip::Minizip INTERFACE ${Minizip_LIBRARY} ${Minizip_ZLIB})
endif()
