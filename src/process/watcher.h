#pragma once

#include <spawn.h>

#include <array>

namespace ludex {

/// What a watcher needs, all prepared before the fork: afterwards it may not allocate.
struct Launch {
  char* const* arguments;
  const char* folder;  ///< Null for ours.
  const posix_spawnattr_t* attributes;
  std::array<int, 3> streams;  ///< The program's standard input, output and error.
  int control;                 ///< A socket to the owner.
};

/// Runs in a forked process. It starts the program and sends the owner two ints: the errno of the
/// start, then the wait status. When the program ends, or the owner closes the socket or dies, it
/// kills whatever the program has left running.
///
/// A parent-death signal could not do this: it follows the spawning thread, and misses
/// grandchildren.
[[noreturn]] void watch(const Launch& launch);

}  // namespace ludex
