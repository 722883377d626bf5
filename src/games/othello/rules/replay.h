#pragma once

#include <optional>
#include <string>

#include "games/othello/record/record.h"
#include "games/othello/rules/notation.h"

namespace ludex::othello {

/// Checks a record's moves one by one. A forced pass may be written or left out.
/// Each step gives the reason for refusing it, if it does.
class Replay {
 public:
  explicit Replay(const Position& start = standard_start, SquareNamer name = name_of)
      : position_(start), name_(name) {}

  /// `colour` is the side that the record gives the move to, if it says.
  [[nodiscard]] std::optional<std::string> play(Square square,
                                                std::optional<Seat> colour = std::nullopt);
  [[nodiscard]] std::optional<std::string> pass(std::optional<Seat> colour = std::nullopt);

  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] const Moves& moves() const { return moves_; }

 private:
  [[nodiscard]] std::string refusal(Seat seat, std::string_view move,
                                    std::string_view reason) const;

  Position position_;
  Moves moves_;
  SquareNamer name_;
};

}  // namespace ludex::othello
