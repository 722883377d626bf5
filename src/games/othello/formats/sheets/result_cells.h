#pragma once

#include "games/othello/formats/builder.h"
#include "games/othello/formats/sheets/table_layout.h"

namespace ludex::othello {

/// A game's result, from the cells of its row that each tell a part of it.
class ResultCells {
 public:
  /// False if the cell tells nothing of the result. The game must have its players and moves.
  bool read(TableLayout::Meaning meaning, const std::string& cell, const Place& place,
            GameBuilder& game);
  void settle(const Place& place, GameBuilder& game) const;

 private:
  void settle_score(const Place& place, GameBuilder& game) const;

  PerSeat<std::optional<int>> discs_;
  std::optional<Stated> named_;  // by its winner alone
};

}  // namespace ludex::othello
