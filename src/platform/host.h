#pragma once

#include <cstddef>

// What a program cannot do as WebAssembly.
namespace ludex {

#ifdef __EMSCRIPTEN__
inline constexpr bool has_file_locks = false;
inline constexpr std::size_t thread_limit = 1;
#else
inline constexpr bool has_file_locks = true;
inline constexpr std::size_t thread_limit = 1024;
#endif

}  // namespace ludex
