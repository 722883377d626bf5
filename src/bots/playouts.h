#pragma once

#include <mutex>
#include <span>

#include "base/parallel.h"
#include "game/game.h"
#include "game/rules.h"

namespace ludex {

/// Shares out a job in batches. `play(streams, wins)` plays a game on each stream and counts the
/// wins.
template <class PlayBatch>
PlayoutTotals run_playouts(const PlayoutJob& job, const PlayBatch& play) {
  constexpr std::uint64_t batch_size = 1024;
  const Rng root(job.seed, "playout");
  std::mutex mutex;
  PlayoutTotals totals;
  parallel_for((job.games + batch_size - 1) / batch_size, job.threads, [&](std::size_t batch) {
    std::array<Rng, batch_size> streams;
    const std::size_t size = std::min(batch_size, job.games - batch * batch_size);
    for (std::size_t at = 0; at < size; ++at) streams[at] = root.fork(batch * batch_size + at);
    PerSeat<std::uint64_t> wins{};
    play(std::span(streams).first(size), wins);
    const std::scoped_lock lock(mutex);
    for (const Seat seat : seats) totals.wins[seat] += wins[seat];
  });
  totals.ties = job.games - totals.wins[first_seat] - totals.wins[second_seat];
  return totals;
}

/// Whole games, from the deal to the outcome.
template <Rules R>
PlayoutTotals random_games(const R& rules, const PlayoutJob& job) {
  return run_playouts(job, [&](std::span<Rng> streams, PerSeat<std::uint64_t>& wins) {
    for (Rng& rng : streams) {
      if (const auto winner = play_out(rules, rules.start(rules.deal(rng)), rng).winner)
        ++wins[*winner];
    }
  });
}

}  // namespace ludex
