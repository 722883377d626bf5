#pragma once

#include <optional>
#include <span>

#include "games/othello/rules/symmetry.h"

namespace ludex::othello {

/// Opening moves that the engine has found at leisure, as a sorted list of their entries.
using Book = std::span<const std::uint64_t>;

/// It is the same for a move's mirror images.
constexpr std::uint64_t book_entry(const Position& position, Square move) {
  return key_of(position) + 3 * key_of(position.after(move));
}

inline std::optional<Square> look_up(const Book& book, const Position& position) {
  for (Bitboard moves = position.board.moves(); moves != 0;) {
    const Square move = take_first(moves);
    if (std::ranges::binary_search(book, book_entry(position, move))) return move;
  }
  return std::nullopt;
}

Book built_in_book();

}  // namespace ludex::othello
