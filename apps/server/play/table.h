#pragma once

#include "server/play/plan.h"
#include "session/session.h"

namespace ludex::server {

/// A stored game, set up again for one request. It gives out nothing that a seat or an onlooker may
/// not see. Whatever cannot be done is a Refusal, after which the table is to be dropped.
class Table {
 public:
  /// Clocks have run from `running_since` at the earliest. Times are in milliseconds since 1970.
  Table(SharedGame game, Plan plan, Progress progress, std::int64_t running_since,
        std::int64_t now);

  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] const Progress& progress() const { return progress_; }
  Progress& progress() { return progress_; }
  [[nodiscard]] bool is_over() const { return !session_.to_move(); }
  /// Whether setting it up has ended the game on time.
  [[nodiscard]] bool has_just_ended() const { return has_just_ended_; }
  /// How long it may stand before a flag falls.
  [[nodiscard]] std::optional<Milliseconds> time_to_flag() const;

  void play(Seat seat, std::string_view move);
  /// The bot makes one move, or all of its turn if some are hidden.
  void reply();
  /// It only asks, if the other person has seen the move.
  void undo(Seat seat);
  void answer(Seat seat, bool grants);
  void resign(Seat seat);
  [[nodiscard]] std::string hint(Seat seat) const;

  /// No seat is an onlooker. The time on the clocks is left out, as it changes by itself.
  void write_state(std::optional<Seat> seat, Json& state) const;
  /// The part of that without the scene or the moves.
  void write_summary(std::optional<Seat> seat, Json& state) const;
  /// A line of our format. Even without the seed, hands and waiting plays, it lists any decks.
  [[nodiscard]] std::string record(bool with_secrets) const;
  [[nodiscard]] bool has_decks() const { return customs_.has_decks; }
  [[nodiscard]] bool keeps_secrets() const {
    return !is_over() && customs_.secrecy != Secrecy::none;
  }

 private:
  [[nodiscard]] Session replayed(std::shared_ptr<Player> bot) const;
  [[nodiscard]] Record record_of(const State& state, bool with_seed) const;
  void run_clocks(std::int64_t running_since, std::int64_t now);
  [[nodiscard]] bool is_simultaneous() const {
    return plan_.bot.empty() && customs_.secrecy == Secrecy::moves;
  }
  [[nodiscard]] bool is_early(Seat seat) const {
    return is_simultaneous() && seat == second_seat && session_.to_move() == first_seat;
  }
  [[nodiscard]] bool may_move(Seat seat) const;
  [[nodiscard]] bool clock_runs(Seat seat) const {
    return plan_.base > 0 && plan_.has_guest() && may_move(seat);
  }
  /// Then neither has lost until the other has moved.
  [[nodiscard]] bool are_both_flags_down() const {
    return std::ranges::all_of(
        seats, [&](Seat seat) { return clock_runs(seat) && progress_.left[seat] == 0; });
  }
  [[nodiscard]] bool may_undo(Seat seat) const;
  /// The state in which the seat sees itself.
  [[nodiscard]] State state_for(Seat seat) const;
  void require_turn(Seat seat) const;
  void take_back(Seat seat);
  /// Counts a step for the seat, and for the other too if that has seen a change.
  void count_step(Seat seat, bool is_seen);

  SharedGame game_;
  Customs customs_ = game_->customs();
  Plan plan_;
  Progress progress_;
  Session session_ = replayed(nullptr);
  bool has_just_ended_ = false;
};

}  // namespace ludex::server
