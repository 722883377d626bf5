#pragma once

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <map>
#include <mutex>
#include <type_traits>

#include "base/parallel.h"

namespace ludex {

/// Calls `produce(index, worker)` for each index below `count` on up to `threads` workers, and
/// hands the results to `consume` in the order of their indices, one at a time, until it returns
/// false. What follows from them is thus the same at any thread count. An exception ends the run
/// and is passed on.
template <class Produce, class Consume>
void run_in_order(std::uint64_t count, std::size_t threads, const Produce& produce,
                  const Consume& consume) {
  // Workers wait rather than get further ahead than this, so that memory stays flat.
  const std::uint64_t most_ahead = 256 * threads;
  std::mutex mutex;
  std::condition_variable caught_up;
  std::map<std::uint64_t, std::invoke_result_t<Produce, std::uint64_t, std::size_t>> early;
  std::uint64_t begun = 0;
  std::uint64_t consumed = 0;
  std::exception_ptr failure;

  const auto work = [&](std::size_t worker) {
    std::unique_lock lock(mutex);
    while (true) {
      caught_up.wait(lock, [&] { return begun >= count || begun - consumed < most_ahead; });
      if (begun >= count) return;
      const std::uint64_t index = begun++;
      lock.unlock();
      auto result = produce(index, worker);
      lock.lock();
      early.emplace(index, std::move(result));
      while (consumed < count && early.contains(consumed)) {
        if (!consume(std::move(early.extract(consumed++).mapped()))) count = 0;
      }
      caught_up.notify_all();
    }
  };
  parallel_for(std::min<std::uint64_t>(threads, count), threads, [&](std::size_t worker) {
    try {
      work(worker);
    } catch (...) {
      const std::scoped_lock lock(mutex);
      if (!failure) failure = std::current_exception();
      count = 0;
      caught_up.notify_all();
    }
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace ludex
