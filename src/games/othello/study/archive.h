#pragma once

#include <span>
#include <unordered_map>

#include "game/ruling.h"
#include "games/othello/study/line.h"
#include "text/search.h"

namespace ludex::othello {

/// Names are numbers that Archive::name() turns to text.
struct ArchivedGame {
  using Name = std::uint32_t;

  StudyLine line;
  PerSeat<Name> players;
  Name event;
  Name file;
  std::uint32_t number;  ///< In its file.
  std::uint16_t year;    ///< 0 if it is not known.
  PerSeat<std::uint8_t> score;
  std::optional<Seat> winner;
  bool has_result;
  std::uint8_t imposed;       ///< Its first moves, which nobody chose.
  bool is_variation = false;  ///< A line beside that game, which nobody played.
};

/// What is asked of the games, as a user gives it.
struct ArchiveWishes {
  std::string player;
  std::string colour;  ///< That player's.
  std::string years;   ///< "2010", "2010-2019", "2010-" or "-1999".
};

struct ArchiveFilter {
  std::optional<ArchivedGame::Name> player;
  std::optional<Seat> colour;
  Years years;
  bool takes_imposed = true;  ///< Games whose opening the players were given.

  [[nodiscard]] bool has_player_in(const ArchivedGame& game, Seat seat) const {
    return game.players[seat] == player && !game.is_variation && colour.value_or(seat) == seat;
  }
  [[nodiscard]] bool takes(const ArchivedGame& game) const {
    return years.has(game.year) && (takes_imposed || game.imposed == 0) &&
           (!player || has_player_in(game, black) || has_player_in(game, white));
  }
};

/// Many games, found by any position in them, however it is turned or was reached.
class Archive {
 public:
  using Games = std::vector<const ArchivedGame*>;

  static constexpr std::size_t most_games = 2'000'000;

  /// It fails for another game than Othello, or an anti game.
  Status add(const Ruling& ruling, std::string_view file, std::size_t number);

  [[nodiscard]] std::span<const ArchivedGame> games() const { return games_; }
  [[nodiscard]] const std::string& name(ArchivedGame::Name number) const { return names_[number]; }
  /// A player is named by words of the name, in any order, if only one has them.
  [[nodiscard]] Result<ArchiveFilter> filter(const ArchiveWishes& wishes) const;

  /// The names that the words may mean, of those who have played most.
  [[nodiscard]] std::vector<std::string_view> players_named(std::string_view words) const;

  /// A move of the position, or the pass for no move, and the games that went on so.
  struct Branch {
    Square move;
    Games games;
  };
  /// Moves that mirror each other make one branch. The side to move must not have to pass.
  [[nodiscard]] std::vector<Branch> branches(const Position& position,
                                             const ArchiveFilter& filter) const;

 private:
  /// Half of key_of(). With that of the next position it hardly ever matches by chance.
  using Key = std::uint32_t;

  ArchivedGame::Name number_of(std::string_view name);
  [[nodiscard]] std::vector<Namesake> players() const;
  /// It is not found by the positions before so many moves.
  void index(const ArchivedGame& game, std::size_t skipped);

  std::vector<ArchivedGame> games_;
  /// For each number of discs, each game's position with that many, or 0.
  std::array<std::vector<Key>, 66> keys_;
  std::vector<std::string> names_;
  std::vector<std::size_t> games_played_;                          // for each name
  std::unordered_map<std::string, ArchivedGame::Name> numbers_;    // by name_key()
  std::unordered_map<std::string, ArchivedGame::Name> spellings_;  // which saves most calls of that
};

/// The index in the game of the position with as many discs as this one.
inline std::size_t moves_before(const ArchivedGame& game, const Position& position) {
  return count(game.line.start.board.empty()) - count(position.board.empty());
}

/// The game's moves, turned so as to pass through the position, if that leaves its start as it is.
StudyLine turned_to(const ArchivedGame& game, const Position& position);

}  // namespace ludex::othello
