#pragma once

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/ruling.h"
#include "stats/ratings.h"

namespace ludex {

struct Standing {
  std::size_t id = 0;    ///< For Standings::between().
  std::size_t rank = 0;  ///< From 1, and shared by equals.
  std::string name;      ///< As first spelled.
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;
  std::int64_t forfeits = 0;   ///< Among the losses.
  std::int64_t tie_break = 0;  ///< Discs, rounds or locations won.
  Rating rating;

  [[nodiscard]] std::int64_t games() const { return wins + draws + losses; }
  [[nodiscard]] double points() const { return static_cast<double>(2 * wins + draws) / 2; }
};

struct LeftOut {
  std::int64_t no_result = 0;
  std::int64_t unknown_player = 0;
  std::int64_t same_name = 0;
};

enum class RankBy { points, elo };

/// Totals by player and by pairing, so memory does not grow with the number of games.
class Standings {
 public:
  void add(const Ruling& ruling) { add(ruling.players(), ruling.outcome(), ruling.tie_break()); }
  void add(PerSeat<std::string_view> names, const Outcome& outcome,
           PerSeat<std::int64_t> tie_break);

  [[nodiscard]] std::vector<Standing> ranked(RankBy order) const;
  /// From the first player's side.
  [[nodiscard]] Pairing between(std::size_t first, std::size_t second) const;
  [[nodiscard]] std::int64_t games() const { return games_; }
  [[nodiscard]] const LeftOut& left_out() const { return left_out_; }

  /// Names that differ only by accents. They may be one person, but are kept apart.
  [[nodiscard]] std::vector<std::vector<std::string>> lookalikes() const;

 private:
  std::size_t id_of(const std::string& key, std::string_view name);

  std::vector<Standing> players_;
  std::unordered_map<std::string, std::size_t> ids_;
  std::map<std::pair<std::size_t, std::size_t>, Pairing> pairings_;  // the lower id first
  std::int64_t games_ = 0;
  LeftOut left_out_;
};

}  // namespace ludex
