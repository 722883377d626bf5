#include "games/othello/study/analysis.h"

#include <fmt/core.h>

#include "games/othello/record/ruling.h"
#include "games/othello/rules/symmetry.h"
#include "games/othello/study/deepening.h"

namespace ludex::othello {
namespace {

using Clock = Limits::Clock;

/// Any estimate below zero stands for a loss.
constexpr int by_sign = 1;
/// Margins are even, so an estimate within a disc of zero stands for a draw.
constexpr int level = one_disc;
/// One that is a little further off may still prove to be a draw.
constexpr int nearly_level = 2 * one_disc;
/// Openings that masters play lose as much, by an estimate.
constexpr int small_loss = 4 * one_disc;

/// The last move that changed who is winning, where values within `band` of zero are a draw.
std::optional<std::size_t> last_turn(const std::vector<JudgedMove>& moves, int band) {
  const auto result_of = [&](const Assessment& move) {
    return std::clamp(move.value / band, -1, 1);
  };
  for (std::size_t at = moves.size(); at-- > 0;) {
    if (result_of(moves[at].played) != result_of(moves[at].best)) return at;
  }
  return std::nullopt;
}

/// The last move that gave away a draw or a win.
std::optional<std::size_t> find_last_chance(const std::vector<JudgedMove>& moves) {
  // Some openings seem a little worse for one side from their first moves on.
  for (const int band : {level, nearly_level, by_sign}) {
    const std::optional<std::size_t> at = last_turn(moves, band);
    // A better move that itself rounds to a loss saves nothing.
    if (at && moves[*at].loss() > 0 && moves[*at].best.value > -level / 2) return at;
  }
  return std::nullopt;
}

/// The last move with which the loser went from a close game to a lost one, at one stroke.
std::optional<std::size_t> find_collapse(const std::vector<JudgedMove>& moves, Seat loser) {
  for (std::size_t at = moves.size(); at-- > 0;) {
    const JudgedMove& move = moves[at];
    if (move.mover != loser || move.best.value < -close_game) continue;
    // The last of many small steps is no stroke: it must lose more than was lost before it.
    const bool is_stroke = move.loss() > std::max(small_loss, -move.best.value);
    return is_stroke && move.played.value < -close_game ? std::optional(at) : std::nullopt;
  }
  return std::nullopt;
}

std::optional<std::size_t> find_dearest(const std::vector<JudgedMove>& moves) {
  const auto dearest = std::ranges::max_element(moves, {}, &JudgedMove::loss);
  if (dearest->loss() == 0) return std::nullopt;
  return dearest - moves.begin();
}

struct AnalysisDepth {
  int plies;
  int exact_empties;
};

/// For a closer look, which by default solves `most_empties`. It solves fewer if `depth` does, and
/// more only if `depth` asks for that.
AnalysisDepth beyond(AnalysisDepth depth, int most_empties) {
  const int further = most_empties - AnalysisJob().exact_empties;
  return {depth.plies + 4,
          std::clamp(most_empties, depth.exact_empties, depth.exact_empties + further)};
}

/// Works from the end of a game, so that what later searches find is carried back.
class Analyst {
 public:
  Analyst(const OthelloRecord& record, const AnalysisJob& job)
      : engine_({job.hash_bytes, job.threads}),
        job_(job),
        imposed_(imposed_moves(record).value_or(job.imposed_moves)) {
    Position position = record.start;
    for (const Square move : record.moves) {
      turns_.push_back({position.after_forced_pass(), move});
      position = turns_.back().position.after(move);
    }
    turns_.push_back({position, pass});
    outcome_ = OthelloRuling(record, position, 0).outcome();
  }

  Analysis run() {
    const AnalysisDepth depth{job_.depth, job_.exact_empties};
    for (std::size_t at = turns_.size(); at-- > 0;) {
      // Exact searches are worth a larger share of the time that is left.
      search(at, depth, solves(at, depth) ? 5 : static_cast<int>(at) + 4);
      progress_ = fmt::format("{} of {} moves", turns_.size() - 1 - at, turns_.size() - 1);
    }
    const AnalysisDepth closer = beyond(depth, /*most_empties=*/24);
    const AnalysisDepth proof = beyond(depth, /*most_empties=*/28);
    while (job_.looks_closer) {
      const Analysis analysis = conclusions();
      const auto checks_turn = [&](int band) {
        const std::optional<std::size_t> at = last_turn(analysis.moves, band);
        return look_closer(analysis, at, closer) ||
               (at && solves(*at, proof) && look_closer(analysis, at, proof));
      };
      if (!checks_turn(nearly_level) && !checks_turn(level) && !checks_turn(by_sign) &&
          !look_closer(analysis, analysis.turning_point, closer) &&
          !look_closer(analysis, analysis.dearest, closer))
        break;
    }
    Analysis analysis = conclusions();
    for (std::size_t at = 0; job_.finds_lines && at < analysis.moves.size(); ++at) {
      if (JudgedMove& move = analysis.moves[at]; move.loss() > 0)
        move.better_line = best_line(engine_, turns_[at].position.board, move.best, limits_for(4));
    }
    return analysis;
  }

 private:
  /// The last turn is the position in which the record ends.
  struct Turn {
    Position position;
    Square move;
    /// The best of the moves but the played one and its mirrors; or of them all, if the position is
    /// solved.
    std::optional<Assessment> rival;
    int looked_with_empties = -1;  ///< The `exact_empties` of its closest look.
  };

  [[nodiscard]] bool solves(std::size_t at, AnalysisDepth depth) const {
    return count(turns_[at].position.board.empty()) <= std::max(depth.exact_empties, depth.plies);
  }

  /// For a search that may take one of `shares` of the time that is left.
  [[nodiscard]] Limits limits_for(int shares) const {
    Limits limits{.stop = job_.stop};
    limits.watch = [this](const Assessment& /*so_far*/, std::uint64_t /*nodes*/) {
      job_.watch(progress_);
    };
    if (const auto now = Clock::now(); job_.time)
      limits.deadline = now + (start_ + *job_.time - now) / shares;
    return limits;
  }

  void search(std::size_t at, AnalysisDepth depth, int shares) {
    Turn& turn = turns_[at];
    const bool is_last = at + 1 == turns_.size();
    const Board& board = turn.position.board;
    const Bitboard played = is_last ? 0 : with_mirrors(board, turn.move);
    if (!is_last && (at < imposed_ || board.moves() == played)) return;
    if (turn.rival && turn.rival->exact) return;
    Limits limits = limits_for(shares);
    if (!solves(at, depth)) limits.depth = depth.plies, limits.excluded = played;
    const Assessment found = engine_.assess(board, limits);
    if (!turn.rival || found.exact || found.depth > turn.rival->depth) turn.rival = found;
  }

  /// Searches deeper wherever a move's loss rests on estimates. False if that has been done.
  bool look_closer(const Analysis& analysis, std::optional<std::size_t> move, AnalysisDepth depth) {
    const std::vector<JudgedMove>& moves = analysis.moves;
    if (!move || moves[*move].is_exact()) return false;
    // The played move has its value from the next position in which there was a better move.
    std::size_t last = *move + 1;
    while (last < moves.size() &&
           (moves[last].best.move == moves[last].played.move || solves(last, depth)))
      ++last;
    bool looked = false;
    for (std::size_t at = last + 1; at-- > *move;) {
      if (turns_[at].looked_with_empties >= depth.exact_empties) continue;
      turns_[at].looked_with_empties = depth.exact_empties;
      search(at, depth, 3);
      looked = true;
    }
    return looked;
  }

  [[nodiscard]] Analysis conclusions() const {
    Analysis analysis{std::vector<JudgedMove>(turns_.size() - 1)};
    Assessment next = *turns_.back().rival;
    for (std::size_t at = analysis.moves.size(); at-- > 0;) {
      const auto& [position, move, rival, looked_with_empties] = turns_[at];
      const int sign = turns_[at + 1].position.mover == position.mover ? 1 : -1;
      const Assessment played{sign * next.value, move, next.depth + 1, next.exact};
      next = rival && rival->move != move && rival->value > played.value ? *rival : played;
      next.exact = next.value == all_discs ? next.exact : played.exact && (!rival || rival->exact);
      analysis.moves[at] = {position.mover, played, next, at < imposed_};
    }
    analysis.turning_point = find_turning_point(analysis.moves, outcome_.winner);
    analysis.dearest = find_dearest(analysis.moves);
    return analysis;
  }

  Engine engine_;
  const AnalysisJob& job_;
  std::size_t imposed_;
  Clock::time_point start_ = Clock::now();
  std::vector<Turn> turns_;
  Outcome outcome_;
  std::string progress_ = "the last position";
};

}  // namespace

std::optional<std::size_t> find_turning_point(const std::vector<JudgedMove>& moves,
                                              std::optional<Seat> winner) {
  const std::optional<std::size_t> chance = find_last_chance(moves);
  // The clock or the komi may have given the game to the side that made the last such error.
  if (chance && winner == moves[*chance].mover) return std::nullopt;
  const JudgedMove& last = moves.back();
  const Seat loser = last.played.value < 0 ? last.mover : opponent(last.mover);
  if (last.played.value == 0 || winner == loser || (chance && moves[*chance].is_exact()))
    return chance;

  // An estimate cannot show that a small slip lost the game, and a learner gains more from the
  // blunder that came after it.
  const int slip = chance ? moves[*chance].loss() : 0;
  const std::optional<std::size_t> collapse = find_collapse(moves, loser);
  if (collapse > chance && moves[*collapse].loss() > slip) return collapse;
  const bool is_outweighed =
      chance && slip <= small_loss &&
      std::any_of(moves.begin() + *chance, moves.end(), [&](const JudgedMove& later) {
        return later.mover == loser && later.loss() > small_loss;
      });
  return is_outweighed ? std::nullopt : chance;
}

Result<Analysis> analyse(const OthelloRecord& record, const AnalysisJob& job) {
  if (record.anti) return fail(anti_refusal);
  if (record.moves.empty())
    return fail("there is no move to analyse; 'ludex solve' values a position");
  return Analyst(record, job).run();
}

}  // namespace ludex::othello
