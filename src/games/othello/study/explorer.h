#pragma once

#include "games/othello/study/archive.h"
#include "text/json_output.h"

namespace ludex::othello {

/// Results for one side. A game with no result counts only among the games.
struct Results {
  Results(const Archive::Games& all, Seat seat);

  /// A draw is half a win. None if no game has a result.
  [[nodiscard]] std::optional<double> percent() const;

  std::size_t games;
  std::size_t wins = 0;
  std::size_t draws = 0;
  std::size_t losses = 0;
  int last_year = 0;  ///< 0 if no game has a date.
};

/// What an archive has for the end of a line.
struct Exploration {
  /// It lists `most` games, the latest first, after skipping `from`.
  Exploration(const Archive& source, const StudyLine& line, const ArchiveFilter& filter,
              std::size_t from, std::size_t most);

  const Archive& archive;
  Position position;
  std::string_view opening;
  std::vector<Archive::Branch> branches;
  std::size_t games = 0;
  Archive::Games listed;
};

std::string to_text(const Exploration& exploration);
/// Each adds its members to the object.
void write_json(const Exploration& exploration, Json& json);
void write_json(const Results& results, Json& json);
void write_json(const Archive& archive, const ArchivedGame& game, Json& json);

/// "57%", or "-".
std::string percent_text(const Results& results);
/// "Ann 40-24 Bob, Paris Open 2019".
std::string describe(const Archive& archive, const ArchivedGame& game);

}  // namespace ludex::othello
