#pragma once

#include "bots/spec.h"
#include "core/game.h"

namespace ludex::server {

/// A person's game against a bot. Nothing that it gives out shows what the person may not see.
/// Whatever cannot be done is a Refusal.
class Sitting {
 public:
  /// With no seat, the person has the game's usual one.
  Sitting(std::unique_ptr<Game> game, NamedBot bot, std::optional<Seat> seat, std::uint64_t seed);

  void play(std::string_view move);
  /// The bot makes one move, or all of its turn if some are hidden.
  void reply();
  void undo();
  [[nodiscard]] std::string hint() const;

  /// It counts the changes that the person has seen, so that a request made twice acts once.
  [[nodiscard]] int step() const { return step_; }
  [[nodiscard]] bool is_over() const { return !match_->to_move(); }
  void write_state(Json& state) const;
  [[nodiscard]] std::string record() const;

 private:
  void seat_bot();
  void require_turn(Seat seat) const;
  [[nodiscard]] bool can_undo() const;
  void judge(const std::function<void(const Ruling&)>& use) const;

  std::unique_ptr<Game> game_;
  std::uint64_t seed_;
  std::unique_ptr<Match> match_;
  Seat seat_;
  NamedBot opponent_;
  Bot bot_;
  int step_ = 0;
  std::vector<std::size_t> choices_;  // the moves that had been made before each of the person's
};

}  // namespace ludex::server
