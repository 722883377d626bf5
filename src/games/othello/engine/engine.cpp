#include "games/othello/engine/engine.h"

#include <fmt/core.h>

namespace ludex::othello {
namespace {

Assessment for_other_side(Assessment reply, Square move) {
  return {-reply.value, move, reply.depth + (move == pass ? 0 : 1), reply.exact};
}

/// Whether a search can afford to look a ply further for forced ends. Their cost grows faster with
/// depth than its own, so under a clock they get a share of the nodes: a small one, unless a side
/// is short of discs.
bool can_afford_proofs(const Board& board, const Limits& limits, const ForcedEnds& ends,
                       std::uint64_t nodes) {
  if (ends.depth() < (limits.depth ? 11 : cheap_proof_depth)) return true;
  const auto [few, many] = std::minmax({count(board.own), count(board.other)});
  return ends.nodes() * (3 * few <= many ? 2 : 32) < nodes;
}

/// So that whoever watches the search after a move sees it from the mover's side.
Limits after(Square move, Limits limits) {
  if (!limits.watch) return limits;
  limits.watch = [move, watch = limits.watch](const Assessment& reply, std::uint64_t nodes) {
    watch(for_other_side(reply, move), nodes);
  };
  return limits;
}

}  // namespace

std::string value_text(const Assessment& assessment) {
  return assessment.exact ? fmt::format("{:+}", assessment.value / one_disc)
                          : fmt::format("~{:+.1f}", assessment.discs());
}

Engine::Engine(const EngineOptions& options, const Network& network)
    : memory_{network, HashTable(options.hash_bytes / 4), HashTable(options.hash_bytes / 4 * 3),
              options.least_empties_to_share, options.threads > 1},
      team_(memory_, options.threads, options.simd) {}

void Engine::forget() {
  memory_.estimates.clear();
  memory_.endings.clear();
  team_.renew();
}

Assessment Engine::assess(const Board& board, const Limits& limits) {
  if (board.is_over()) return {board.final_margin() * one_disc, pass, 0, true};
  if (board.moves() == 0)
    return for_other_side(assess(board.after_pass(), after(pass, limits)), pass);
  memory_.estimates.grow_older();
  memory_.endings.grow_older();
  const Root root{board, board.moves() & ~limits.excluded};
  ForcedEnds ends(root, team_);
  // However short the time, there must be a move.
  watch_over({});
  best_ = {};
  estimate_soundly(root, 1, ends);
  watch_over(limits);
  try {
    deepen(root, limits, ends);
  } catch (const Interrupted&) {
    // The last finished search stands, but for a better move that is no plain blunder.
    watch_over({});
    const bool is_safe =
        best_.move != settled_.move && ends.win().score < settled_.value &&
        team_.leader().forced_margin(board.after(best_.move), cheap_proof_depth, 0, 1) == 0;
    if (is_safe) settled_.move = best_.move;
  }
  return settled_;
}

Assessment Engine::assess_move(const Board& board, Square move, Limits limits) {
  if (limits.depth) --*limits.depth;
  return for_other_side(assess(board.after(move), after(move, std::move(limits))), move);
}

std::vector<Square> Engine::line(Board board, Assessment exact, const Limits& limits) {
  std::vector<Square> moves;
  watch_over(limits);
  try {
    for (int score = exact.value / one_disc; !board.is_over(); score = -score) {
      Square move = exact.move;
      if (!moves.empty()) move = board.moves() == 0 ? pass : move_for(board, score, limits);
      moves.push_back(move);
      board = move == pass ? board.after_pass() : board.after(move);
    }
  } catch (const Interrupted&) {
    // The line so far is still perfect.
  }
  return moves;
}

// A wipe-out may have been proved on a board that is far too empty to solve.
Square Engine::move_for(const Board& board, int score, const Limits& limits) {
  if (score == -64) return nth_square(board.moves(), 0);
  if (score < 64) return test({board, board.moves()}, score - 1, certain).move;
  const Assessment win = assess(board, limits);
  if (!win.exact) throw Interrupted();
  return win.move;
}

void Engine::watch_over(const Limits& limits) {
  team_.stop_when([this, limits](std::uint64_t nodes) {
    if (limits.watch && !limits.stop.stop_requested()) limits.watch(settled_, nodes);
    return limits.stop.stop_requested() || (limits.nodes && nodes >= *limits.nodes) ||
           (limits.deadline && Limits::Clock::now() >= *limits.deadline);
  });
}

void Engine::deepen(const Root& root, const Limits& limits, ForcedEnds& ends) {
  Effort& effort = team_.leader().effort;
  std::uint64_t start = nodes();
  const auto goes_on = [&] {
    return !effort.should_stop() && !settled_.exact &&
           (!limits.last_start || Limits::Clock::now() < *limits.last_start);
  };
  const int empties = count(root.board.empty());
  const bool reaches_end = limits.depth.value_or(empties) >= empties;
  // Past this depth, a rough search to the end costs no more and tells more.
  const int deepest = reaches_end ? empties - 13 : *limits.depth;
  for (int depth = 2; depth <= deepest && goes_on(); ++depth) {
    if (can_afford_proofs(root.board, limits, ends, nodes() - start))
      ends.look_ahead(std::max(ends.depth() + 1, 2));
    estimate_soundly(root, depth, ends);
    // A try gets as many nodes as the search has had, not counting earlier tries.
    if (reaches_end && !settled_.exact) start += try_wipe_out(root, nodes() - start + 10'000);
  }
  if (!reaches_end) return;
  // The selective passes pay for themselves in a large search, by the good moves that they leave.
  for (const auto& [confidence, least_empties] :
       {std::pair{rough, 16}, {likely, 18}, {very_likely, 20}, {certain, 0}}) {
    if (empties < least_empties || !goes_on()) continue;
    solve(root, confidence);
    if (best_.exact || (ends.win().score <= best_.value && best_.value <= ends.ceiling(best_.move)))
      settled_ = best_;
  }
}

// One stable disc refutes a wipe-out, so this test is far cheaper than any other.
std::uint64_t Engine::try_wipe_out(const Root& root, std::uint64_t most_nodes) {
  if (std::abs(settled_.value) < 48 * one_disc) return 0;
  const std::uint64_t before = nodes();
  try {
    const Choice choice = test(root, settled_.value > 0 ? 63 : -63, certain, most_nodes);
    if (choice.score == (settled_.value > 0 ? 64 : -64))
      settled_ = best_ = {choice.score * one_disc, choice.move, count(root.board.empty()), true};
  } catch (const Interrupted&) {
    // The table keeps what was proved, for the next try.
  }
  return nodes() - before;
}

// A move that is proved worse than its estimate is set aside at its ceiling, and the others are
// searched again.
void Engine::estimate_soundly(const Root& root, int depth, ForcedEnds& ends) {
  Choice best = ends.win();
  for (Root rest = root; rest.moves != 0 && best.score < all_discs;) {
    estimate(rest, depth);
    const int value = std::min(best_.value, ends.ceiling(best_.move));
    if (value > best.score) best = {value, best_.move};
    rest.moves = value == best_.value ? 0 : rest.moves ^ bit(best_.move);
  }
  // No evaluation claims a wipe-out, and no pruning does, so one that a search finds is proved.
  settled_ = best_ = {best.score, best.move, depth, std::abs(best.score) == all_discs};
}

void Engine::estimate(const Root& root, int depth) {
  // An aspiration window about the last value, widened until the new one falls inside.
  for (int window = depth < 4 ? 2 * all_discs + 1 : 3 * one_disc / 2;; window *= 3) {
    const int alpha = std::max(best_.value - window, -all_discs - 1);
    const int beta = std::min(best_.value + window, all_discs + 1);
    Choice choice{};
    try {
      constexpr int least_depth_to_share = 8;
      choice = team_.race(depth >= least_depth_to_share, [&](Searcher& searcher) {
        Choice own{};
        // If all are interrupted, the first one's work so far is of use.
        Choice& found = &searcher == &team_.leader() ? choice : own;
        searcher.estimate(root, depth, alpha, beta, found);
        return found;
      });
    } catch (const Interrupted&) {
      if (choice.score > alpha) best_.move = choice.move;
      throw;
    }
    best_.value = choice.score;
    if (choice.score > alpha) best_.move = choice.move;
    if (choice.score > alpha && choice.score < beta) break;
  }
}

// MTD(f): tests on either side of the expected score close in on the true one.
void Engine::solve(const Root& root, Confidence confidence) {
  Choice lower{-66};
  int upper = 64;
  int pivot = std::clamp((best_.value + all_discs + one_disc) / (2 * one_disc) * 2 - 65, -65, 63);
  while (lower.score < upper) {
    const Choice choice = test(root, pivot, confidence);
    if (choice.score > pivot) {
      lower = choice;
      if (choice.score * one_disc >= best_.value) best_.move = choice.move;
      pivot = choice.score + 1;
    } else {
      upper = choice.score;
      pivot = choice.score - 1;
    }
  }
  best_ = {lower.score * one_disc, lower.move, count(root.board.empty()), confidence == certain};
}

Choice Engine::test(const Root& root, int pivot, Confidence confidence, std::uint64_t most_nodes) {
  return team_.race(
      count(root.board.empty()) >= memory_.least_empties_to_share + 3,
      [&](Searcher& searcher) { return searcher.test(root, pivot, confidence); }, most_nodes);
}

}  // namespace ludex::othello
