#pragma once

#include "games/othello/study/archive.h"
#include "games/othello/study/mistakes.h"
#include "text/json_output.h"

namespace ludex::othello {

/// A game as one player had it.
struct PlayersGame {
  Inquiry inquiry;
  Seat seat;
  int year;           ///< 0 if it is not known.
  std::string title;  ///< Its players, result and event.
  Mistakes mistakes;  ///< Of both sides, once the inquiry has been answered.
};

/// Those of the filter's player that have moves, the latest first. A game that is in several files
/// comes once. Each inquiry is like `pattern`.
std::vector<PlayersGame> games_of_player(const Archive& archive, const ArchiveFilter& filter,
                                         const Inquiry& pattern = {});

/// Where one player loses discs. It refers to the games.
struct Report {
  /// Some of the games, or one phase of them.
  struct Part {
    std::string name;
    std::size_t games = 0;
    std::size_t mistakes = 0;
    std::int64_t lost = 0;  ///< In parts of a disc.

    [[nodiscard]] double discs_a_game() const;
  };
  /// A mistake, in the latest game that has it.
  struct Lesson {
    const PlayersGame* game;
    const Mistake* mistake;
    const MistakeKind* kind;
    std::size_t times = 1;  ///< In the same position, however it was turned or reached.
  };
  struct Habit {
    const MistakeKind* kind;
    Part part;
    std::vector<Lesson> examples;
  };

  explicit Report(std::span<const PlayersGame> games);

  Part all;
  std::vector<Part> phases;
  std::vector<Part> colours;
  std::vector<Part> openings;  ///< The commonest first.
  std::vector<Part> years;
  std::vector<Habit> habits;    ///< The dearest first.
  std::vector<Lesson> lessons;  ///< The most useful first.
};

std::string to_text(std::string_view player, const Report& report);
/// Adds its members to the object.
void write_json(const Report& report, Json& json);

}  // namespace ludex::othello
