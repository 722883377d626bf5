#pragma once

#include "session/session.h"

namespace ludex::server {

/// A session as the API shows it to one person: nothing that they may not see is given out.
/// Whatever cannot be done is a Refusal.
class Sitting {
 public:
  /// With no seat, the person has the game's usual one.
  Sitting(const State& start, const NamedBot& bot, std::optional<Seat> seat, std::uint64_t seed);

  void play(std::string_view move);
  /// The bot makes one move, or all of its turn if some are hidden.
  void reply();
  void undo();
  [[nodiscard]] std::string hint() const;

  /// It counts the changes that the person has seen, so that a request made twice acts once.
  [[nodiscard]] int step() const { return step_; }
  [[nodiscard]] bool is_over() const { return !session_.to_move(); }
  void write_state(Json& state) const;
  [[nodiscard]] std::string record() const;

 private:
  [[nodiscard]] PerSeat<Rng> luck() const;
  [[nodiscard]] bool has_secrets() const;
  void require_turn(Seat seat) const;

  std::uint64_t seed_;
  Seat seat_;
  Session session_;
  int step_ = 0;
};

}  // namespace ludex::server
