#pragma once

#include "games/othello/engine/engine.h"
#include "games/othello/study/line.h"

namespace ludex::othello {

/// Among many opening moves, some seem bad only by the error of one search, and seldom do at the
/// next depth too.
inline constexpr std::array weighing_depths{10, 16, 20};

/// A move beside the best one. Values are in discs, for the side that moves.
struct Weighing {
  /// Less could be the engine's error.
  static constexpr double most_sound_loss = in_discs(estimate_error(weighing_depths[1]));

  Square better;
  double worth;  ///< Of the better move.
  double loss;

  [[nodiscard]] bool is_sound() const { return loss <= most_sound_loss; }
};

/// For a search of that depth, or to the end if that costs about as much.
Limits weighing_limits(const Board& board, int depth);

/// Of the line's last move.
Weighing weigh(Engine& engine, const StudyLine& line, int depth);
/// It looks deeper for as long as the move seems unsound.
Weighing weigh_closely(Engine& engine, const StudyLine& line);

}  // namespace ludex::othello
