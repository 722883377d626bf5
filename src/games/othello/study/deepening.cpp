#include "games/othello/study/deepening.h"

#include "games/othello/rules/symmetry.h"

namespace ludex::othello {
namespace {

constexpr int first_depth = 4;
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

std::optional<std::vector<Assessment>> revalued(Engine& engine, const Board& board,
                                                std::vector<Assessment> moves,
                                                const Limits& limits) {
  for (auto move = moves.begin(); move != moves.end(); ++move) {
    if (move->exact) continue;
    const Square square = move->move;
    const auto twin = std::find_if(moves.begin(), move, [&](const Assessment& earlier) {
      return contains(with_mirrors(board, earlier.move), square);
    });
    *move = twin != move ? *twin : engine.assess_move(board, square, limits);
    move->move = square;
    if (!move->exact && move->depth != limits.depth) return std::nullopt;
  }
  std::ranges::stable_sort(moves, std::greater(), &Assessment::value);
  return moves;
}

void deepen(Engine& engine, const Board& board, std::vector<Assessment>& moves, Limits limits,
            const std::function<void()>& on_depth) {
  for (int depth = first_depth; !std::ranges::all_of(moves, &Assessment::exact); depth += 2) {
    limits.depth = Limits::to_depth(depth, board).depth;
    const auto deeper =
        revalued(engine, board, moves, depth == first_depth ? Limits{limits.depth} : limits);
    if (!deeper) return;
    moves = *deeper;
    on_depth();
  }
}

void deepen(Engine& engine, const Position& position, const std::function<bool()>& keep_going,
            const std::function<void(const MoveValues&)>& show) {
  const Board& board = position.board;
  MoveValues known;
  for (Bitboard moves = board.moves(); moves != 0;)
    known.moves.push_back({.move = take_first(moves)});
  const Limits limits{
      .watch = [&](const Assessment& /*so_far*/, std::uint64_t /*nodes*/) { return keep_going(); }};
  deepen(engine, board, known.moves, limits, [&] {
    known.line = line_from(engine, board, known.moves.front(), limits);
    if (keep_going()) show(known);
  });
}

}  // namespace ludex::othello
