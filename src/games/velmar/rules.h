#pragma once

#include "core/rules.h"
#include "games/velmar/decks.h"
#include "games/velmar/resolution.h"
#include "games/velmar/turn.h"

namespace ludex::velmar {

/// A card played at a location, or the end of the player's turn.
struct Play {
  CardId card;
  Location location;

  bool operator==(const Play&) const = default;
};
inline constexpr Play end_turn{most_in_set, left};

struct Player {
  Deck deck;                             ///< Still to be drawn, with the top card last.
  FixedList<CardId, most_in_hand> hand;  ///< Cheapest first, so that copies are neighbours.
  Resources resources;

  bool operator==(const Player&) const = default;
};

/// The whole game, from the shuffle to the verdict.
class VelmarRules {
 public:
  using Setup = PerSeat<Deck>;  ///< From the top.
  struct State {
    Table table;
    PerSeat<Player> players;
    std::optional<Seat> mover;
    PerLocation<PerSeat<std::uint8_t>> settled{};  ///< The cards in each row from before this turn.

    bool operator==(const State&) const = default;
    [[nodiscard]] int turn() const { return players[first_seat].resources.turn; }
  };
  /// A state in which the decks are sorted, and the opponent's hand and any hidden plays are back
  /// in theirs.
  struct View {
    State known;
    Seat seat;

    bool operator==(const View&) const = default;
  };
  using Move = Play;
  using MoveList = FixedList<Play, 3 * most_in_hand + 1>;

  /// A player with no deck gets the default one.
  explicit VelmarRules(CardSet set, const PerSeat<std::optional<Deck>>& decks = {});

  [[nodiscard]] const CardSet& set() const { return set_; }
  [[nodiscard]] int cost(CardId card) const { return costs_[card]; }
  [[nodiscard]] bool has_room(const Table& table, Location location, Seat seat) const {
    return std::ssize(table[location][seat]) < set_.rules.spots;
  }
  /// Who plays first in a turn.
  [[nodiscard]] Seat lead(int turn) const {
    return set_.rules.order == Order::alternating && turn % 2 == 0 ? second_seat : first_seat;
  }

  Setup deal(Rng& rng) const;
  [[nodiscard]] State start(const Setup& setup) const;
  static std::optional<Seat> to_move(const State& state) { return state.mover; }
  [[nodiscard]] MoveList moves(const State& state) const;
  [[nodiscard]] Result<Play> parse_move(const State& state, std::string_view text) const;
  [[nodiscard]] std::string name(Play move) const;
  void play(State& state, Play move) const;
  [[nodiscard]] Outcome outcome(const State& state) const {
    return resolve(set_, state.table).outcome().if_finished(!state.mover);
  }
  [[nodiscard]] View view(const State& state, Seat seat) const;
  State sample(const View& view, Rng& rng) const;

  /// As sample(), but an opponent whose plays are hidden has made none yet and is to move.
  State sample_cards(const View& view, Rng& rng) const;

 private:
  void begin_turn(State& state) const;
  void fill_hand(Player& player) const;

  CardSet set_;
  PerSeat<std::optional<Deck>> decks_;
  std::array<std::uint8_t, most_in_set> costs_{};  // apart from the cards, for speed
};

static_assert(Rules<VelmarRules>);

}  // namespace ludex::velmar
