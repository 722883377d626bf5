// What an archive says of openings: those of a player, and the replies to one's own.
#pragma once

#include "games/othello/study/explorer.h"
#include "games/othello/study/soundness.h"

namespace ludex::othello {

/// A line that some games have followed.
struct Habit {
  StudyLine line;
  Results results;
  double share = 1;  ///< How often the player has kept to it, where the opponent did.
};

/// The line's last move is the player's.
struct Slip : Habit {
  Weighing weighing;
  std::vector<Square> refutation;  ///< Only in a line to prepare.
};

/// What one player does with one colour.
struct Scouting {
  Seat colour;
  Results results;
  std::vector<Habit> habits;  ///< The commonest first.
  std::vector<Slip> slips;    ///< The most promising first.
};

/// From the end of the line on, for each colour with which the filter's player has games there.
std::vector<Scouting> scout(const Archive& archive, const StudyLine& line,
                            const ArchiveFilter& filter, Engine& engine);

/// The same, but with only those slips that the player has made more than once, and that an
/// opponent can reach by sound moves.
std::vector<Scouting> prepare(const Archive& archive, const StudyLine& line,
                              const ArchiveFilter& filter, Engine& engine);

/// Whether so many games are a fair part of all: a twentieth, and at least two.
constexpr bool is_common(std::size_t games, std::size_t all) {
  return games >= std::max<std::size_t>(all / 20, 2);
}

/// Each line ends with a move that one means to play. Gives the common replies after which none of
/// them has a move, the commonest first. A share is of the games in which that reply was open.
std::vector<Habit> unanswered_replies(const Archive& archive, std::span<const StudyLine> lines);

std::string to_text(std::string_view player, const std::vector<Scouting>& scoutings,
                    bool is_prepared);
Json to_json(const Habit& habit);
Json to_json(const std::vector<Scouting>& scoutings);

}  // namespace ludex::othello
