#pragma once

#include "base/mean.h"
#include "text/grid.h"
#include "tools/stats/duel.h"
#include "tools/stats/standings.h"

namespace ludex {

/// The statistics of games that come in pairs, with the seats swapped. A pair is one sample, since
/// its games are not independent. Pairs may come in any order, so shards give what one run does.
class PairedGames {
 public:
  /// A pair's games come one after the other, and any other game is left out. True if this game
  /// ends a pair.
  bool add(PerSeat<std::string_view> names, const GameResult& game);

  [[nodiscard]] bool is_duel() const { return all_.duels.size() == 1; }
  [[nodiscard]] bool is_empty() const { return all_.count == 0; }
  [[nodiscard]] int repeats_in_a_row() const { return repeats_in_a_row_; }
  /// Why the figures may mean less than they seem to.
  [[nodiscard]] std::optional<std::string> doubt() const;

  // Of a duel, from the side of the bot that begins each pair.
  [[nodiscard]] const std::array<std::int64_t, 5>& evidence_by_points() const {
    return evidence().duels.begin()->second;
  }
  [[nodiscard]] EloEstimate estimate() const { return estimate(all_.duels.begin()->first); }
  /// `more` are rows to add.
  [[nodiscard]] std::string duel_text(const std::vector<GridRow>& more = {}) const;

  /// A heading, and a row for each name.
  [[nodiscard]] std::vector<GridRow> margin_rows(const std::vector<std::string>& names) const;
  /// Adds to the object of the standings.
  void extend(Json& standings) const;

 private:
  using Names = PerSeat<std::string>;

  struct Tally {
    void add(const Names& names, const Outcome& first, const Outcome& second);

    std::int64_t count = 0;
    std::map<Names, std::array<std::int64_t, 5>> duels;  ///< By the first bot's half points.
    std::map<std::string, Mean> margins;                 ///< Of games played out.
  };

  [[nodiscard]] bool has_many_repeats() const {
    return is_beyond_chance(all_.count - distinct_.count, all_.count);
  }
  /// What tests and intervals rest on.
  [[nodiscard]] const Tally& evidence() const { return has_many_repeats() ? distinct_ : all_; }
  [[nodiscard]] EloEstimate estimate(const Names& names) const;
  [[nodiscard]] Mean margin_of(const std::string& name) const;

  Names names_;  // of the game that waits for its partner
  std::optional<GameResult> waiting_;
  std::unordered_set<std::uint64_t> seen_;
  Tally all_;
  Tally distinct_;
  int repeats_in_a_row_ = 0;
};

/// "+12.3 ± 4.5", or as much of that as is known.
std::string with_error(double value, double error);

}  // namespace ludex
