#include "server/lane.h"

#include "platform/system.h"

namespace ludex::server {

Lane::Lane(const Size& size) : size_(size) {
  while (threads_.size() < size.threads)
    threads_.emplace_back([this](const std::stop_token& stop) { serve(stop); });
}

bool Lane::offer(const service::Client& client, std::function<void()> job) {
  std::unique_lock lock(mutex_);
  if (clients_.size() >= size_.most ||
      clients_.count(client.address) >=
          (client.is_local ? size_.most_local : size_.most_for_a_visitor))
    return false;
  const auto entry = clients_.insert(client.address);
  lock.unlock();
  post([this, entry, job = std::move(job)] {
    job();
    const std::scoped_lock relock(mutex_);
    clients_.erase(entry);
  });
  return true;
}

void Lane::post(std::function<void()> job) {
  const std::scoped_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  has_job_.notify_one();
}

void Lane::serve(const std::stop_token& stop) {
  if (size_.niceness > 0) lower_thread_priority(size_.niceness);
  while (true) {
    std::unique_lock lock(mutex_);
    if (!has_job_.wait(lock, stop, [&] { return !jobs_.empty(); })) return;
    const std::function<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    job();
  }
}

}  // namespace ludex::server
