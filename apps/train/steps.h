#pragma once

#include <memory>
#include <vector>
#include "games/othello/engine/book.h"
#include "games/othello/engine/network.h"
#include "games/othello/rules/board.h"

namespace ludex::othello {

/// A board, and the margin that the side to move can expect.
struct Sample {
  Board board;
  float discs;
  std::uint32_t game;  ///< Whole games are held out from fitting, since their boards are alike.
};

struct Round {
  std::uint32_t number;
  std::uint32_t games;
  int depth;
  int solved_empties;  ///< From here on, values are exact.
  float lambda;        ///< The share of a label that comes from the rest of its game, as in TD(λ).
};

/// The samples depend on the arguments alone: not on the cores, nor on how the engine is tuned.
std::vector<Sample> play_round(const Round& round, const Network& network);

/// Stochastic gradient descent from scratch. The network values all eight images of a board alike.
/// `haste` scales the steps.
std::unique_ptr<Network> fit(std::vector<Sample> samples, int epochs, float haste);

/// The engine's moves in the positions that it is likeliest to meet. They depend on the arguments
/// and the search, but not on the cores.
std::vector<std::uint64_t> build_book(const Network& network, std::size_t size, int depth);

}  // namespace ludex::othello
