// Null-window search to the end of the game.
#if defined(LUDEX_ENGINE_ENDGAME_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef LUDEX_ENGINE_ENDGAME_INL_H
#undef LUDEX_ENGINE_ENDGAME_INL_H
#else
#define LUDEX_ENGINE_ENDGAME_INL_H
#endif

#include "games/othello/engine/simd/last_moves-inl.h"
#include "games/othello/engine/simd/midgame-inl.h"

HWY_BEFORE_NAMESPACE();
namespace ludex::othello::HWY_NAMESPACE {

/// Scores are in discs. Each function tests a board against an odd pivot.
class Endgame {
 public:
  Endgame(SharedMemory& memory, Midgame& midgame, Effort& effort)
      : memory_(memory), table_(memory.endings), midgame_(midgame), effort_(effort) {}

  Choice test_root(const Root& root, int pivot, Confidence confidence) {
    confidence_ = confidence;
    root_empties_ = count(root.board.empty());
    const Key key(root.board);
    const Node node{root.board, root.moves, root_empties_, pivot, key, table_.find(key)};
    // What only some of the moves achieve is no finding about the board.
    return root.moves == moves_of(root.board) ? expand(node) : try_moves(node);
  }

 private:
  /// With fewer, the shared table and the evaluation cost more than they save.
  static constexpr int least_empties = 12;

  struct Node {
    Board board;
    Bitboard moves;
    int empties;
    int pivot;
    Key key;
    Finding known;
  };

  int test(const Board& board, Bitboard moves, int empties, int pivot) {
    if (empties < least_empties) return last_moves_.test(board, moves, empties, pivot);
    ++effort_.nodes;
    if (moves == 0) {
      const Bitboard replies = moves_of(board.after_pass());
      if (replies == 0) return board.final_margin();
      return -test(board.after_pass(), replies, empties, -pivot);
    }
    effort_.check();
    const Key key(board);
    const Node node{board, moves, empties, pivot, key, table_.find(key)};
    if (const auto score = recall(node.known, pivot)) return *score;
    if (const auto ceiling = hopeless(board, empties, pivot)) return *ceiling;
    if (const auto score = guess(node)) return *score;
    return expand(node).score;
  }

  Choice expand(Node node) {
    const std::uint64_t guesses_before = guesses_;
    const std::uint64_t nodes_before = effort_.nodes;
    const Choice best = try_moves(node);
    // A selective search that happened to skip nothing is as good as a full one.
    node.known.learn(best.score, best.move, node.pivot, node.pivot,
                     guesses_ == guesses_before ? certain : confidence_);
    table_.store(node.key, node.known, std::bit_width(effort_.nodes - nodes_before + 1));
    return best;
  }

  HWY_INLINE std::optional<int> recall(const Finding& known, int pivot) {
    if (known.at_least(pivot, confidence_)) {
      guesses_ += known.lower_grade < certain ? 1 : 0;
      return known.lower;
    }
    if (known.at_most(pivot, confidence_)) {
      guesses_ += known.upper_grade < certain ? 1 : 0;
      return known.upper;
    }
    return std::nullopt;
  }

  /// ProbCut against the final margin.
  std::optional<int> guess(const Node& node) {
    if (confidence_ == certain || std::abs(node.pivot) > 64) return std::nullopt;
    const int depth = (node.empties - 10) * 2 / 5;
    const int deviation = 145 - 7 * std::min(depth, 10);
    const int tenths = std::array{12, 20, 32}[confidence_ - rough];
    const int side = midgame_.foresee(node.board, node.moves, depth, node.pivot * one_disc,
                                      deviation * tenths / 10);
    if (side == 0) return std::nullopt;
    ++guesses_;
    return node.pivot + side;
  }

  /// The enhanced transposition cut-off: the table may know that some move suffices.
  std::optional<Choice> recall_move(const Node& node, const Children& children) {
    if (node.empties == least_empties) return std::nullopt;
    for (int at = 0; at < children.size(); ++at) table_.prefetch(Key(children[at].board));
    for (int at = 0; at < children.size(); ++at) {
      const Finding known = table_.find(Key(children[at].board));
      if (known.at_most(-node.pivot, confidence_))
        return Choice{-*recall(known, -node.pivot), children[at].move};
    }
    return std::nullopt;
  }

  HWY_INLINE void visit(const Node& node, const Child& child, Choice& best) {
    const int score = -test(child.board, child.moves, node.empties - 1, -node.pivot);
    if (score > best.score) best = {score, child.move};
  }

  Choice try_moves(const Node& node) {
    Children children(node.board, node.moves);
    if (const std::optional<Choice> known = recall_move(node, children)) return *known;
    Choice best{no_score};
    int tried = -1;
    if (node.known.lower_grade > 0 && node.known.move != pass &&
        contains(node.moves, node.known.move)) {
      // A move that has sufficed before usually will again, which saves ranking the rest.
      tried = count(node.moves & (bit(node.known.move) - 1));
      visit(node, children[tried], best);
      if (best.score > node.pivot) return best;
    }
    rank(node, children, tried);
    if (tried >= 0) children.drop(tried);
    while (best.score < node.pivot && !children.empty()) {
      if (!memory_.is_shared || node.empties < memory_.least_empties_to_share ||
          best.score == no_score) {
        visit(node, children.take_best(), best);
        continue;
      }
      // Another thread may have settled it. Its move need not go with its bound, so not at the
      // root.
      const Finding known = table_.find(node.key);
      if (node.empties != root_empties_ && known.at_least(node.pivot, confidence_))
        return {*recall(known, node.pivot), known.move};
      visit(node, Claim(memory_, children).child, best);
    }
    return best;
  }

  /// How far to search the moves in order to rank them, if at all.
  [[nodiscard]] std::optional<int> depth_to_rank(const Node& node) const {
    // The lines of a wipe-out are so narrow that a search to rank them soon costs more than the
    // proof.
    if (std::abs(node.pivot) == 63) return node.pivot > 0 && node.empties >= 24 ? 2 : 0;
    const int lead = midgame_.evaluate(node.board, node.moves) / one_disc - node.pivot;
    const int height = node.empties - least_empties;
    // Where every move will fail or most will do, their values hardly matter.
    if (lead < -8 - height / 2 || lead > 32 + 4 * height) return std::nullopt;
    return std::max(node.empties - 18, 0) / (lead > 16 ? 4 : 2);
  }

  /// A move should come first if it is likely to beat the pivot, and cheap to prove.
  void rank(const Node& node, Children& children, int tried) {
    const Bitboard empty = node.board.empty();
    children.set_ranks(QuickRanks{empty, odd_quadrants(empty)});
    const std::optional<int> depth = children.size() > 1 ? depth_to_rank(node) : std::nullopt;
    if (!depth) return;
    const int bar = -node.pivot * one_disc;
    for (int at = 0; at < children.size(); ++at) {
      if (at == tried) continue;
      const Child child = children[at];
      const int reply = midgame_.search(child.board, child.moves, *depth, bar - 40 * one_disc,
                                        bar + 8 * one_disc) -
                        bar;
      const int risk = 2 * std::max(0, reply + 8 * one_disc);
      const int stable = count(stable_among(child.board.other, child.board.empty()));
      children.add_to_rank(at, (std::max(reply, -40 * one_disc) + risk - 16 * stable) / 6);
    }
  }

  SharedMemory& memory_;
  HashTable& table_;
  Midgame& midgame_;
  Effort& effort_;
  LastMoves last_moves_{effort_};
  Confidence confidence_ = certain;
  int root_empties_ = 0;
  std::uint64_t guesses_ = 0;  // how often something uncertain has been relied on
};

}  // namespace ludex::othello::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
