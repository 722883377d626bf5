#include "games/velmar/learning/features.h"

#include <bit>

#include "games/velmar/bots/plans.h"

namespace ludex::velmar {
namespace {

namespace fact {

constexpr int stances = 5;
constexpr int most_free = 4;

constexpr Scale moment{0, 0, most_turns* stances - 1};
constexpr Scale priority = moment.then(0, 1);
constexpr Scale energy = priority.then(0, 15);
constexpr Scale plays_made = energy.then(0, 4);
constexpr Scale plays_left = plays_made.then(0, 3);
constexpr Scale own_boost = plays_left.then(-2, 4);
constexpr Scale rivals_boost = own_boost.then(-2, 4);
constexpr Scale unspent = rivals_boost.then(0, 4);
constexpr Scale rivals_hand = unspent.then(0, most_in_hand);
constexpr Scale rivals_lost = rivals_hand.then(0, 5);
constexpr Scale whole_lead = rivals_lost.then(-top_grade, top_grade);
constexpr Scale place = whole_lead.then(0, 2);
constexpr Scale lead = place.then(-top_grade, top_grade);
constexpr Scale free_spots = lead.then(0, (most_free + 1) * (most_free + 1) - 1);
constexpr Scale no_site = free_spots.then(0, 0);

/// These are given as amounts, so that a rare number is understood from the common ones.
enum Amount { of_lead, of_sign, of_own_power, of_whole_lead, of_discount, of_gain, amounts };
constexpr Scale amount = no_site.then(0, amounts - 1);
static_assert(amount.end() == position_facts);

constexpr Scale lead_after{0, -top_grade, top_grade};
constexpr Scale energy_after = lead_after.then(0, 15);
constexpr Scale energy_lost = energy_after.then(0, 15);
constexpr Scale ending = energy_lost.then(0, 0);
constexpr Scale standing_after = ending.then(-6, 6);
constexpr Scale gain = standing_after.then(0, 0);
static_assert(gain.end() == play_facts);

}  // namespace fact

constexpr std::size_t lost_cards_seen = 3;

Feature amount_of(fact::Amount kind, int number, float unit) {
  return {fact::amount(kind).row, static_cast<float>(grade_of(number)) / unit};
}

class Beholder {
 public:
  Beholder(const VelmarRules& rules, const VelmarRules::State& state, Impression& seen)
      : rules_(rules), state_(state), seen_(seen) {}

  void add_position() {
    seen_.shared.resize(0);
    add_table(shown_.board);
    add_moment();
    add_cards_off_table();
  }

  void add_moves() {
    seen_.moves.resize(0);
    add_move(end_turn, leads_, fact::ending(0), fact::energy_lost(purse_.energy));
    const PlayList moves = rules_.moves(state_);
    for (std::size_t index = 1; index < moves.size(); ++index) {
      const Play play = moves[index];
      const Handle card = copy_for(board_, seat_, play);
      add_move(play, leads_after(card, play.location),
               {static_cast<std::uint32_t>(play_facts + play.card), 1},
               fact::energy_after(purse_.energy - board_[card].price));
    }
  }

 private:
  /// The rival's hidden plays are taken back, and the luck is not the game's.
  [[nodiscard]] VelmarRules::State with_own_plays() const {
    VelmarRules::State shown = state_;
    for (const Pile& hidden = shown.board.pile(Zone::waiting, rival_); !hidden.empty();)
      shown.board.send(hidden.back(), Zone::hand, rival_);
    shown.luck = Rng();
    rules_.show_plays(shown);
    return shown;
  }

  [[nodiscard]] Feature face(Role role, std::size_t id, float amount = 1) const {
    return {static_cast<std::uint32_t>(position_facts + static_cast<int>(role) * faces_ + id),
            amount};
  }

  void add_table(const Board& table) {
    const Resolution result = resolve(set_, table);
    int whole_lead = 0;
    for (const Location location : locations) {
      const PerSeat<int>& power = result.power[location];
      whole_lead += leads_[location] = power[seat_] - power[rival_];
      add_location(table, location, power[seat_]);
    }
    seen_.shared.push_back(fact::whole_lead(grade_of(whole_lead)));
    seen_.shared.push_back(amount_of(fact::of_whole_lead, whole_lead, 8));
  }

  void add_location(const Board& table, Location location, int own_power) {
    auto& features = seen_.at[location];
    features.resize(0);
    for (const Seat side : {seat_, rival_}) {
      for (const Handle handle : table.row(location, side)) {
        const Instance& card = table[handle];
        if (card.text == no_card) continue;
        const Role own = card.played == table.turn ? Role::just_played : Role::own;
        features.push_back(face(side == seat_ ? own : Role::rivals, card.text));
      }
    }
    const auto free = [&](Seat side) {
      return std::min(table.free_spots(set_.rules, location, side), fact::most_free);
    };
    const CardId site = board_.sites[location];
    const int lead = leads_[location];
    for (const Feature feature :
         {site == no_card ? fact::no_site(0) : face(Role::site, set_.cards.size() + site),
          fact::place(location), fact::lead(grade_of(lead)), amount_of(fact::of_lead, lead, 4),
          amount_of(fact::of_sign, std::clamp(lead, -1, 1), 1),
          amount_of(fact::of_own_power, own_power, 8),
          fact::free_spots(free(seat_) * (fact::most_free + 1) + rivals_free(table, location))})
      features.push_back(feature);
  }

  /// A spot that is kept for a hidden play seems free.
  [[nodiscard]] int rivals_free(const Board& table, Location location) const {
    const int taken = static_cast<int>(table.row(location, rival_).size());
    return std::clamp(set_.rules.spots - taken, 0, fact::most_free);
  }

  /// Who sees whose plays, now and in the last turn.
  [[nodiscard]] int stance() const {
    if (rules_.is_simultaneous()) return 0;
    return 1 + (rules_.lead(board_.turn) == seat_ ? 1 : 0) +
           (rules_.lead(set_.rules.turns) == seat_ ? 2 : 0);
  }

  void add_moment() {
    const Purse& theirs = board_.purses[rival_];
    const auto count = [&](Zone zone, Zone other) {
      return static_cast<int>(board_.pile(zone, rival_).size() + board_.pile(other, rival_).size());
    };
    for (const Feature feature :
         {fact::moment((set_.rules.turns - board_.turn) * fact::stances + stance()),
          fact::priority(board_.first == seat_ ? 1 : 0), fact::energy(purse_.energy),
          fact::plays_made(purse_.plays), fact::plays_left(purse_.most_plays - purse_.plays),
          fact::own_boost(purse_.raise + purse_.extra),
          fact::rivals_boost(theirs.income - board_.turn), fact::unspent(purse_.unspent),
          fact::rivals_hand(count(Zone::hand, Zone::waiting)),
          fact::rivals_lost(count(Zone::discarded, Zone::destroyed))})
      seen_.shared.push_back(feature);
  }

  void add_cards_off_table() {
    int discount = 0;
    int gain = 0;
    for (const Handle handle : board_.hand(seat_)) {
      const Instance& card = board_[handle];
      seen_.shared.push_back(face(Role::hand, card.card));
      discount += set_[card.card].cost - card.price;
      gain += card.power - set_[card.card].power;
    }
    if (discount != 0) seen_.shared.push_back(amount_of(fact::of_discount, discount, 2));
    if (gain != 0) seen_.shared.push_back(amount_of(fact::of_gain, gain, 4));
    add_listed(Role::deck, board_.pile(Zone::deck, seat_));
    for (const Zone zone : {Zone::deck, Zone::hand, Zone::waiting})
      add_listed(Role::rivals_unseen, board_.pile(zone, rival_));
    for (const Zone zone : {Zone::discarded, Zone::destroyed}) {
      const std::span<const Handle> pile = board_.pile(zone, seat_);
      add_listed(Role::lost, pile.last(std::min(pile.size(), lost_cards_seen)));
    }
  }

  void add_listed(Role role, std::span<const Handle> cards) {
    for (const Handle card : cards) {
      if (board_[card].listed != no_card)
        seen_.shared.push_back(face(role, board_[card].listed, 0.5F));
    }
  }

  [[nodiscard]] PerLocation<int> leads_after(Handle card, Location location) const {
    // A hidden play may have taken the card or its spot. Then only its power is counted.
    if (shown_.board[card].zone != Zone::hand ||
        shown_.board.free_spots(set_.rules, location, seat_) <= 0) {
      PerLocation<int> leads = leads_;
      leads[location] += board_[card].power;
      return leads;
    }
    VelmarRules::State after = shown_;
    after.board[card].played = static_cast<std::uint8_t>(board_.turn);
    after.board.keep_waiting(card, location);
    rules_.show_plays(after);
    return leads_of(resolve(set_, after.board), seat_);
  }

  void add_move(Play play, const PerLocation<int>& leads, Feature kind, Feature energy) {
    const auto [won, whole_lead] = merit(leads);
    const int gain = whole_lead - merit(leads_).second;
    const Feature lead_there{fact::lead_after(grade_of(leads[play.location])).row,
                             play == end_turn ? 0.0F : 1.0F};
    seen_.moves.push_back(
        {play,
         {kind, energy, lead_there,
          fact::standing_after(won != 0 ? 2 * won : std::clamp(whole_lead, -1, 1)),
          Feature{fact::gain(0).row, static_cast<float>(grade_of(gain)) / 4}}});
  }

  const VelmarRules& rules_;
  const CardSet& set_ = rules_.set();
  const VelmarRules::State& state_;
  const Board& board_ = state_.board;
  Seat seat_ = *state_.mover;
  Seat rival_ = opponent(seat_);
  const Purse& purse_ = board_.purses[seat_];
  int faces_ = face_count(set_);
  Impression& seen_;
  VelmarRules::State shown_ = with_own_plays();
  PerLocation<int> leads_{};
};

}  // namespace

int grade_of(int power) {
  constexpr int exact = 16;
  const int size = std::abs(power);
  if (size <= exact) return power;
  // Two grades for each doubling.
  const int doublings = static_cast<int>(std::bit_width(static_cast<unsigned>(size / exact))) - 1;
  const int grade = exact + 1 + 2 * doublings + (size >> doublings >= exact * 3 / 2 ? 1 : 0);
  return std::min(grade, top_grade) * (power < 0 ? -1 : 1);
}

VelmarRules::State guessed(const VelmarRules& rules, const VelmarRules::State& state, Rng& rng) {
  if (rules.plays_commute()) return state;
  VelmarRules::State guess = rules.sample_cards(rules.view(state, *state.mover), rng);
  guess.mover = state.mover;
  return guess;
}

void Impression::take(const VelmarRules& rules, const VelmarRules::State& state) {
  Beholder beholder(rules, state, *this);
  beholder.add_position();
  beholder.add_moves();
}

void Impression::take_without_moves(const VelmarRules& rules, const VelmarRules::State& state) {
  Beholder(rules, state, *this).add_position();
}

}  // namespace ludex::velmar
