#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "game/ruling.h"
#include "tools/stats/ratings.h"

namespace ludex {

struct Standing {
  std::size_t id = 0;    ///< For Standings::between().
  std::size_t rank = 0;  ///< From 1, and shared by equals.
  std::string name;      ///< As first spelled.
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;
  std::int64_t forfeits = 0;  ///< Among the losses.
  std::int64_t byes = 0;
  double tie_break = 0;  ///< Discs, rounds or locations won, or Brightwell's quotient.
  Rating rating;

  [[nodiscard]] std::int64_t games() const { return wins + draws + losses; }
  [[nodiscard]] double points() const { return static_cast<double>(2 * (wins + byes) + draws) / 2; }
};

/// What some of a player's rounds add to Brightwell's quotient: discs, and the constant times
/// points.
struct QuotientTerm {
  enum class Kind : std::uint8_t { played, withdrawn, bye, missed };
  Kind kind;
  std::size_t opponent;  ///< The player's own id, if there was none.
  std::int64_t rounds;
  double discs;
  double points;
};

struct LeftOut {
  std::int64_t no_result = 0;
  std::int64_t unknown_player = 0;
  std::int64_t same_name = 0;
  std::int64_t rejected = 0;
  std::int64_t duplicate = 0;
};

enum class RankBy { points, elo };

/// What the statistics need of a game, besides its players.
struct GameResult {
  /// A short game may come twice by chance, so it is a repeat only at the same `place` in a file.
  GameResult(const Ruling& ruling, std::size_t place);
  /// From a results sheet, on which no game is a repeat.
  GameResult(const Outcome& its_outcome, int its_round, std::size_t place);

  Outcome outcome;
  PerSeat<std::int64_t> tie_break;
  std::uint64_t identity;  ///< The same for repeats.
  std::uint64_t play = 0;  ///< The same for repeats, but a short game must have the same tags.
  int round = 0;           ///< 0 if unknown.
  bool is_rare = false;    ///< As in Fingerprint.
};

struct ListedGame {
  int round;
  PerSeat<std::size_t> ids;  ///< The same twice for a bye.
  PerSeat<std::int64_t> score;
  std::optional<Seat> winner;
};

/// A game outside the rounds, which adds nothing to any total.
struct PlayOff {
  std::string stage;
  PerSeat<std::string> names;
  Outcome outcome;
};

/// More repeats than this come of players who have no chance in them.
constexpr bool is_beyond_chance(std::int64_t repeats, std::int64_t all) {
  return 10 * repeats > all;
}

/// Totals by player and by pairing, in memory that does not grow with the number of games.
class Standings {
 public:
  /// With a constant, ties are broken by Brightwell's quotient.
  explicit Standings(std::optional<double> brightwell = std::nullopt) : brightwell_(brightwell) {}

  /// A game with the players and play of an earlier one is a repeat. It counts all the same.
  void add(PerSeat<std::string_view> names, const GameResult& game);
  /// It is worth a point, and adds `score` to the usual tie-break.
  void add_bye(std::string_view name, int round, int score);
  void add_rejected(std::size_t games = 1) {
    left_out_.rejected += static_cast<std::int64_t>(games);
  }
  void add_duplicate() { ++left_out_.duplicate; }
  void withdraw(std::string_view name);
  /// Makes Brightwell's constant 64 divided by the rounds: these, or as many as have been played.
  void fit_constant(int announced_rounds);
  /// `top` come first in the order by points, whatever their points are.
  void set_play_offs(std::vector<PlayOff> games, const std::vector<std::string>& top);
  /// Fixes the rating of a player who has been added.
  Status set_anchor(std::string_view name, double elo);
  /// For scores that cannot be added up, since they are of different games.
  void drop_tie_break();

  /// Whether every two players have met equally often.
  [[nodiscard]] bool is_even() const;
  /// Of a tournament of bots, whose points compare only if it is even.
  [[nodiscard]] RankBy fair_order() const { return is_even() ? RankBy::points : RankBy::elo; }
  [[nodiscard]] std::vector<Standing> ranked(RankBy order) const;
  /// By id. Empty unless quotients break the ties.
  [[nodiscard]] std::vector<std::vector<QuotientTerm>> quotient_terms() const;
  /// From the first player's side.
  [[nodiscard]] Pairing between(std::size_t first, std::size_t second) const;
  [[nodiscard]] std::int64_t games() const { return games_; }
  [[nodiscard]] std::int64_t repeats() const { return repeats_; }
  /// None if there are too many to read.
  [[nodiscard]] std::span<const ListedGame> listed_games() const {
    return std::span(listed_).first(listed_.size() > most_listed ? 0 : listed_.size());
  }
  [[nodiscard]] std::optional<double> brightwell() const { return brightwell_; }
  [[nodiscard]] const std::vector<PlayOff>& play_offs() const { return play_offs_; }
  [[nodiscard]] bool has_top() const { return !top_.empty(); }
  /// The discs, rounds or locations won, whatever the tie-break is.
  [[nodiscard]] double score_of(std::size_t id) const { return players_[id].tie_break; }
  [[nodiscard]] const LeftOut& left_out() const { return left_out_; }

  /// Names that differ only by accents. They may be one person, but are kept apart.
  [[nodiscard]] std::vector<std::vector<std::string>> lookalikes() const;

 private:
  static constexpr std::size_t most_listed = 5000;
  /// Bots that repeat themselves do so long before this.
  static constexpr std::size_t most_remembered = 1 << 16;

  struct Met {
    Pairing all;
    Pairing distinct;
    std::array<std::int64_t, 2> scores{};
  };

  void list(const ListedGame& game);
  void attend(const std::string& key, int round);
  std::size_t id_of(const std::string& key, std::string_view name);

  std::vector<Standing> players_;
  std::unordered_map<std::string, std::size_t> ids_;
  std::map<std::pair<std::size_t, std::size_t>, Met> pairings_;  // the lower id first
  std::unordered_set<std::uint64_t> seen_;
  std::int64_t games_ = 0;
  std::int64_t repeats_ = 0;
  LeftOut left_out_;
  std::vector<ListedGame> listed_;
  std::vector<PlayOff> play_offs_;
  std::map<std::size_t, std::size_t> top_;  // by id, and largest for the first
  std::optional<double> brightwell_;
  std::optional<Anchor> anchor_;
  // Only the quotient needs these. Players are given by their keys.
  std::set<std::string> withdrawn_;
  std::map<std::string, std::set<int>> rounds_attended_;
  std::set<int> rounds_with_results_;
};

}  // namespace ludex
