// What this process asks of the operating system, other than files and other programs.
#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <stop_token>

namespace ludex {

/// The cores that this process may run on.
std::size_t available_cores();

int process_id();

/// Of the calling thread, so far.
std::chrono::nanoseconds thread_processor_time();

/// Makes the calling thread give way to others: a little at 1, and most at 19.
void lower_thread_priority(int niceness);

/// Allows as many open files as the system will, and says how many that is.
std::size_t raise_open_file_limit();

/// From now on a large block goes back to the system when it is freed.
void return_large_blocks();

struct FreePages {
  std::size_t bytes;
  void operator()(void* pages) const;
};

/// For a large table that is read at random. Pages are zeroed as they are first touched, so those
/// that are never used cost nothing. Null if there is no memory.
std::unique_ptr<void, FreePages> zeroed_pages(std::size_t bytes);

/// From now on Ctrl-C, a hang-up or a scheduler's SIGTERM asks this source to stop, in place of
/// ending the program. The same signal again does end it.
std::stop_source catch_interrupts();

/// From now on a closed pipe or a limit on file sizes fails the write, and does not end the
/// program.
void survive_failed_writes();

}  // namespace ludex
