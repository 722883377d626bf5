#pragma once

#include "game/game.h"
#include "protocols/clock.h"
#include "table/events.h"
#include "table/progress.h"

namespace ludex {

struct Sitter {
  enum class Kind { person, bot, nobody };

  std::string name;
  Kind kind = Kind::person;
};

/// What is settled before a game begins.
struct Terms {
  PerSeat<Sitter> sitters;
  GameClock clock{{}};
  Header header;
  /// Two people have a screen each. They play a simultaneous turn at the same time, need each
  /// other's consent to take back a move that has been seen, and gain the increment by the turn.
  bool is_remote = false;
  /// Two people pass one screen between them. Whoever ends a simultaneous turn begins the next, so
  /// that it changes hands once in each. If nothing is secret, either takes back the last move.
  bool shares_screen = false;
};

/// One game in progress, for the terminal, the arena and the service alike. It is a value, and
/// reads no time, file or thread.
class Table {
 public:
  /// Since any moment that the caller keeps to.
  using Instant = Duration;
  using Applied = tl::expected<void, Objection>;

  Table(State start, Terms terms);
  /// Goes on as the table did that began so and gave this progress. It fails if none could have.
  static Result<Table> load(State start, Terms terms, Progress saved);
  [[nodiscard]] Progress save() const;

  /// The clocks run up to `now`, and a person's flag may fall. That is all that happens if there
  /// is an objection.
  Applied apply(const Event& event, Instant now);

  /// With all its secrets, but without early moves.
  [[nodiscard]] const State& state() const { return state_; }
  /// The state whose view is the seat's. It has the seat's early moves.
  [[nodiscard]] State seen_by(Seat seat) const;
  [[nodiscard]] const GameClock& clock() const { return terms_.clock; }
  /// Its moves and times are filled in only by save().
  [[nodiscard]] const Progress& progress() const { return progress_; }
  [[nodiscard]] PerSeat<std::string_view> names() const {
    return {terms_.sitters[first_seat].name, terms_.sitters[second_seat].name};
  }
  [[nodiscard]] bool is_bot(Seat seat) const {
    return terms_.sitters[seat].kind == Sitter::Kind::bot;
  }

  [[nodiscard]] bool is_over() const { return early_end() || !state_.to_move(); }
  /// Both, in a simultaneous turn between two people.
  [[nodiscard]] PerSeat<bool> movers() const {
    return {may_move(first_seat), may_move(second_seat)};
  }
  /// Who has a shared screen, or had it at the end. They keep it for as long as they may move.
  [[nodiscard]] Seat holder() const { return seats[progress_.handovers % seats.size()]; }
  /// None unless the seat is a mover.
  [[nodiscard]] std::vector<std::string> moves(Seat seat) const;
  /// Unless the seat has made a choice that has taught nobody a secret.
  [[nodiscard]] Applied may_take_back(Seat seat) const;
  [[nodiscard]] bool is_clock_running(Seat seat) const { return has_started() && may_move(seat); }
  /// When a flag falls if nothing else happens.
  [[nodiscard]] std::optional<Instant> next_flag() const;

  /// With how the game has ended, if that was early.
  [[nodiscard]] Header header() const;
  [[nodiscard]] Outcome outcome() const { return header().settle(state_.outcome()); }
  /// Of this table's players, in that state and with that header.
  [[nodiscard]] Result<Record> record_of(const State& state, Header header) const;

 private:
  /// A move since the start, as far as taking it back goes.
  struct Made {
    Seat seat;
    bool is_choice;
    bool ends_turn;
  };

  Applied take(Seat seat, const deed::Move& move);
  Applied take(Seat seat, deed::TakeBack request);
  Applied take(Seat seat, deed::Answer answer);
  Applied take(Seat seat, deed::Resign resignation);
  Applied take(Seat seat, const deed::Forfeit& forfeit);
  Applied take(Seat seat, deed::Rematch wish);
  Applied take(Seat seat, deed::Leave leave);

  void run_clocks(Instant now);
  void pass_screen();
  Status play(std::string_view move);
  Applied take_back(Seat seat);
  /// For the seat, and for the other too if that has seen a change.
  void count_step(Seat seat, bool is_seen);

  [[nodiscard]] std::optional<Stated> early_end() const;
  [[nodiscard]] bool is_full() const;
  [[nodiscard]] bool has_started() const { return progress_.is_awaited == PerSeat<bool>{}; }
  [[nodiscard]] bool is_between_people() const { return terms_.is_remote || terms_.shares_screen; }
  [[nodiscard]] bool is_simultaneous() const {
    return is_between_people() && secrecy_ == Secrecy::moves;
  }
  /// Whether the seat plays its turn before the rules have come to it.
  [[nodiscard]] bool is_early(Seat seat) const;
  [[nodiscard]] bool may_move(Seat seat) const;
  [[nodiscard]] bool gains(const Made& move) const {
    return move.is_choice && (move.ends_turn || !terms_.is_remote);
  }
  /// The index in `made_`, or its size if there is none.
  [[nodiscard]] std::size_t last_choice_of(Seat seat) const;

  State state_;
  Terms terms_;
  Secrecy secrecy_ = state_.game().customs().secrecy;
  std::size_t imposed_ = state_.history().size();
  std::vector<Made> made_;
  Progress progress_{.is_awaited = {true, true}};
  Instant since_{};
};

}  // namespace ludex
