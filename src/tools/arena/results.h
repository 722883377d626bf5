#pragma once

#include "base/mean.h"
#include "tools/arena/played_game.h"
#include "tools/arena/tournament.h"
#include "tools/stats/standings.h"

namespace ludex::arena {

/// The statistics of a tournament, in fixed memory. Games must come in the schedule's order.
class Results {
 public:
  /// The tournament must outlive the results.
  explicit Results(const Tournament& tournament)
      : tournament_(tournament),
        bots_(tournament.bots.size()),
        all_(bots_.size()),
        distinct_(bots_.size()) {}

  void add(const Fixture& fixture, const PlayedGame& game);

  [[nodiscard]] std::uint64_t games() const { return standings_.games(); }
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

  /// A sample is a pair, whose games are not independent.
  struct Pairs {
    explicit Pairs(std::size_t bots) : margins(bots) {}
    void add(const Fixture& second_fixture, const Outcome& first, const Outcome& second);

    std::int64_t count = 0;
    std::array<std::int64_t, 5> by_points{};  ///< By the first bot's half points.
    std::vector<Mean> margins;                ///< Of games played out, for each bot.
  };

  [[nodiscard]] bool has_many_repeats() const {
    return is_beyond_chance(all_.count - distinct_.count, all_.count);
  }
  /// What tests and intervals rest on.
  [[nodiscard]] const Pairs& evidence() const { return has_many_repeats() ? distinct_ : all_; }
  [[nodiscard]] EloEstimate estimate() const;
  [[nodiscard]] bool is_duel() const { return bots_.size() == 2 && games() >= 2; }
  [[nodiscard]] std::string duel_text() const;

  const Tournament& tournament_;
  Standings standings_{1 << 16};
  std::vector<Totals> bots_;
  Outcome first_of_pair_;
  bool first_is_copy_ = false;
  Pairs all_;
  Pairs distinct_;
  int repeats_in_a_row_ = 0;
  std::optional<int> accepted_;
};

}  // namespace ludex::arena
