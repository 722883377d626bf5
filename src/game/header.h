#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/outcome.h"

namespace ludex {

/// The name of a player whom the record does not name.
inline constexpr std::string_view unknown_player = "???";

/// The result that a file states, which need not be the replay's.
struct Stated {
  std::optional<Seat> winner;
  Ending ending = Ending::recorded;
  std::optional<double> margin;  ///< The first player's, less any komi.
  std::optional<PerSeat<int>> score;

  bool operator==(const Stated&) const = default;

  static Stated by_margin(double margin) {
    return {leader(PerSeat<double>{margin, 0}), Ending::recorded, margin};
  }
  static Stated by_score(PerSeat<int> score) {
    return {leader(score), Ending::recorded, score[first_seat] - score[second_seat], score};
  }
};

struct Tag {
  std::string name;  ///< As in PGN, where PGN has one: Event, Date, Site, Round.
  std::string value;
};

/// How a game ended early.
inline constexpr std::string_view reason_tag = "Termination";
/// The last words of a bot that forfeited.
inline constexpr std::string_view errors_tag = "StandardError";
/// How many of the first moves, not counting passes, the players did not choose.
inline constexpr std::string_view imposed_tag = "ImposedMoves";

/// What a record of any game may say besides its players and moves.
struct Header {
  std::vector<Tag> tags;
  std::optional<Stated> stated;
  /// What its reader passed over, such as "comments". A conversion loses these.
  std::vector<std::string_view> unkept;

  /// The tag's value, or empty.
  [[nodiscard]] std::string_view tag(std::string_view name) const {
    for (const Tag& one : tags) {
      if (one.name == name) return one.value;
    }
    return {};
  }

  /// The replay decides a game that was played out, and the stated result any other.
  [[nodiscard]] Outcome settle(Outcome replay) const {
    if (stated && (!replay.finished || stated->ending != Ending::recorded)) {
      replay.winner = stated->winner;
      replay.ending = stated->ending;
    }
    return replay;
  }
};

}  // namespace ludex
