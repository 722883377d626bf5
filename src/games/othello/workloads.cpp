#include "games/othello/workloads.h"

#include <atomic>
#include <vector>

#include "core/parallel.h"
#include "games/othello/rules.h"

namespace ludex::othello {

std::uint64_t perft(const Kernels& kernels, int depth, std::size_t threads) {
  // Five plies give 1,396 jobs, enough to share out evenly, and come before the first pass.
  const int shared_plies = std::min(depth / 2, 5);
  std::vector boards{standard_start.board};
  for (int ply = 0; ply < shared_plies; ++ply) {
    std::vector<Board> next;
    for (const Board& board : boards) {
      for (Bitboard moves = board.moves(); moves != 0;)
        next.push_back(board.after(take_first(moves)));
    }
    boards = std::move(next);
  }
  std::atomic<std::uint64_t> paths = 0;
  parallel_for(boards.size(), threads, [&](std::size_t job) {
    paths += kernels.count_paths({&boards[job], 1}, depth - shared_plies);
  });
  return paths;
}

PlayoutTotals play_random_games(const Kernels& kernels, std::uint64_t games, std::uint64_t seed,
                                std::size_t threads) {
  constexpr std::uint64_t job_size = 1024;
  const Rng root(seed, "playout");
  const std::vector starts(job_size, standard_start.board);
  std::atomic<std::uint64_t> black_wins = 0;
  std::atomic<std::uint64_t> white_wins = 0;
  parallel_for((games + job_size - 1) / job_size, threads, [&](std::size_t job) {
    const std::size_t size = std::min(job_size, games - job * job_size);
    std::vector<Rng> streams(size);
    for (std::size_t at = 0; at < size; ++at) streams[at] = root.fork(job * job_size + at);
    std::vector<int> margins(size);
    kernels.play_out(std::span(starts).first(size), streams, margins);
    black_wins += std::ranges::count_if(margins, [](int margin) { return margin > 0; });
    white_wins += std::ranges::count_if(margins, [](int margin) { return margin < 0; });
  });
  return {black_wins, white_wins, games - black_wins - white_wins};
}

}  // namespace ludex::othello
