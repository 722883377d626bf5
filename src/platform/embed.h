#pragma once

#include <string_view>

// LUDEX_EMBED(name, path) puts a file into the program, and LUDEX_EMBEDDED(name) gives its bytes,
// aligned to a cache line.
#ifdef __EMSCRIPTEN__

namespace ludex {
/// A module is downloaded whole, so it leaves such files out and asks its host for each when it is
/// first needed. It throws if the host has yet to fetch it.
std::string_view hosted_file(const char* name);
}  // namespace ludex

#define LUDEX_EMBED(name, path) static_assert(true)
#define LUDEX_EMBEDDED(name) ludex::hosted_file(#name)

#else

// The assembler takes it in whole, where a compiler would need minutes for a large array. A
// compiler cache cannot see the file, so the build passes its hash as LUDEX_EMBED_HASH.
// NOLINTBEGIN(bugprone-macro-parentheses, modernize-avoid-c-arrays)
#define LUDEX_EMBED(name, path)                                                   \
  asm(".pushsection .rodata\n.balign 64\n" #name ": .incbin \"" path "\"\n" #name \
      "_end:\n.popsection /* " LUDEX_EMBED_HASH " */");                           \
  extern "C" [[gnu::visibility("hidden")]] const char name[], name##_end[]

#define LUDEX_EMBEDDED(name) std::string_view(name, name##_end)
// NOLINTEND(bugprone-macro-parentheses, modernize-avoid-c-arrays)

#endif
