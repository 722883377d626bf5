// Principal variation search to a fixed depth, with Buro's Multi-ProbCut.
#if defined(LUDEX_ENGINE_MIDGAME_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LUDEX_ENGINE_MIDGAME_INL_H
#undef LUDEX_ENGINE_MIDGAME_INL_H
#else
#define LUDEX_ENGINE_MIDGAME_INL_H
#endif

#include <optional>

#include "games/othello/engine/simd/claims-inl.h"
#include "games/othello/engine/simd/evaluate-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ludex::othello::HWY_NAMESPACE {

/// Scores are in parts of a disc. Wherever a board comes with `moves`, they are its own.
class Midgame {
 public:
  static constexpr int infinity = all_discs + 1;

  Midgame(SharedMemory& memory, Effort& effort)
      : evaluator_(memory.network), memory_(memory), table_(memory.estimates), effort_(effort) {}

  [[nodiscard]] HWY_INLINE int evaluate(const Board& board, Bitboard moves) const {
    // A finished game's score is exact, so it must not rest on a hash.
    if (moves == 0) return evaluator_.evaluate(board, moves);
    const Key key(board);
    Recent& recent = recent_[key.place_among(recent_.size())];
    if (recent.check != key.check >> 16)
      recent = {key.check >> 16, evaluator_.evaluate(board, moves)};
    return recent.value;
  }

  void search_root(const Root& root, int depth, int alpha, int beta, Choice& best) {
    const Key key(root.board);
    const Node node{root.board, root.moves, depth, key, table_.find(key)};
    // What only some of the moves achieve is no finding about the board.
    root.moves == moves_of(root.board) ? expand(node, alpha, beta, best)
                                       : try_moves(node, alpha, beta, best);
  }

  int search(const Board& board, Bitboard moves, int depth, int alpha, int beta) {
    ++effort_.nodes;
    if (depth == 0) return evaluate(board, moves);
    if (moves == 0) {
      const Bitboard replies = moves_of(board.after_pass());
      if (replies == 0) return board.final_margin() * one_disc;
      return -search(board.after_pass(), replies, depth, -beta, -alpha);
    }
    const bool is_null_window = beta == alpha + 1;
    if (depth == 1) {
      const int side = is_null_window ? foresee(board, moves, 0, beta, margin(board, 1, 0)) : 0;
      if (side != 0) return side > 0 ? beta : alpha;
      return search_last_ply(board, moves, beta);
    }

    effort_.check();
    const Key key(board);
    const Node node{board, moves, depth, key, table_.find(key)};
    if (node.known.at_least(beta, depth)) return node.known.lower;
    if (node.known.at_most(alpha, depth)) return node.known.upper;
    if (is_null_window) {
      const int shallow = depth <= 3 ? depth - 2 : depth / 4 * 2 + depth % 2;
      const int side = foresee(board, moves, shallow, beta, margin(board, depth, shallow));
      if (side != 0) return side > 0 ? beta : alpha;
    }
    Choice best{};
    expand(node, alpha, beta, best);
    return best.score;
  }

  /// ProbCut: 1 if a shallow search puts the board above `score` by the margin, -1 if it puts it as
  /// far below, and otherwise 0.
  int foresee(const Board& board, Bitboard moves, int depth, int score, int margin) {
    const int now = evaluate(board, moves);
    const int side = now >= score ? 1 : -1;
    if (is_in_peril(side > 0 ? board : board.after_pass())) return 0;
    const int lead = std::abs(now - score);
    if (lead >= (depth == 0 ? margin : 5 * margin)) return side;
    const int bar = score + side * margin;
    if (depth == 0 || lead < margin / 2 || std::abs(bar) >= all_discs) return 0;
    return (search(board, moves, depth, bar - 1, bar) >= bar) == (side > 0) ? side : 0;
  }

 private:
  static constexpr int least_depth_to_claim = 7;

  struct Node {
    Board board;
    Bitboard moves;
    int depth;
    Key key;
    Finding known;
  };

  struct Recent {
    std::uint64_t check : 48;
    std::int64_t value : 16;
  };

  /// The evaluation has learned that few discs are good, but not that the last of them can be lost.
  static HWY_INLINE bool is_in_peril(const Board& board) {
    return 5 * count(board.own) <= count(board.other) && (board.own & corners) == 0;
  }

  /// A little over one standard deviation of the deep search's value about the shallow one's, as
  /// bench/evaluation.cpp measures it.
  static int margin(const Board& board, int depth, int shallow) {
    const int deviation =
        14 + count(~board.empty()) * 11 / 5 + 2 * (depth - shallow) - 3 * std::min(shallow, 8);
    return std::max(deviation, one_disc) * 9 / 8;
  }

  int search_last_ply(const Board& board, Bitboard moves, int beta) {
    Square& killer = killers_[count(board.empty())];
    int best = -infinity;
    for (Square move = contains(moves, killer) ? killer : likeliest(moves);;
         move = likeliest(moves)) {
      ++effort_.nodes;
      const Board next = after(board, move);
      best = std::max(best, -evaluate(next, moves_of(next)));
      if (best >= beta) killer = move;
      moves ^= bit(move);
      if (best >= beta || moves == 0) return best;
    }
  }

  static HWY_INLINE Square likeliest(Bitboard moves) {
    return nth_square(rather(rather(moves, ~neighbours(corners)), corners), 0);
  }

  void expand(Node node, int alpha, int beta, Choice& best) {
    try_moves(node, alpha, beta, best);
    node.known.learn(best.score, best.move, alpha, beta, node.depth);
    table_.store(node.key, node.known, node.depth);
  }

  void try_moves(Node node, int alpha, int beta, Choice& best) {
    best.score = -infinity;
    // True at a cut-off.
    const auto visit = [&](const Child& child) HWY_ATTR {
      const int floor = std::max(alpha, best.score);
      const int depth = node.depth - 1;
      const bool is_scout = best.score != -infinity && floor + 1 < beta;
      int score = -search(child.board, child.moves, depth, is_scout ? -floor - 1 : -beta, -floor);
      if (is_scout && score > floor && score < beta)
        score = -search(child.board, child.moves, depth, -beta, -floor);
      // Among moves that all fail, the first is still the best guess.
      if (score > floor || best.score == -infinity) best.move = child.move;
      best.score = std::max(best.score, score);
      return score >= beta;
    };
    if (const Square hint = node.known.move; hint != pass && contains(node.moves, hint)) {
      const Board next = after(node.board, hint);
      node.moves = visit({next, moves_of(next), hint}) ? 0 : node.moves ^ bit(hint);
    }
    if (node.moves == 0) return;
    Children children(node.board, node.moves);
    for (int at = 0; at < children.size(); ++at)
      children.set_rank(at, rank(children[at], node.depth, alpha, beta));
    const bool is_shared = memory_.is_shared && node.depth >= least_depth_to_claim;
    while (!children.empty()) {
      if (is_shared && beta == alpha + 1 && is_settled_elsewhere(node, beta, best)) return;
      // The first move sets the bar for the rest, so every thread needs it.
      if (is_shared && best.score != -infinity ? visit(Claim(memory_, children).child)
                                               : visit(children.take_best()))
        return;
    }
  }

  /// Whether another thread has finished a null-window search of the node. `best` is then its
  /// result.
  bool is_settled_elsewhere(const Node& node, int beta, Choice& best) const {
    const Finding known = table_.find(node.key);
    const bool is_high = known.at_least(beta, node.depth);
    if (!is_high && !known.at_most(beta - 1, node.depth)) return false;
    best = {is_high ? known.lower : known.upper, known.move};
    return true;
  }

  int rank(const Child& child, int depth, int alpha, int beta) {
    if (depth > 2) table_.prefetch(Key(child.board));
    const int ahead = std::max(0, (depth - 5) / 3);
    constexpr int slack = 8 * one_disc;
    return search(child.board, child.moves, ahead, -beta - slack, -alpha + slack) +
           12 * count(child.moves);
  }

  Evaluator evaluator_;
  mutable std::array<Recent, 1 << 14> recent_{};  // Ranking and ProbCut evaluate the same boards.
  SharedMemory& memory_;
  HashTable& table_;
  Effort& effort_;
  std::array<Square, 65> killers_{};  // by empty squares, the last move that cut a search short
};

}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
