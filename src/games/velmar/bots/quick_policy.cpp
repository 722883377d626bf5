#include "games/velmar/bots/quick_policy.h"

#include <cmath>

namespace ludex::velmar {
namespace {

// These shares were tuned in matches. They scale with a set's power, so they suit any set.
constexpr double share_in_spots = 0.35;  // of the power to come, which free spots are worth
constexpr double share_in_doubt = 0.35;  // of the same, by which a lead may yet swing
constexpr double least_doubt = 0.4;      // in the power that one energy buys
/// Breaks ties between locations, so that trial games differ.
constexpr float noise = 0.05F;
constexpr int most_plays_tried = 5;

struct Held {
  Handle card;
  int price;
  int worth;
};
using Hand = FixedList<Held, most_in_hand>;

/// Finds the affordable cards with the most worth between them.
struct Packer {
  const Hand& hand;
  unsigned best = 0;  // a bit for each card
  int best_worth = 0;

  void pack(std::size_t from, int energy, int room, unsigned taken, int worth) {
    if (worth > best_worth) {
      best_worth = worth;
      best = taken;
    }
    for (std::size_t index = from; room > 0 && index < hand.size(); ++index) {
      if (hand[index].price <= energy)
        pack(index + 1, energy - hand[index].price, room - 1, taken | 1U << index,
             worth + hand[index].worth);
    }
  }
};

}  // namespace

Prospect::Prospect(const CardSet& set, int turns_left) : rules_(set.rules) {
  double power = 1;
  double cost = 1;
  for (const Card& card : set.cards) {
    power += std::abs(card.power);
    cost += card.cost;
  }
  const int turns = set.rules.turns;
  const double to_come = power / cost * turns_left * (2 * turns - turns_left + 1) / 2;
  most_spots_ = static_cast<float>(turns_left + 1);
  per_spot_ = static_cast<float>(share_in_spots * to_come / most_spots_);
  spread_ = static_cast<float>(least_doubt * power / cost + share_in_doubt * to_come);
}

float Prospect::at(int lead, int own_spots, int rival_spots) const {
  const float own = std::min(static_cast<float>(own_spots), most_spots_);
  const float rival = std::min(static_cast<float>(rival_spots), most_spots_);
  const float edge = (static_cast<float>(lead) + per_spot_ * (own - rival)) / spread_;
  return 0.5F + 0.5F * edge / std::sqrt(1 + edge * edge);
}

float Prospect::of(const Resolution& result, const Board& board, Seat seat) const {
  PerLocation<float> chances;
  for (const Location location : locations) {
    const PerSeat<int>& power = result.power[location];
    chances[location] =
        at(power[seat] - power[opponent(seat)], board.free_spots(rules_, location, seat),
           board.free_spots(rules_, location, opponent(seat)));
  }
  return of(chances);
}

QuickPolicy::QuickPolicy(const VelmarRules& rules, VelmarRules::State root)
    : rules_(rules), root_(std::move(root)), gains_(rules.set().cards.size()) {
  rules.show_plays(root_);
  root_outlook_ = outlook(rules, root_, first_seat, {});
  for (int left = 0; left <= rules.set().rules.turns; ++left)
    prospects_.emplace_back(rules.set(), left);
}

QuickPolicy::Gains QuickPolicy::try_out(const VelmarRules::State& state,
                                        const PerLocation<int>& leads, CardId card,
                                        Seat seat) const {
  const CardSet& set = rules_.set();
  Gains gains{.best = set[card].abilities.empty() ? 0 : -largest_power};
  for (const Location location : locations) {
    if (state.board.free_spots(set.rules, location, seat) == 0 ||
        state.board.size() == most_in_game)
      continue;
    VelmarRules::State after = state;
    const Handle added = after.board.add(set, instance_of(set, card, Zone::hand, seat));
    after.board.keep_waiting(added, location);
    after.board[added].played = static_cast<std::uint8_t>(after.turn());
    const PerLocation<int> found = leads_of(outlook(rules_, after), seat);
    int sum = 0;
    for (const Location at : locations)
      sum += gains.from[location][at] =
          found[at] - leads[at] - (at == location ? set[card].power : 0);
    gains.best = std::max(gains.best, sum);
  }
  return gains;
}

const QuickPolicy::Gains& QuickPolicy::gains_of(CardId card, Seat seat) {
  std::optional<Gains>& gains = gains_[card][seat];
  if (!gains) gains = try_out(root_, leads_of(root_outlook_, seat), card, seat);
  return *gains;
}

QuickPolicy::Cards QuickPolicy::choose_cards(const Board& board, Seat seat, int room) {
  const Purse& purse = board.purses[seat];
  // Until the last turn a spot is worth keeping, so one big card beats two small ones.
  const int spot_price = board.turn < rules_.set().rules.turns ? 1 : 0;
  Hand hand;
  for (const Handle handle : board.hand(seat)) {
    const Instance& card = board[handle];
    if (card.price <= purse.energy && card.barred != on_table)
      hand.push_back(
          {handle, card.price, card.power + gains_of(card.card, seat).best - spot_price});
  }
  Packer packer{hand};
  packer.pack(0, purse.energy, std::min({room, purse.most_plays - purse.plays, most_plays_tried}),
              0, 0);
  Hand chosen;
  for (unsigned rest = packer.best; rest != 0; rest &= rest - 1)
    chosen.push_back(hand[std::countr_zero(rest)]);
  std::ranges::sort(chosen, std::greater(), &Held::worth);
  Cards cards;
  for (const Held& held : chosen) cards.push_back(held.card);
  return cards;
}

Plan QuickPolicy::last_word(const VelmarRules::State& state, Seat seat) const {
  const Board& board = state.board;
  const Purse& purse = board.purses[seat];
  const int most_plays = std::min(purse.most_plays - purse.plays, most_plays_tried);
  const PerLocation<int> leads = leads_of(outlook(rules_, state, seat, {}), seat);
  const Pile hand = sorted_hand(board, seat);
  FixedList<Gains, most_in_hand> gains;
  for (const Handle card : hand) {
    if (board[card].price <= purse.energy)
      gains.push_back(try_out(state, leads, board[card].card, seat));
  }
  PerLocation<int> spots;
  for (const Location location : locations)
    spots[location] = board.free_spots(rules_.set().rules, location, seat);
  Plan plan;
  Plan best;
  std::optional<std::pair<int, int>> best_merit;
  std::size_t plans = 0;
  const auto extend = [&](const auto& self, std::size_t from, int energy,
                          PerLocation<int> so_far) -> void {
    if (++plans > most_replies) return;
    if (const std::pair found = merit(so_far); found > best_merit) {
      best_merit = found;
      best = plan;
    }
    for (std::size_t index = from; index < hand.size() && std::ssize(plan) < most_plays; ++index) {
      const Instance& card = board[hand[index]];
      if (card.price > energy) break;
      for (const Location location : locations) {
        if (spots[location] == 0 || is_in(zone_of(location), card.barred)) continue;
        plan.push_back({card.card, location});
        --spots[location];
        self(self, index + 1, energy - card.price, gains[index].after(so_far, card, location));
        ++spots[location];
        plan.pop_back();
      }
    }
  };
  extend(extend, 0, purse.energy, leads);
  return best;
}

Plan QuickPolicy::plan(const Board& board, const Resolution& seen, Seat seat, Rng& rng) {
  const Settings& rules = rules_.set().rules;
  PerLocation<int> leads = leads_of(seen, seat);
  PerLocation<int> spots;
  PerLocation<int> rival_spots;
  int room = 0;
  for (const Location location : locations) {
    room += spots[location] = board.free_spots(rules, location, seat);
    rival_spots[location] =
        rules.spots - static_cast<int>(board.row(location, opponent(seat)).size());
  }
  // Even in the last turn the rival has an answer to come.
  const Prospect& prospect = prospects_[std::max(rules.turns - board.turn, 1)];
  Plan plan;
  for (const Handle handle : choose_cards(board, seat, room)) {
    const Instance& card = board[handle];
    const Gains& gains = gains_of(card.card, seat);
    std::optional<Location> best;
    float best_value = -1;
    for (const Location location : locations) {
      if (spots[location] == 0 || is_in(zone_of(location), card.barred)) continue;
      const PerLocation<int> after = gains.after(leads, card, location);
      PerLocation<float> chances;
      for (const Location at : locations)
        chances[at] = prospect.at(after[at], spots[at] - (at == location ? 1 : 0), rival_spots[at]);
      const float value = Prospect::of(chances) + noise * fraction(rng);
      if (value > best_value) {
        best_value = value;
        best = location;
      }
    }
    if (!best) continue;
    plan.push_back({card.card, *best});
    --spots[*best];
    leads = gains.after(leads, card, *best);
  }
  return plan;
}

void QuickPolicy::play_out(VelmarRules::State& state, Rng& rng) {
  Resolution seen;
  while (const std::optional<Seat> seat = state.mover) {
    if (!rules_.is_simultaneous() || seat == first_seat) seen = resolve(rules_.set(), state.board);
    lay(rules_, state, *seat,
        has_last_word(rules_, state.turn(), *seat) ? last_word(state, *seat)
                                                   : plan(state.board, seen, *seat, rng));
    rules_.play(state, end_turn);
  }
}

}  // namespace ludex::velmar
