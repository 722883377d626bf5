# The flags and the libraries of a build for WebAssembly. They are the same libraries as in
# dependencies.cmake: Debian's headers, and the sources that scripts/site has unpacked.
enable_language(C)
# Its libc++ counts std::stop_token as experimental.
add_compile_options(-fwasm-exceptions -msimd128 -D_LIBCPP_ENABLE_EXPERIMENTAL)
add_link_options(-fwasm-exceptions)

# The rest of /usr/include is for this machine, so only these are shown to the compiler.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(name CLI fast_float fmt hwy kainjow lemon nlohmann tl)
  file(CREATE_LINK /usr/include/${name} ${headers}/${name} SYMBOLIC)
endforeach()
set(Mustache_INCLUDE_DIR ${headers})
foreach(name CLI11::CLI11 FastFloat::fast_float hwy::hwy nlohmann_json::nlohmann_json tl::expected
        Threads::Threads)
  add_library(${name} INTERFACE IMPORTED)
  target_include_directories(${name} INTERFACE ${headers})
endforeach()

# It goes without its vector code, since that for SSE has x86 assembly in version 3.4.
add_library(Eigen3::Eigen INTERFACE IMPORTED)
target_include_directories(Eigen3::Eigen INTERFACE /usr/include/eigen3)

# wasm_library(NAME INCLUDE_FOLDER SOURCE...)
function(wasm_library name folder)
  add_library(${name} STATIC ${ARGN})
  target_include_directories(${name} SYSTEM PUBLIC ${folder})
  target_compile_options(${name} PRIVATE -w -Oz)
endfunction()

set(sources ${PROJECT_SOURCE_DIR}/build/wasm-sources)
wasm_library(fmt ${headers} ${sources}/fmtlib/src/format.cc)
# Version 9 fails its own check of format strings under Clang 20. The native build checks them.
target_compile_definitions(fmt PUBLIC FMT_CONSTEVAL=)
wasm_library(csv ${sources}/libcsv ${sources}/libcsv/libcsv.c)
wasm_library(lemon ${headers} ${sources}/liblemon/lemon/base.cc)
set_target_properties(lemon PROPERTIES CXX_STANDARD 17)
set(LEMON_LIBRARY lemon)
wasm_library(utf8proc ${sources}/utf8proc ${sources}/utf8proc/utf8proc.c)
wasm_library(sqlite3 ${sources}/sqlite3 ${sources}/sqlite3/small.c)
target_compile_definitions(sqlite3 PRIVATE SQLITE_THREADSAFE=0 SQLITE_UNTESTABLE)
file(GLOB wrappers ${sources}/sqlitecpp/src/*.cpp)
wasm_library(SQLiteCpp ${sources}/sqlitecpp/include ${wrappers})
target_link_libraries(SQLiteCpp PUBLIC sqlite3)
target_compile_definitions(SQLiteCpp PRIVATE SQLITE_OMIT_LOAD_EXTENSION)
add_library(fmt::fmt ALIAS fmt)
add_library(Libcsv::Libcsv ALIAS csv)
add_library(Utf8proc::Utf8proc ALIAS utf8proc)

# Binaryen 117, which comes with conda-forge's Emscripten, rejects a flag that higher levels pass. So
# shrink_wasm() runs it afterwards. That is also what inlines the calls within libc++.
add_link_options(-O1 -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB)
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
function(shrink_wasm target)
  set(features bulk-memory exception-handling multivalue mutable-globals nontrapping-float-to-int
               reference-types sign-ext simd)
  list(TRANSFORM features PREPEND --enable-)
  set(file ${PROJECT_BINARY_DIR}/$<TARGET_FILE_BASE_NAME:${target}>.wasm)
  add_custom_command(TARGET ${target} POST_BUILD
                     COMMAND ${binaryen}/bin/wasm-opt --low-memory-unused --zero-filled-memory -Os
                             --merge-similar-functions ${features} ${file} -o ${file} VERBATIM)
endfunction()
