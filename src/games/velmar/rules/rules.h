#pragma once

#include "game/rules.h"
#include "games/velmar/cards/decks.h"
#include "games/velmar/rules/moves.h"
#include "games/velmar/rules/resolution.h"
#include "games/velmar/rules/resolver.h"

namespace ludex::velmar {

/// Who plays first in a turn.
constexpr Seat lead_in(Order order, int turn) {
  return order == Order::alternating && turn % 2 == 0 ? second_seat : first_seat;
}

/// The whole game, from the shuffle to the verdict.
class VelmarRules {
 public:
  /// All the chance of a game.
  struct Setup {
    PerSeat<Deck> decks;  ///< From the top.
    PerLocation<CardId> sites{no_card, no_card, no_card};
    std::uint64_t seed = 0;  ///< For the chance in abilities.

    bool operator==(const Setup&) const = default;
  };
  struct State {
    Board board;
    std::optional<Seat> mover = first_seat;                 ///< None when the game is over.
    PerLocation<CardId> coming{no_card, no_card, no_card};  ///< The sites, before they are shown.
    Rng luck;

    bool operator==(const State& other) const {
      return mover == other.mover && coming == other.coming && board == other.board &&
             Rng(luck).next() == Rng(other.luck).next();
    }
    [[nodiscard]] int turn() const { return board.turn; }
  };
  using Unseen = FixedList<CardId, most_in_deck + 2 * most_in_hand>;
  /// A state with no luck and no coming sites. Both decks and the opponent's hand hold secret
  /// cards, and the opponent's hidden plays are back in the hand.
  struct View {
    State known;
    Seat seat;
    PerSeat<Unseen> unseen;  ///< What each seat's secret cards are known to be, sorted.

    bool operator==(const View& other) const {
      return seat == other.seat && unseen == other.unseen && known.mover == other.known.mover &&
             known.board == other.known.board;
    }
  };
  using Move = Play;
  using MoveList = PlayList;

  /// A player with no deck gets one of the set's own at random, or else the default one.
  explicit VelmarRules(CardSet set, const PerSeat<std::optional<Deck>>& decks = {});

  [[nodiscard]] const CardSet& set() const { return set_; }
  [[nodiscard]] bool is_simultaneous() const { return set_.rules.order == Order::simultaneous; }
  /// Whether a turn's plays come to the same in any order, whatever the secret cards are.
  [[nodiscard]] bool plays_commute() const { return table_decides_; }
  /// Whether a view need only say which cards are where, since nothing else can change.
  [[nodiscard]] bool has_brief_views() const { return table_decides_; }
  /// Whether a card's abilities may act before its player's next move.
  [[nodiscard]] bool acts_at_once() const { return !plays_commute() && !is_simultaneous(); }
  /// Whether a player must be told more than the moves, as they are made, to follow the game.
  [[nodiscard]] bool has_news() const { return acts_at_once() || is_simultaneous(); }
  [[nodiscard]] Seat lead(int turn) const { return lead_in(set_.rules.order, turn); }

  Setup deal(Rng& rng) const;
  /// Draws all of a setup but its decks.
  void deal_chance(Setup& setup, Rng& rng) const { setup.seed = draw_chance(setup.sites, rng); }
  [[nodiscard]] State start(const Setup& setup, Events* events = nullptr) const;
  static std::optional<Seat> to_move(const State& state) { return state.mover; }
  [[nodiscard]] MoveList moves(const State& state) const {
    const int energy = state.board.purses[*state.mover].energy;
    return {set_.rules, state.board, *state.mover, affordable_[energy]};
  }
  [[nodiscard]] bool allows(const State& state, Seat seat, Play play) const {
    return state.board.free_spots(set_.rules, play.location, seat) > 0 &&
           is_offered(state.board, seat, play);
  }
  [[nodiscard]] Result<Play> parse_move(const State& state, std::string_view text) const;
  [[nodiscard]] std::string name(Play move) const;
  [[nodiscard]] bool is_move(Action number) const;

  [[gnu::always_inline]] void play(State& state, Play move, Events* events = nullptr) const {
    const Seat seat = *state.mover;
    if (move.card != no_card)
      play_card(state, seat, move, events);
    else if (seat == lead(state.turn()))
      state.mover = opponent(seat);
    else
      finish_turn(state, events);
  }
  /// The parts of play(), with which a bot can look ahead out of turn.
  [[gnu::always_inline]] void play_card(State& state, Seat seat, Play play,
                                        Events* events = nullptr) const {
    Board& board = state.board;
    const Handle card = offered_copy(board, seat, play);
    board.purses[seat].energy -= board[card].price;
    ++board.purses[seat].plays;
    board[card].played = static_cast<std::uint8_t>(board.turn);
    if (is_simultaneous()) return board.keep_waiting(card, play.location);
    board.lay(card, play.location, seat);
    resolve_play(state, card, seat, events);
    if (board.may_have(rules_plays)) update_offers(set_, board);
    if (Purse& purse = board.purses[seat]; set_.ends_turn(purse.plays)) [[unlikely]]
      purse.most_plays = purse.plays;
  }
  void show_plays(State& state, Events* events = nullptr) const;

  [[nodiscard]] Outcome outcome(const State& state) const {
    if (state.mover) return resolve(set_, preview(state.board)).outcome().if_finished(false);
    return resolve(set_, state.board).outcome();
  }

  [[nodiscard]] PerSeat<std::int64_t> shown_score(const State& state) const {
    return resolve(set_, state.board).outcome().score;
  }

  // views.cpp and view_text.cpp.
  [[nodiscard]] View view(const State& state, Seat seat) const;
  /// A rival whose plays are hidden seems to have spent nothing.
  [[nodiscard]] Purse purse_seen(const State& state, Seat owner, Seat seat) const;
  /// Ending a turn draws a card or shows the other side's plays, and abilities may do as much.
  [[nodiscard]] bool teaches(Play move) const { return move == end_turn || acts_at_once(); }
  [[nodiscard]] bool hides_moves(const State& state) const;
  /// What the seat, or else an onlooker, has seen happen, with secret cards in place of those that
  /// it has not seen. The moves start from the setup, or from `state` if there is none.
  [[nodiscard]] Events events_seen(const std::optional<Setup>& setup, State state,
                                   std::span<const Action> moves, std::optional<Seat> seat) const;
  [[nodiscard]] std::string write_view(const View& view) const;
  [[nodiscard]] Result<View> read_view(std::string_view text) const;
  State sample(const View& view, Rng& rng) const;
  /// As sample(), but an opponent whose plays are hidden has made none yet and is to move.
  State sample_cards(const View& view, Rng& rng) const;
  /// Draws anew the chance in abilities, and the sites that are not yet shown.
  void renew_chance(State& state, Rng& rng) const;
  /// A deal that allows the same moves and tells nothing else: each deck has the cards that were
  /// played from it on top, in that order, and then the rest in the order of the set. Where
  /// abilities act, no other deal need give the same game, so it stays as it is.
  [[nodiscard]] Setup concealed(Setup setup, std::span<const Action> moves) const;

 private:
  /// The card has just been put on the table.
  [[gnu::always_inline]] void resolve_play(State& state, Handle card, Seat seat,
                                           Events* events) const {
    Board& board = state.board;
    board[card].listed = board[card].card;
    if (events != nullptr || Resolver::may_follow_play(board, card))
      Resolver::follow_play(set_, board, state.luck, events, card);
    board.latest[seat] = card;
  }
  void begin_turn(State& state, Events* events) const;
  void finish_turn(State& state, Events* events) const;
  /// Gives the seed for the chance in abilities, and fills the places that have no site with others
  /// than those that do. A set with no such chance takes nothing from `rng`.
  std::uint64_t draw_chance(PerLocation<CardId>& sites, Rng& rng) const;

  CardSet set_;
  PerSeat<std::optional<Deck>> decks_;
  bool table_decides_ = set_.table_decides();
  std::vector<CardId> deck_cards_ = set_.deck_cards();
  std::vector<CardId> drawn_sites_ = set_.drawn_sites();
  // For speed: each card as it starts, and the cards that each amount of energy pays for.
  PerSeat<std::vector<Instance>> in_deck_;
  std::array<std::uint64_t, most_energy + 1> affordable_{};
};

static_assert(Rules<VelmarRules>);

/// Why the rules do not let the card go there from its hand, or nothing if they do.
std::string fault_of(const CardSet& set, const Board& board, Handle held, Location location);

/// Cheapest first, with equal copies together.
Pile sorted_hand(const Board& board, Seat seat);

}  // namespace ludex::velmar
