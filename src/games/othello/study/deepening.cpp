#include "games/othello/study/deepening.h"

#include <map>

#include "games/othello/rules/symmetry.h"

namespace ludex::othello {
namespace {

constexpr int first_pass_depth = 4;
constexpr std::size_t longest_estimated_line = 12;

/// An estimated line is found by ever shallower searches, most of which the engine remembers.
std::vector<Square> line_from(Engine& engine, Board board, const Assessment& best, Limits limits) {
  std::vector line{best.move};
  if (best.exact) {
    line = engine.line(board, best, limits);
    std::erase(line, pass);
    return line;
  }
  for (int depth = best.depth - 1; depth >= 2 && line.size() < longest_estimated_line; --depth) {
    board = board.after(line.back());
    if (board.is_over()) break;
    if (board.moves() == 0) board = board.after_pass();
    limits.depth = depth;
    line.push_back(engine.assess(board, limits).move);
  }
  return line;
}

}  // namespace

void deepen(Engine& engine, const Position& position, const std::function<bool()>& keep_going,
            const std::function<void(const MoveValues&)>& show) {
  const Board& board = position.board;
  std::vector<Assessment> known;
  for (Bitboard moves = board.moves(); moves != 0;) known.push_back({.move = take_first(moves)});
  MoveValues shown;
  // The line is found anew only if its first move is another, or has just been searched.
  const auto update = [&](Square searched, const Limits& limits) {
    shown.moves = known;
    std::ranges::stable_sort(shown.moves, std::greater(), &Assessment::value);
    const Assessment& best = shown.moves.front();
    if (shown.line.empty() || shown.line.front() != best.move || searched == best.move)
      shown.line = line_from(engine, board, best, limits);
    if (keep_going()) show(shown);
  };
  for (int depth = first_pass_depth; !std::ranges::all_of(known, &Assessment::exact); depth += 2) {
    Limits limits = Limits::to_depth(depth, board);
    limits.watch = [&](const Assessment& /*so_far*/, std::uint64_t /*nodes*/) {
      return keep_going();
    };
    std::map<std::uint64_t, Assessment> by_position;  // so that mirrored moves get one value
    for (Assessment& move : known) {
      if (move.exact) continue;
      const auto [found, is_new] = by_position.try_emplace(key_of(position.after(move.move)));
      if (is_new) found->second = engine.assess_move(board, move.move, limits);
      if (!keep_going()) return;
      found->second.move = move.move;
      move = found->second;
      if (depth > first_pass_depth || &move == &known.back()) update(move.move, limits);
    }
    known = shown.moves;
  }
}

}  // namespace ludex::othello
