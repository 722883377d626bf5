#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <thread>
#include <vector>

namespace ludex {

/// Calls `work(index)` once for each index below `count`, on up to `threads` threads, the caller's
/// among them. That one has index 0, and the others are started in rising order.
template <class Work>
void parallel_for(std::size_t count, std::size_t threads, const Work& work) {
  std::atomic<std::size_t> next = 1;
  const auto drain = [&] {
    for (std::size_t index = next++; index < count; index = next++) work(index);
  };
  std::vector<std::jthread> helpers;
  for (std::size_t started = 1; started < std::min(threads, count); ++started) {
    helpers.emplace_back(drain);
  }
  if (count > 0) work(0);
  drain();
}

}  // namespace ludex
