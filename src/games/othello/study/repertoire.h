#pragma once

#include "games/othello/engine/engine.h"
#include "games/othello/study/explorer.h"

namespace ludex::othello {

/// What one player does with one colour.
struct Repertoire {
  struct Habit {
    StudyLine line;
    Results results;
  };
  /// The line's last move is the player's.
  struct Slip : Habit {
    Square better;
    double loss;  ///< In discs, by the engine's estimate.
  };

  Seat colour;
  Results results;
  std::vector<Habit> habits;  ///< The commonest first.
  std::vector<Slip> slips;    ///< By their loss in all games together.
};

/// From the end of the line on, for each colour with which the filter's player has games there.
std::vector<Repertoire> find_repertoires(const Archive& archive, const StudyLine& line,
                                         const ArchiveFilter& filter, Engine& engine);

std::string to_text(std::string_view player, const std::vector<Repertoire>& repertoires);
Json to_json(const std::vector<Repertoire>& repertoires);

}  // namespace ludex::othello
