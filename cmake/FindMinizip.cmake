# Minizip ships no CMake package. It and zlib are linked in where they can be, since loading them
# would slow the start of every command.
find_path(Minizip_INCLUDE_DIR minizip/zip.h)
find_library(Minizip_LIBRARY NAMES libminizip.a minizip)
find_library(Minizip_ZLIB NAMES libz.a z)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Minizip
  REQUIRED_VARS Minizip_LIBRARY Minizip_ZLIB Minizip_INCLUDE_DIR)

if(Minizip_FOUND AND NOT TARGET Minizip::Minizip)
  add_library(Minizip::Minizip INTERFACE IMPORTED)
  target_include_directories(Minizip::Minizip INTERFACE ${Minizip_INCLUDE_DIR})
  target_link_libraries(Minizip::Minizip INTERFACE ${Minizip_LIBRARY} ${Minizip_ZLIB})
endif()
