#pragma once

#include "base/mean.h"
#include "tools/arena/played_game.h"
#include "tools/arena/tournament.h"
#include "tools/stats/paired_games.h"

namespace ludex::arena {

/// The statistics of a tournament, in fixed memory. Games must come in the schedule's order.
class Results {
 public:
  /// The tournament must outlive the results.
  explicit Results(const Tournament& tournament)
      : tournament_(tournament),
        planned_(tournament.schedule().size()),
        bots_(tournament.bots.size()) {}

  void add(const Fixture& fixture, const PlayedGame& game);

  [[nodiscard]] std::uint64_t games() const { return standings_.games(); }
  [[nodiscard]] std::uint64_t planned() const { return planned_; }
  [[nodiscard]] std::int64_t forfeits_of(std::size_t bot) const { return bots_[bot].forfeits; }
  /// Whether the SPRT has its answer, or can get none since the bots only repeat themselves.
  [[nodiscard]] bool is_settled() const;
  /// Why the figures may mean less than they seem to.
  [[nodiscard]] std::vector<std::string> doubts() const;

  /// For a line on a terminal.
  [[nodiscard]] std::string progress() const;
  /// Times are left out unless they are asked for, since no two runs have the same.
  [[nodiscard]] std::string text(bool with_times) const;
  [[nodiscard]] Json json(bool with_times) const;

 private:
  struct Totals {
    Mean seconds;
    Mean share_of_time;
    std::int64_t forfeits = 0;
    std::string first_forfeit;
  };

  [[nodiscard]] bool is_duel() const { return bots_.size() == 2 && games() >= 2; }
  [[nodiscard]] std::string duel_text() const;

  const Tournament& tournament_;
  std::uint64_t planned_;
  Standings standings_;
  std::vector<Totals> bots_;
  PairedGames pairs_;
  std::optional<int> accepted_;
};

}  // namespace ludex::arena
