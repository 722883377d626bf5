#include "games/othello/engine/team.h"

#include <optional>
#include <thread>

namespace ludex::othello {

Team::Team(SharedMemory& memory, std::size_t size, Simd simd)
    : memory_(memory), simd_(simd), searchers_(size), crew_(size) {
  renew();
}

void Team::renew() {
  for (std::unique_ptr<Searcher>& searcher : searchers_) {
    searcher = make_searcher(memory_, simd_);
    searcher->effort.should_stop = [this] { return is_called_off_.load(); };
  }
}

std::uint64_t Team::nodes() const {
  std::uint64_t total = 0;
  for (const auto& searcher : searchers_) total += searcher->effort.nodes;
  return total;
}

// Only the leader looks, and takes the others to be as far along as itself.
void Team::stop_when(const std::function<bool(std::uint64_t nodes)>& is_enough) {
  Effort& effort = leader().effort;
  effort.should_stop = [this, is_enough, &effort, start = effort.nodes] {
    return is_called_off_ || effort.nodes >= leaders_last_node_ ||
           is_enough((effort.nodes - start) * searchers_.size());
  };
}

bool Team::run(bool is_large, const std::function<void(Searcher&)>& work) {
  std::atomic<bool> is_whole = true;
  std::exception_ptr thrown;
  const auto share = [&](std::size_t index) {
    try {
      if (!is_called_off_) work(*searchers_[index]);
    } catch (const Interrupted&) {
      is_whole = false;
      is_called_off_ = true;
    } catch (...) {
      thrown = std::current_exception();  // by a watcher, so on the leader's thread alone
      is_called_off_ = true;
    }
  };
  is_large ? crew_.run(share) : share(0);
  is_called_off_ = false;
  leaders_last_node_ = endless;
  if (thrown) std::rethrow_exception(thrown);
  return is_whole;
}

void Team::all_run(bool is_large, const std::function<void(Searcher&)>& part) {
  std::atomic<int> working = 0;
  const bool is_whole = run(is_large, [&](Searcher& searcher) {
    ++working;
    part(searcher);
    --working;
    // The leader alone looks at the limits, so it stays until the others have finished.
    while (&searcher == &leader() && working > 0) {
      if (searcher.effort.should_stop()) throw Interrupted();
      std::this_thread::yield();
    }
  });
  if (!is_whole) throw Interrupted();
}

Choice Team::race(bool is_large, const std::function<Choice(Searcher&)>& search,
                  std::uint64_t most_nodes) {
  std::optional<Choice> answer;
  leaders_last_node_ = leader().effort.nodes + most_nodes / (is_large ? searchers_.size() : 1);
  run(is_large, [&](Searcher& searcher) {
    const Choice choice = search(searcher);
    if (!is_called_off_.exchange(true)) answer = choice;
  });
  if (!answer) throw Interrupted();
  return *answer;
}

}  // namespace ludex::othello
