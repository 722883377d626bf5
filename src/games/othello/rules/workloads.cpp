#include "games/othello/rules/workloads.h"

#include <atomic>
#include <vector>

#include "bots/playouts.h"
#include "games/othello/rules/rules.h"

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

PlayoutTotals play_random_games(const Kernels& kernels, const Position& start,
                                const PlayoutJob& job) {
  return run_playouts(job, [&](std::span<Rng> streams, PerSeat<std::uint64_t>& wins) {
    std::vector<int> margins(streams.size());
    kernels.play_out(std::vector(streams.size(), start.board), streams, margins);
    wins[start.mover] = std::ranges::count_if(margins, [](int margin) { return margin > 0; });
    wins[opponent(start.mover)] =
        std::ranges::count_if(margins, [](int margin) { return margin < 0; });
  });
}

}  // namespace ludex::othello
