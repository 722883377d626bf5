#pragma once

#include <vector>

#include "base/crew.h"
#include "games/othello/engine/searcher.h"

namespace ludex::othello {

/// A searcher for each thread. Only a large job is worth sharing, and any other is the leader's.
class Team {
 public:
  static constexpr std::uint64_t endless = std::uint64_t{1} << 62;

  Team(SharedMemory& memory, std::size_t size, Simd simd);

  [[nodiscard]] Searcher& leader() const { return *searchers_.front(); }
  /// Replaces the searchers, with all that they remember.
  void renew();
  /// In all searches since then.
  [[nodiscard]] std::uint64_t nodes() const;

  /// From now on, searches are interrupted once this holds. It is given about the nodes since now,
  /// and is called on one thread at a time.
  void stop_when(const std::function<bool(std::uint64_t nodes)>& is_enough);

  /// Each does its part, and all must finish.
  void all_run(bool is_large, const std::function<void(Searcher&)>& part);
  /// Each does the whole search, until one has finished it or all have spent `most_nodes`.
  Choice race(bool is_large, const std::function<Choice(Searcher&)>& search,
              std::uint64_t most_nodes = endless);

 private:
  /// False if anyone was interrupted.
  bool run(bool is_large, const std::function<void(Searcher&)>& work);

  SharedMemory& memory_;
  Simd simd_;
  std::vector<std::unique_ptr<Searcher>> searchers_;
  Crew crew_;
  std::uint64_t leaders_last_node_ = endless;
  std::atomic<bool> is_called_off_ = false;
};

}  // namespace ludex::othello
