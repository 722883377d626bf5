#pragma once

#include <array>
#include <chrono>

namespace ludex {

/// What a watcher needs, all prepared before the fork: afterwards it may not allocate.
struct Launch {
  char* const* arguments;
  char* const* environment;
  const char* folder;          ///< Null for ours.
  std::array<int, 3> streams;  ///< The program's standard input, output and error.
  int control;                 ///< A socket to the owner.
  std::size_t stack_bytes;     ///< 0 for the same as ours.
  bool is_sandboxed;
};

struct ProgramEnd {
  int wait_status;
  std::chrono::microseconds processor_time;  ///< Of all its processes.
};

/// Runs in a forked process. It starts the program and sends the owner the errno of the
/// start, as an int, then a ProgramEnd. When the program ends, or the owner closes the socket or
/// dies, it kills whatever the program has left running.
///
/// A parent-death signal could not do this: it follows the spawning thread, and misses
/// grandchildren.
[[noreturn]] void watch(const Launch& launch);

}  // namespace ludex
