#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <set>
#include <thread>

#include "service/request.h"

namespace ludex::server {

/// Threads for one kind of request, so that slow ones never hold up quick ones.
class Lane {
 public:
  struct Size {
    std::size_t threads;
    int niceness;
    // How many jobs may be waiting or running.
    std::size_t most;
    std::size_t most_local;
    std::size_t most_for_a_visitor;
  };

  explicit Lane(const Size& size);

  /// False if the client, or all together, have too many jobs here.
  [[nodiscard]] bool offer(const service::Client& client, std::function<void()> job);
  /// For the server's own jobs, which have no limit.
  void post(std::function<void()> job);

 private:
  void serve(const std::stop_token& stop);

  Size size_;
  std::mutex mutex_;
  std::condition_variable_any has_job_;
  std::deque<std::function<void()>> jobs_;
  std::multiset<std::string> clients_;  // once for each of their jobs
  std::vector<std::jthread> threads_;
};

}  // namespace ludex::server
