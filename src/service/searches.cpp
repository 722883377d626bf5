#include "service/searches.h"

#include <condition_variable>
#include <thread>

#include "platform/system.h"
#include "service/refusal.h"
#include "text/source.h"

namespace ludex::service {

class Searches::Search {
 public:
  Progress look(const othello::Position& position) {
    const std::scoped_lock one_at_a_time(looking_);
    if (position != position_ || is_cut_off_) restart(position);
    last_look_ = Clock::now();
    std::unique_lock lock(mutex_);
    shown_.wait_for(lock, first_wait, [&] { return !progress_.values.moves.empty(); });
    return progress_;
  }

  [[nodiscard]] bool is_abandoned() const { return Clock::now() - last_look_.load() > patience; }
  void abandon() { last_look_ = Clock::time_point(); }

  std::string client;

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds first_wait{100};
  static constexpr std::chrono::seconds patience{2};

  void restart(const othello::Position& position) {
    thread_ = {};
    // A search that goes on after a pause shows nothing shallower than it has shown.
    if (std::exchange(position_, position) != position) progress_ = {};
    is_cut_off_ = false;
    last_look_ = Clock::now();
    thread_ = std::jthread([this, position](const std::stop_token& stop) {
      // It takes all the time that it is given, and games must not wait for it.
      lower_thread_priority(19);
      const auto keep_going = [&] {
        if (stop.stop_requested() || is_abandoned()) is_cut_off_ = true;
        return !is_cut_off_;
      };
      deepen(engine_, position, keep_going,
             [&](const othello::MoveValues& values) { show(values); });
      const std::scoped_lock lock(mutex_);
      progress_.is_done = !is_cut_off_;
    });
  }

  static int total_depth(const othello::MoveValues& values) {
    int total = 0;
    for (const othello::Assessment& move : values.moves) total += move.exact ? 64 : move.depth;
    return total;
  }

  void show(const othello::MoveValues& values) {
    const std::scoped_lock lock(mutex_);
    if (total_depth(values) >= total_depth(progress_.values)) progress_.values = values;
    shown_.notify_all();
  }

  othello::Engine engine_{{.hash_bytes = 32 * mib}};
  std::mutex looking_;
  std::optional<othello::Position> position_;
  std::atomic<Clock::time_point> last_look_ = Clock::now();
  std::atomic<bool> is_cut_off_ = false;
  std::mutex mutex_;  // of the progress, while the thread runs
  std::condition_variable shown_;
  Progress progress_;
  std::jthread thread_;  // last, so that it is joined first
};

Searches::Progress Searches::look(const Client& client, const std::string& board,
                                  const othello::Position& position) {
  std::unique_lock lock(mutex_);
  std::erase_if(searches_, [&](const auto& entry) {
    return entry.first != board && entry.second->is_abandoned();
  });
  if (!searches_.contains(board)) {
    const auto own = std::ranges::count_if(
        searches_, [&](const auto& entry) { return entry.second->client == client.address; });
    if (searches_.size() == most_boards || (!client.is_local && own >= 2))
      throw Refusal(too_many, "the engine is busy with other boards");
    searches_.emplace(board, std::make_shared<Search>()).first->second->client = client.address;
  }
  const std::shared_ptr<Search> search = searches_.at(board);
  lock.unlock();
  return search->look(position);
}

void Searches::stop(const std::string& board) {
  const std::scoped_lock lock(mutex_);
  if (searches_.contains(board)) searches_.at(board)->abandon();
}

}  // namespace ludex::service
