#pragma once

#include "session/player.h"

namespace ludex {

struct Participant {
  std::string name;
  std::shared_ptr<Player> bot;  ///< Null for a person.
};

/// One game in progress, for the terminal, the server and the arena alike: whose move it is, the
/// clocks, what may be taken back, and how it ends.
class Session {
 public:
  Session(State start, PerSeat<Participant> participants, GameClock clock, Header header)
      : state_(std::move(start)),
        participants_(std::move(participants)),
        clock_(clock),
        header_(std::move(header)) {}

  /// Seats the bots, each with its stream, and starts the clock. A bot that fails forfeits.
  void begin(const PerSeat<Rng>& luck);

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] const GameClock& clock() const { return clock_; }
  [[nodiscard]] const Header& header() const { return header_; }
  [[nodiscard]] PerSeat<std::string_view> names() const {
    return {participants_[first_seat].name, participants_[second_seat].name};
  }
  [[nodiscard]] bool is_person(Seat seat) const { return !participants_[seat].bot; }

  /// None once the game has ended in any way.
  [[nodiscard]] std::optional<Seat> to_move() const {
    return header_.stated ? std::nullopt : state_.to_move();
  }
  [[nodiscard]] Outcome outcome() const { return header_.settle(state_.outcome()); }

  /// Makes a forced pass, or else the move of the bot whose turn it is. None if the bot resigns or
  /// forfeits instead.
  std::optional<std::string> advance();

  /// The move of the person whose turn it is, as it is properly written, or why it is refused.
  Result<std::string> play(std::string_view move);
  /// What the best bot would play in the mover's place.
  [[nodiscard]] std::string hint(Rng rng, const std::atomic<bool>& stop = never_stop) const;
  void resign(Seat seat) { header_.stated = {opponent(seat), Ending::resigned}; }
  void lose_on_time(Seat seat) { header_.stated = {opponent(seat), Ending::timeout}; }
  /// Ends the game, and is true, if the person to move has no time left.
  bool flag_falls();

  /// Tells the bots how the game has ended.
  void announce_result();

  /// Fails, and says why, unless the person has made a choice that has taught nobody a secret.
  [[nodiscard]] Status can_take_back(Seat seat) const;
  /// Goes back to before that choice. No time is given back, and the bots begin afresh.
  void take_back(Seat seat, const PerSeat<Rng>& luck);

  /// All that has happened, secrets included.
  [[nodiscard]] Result<Record> record() const { return record_of(state_, header_); }
  /// The record of another state and header, with the same players.
  [[nodiscard]] Result<Record> record_of(const State& state, Header header) const {
    return state.game().record(state,
                               {participants_[first_seat].name, participants_[second_seat].name},
                               std::move(header));
  }

 private:
  using Clock = std::chrono::steady_clock;

  /// How things stood before a person's move.
  struct Choice {
    std::size_t moves;
    PerSeat<int> timed_moves;
  };

  /// Charges the seat for its turn so far, and gives that time.
  Duration press_clock(Seat seat);
  void forfeit(Seat seat, const Fault& fault);

  State state_;
  PerSeat<Participant> participants_;
  GameClock clock_;
  Header header_;
  PerSeat<Rng> luck_;
  Clock::time_point turn_began_;
  PerSeat<std::vector<Choice>> choices_;
};

}  // namespace ludex
