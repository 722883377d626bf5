#include "games/othello/formats/repairs.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "games/othello/rules/notation.h"

namespace ludex::othello {
namespace {

std::size_t count_legal(Board board, std::span<const std::optional<Square>> moves) {
  std::size_t legal = 0;
  for (const std::optional<Square> move : moves) {
    if (board.moves() == 0) board = board.after_pass();
    if (!move || !contains(board.moves(), *move)) break;
    board = board.after(*move);
    ++legal;
  }
  return legal;
}

}  // namespace

std::size_t count_legal(Position start, const Copied& moves) {
  return count_legal(start.board, moves);
}

std::vector<std::string> repairs_of(const Position& start, Copied moves) {
  std::vector<std::string> repairs;
  const std::size_t legal = count_legal(start, moves);
  if (legal == moves.size()) return repairs;
  // A slip may have been legal itself, and show only later.
  Position position = start;
  for (std::size_t index = 0; index <= legal; ++index) {
    position = position.after_forced_pass();
    const auto rest = std::span(moves).subspan(index);
    const std::optional<Square> copied = moves[index];
    for (Bitboard others = position.board.moves(); others != 0;) {
      const Square other = take_first(others);
      const auto twin = std::ranges::find(rest, other);
      if (twin == rest.begin()) continue;
      rest.front() = other;
      if (twin != rest.end()) *twin = copied;
      if (count_legal(position.board, rest) == rest.size()) {
        repairs.push_back(twin == rest.end()
                              ? fmt::format("move {} were {}", index + 1, name_of(other))
                              : fmt::format("moves {} and {} changed places", index + 1,
                                            index + 1 + (twin - rest.begin())));
      }
      if (twin != rest.end()) *twin = other;
      rest.front() = copied;
    }
    if (index < legal) position = position.after(*copied);
  }
  return repairs;
}

}  // namespace ludex::othello
