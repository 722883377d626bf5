#pragma once

#include "arena/played_game.h"
#include "arena/tournament.h"
#include "stats/mean.h"
#include "stats/standings.h"

namespace ludex::arena {

/// The statistics of a tournament, in fixed memory. Games must come in the schedule's order.
class Results {
 public:
  /// The tournament must outlive the results.
  explicit Results(const Tournament& tournament)
      : tournament_(tournament), bots_(tournament.bots.size()) {}

  void add(const Fixture& fixture, const PlayedGame& game);

  [[nodiscard]] std::uint64_t games() const { return standings_.games(); }
  [[nodiscard]] std::int64_t forfeits_of(std::size_t bot) const { return bots_[bot].forfeits; }
  /// Whether the SPRT has its answer.
  [[nodiscard]] bool is_decided() const { return accepted_.has_value(); }

  /// For a line on a terminal.
  [[nodiscard]] std::string progress() const;
  /// Times are left out unless they are asked for, since no two runs have the same.
  [[nodiscard]] std::string text(bool with_times) const;
  [[nodiscard]] Json json(bool with_times) const;

 private:
  struct Totals {
    Mean margin;  ///< Of games played out. A sample is a pair, whose games are not independent.
    Mean seconds;
    std::int64_t forfeits = 0;
    std::string first_forfeit;
  };

  [[nodiscard]] bool is_duel() const { return bots_.size() == 2 && games() >= 2; }
  [[nodiscard]] std::string duel_text() const;

  const Tournament& tournament_;
  Standings standings_;
  std::vector<Totals> bots_;
  Outcome first_of_pair_;
  std::array<std::int64_t, 5> pairs_{};  // by the first bot's half points
  std::optional<int> accepted_;
};

}  // namespace ludex::arena
