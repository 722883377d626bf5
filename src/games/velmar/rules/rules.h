#pragma once

#include <bit>

#include "game/rules.h"
#include "games/velmar/cards/decks.h"
#include "games/velmar/rules/hand.h"
#include "games/velmar/rules/resolution.h"
#include "games/velmar/rules/turn.h"

namespace ludex::velmar {

/// A card played at a location, or the end of the player's turn.
struct Play {
  constexpr Play() = default;
  constexpr Play(CardId played, Location place) : card(played), location(place) {}
  constexpr explicit Play(Action action)
      : card(static_cast<CardId>(action / 3)), location(locations[action % 3]) {}
  constexpr explicit operator Action() const { return 3 * card + location; }

  bool operator==(const Play&) const = default;

  CardId card;
  Location location;
};
inline constexpr Play end_turn{most_in_set, left};

/// Ending the turn, or any playable card at any open location. It is not spelled out, since a
/// random game wants only one move of it.
struct PlayList {
  CardBits cards{};
  unsigned card_count = 0;
  FixedList<Location, 3> open;

  [[nodiscard]] std::size_t size() const { return 1 + card_count * open.size(); }
  Play operator[](std::size_t index) const {
    if (index == 0) return end_turn;
    const auto play = static_cast<unsigned>(index - 1);
    const auto places = static_cast<unsigned>(open.size());
    return {nth_card(cards, play / places), open[play % places]};
  }
};

struct Player {
  Deck deck;  ///< Still to be drawn, with the top card last.
  Hand hand;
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
    std::optional<Seat> mover = first_seat;        ///< None when the game is over.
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
  using MoveList = PlayList;

  /// A player with no deck gets the default one.
  explicit VelmarRules(CardSet set, const PerSeat<std::optional<Deck>>& decks = {});

  [[nodiscard]] const CardSet& set() const { return set_; }
  [[nodiscard]] int cost(CardId card) const { return costs_[card]; }
  [[nodiscard]] bool has_room(const Table& table, Location location, Seat seat) const {
    return std::ssize(table[location][seat]) < set_.rules.spots;
  }
  /// Cheapest first, with copies together.
  [[nodiscard]] FixedList<CardId, most_in_hand> cards_in(const Hand& hand) const;
  /// Who plays first in a turn.
  [[nodiscard]] Seat lead(int turn) const {
    return set_.rules.order == Order::alternating && turn % 2 == 0 ? second_seat : first_seat;
  }

  Setup deal(Rng& rng) const;
  [[nodiscard]] State start(const Setup& setup) const;
  static std::optional<Seat> to_move(const State& state) { return state.mover; }
  [[nodiscard]] MoveList moves(const State& state) const {
    const Player& player = state.players[*state.mover];
    MoveList list;
    for (std::size_t word = 0; word < words_; ++word) {
      list.cards[word] = player.hand.held()[word] & affordable_[player.resources.energy][word];
      list.card_count += std::popcount(list.cards[word]);
    }
    for (const Location location : locations) {
      if (has_room(state.table, location, *state.mover)) list.open.push_back(location);
    }
    return list;
  }
  [[nodiscard]] Result<Play> parse_move(const State& state, std::string_view text) const;
  [[nodiscard]] std::string name(Play move) const;
  void play(State& state, Play move) const {
    const Seat seat = *state.mover;
    if (move != end_turn) {
      state.players[seat].hand.remove(move.card);
      state.players[seat].resources.play(cost(move.card));
      state.table[move.location][seat].push_back(move.card);
    } else if (seat == lead(state.turn())) {
      state.mover = opponent(seat);
    } else if (state.turn() < set_.rules.turns) {
      begin_turn(state);
    } else {
      state.mover.reset();
    }
  }
  [[nodiscard]] Outcome outcome(const State& state) const {
    return resolve(set_, state.table).outcome().if_finished(!state.mover);
  }
  [[nodiscard]] View view(const State& state, Seat seat) const;
  /// Ending a turn draws a card or shows the other side's plays.
  static bool teaches(Play move) { return move == end_turn; }
  [[nodiscard]] bool hides_moves(const State& state) const;
  [[nodiscard]] std::string write_view(const View& view) const;
  [[nodiscard]] Result<View> read_view(std::string_view text) const;
  State sample(const View& view, Rng& rng) const;

  /// As sample(), but an opponent whose plays are hidden has made none yet and is to move.
  State sample_cards(const View& view, Rng& rng) const;

  /// A deal that allows the same moves and tells nothing else: each deck has the cards that were
  /// played from it on top, in that order, and then the rest in the order of the set.
  [[nodiscard]] Setup concealed(Setup setup, std::span<const Action> moves) const;

 private:
  void begin_turn(State& state) const;
  static void fill_hand(Player& player);

  CardSet set_;
  PerSeat<std::optional<Deck>> decks_;
  std::array<std::uint8_t, most_in_set> costs_{};      // apart from the cards, for speed
  std::array<CardBits, most_turns + 1> affordable_{};  // by energy
  std::size_t words_ = (set_.cards.size() + 63) / 64;  // of CardBits in use
};

static_assert(Rules<VelmarRules>);

}  // namespace ludex::velmar
