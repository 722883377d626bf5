#pragma once

#include "games/velmar/rules/events.h"
#include "games/velmar/rules/ongoing.h"

namespace ludex::velmar {

/// So many abilities may follow from one play, or from the start or the end of one turn.
inline constexpr std::size_t longest_chain = 200;

/// Carries out one play, or the start or the end of one turn, with all that it sets off.
/// Abilities queue up, and each runs to its end before the next begins.
class Resolver {
 public:
  /// `events` may be null.
  Resolver(const CardSet& set, Board& board, Rng& luck, Events* events)
      : set_(set), board_(board), luck_(luck), events_(events) {}

  /// Whether a card that has just been played may set anything off.
  static bool may_follow_play(const Board& board, Handle card) {
    return (board[card].traits & (own_trait(Trigger::reveal) | own_trait(Trigger::play))) != 0 ||
           board.may_have(trait(Trigger::play));
  }
  static void follow_play(const CardSet& set, Board& board, Rng& luck, Events* events, Handle card);

  void show_site(Location location, CardId site);

  /// It stops when the deck is empty or the hand is full, and gives how many it has drawn.
  [[gnu::always_inline]] int draw(Seat seat, int most) {
    Board& board = board_;
    const int room = set_.rules.hand_limit - static_cast<int>(board.hand(seat).size());
    const int count = std::min({most, room, static_cast<int>(board.pile(Zone::deck, seat).size())});
    for (int drawn = 0; drawn < count; ++drawn) {
      const Handle card = board.draw(seat);
      if (is_noted() || (board[card].traits & own_trait(Trigger::draw)) != 0 ||
          board.may_have(trait(Trigger::draw))) [[unlikely]]
        follow_draw(card);
    }
    return count;
  }

  /// Queues the abilities that this sets off.
  [[gnu::always_inline]] void announce(Trigger trigger, Handle subject = nobody) {
    if (subject != nobody && has_own(subject, trigger))
      queue_own(source_of(board_, subject), trigger);
    if (board_.may_have(trait(trigger))) queue_listeners(trigger, subject);
  }

  /// Runs all that is queued.
  void finish() {
    if (done_ < queued_) run_queue();
  }

 private:
  struct Pending {
    const Ability* ability;
    Source source;
    Handle subject;
    std::uint16_t rank;  // among those that are set off together
  };

  [[nodiscard]] bool has_own(Handle card, Trigger trigger) const {
    return (board_[card].traits & own_trait(trigger)) != 0;
  }

  // resolver.cpp: what is set off, and when.
  void queue(const Pending& pending);
  void queue_own(const Source& source, Trigger trigger);
  void queue_listeners(Trigger trigger, Handle subject);
  [[nodiscard]] bool hears(Source source, const Ability& ability, Handle subject) const;
  void put_in_order(std::span<Pending> heard) const;
  bool reveal(Handle card) { return has_own(card, Trigger::reveal) && queue_reveals(card); }
  bool queue_reveals(Handle card);
  void follow_draw(Handle card);
  [[gnu::noinline]] void run_queue();
  void run(const Pending& pending);
  void run_shared(const Ability& ability, Source source, Handles& it);
  bool run_steps(const Ability& ability, std::span<const Step> steps, Source source, Handles& it);
  /// An event is too large to make when nobody asks for it.
  [[nodiscard]] bool is_noted() const { return events_ != nullptr; }
  void note_card(Happening what, Effect effect, Handle card);
  [[gnu::cold]] void note(Event event);

  // effects.cpp: what each effect does. Each is true if it did anything.
  bool apply(const Step& step, const Vantage& vantage);
  bool apply_to_card(const Step& step, const Vantage& vantage, int amount, Handle card);
  bool apply_to_player(const Step& step, int amount, Seat seat);
  bool add_to_total(int amount, Location location, Seat seat);
  bool add_power(int amount, Handle card);
  bool set_cost(int cost, Handle card);
  bool move(const Destination& to, const Vantage& vantage, Handle card);
  bool take_away(Effect effect, Handle card);
  bool make_cards(const Step& step, const Vantage& vantage, Handle original);
  bool make_card(const Step& step, Handle original, Zone zone, Seat seat);
  bool become(const Selector& model, Handle card);
  bool rewrite(Effect effect, CardId text, Handle card);
  bool relocate(const Selector& model, Zones at);
  bool is_shielded(Deed deed, Effect effect, Handle card);
  bool has_changed(Effect effect, Handle card, const Instance* before);
  void arrive(Handle card);
  CardId card_like(const Selector& model);
  [[nodiscard]] Zones with_room(Zones zones, Seat seat) const;
  Zones one_of(Zones zones);

  const CardSet& set_;
  Board& board_;
  Rng& luck_;
  Events* events_;
  const Pending* running_ = nullptr;
  Handles* touched_ = nullptr;  // by the running step
  std::size_t queued_ = 0;
  std::size_t done_ = 0;
  bool is_cut_short_ = false;
  std::array<Pending, longest_chain> queue_;
};

}  // namespace ludex::velmar
