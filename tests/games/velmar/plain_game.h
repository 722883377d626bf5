#pragma once

#include <deque>
#include <map>
#include <set>

#include "games/velmar/rules/rules.h"

// docs/abilities.md, followed in the slowest way: no indexes, no summaries and no running totals.
// It shares only the card set's data and the stream of chance with the real rules.
namespace ludex::test {

class PlainGame {
 public:
  enum Where { hand = 3, deck, discarded, destroyed, waiting };  // after the three locations
  static constexpr int nowhere = -1;

  struct Piece {
    int card, text, power, cost, seat, zone;
    int at = nowhere;
    int came = 0;
    int played = 0;
    bool created = false;
    std::set<const velmar::Ability*> spent;
    int price = 0;
    std::set<int> barred;
  };
  using Pieces = std::vector<Piece*>;
  struct Powers {
    std::map<const Piece*, int> gained;
    PerSeat<std::array<int, 3>> totals{};
  };

  PlainGame(const velmar::CardSet& set, const velmar::VelmarRules::Setup& setup);

  /// As (card, location), without the end of the turn.
  [[nodiscard]] std::set<std::pair<int, int>> plays() const;
  void play(int card, int location);
  void end_turn();
  [[nodiscard]] Powers powers() const;

  int turn = 0;
  int mover = 0;  // nowhere at the end
  PerSeat<std::array<Pieces, 8>> piles;
  std::array<int, 3> sites{velmar::no_card, velmar::no_card, velmar::no_card};
  PerSeat<int> energy{1, 1};

 private:
  /// An ability with whatever has it, and what it can see.
  struct Actor {
    const velmar::Ability* ability;
    Piece* piece;  // null for a site
    int text, seat, at;
    Pieces it;
    const Powers* powers = nullptr;
  };
  using Actors = std::vector<Actor>;

  // plain_sight.cpp: what abilities see, and what the ongoing ones do.
  static bool answers(velmar::Trigger own, velmar::Trigger trigger);
  static std::size_t steps_for_nobody(const velmar::Ability& ability);
  [[nodiscard]] bool is_left_out(const velmar::Ability& ability, int seat) const;
  [[nodiscard]] Actors actors(velmar::Trigger trigger) const;
  [[nodiscard]] Actors ongoing(const Powers* powers) const;
  static std::vector<int> places(velmar::Reach reach, int from, const Pieces& it);
  static std::vector<int> sides(velmar::Side side, int own);
  static int power(const Actor& actor, const Piece* piece);
  [[nodiscard]] bool has_text(const velmar::Selector& wanted, int text) const;
  [[nodiscard]] bool fits(const Actor& actor, const velmar::Selector& wanted,
                          const Piece* piece) const;
  [[nodiscard]] Pieces select(const Actor& actor, const velmar::Selector& wanted,
                              bool counts = false) const;
  [[nodiscard]] Pieces pick(const Actor& actor, const velmar::Selector& wanted, Pieces found) const;
  [[nodiscard]] int measure(const Actor& actor, const velmar::Measure& measure) const;
  [[nodiscard]] bool meets(const Actor& actor, const velmar::Condition& condition) const;
  [[nodiscard]] int amount(const Actor& actor, const velmar::Step& step) const;
  [[nodiscard]] bool covers(const Actor& actor, const Piece* piece) const;
  [[nodiscard]] bool forbids(velmar::Deed deed, const Piece* piece, const Powers* powers) const;
  void grant(const Actor& actor, Powers& powers) const;
  void bar(Piece* piece, Actor actor) const;
  void make_offer(Piece* piece, const Actors& rules) const;
  void make_offers();
  [[nodiscard]] Piece* copy_for(int card, int location) const;
  [[nodiscard]] bool has_room(int zone, int seat) const;

  // plain_game.cpp: what happens.
  [[nodiscard]] Piece printed(int card, int zone, int seat) const;
  Piece* add(const Piece& piece);
  void send(Piece* piece, int zone, int seat);
  Piece* draw(int seat);
  void enqueue(const Actor& actor);
  void announce(velmar::Trigger trigger, Piece* subject = nullptr);
  bool reveal(Piece* piece);
  void show_site(int location, int site);
  void arrive(Piece* piece);
  void finish();
  bool take_steps(Actor& actor, std::size_t from, std::size_t to);
  bool apply(const Actor& actor, const velmar::Step& step, Pieces& touched);
  bool change(const Actor& actor, const velmar::Step& step, int number, Piece* piece);
  bool move(const Actor& actor, const velmar::Destination& to, Piece* piece);
  void add_energy(velmar::Trigger trigger, velmar::Effect effect, int seat, int number);
  void make_one(const velmar::Step& step, const Piece* original, int zone, int seat, Pieces& made);
  void make(const Actor& actor, const velmar::Step& step, const Piece* original, Pieces& made);
  bool relocate(const velmar::Selector& model, int location);
  bool is_shielded(velmar::Deed deed, const Piece* piece);
  int card_like(const velmar::Selector& model);
  int one_of(const std::vector<int>& choices);
  void resolve_play(Piece* piece, int location);
  void begin_turn();
  [[nodiscard]] int leader() const;

  const velmar::CardSet& set_;
  velmar::PerLocation<velmar::CardId> coming_;
  mutable Rng luck_;
  std::map<const velmar::Ability*, std::size_t> shared_;  // steps of a site that happen once
  std::deque<Piece> pieces_;
  std::deque<Actor> queue_;
  int chain_ = 0;
  int first_ = 0;
  PerSeat<std::array<int, 3>> bonus_{};
  PerSeat<int> unspent_{}, extra_{}, raise_{}, plays_{}, most_plays_{};
  PerSeat<Piece*> latest_{};
};

}  // namespace ludex::test
