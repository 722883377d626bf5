#include "games/othello/study/analysis.h"

#include "games/othello/record/ruling.h"

namespace ludex::othello {
namespace {

using Clock = Limits::Clock;

/// 1 for a win and -1 for a loss. The narrowest win is by two discs, so a smaller estimate is
/// level.
int result_of(const Assessment& assessment) {
  return std::clamp(assessment.value / (2 * one_disc), -1, 1);
}

std::optional<std::size_t> find_turning_point(const std::vector<JudgedMove>& moves,
                                              const Outcome& outcome) {
  for (std::size_t at = moves.size(); at-- > 0;) {
    const JudgedMove& move = moves[at];
    if (result_of(move.played) == result_of(move.best)) continue;
    // The clock or the komi may have given the game to the side that made the last such error.
    return outcome.winner == move.mover ? std::nullopt : std::optional(at);
  }
  return std::nullopt;
}

std::optional<std::size_t> find_dearest(const std::vector<JudgedMove>& moves) {
  const auto dearest = std::ranges::max_element(moves, {}, &JudgedMove::loss);
  if (dearest->loss() < one_disc) return std::nullopt;
  return dearest - moves.begin();
}

/// Works from the end of a game, so that what later searches find is carried back.
class Analyst {
 public:
  Analyst(Engine& engine, const OthelloRecord& record, const AnalysisJob& job)
      : engine_(engine), job_(job), imposed_(imposed_moves(record).value_or(job.imposed_moves)) {
    Position position = record.start;
    for (const Square move : record.moves) {
      turns_.push_back({position.after_forced_pass(), move});
      position = turns_.back().position.after(move);
    }
    turns_.push_back({position, pass});
    outcome_ = OthelloRuling(record, position, 0).outcome();
  }

  Analysis run() {
    for (std::size_t at = turns_.size(); at-- > 0;) {
      // Exact searches are worth a larger share of the time that is left.
      search(at, job_.depth, solves(at, job_.depth) ? 5 : static_cast<int>(at) + 4);
      job_.progress(turns_.size() - 1 - at);
    }
    while (true) {
      Analysis analysis = conclusions();
      if (!look_closer(analysis, analysis.turning_point) &&
          !look_closer(analysis, analysis.dearest))
        return analysis;
    }
  }

 private:
  /// The last turn is the position in which the record ends.
  struct Turn {
    Position position;
    Square move;
    /// The best of the moves but the played one; or of them all, if the position is solved.
    std::optional<Assessment> rival;
    bool had_closer_look = false;
  };

  [[nodiscard]] bool solves(std::size_t at, AnalysisDepth depth) const {
    return count(turns_[at].position.board.empty()) <= std::max(depth.exact_empties, depth.plies);
  }

  /// It may take one of `shares` of the time that is left.
  void search(std::size_t at, AnalysisDepth depth, int shares) {
    Turn& turn = turns_[at];
    const bool is_last = at + 1 == turns_.size();
    if (!is_last && (at < imposed_ || turn.position.board.moves() == bit(turn.move))) return;
    if (turn.rival && turn.rival->exact) return;
    Limits limits;
    if (!solves(at, depth))
      limits = {.depth = depth.plies, .excluded = is_last ? 0 : bit(turn.move)};
    limits.watch = job_.watch;
    if (const auto now = Clock::now(); job_.time)
      limits.deadline = now + (start_ + *job_.time - now) / shares;
    const Assessment found = engine_.assess(turn.position.board, limits);
    if (!turn.rival || found.exact || found.depth > turn.rival->depth) turn.rival = found;
  }

  /// Searches deeper wherever a move's loss rests on estimates. False if that has been done.
  bool look_closer(const Analysis& analysis, std::optional<std::size_t> move) {
    if (!move || analysis.moves[*move].is_exact()) return false;
    constexpr int further = 4;
    constexpr int most_empties = 24;
    const AnalysisDepth depth{
        job_.depth.plies + further,
        std::clamp(most_empties, job_.depth.exact_empties, job_.depth.exact_empties + further)};
    // The played move has its value from the next position in which there was a better move.
    std::size_t last = *move + 1;
    while (last < analysis.moves.size() &&
           (analysis.moves[last].loss() == 0 || solves(last, depth)))
      ++last;
    bool looked = false;
    for (std::size_t at = last + 1; at-- > *move;) {
      if (std::exchange(turns_[at].had_closer_look, true)) continue;
      search(at, depth, 3);
      looked = true;
    }
    return looked;
  }

  [[nodiscard]] Analysis conclusions() const {
    Analysis analysis{std::vector<JudgedMove>(turns_.size() - 1)};
    Assessment next = *turns_.back().rival;
    for (std::size_t at = analysis.moves.size(); at-- > 0;) {
      const auto& [position, move, rival, had_closer_look] = turns_[at];
      const int sign = turns_[at + 1].position.mover == position.mover ? 1 : -1;
      const Assessment played{sign * next.value, move, next.depth + 1, next.exact};
      next = rival && rival->move != move && rival->value > played.value ? *rival : played;
      next.exact = next.value == all_discs ? next.exact : played.exact && (!rival || rival->exact);
      analysis.moves[at] = {position.mover, played, next, at < imposed_};
    }
    analysis.turning_point = find_turning_point(analysis.moves, outcome_);
    analysis.dearest = find_dearest(analysis.moves);
    return analysis;
  }

  Engine& engine_;
  const AnalysisJob& job_;
  std::size_t imposed_;
  Clock::time_point start_ = Clock::now();
  std::vector<Turn> turns_;
  Outcome outcome_;
};

}  // namespace

Result<Analysis> analyse(Engine& engine, const OthelloRecord& record, const AnalysisJob& job) {
  if (record.anti) return fail(anti_refusal);
  if (record.moves.empty())
    return fail("there is no move to analyse; 'ludex solve' values a position");
  return Analyst(engine, record, job).run();
}

}  // namespace ludex::othello
