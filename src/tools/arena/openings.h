#pragma once

#include "referee/referee.h"

namespace ludex::arena {

/// The moves that are made before the bots take over.
class Openings {
 public:
  explicit Openings(int random_moves = 0) : random_moves_(random_moves) {}

  /// From any file of the game's records. Each must leave a game to play. They may have boards of
  /// their own, unless the game has been given another start.
  static Result<Openings> read(const std::string& path, const Referee& referee, std::uint64_t seed);

  void play(State& state, std::uint64_t seed, std::uint64_t round) const;

  /// One of their own boards if they have any, as not every protocol can say those.
  [[nodiscard]] State least_usual_start(const State& usual) const;

  [[nodiscard]] int random_moves() const { return random_moves_; }
  [[nodiscard]] std::size_t size() const { return lines_.size(); }
  /// Those of the file, a line each.
  [[nodiscard]] std::string text() const;

 private:
  int random_moves_;
  std::vector<std::string> lines_;  // shuffled: moves, or a position as UGI gives it
};

}  // namespace ludex::arena
