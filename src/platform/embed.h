#pragma once

#include <string_view>

// Puts a file into the program, aligned to a cache line. The assembler takes it in whole, where a
// compiler would need minutes for a large array. A compiler cache cannot see the file, so the build
// passes its hash as LUDEX_EMBED_HASH.
// NOLINTBEGIN(bugprone-macro-parentheses, modernize-avoid-c-arrays)
#define LUDEX_EMBED(name, path)                                                   \
  asm(".pushsection .rodata\n.balign 64\n" #name ": .incbin \"" path "\"\n" #name \
      "_end:\n.popsection /* " LUDEX_EMBED_HASH " */");                           \
  extern "C" [[gnu::visibility("hidden")]] const char name[], name##_end[]

#define LUDEX_EMBEDDED(name) std::string_view(name, name##_end)
// NOLINTEND(bugprone-macro-parentheses, modernize-avoid-c-arrays)
