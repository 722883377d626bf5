#pragma once

#include "core/match.h"

namespace ludex::arena {

/// The moves that are made before the bots take over.
class Openings {
 public:
  explicit Openings(int random_moves = 0) : random_moves_(random_moves) {}

  /// From any file of Othello records. Each must leave a game to play from the match's start.
  static Result<Openings> read(const std::string& path, const Match& match, std::uint64_t seed);

  void play(Match& match, std::uint64_t seed, std::uint64_t round) const;

  [[nodiscard]] int random_moves() const { return random_moves_; }
  [[nodiscard]] std::size_t size() const { return lines_.size(); }
  /// Those of the file, a line each.
  [[nodiscard]] std::string text() const;

 private:
  int random_moves_;
  std::vector<std::string> lines_;  // shuffled
};

}  // namespace ludex::arena
