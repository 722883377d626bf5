#include "tools/arena/recorder.h"

namespace ludex::arena {
namespace {

constexpr Milliseconds pause_between_writes{200};
/// This much is written without a pause, and games wait rather than add to it.
constexpr std::size_t full_batch = mib / 2;

}  // namespace

Status Recorder::add(StoredGame game) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return waiting_bytes_ < full_batch || !status_; });
  waiting_bytes_ += game.record.size();
  waiting_.push_back(std::move(game));
  if (waiting_.size() == 1 || waiting_bytes_ >= full_batch) changed_.notify_all();
  return status_;
}

Status Recorder::finish() {
  {
    const std::scoped_lock lock(mutex_);
    is_finishing_ = true;
  }
  changed_.notify_all();
  if (writer_.joinable()) writer_.join();
  return status_;
}

void Recorder::write_until_finished() {
  std::unique_lock lock(mutex_);
  while (status_) {
    changed_.wait(lock, [&] { return is_finishing_ || !waiting_.empty(); });
    if (waiting_.empty()) return;
    const std::vector<StoredGame> batch = std::exchange(waiting_, {});
    waiting_bytes_ = 0;
    changed_.notify_all();
    lock.unlock();
    Status written = database_.add(batch);
    lock.lock();
    status_ = std::move(written);
    changed_.notify_all();
    changed_.wait_for(lock, pause_between_writes,
                      [&] { return is_finishing_ || waiting_bytes_ >= full_batch; });
  }
}

}  // namespace ludex::arena
