#include "train/self_play.h"

#include "base/parallel.h"
#include "base/rng.h"
#include "games/othello/engine/engine.h"

namespace ludex::othello {
namespace {

/// Searches meet the boards that follow a blunder, so the samples must hold some.
constexpr int moves_per_blunder = 40;

Square random_move(const Board& board, Rng& rng) {
  return nth_square(board.moves(), rng.below(count(board.moves())));
}

Board opening(std::span<const Moves> openings, Rng& rng) {
  Position position = standard_start;
  std::uint32_t random_plies = 1 + rng.below(14);
  if (!openings.empty() && rng.below(2) == 0) {
    const Moves& moves = rng.pick(openings);
    const std::size_t plies = std::min<std::size_t>(6 + rng.below(28), moves.size());
    for (std::size_t ply = 0; ply < plies; ++ply)
      position = position.after(moves[ply]).after_forced_pass();
    random_plies = plies < 20 ? 1 : rng.below(2);
  }
  for (; random_plies > 0 && !position.board.is_over(); --random_plies)
    position = position.after(random_move(position.board, rng)).after_forced_pass();
  return position.board;
}

/// Plays on from the board, and returns its label.
float play_on(const Board& board, const Round& round, Engine& engine, Rng& rng,
              std::vector<Sample>& samples) {
  if (board.is_over()) return static_cast<float>(board.final_margin());
  const bool solves = count(board.empty()) <= round.solved_empties;
  const Assessment best = engine.assess(board, {solves ? 64 : round.depth});
  auto label = static_cast<float>(best.discs());
  if (best.move == pass) {
    label = -play_on(board.after_pass(), round, engine, rng, samples);
  } else {
    const Square move =
        rng.below(solves ? 4 : moves_per_blunder) == 0 ? random_move(board, rng) : best.move;
    const float later = -play_on(board.after(move), round, engine, rng, samples);
    if (!solves && move == best.move) label += round.lambda * (later - label);
  }
  if (count(board.empty()) >= 4) samples.push_back({board, label});
  return label;
}

}  // namespace

std::vector<Sample> play_round(const Round& round, const Network& network,
                               std::span<const Moves> openings) {
  constexpr std::uint32_t batch_size = 100;
  std::vector<std::vector<Sample>> batches(round.games / batch_size);
  parallel_for(batches.size(), available_cores(), [&](std::size_t batch) {
    Engine engine({.hash_bytes = 1 << 20}, network);
    std::vector<Sample>& samples = batches[batch];
    for (std::uint32_t game = batch * batch_size; game < (batch + 1) * batch_size; ++game) {
      Rng rng = Rng(round.number, "self-play").fork(game);
      const std::size_t first = samples.size();
      play_on(opening(openings, rng), round, engine, rng, samples);
      for (Sample& sample : std::span(samples).subspan(first)) sample.game = game;
    }
  });
  std::vector<Sample> all;
  for (const std::vector<Sample>& batch : batches)
    all.insert(all.end(), batch.begin(), batch.end());
  return all;
}

}  // namespace ludex::othello
