// What a process's descendants use, as /proc tells it.
#pragma once

#include <chrono>
#include <cstdint>

#include "platform/files.h"

namespace ludex {

/// One process, as its threads' folders in /proc.
using Threads = Paths;

/// Parents first. It stops once it has more than `most_threads`.
std::vector<Threads> processes_below(int ancestor, std::size_t most_threads = SIZE_MAX);

/// Whether one of them has ever had more memory than this, or together they have now.
bool use_more_than(const std::vector<Threads>& processes, std::size_t kib);

struct Activity {
  std::chrono::microseconds processor_time{};  ///< So far, with that of those who have ended.
  bool wants_processor = false;                ///< Some thread runs, or is ready to.
};

Activity activity_below(int ancestor);

}  // namespace ludex
