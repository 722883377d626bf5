#pragma once

#include <span>

#include "game/analysis.h"
#include "games/othello/study/line.h"

namespace ludex::othello {

/// A move that loses something. Values are in parts of a disc, for the side that made it.
struct Mistake {
  std::size_t at;  ///< Its index in the game.
  Square better;
  int worth;  ///< What the better move would have kept.
  int loss;
  bool is_exact;
  bool is_turning_point;
};
using Mistakes = std::vector<Mistake>;

/// A game whose mistakes are wanted, and how hard to look. The same inquiry has the same answer on
/// every machine, so the answer can be kept.
struct Inquiry {
  StudyLine line;
  std::size_t imposed_moves = 0;
  int depth = 12;
  int exact_empties = 20;

  /// It differs for any other inquiry, and in another release.
  [[nodiscard]] std::string key() const;
  /// Those of both sides.
  [[nodiscard]] Mistakes answer(const std::stop_token& stop = {}) const;
};

/// A line of text to keep.
std::string packed(const Mistakes& mistakes);
/// It fails unless they can be those of that game.
Result<Mistakes> unpack_mistakes(std::string_view text, const StudyLine& game);

/// What a coach would say of a move, by a plain rule that compares it with a better one.
struct MistakeKind {
  std::string_view id;
  std::string_view name;
  std::string_view rule;
  bool (*fits)(const Board& board, Square played, Square better);
};

/// A mistake is of the first kind that fits, if any does.
std::span<const MistakeKind> mistake_kinds();
const MistakeKind* kind_of_mistake(const Board& board, Square played, Square better);

}  // namespace ludex::othello
