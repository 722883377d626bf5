#pragma once

#include "games/othello/engine/engine.h"
#include "games/othello/study/explorer.h"

namespace ludex::othello {

/// An endgame that the side to move can win or draw, but with only a few of its moves.
struct Puzzle {
  const ArchivedGame* game;
  Position position;
  int score;
  Bitboard best;     ///< The moves that keep the score.
  Bitboard keeping;  ///< Those that keep the win, or the draw.
  Square played;
};

struct PuzzleJob {
  static constexpr int least_empties = 4;

  /// With a player in the filter it is only the most, and the puzzles are that player's mistakes.
  int empties;
  std::size_t count;
  std::uint64_t seed;
  ArchiveFilter filter;
  std::stop_token stop;
};

/// Goes through the games in an order that the seed gives, and takes at most one from each. It
/// calls `watch` before each position.
std::vector<Puzzle> find_puzzles(const Archive& archive, const PuzzleJob& job, Engine& engine,
                                 const std::function<void(std::size_t found)>& watch);

/// The boards, and then the answers.
std::string to_text(const Archive& archive, const std::vector<Puzzle>& puzzles);
Json to_json(const Archive& archive, const Puzzle& puzzle);

}  // namespace ludex::othello
