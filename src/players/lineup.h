#pragma once

#include "players/player.h"
#include "table/table.h"

namespace ludex {

/// For a table that lasts no longer than the program.
inline Table::Instant table_time() { return std::chrono::steady_clock::now().time_since_epoch(); }

/// The bots at a table. It asks them for moves, and tells the table what they did.
class Lineup {
 public:
  /// Null for a person.
  explicit Lineup(PerSeat<std::shared_ptr<Player>> bots) : bots_(std::move(bots)) {}

  /// Has each bot begin afresh with its stream, and starts the clocks. A bot that fails forfeits.
  void sit(Table& table, const PerSeat<Rng>& luck);
  /// Makes a forced pass, or else the move of the bot whose turn it is. False if the bot resigns or
  /// forfeits instead.
  bool advance(Table& table);
  void announce_result(const Table& table);

 private:
  void forfeit(Table& table, Seat seat, const std::string& fault);

  PerSeat<std::shared_ptr<Player>> bots_;
  PerSeat<Rng> luck_;
};

}  // namespace ludex
