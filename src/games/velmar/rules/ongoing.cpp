#include "games/velmar/rules/ongoing.h"

namespace ludex::velmar {
namespace {

constexpr int largest_total = 100'000'000;

bool has_deed(const Step& step, Deed deed) { return std::ranges::count(step.deeds, deed) > 0; }

bool is_target(const Vantage& vantage, const Step& step, Handle card) {
  return vantage.selects(step.target, card) && vantage.meets(step.when);
}

/// With no `powers`, the abilities that protect see lasting power.
bool is_protected(const CardSet& set, const Board& board, LazyPowers* powers, Deed deed,
                  Handle card) {
  if (!board.may_have(protects)) return false;
  bool found = false;
  for_each_ability(set, board, protects, [&](const Source& source, const Ability& ability) {
    const Step& step = ability.steps.front();
    const Powers* seen = powers == nullptr ? nullptr : powers->get(ability.reads_power);
    found = found || (is_target({set, board, source, seen}, step, card) && has_deed(step, deed));
  });
  return found;
}

/// Works out power in layers. Within one, every ability sees the same, so their order cannot
/// matter.
template <class Note>
class Layers {
 public:
  Layers(const CardSet& set, const Board& board, Powers& powers, const Note& note)
      : set_(set), board_(board), powers_(powers), note_(note) {}

  void apply_all() {
    for (const Location location : locations) {
      for (const Seat seat : seats)
        powers_.totals[location][seat] = board_.lasting_total(location, seat);
    }
    std::fill_n(powers_.gained.begin(), board_.size(), 0);
    if (board_.may_have(adds_power)) apply_layer(adds_power, nullptr);
    for (const Traits layer : {adds_power_late, multiplies_totals}) {
      if (!board_.may_have(layer)) continue;
      Powers seen;
      seen.totals = powers_.totals;
      std::copy_n(powers_.gained.begin(), board_.size(), seen.gained.begin());
      apply_layer(layer, &seen);
    }
  }

 private:
  void apply_layer(Traits layer, const Powers* seen) {
    for_each_ability(set_, board_, layer, [&](const Source& source, const Ability& ability) {
      const Vantage vantage{set_, board_, source, seen};
      if (vantage.meets(ability.steps.front().when)) apply(vantage, ability);
    });
  }

  void apply(const Vantage& vantage, const Ability& ability) {
    const Step& step = ability.steps.front();
    const int number = vantage.amount(step);
    const auto grant = [&](Zone zone, Seat seat, Handle card, int amount) {
      const auto location = static_cast<Location>(zone);
      powers_.totals[location][seat] += amount;
      note_(Bonus{vantage.source, &ability, location, seat, card, amount});
    };
    const auto to_total = [&](Zone zone, Seat seat) {
      const int total = powers_.totals[static_cast<Location>(zone)][seat];
      grant(zone, seat, nobody,
            step.effect == Effect::add
                ? number
                : std::clamp(total * number, -largest_total, largest_total) - total);
    };
    const auto to_card = [&](Handle card) {
      const Instance& instance = board_[card];
      // Multiplying touches the printed power alone, so it is an addition like any other.
      const int amount =
          step.effect == Effect::add ? number : (number - 1) * set_[instance.card].power;
      if (amount < 0 && is_protected(set_, board_, nullptr, Deed::weaken, card)) return;
      powers_.gained[card] += amount;
      grant(instance.zone, instance.seat, card, amount);
    };
    if (step.on_totals)
      vantage.for_each_pile(step.target.area, to_total);
    else if (step.target.whom == Whom::self)
      to_card(vantage.source.card);
    else
      std::ranges::for_each(vantage.select(step.target), to_card);
  }

  const CardSet& set_;
  const Board& board_;
  Powers& powers_;
  const Note& note_;
};

constexpr auto unnoted = [](const Bonus& /*bonus*/) {};

/// What the ongoing abilities say of the price of one card in a hand.
struct Terms {
  int fixed;  ///< The lowest cost that any of them sets.
  int dearer;
  int cheaper;
  int minimum;  ///< The lowest that any discount allows.

  void add(const Step& step, int amount) {
    if (step.effect == Effect::set_cost) {
      fixed = std::min(fixed, amount);
    } else if (amount >= 0) {
      dearer += amount;
    } else {
      cheaper -= amount;
      minimum = std::min(minimum, step.minimum);
    }
  }

  [[nodiscard]] int price(int cost) const {
    const int full = (fixed == Range::unbounded ? cost : fixed) + dearer;
    return std::clamp(std::max(full - cheaper, std::min(full, minimum)), 0, largest_cost);
  }
};

constexpr Terms no_terms{.fixed = Range::unbounded, .minimum = largest_cost};

Zones barred_by(Vantage vantage, const Step& step) {
  if (step.target.whom != Whom::self)
    return vantage.meets(step.when) ? vantage.reach(step.target.area.place) : 0;
  // A card that limits its own play judges each location as if it stood there.
  Zones barred = 0;
  for (const Location location : locations) {
    vantage.source.at = bit(location);
    if (vantage.meets(step.when)) barred |= bit(location);
  }
  return barred;
}

/// The cards in the seat's hand that a step rules.
Handles ruled_cards(const Vantage& vantage, const Step& step, Seat seat) {
  Handles cards;
  if (step.target.whom != Whom::self) {
    append(cards, vantage.board.hand(seat));
    vantage.filter(step.target, cards);
  } else if (vantage.board[vantage.source.card].zone == Zone::hand) {
    cards.push_back(vantage.source.card);
  }
  return cards;
}

void rule_plays(const Vantage& vantage, const Step& step, Seat seat, Board& board,
                std::span<Terms> terms) {
  if (step.effect == Effect::max_plays) {
    int& most = board.purses[seat].most_plays;
    if (vantage.meets(step.when)) most = std::min(most, vantage.amount(step));
    return;
  }
  const Handles cards = ruled_cards(vantage, step, seat);
  if (cards.empty()) return;
  if (step.effect == Effect::forbid) {
    const Zones barred = barred_by(vantage, step);
    for (const Handle card : cards) board.bar(card, barred);
  } else if (vantage.meets(step.when)) {
    const int amount = vantage.amount(step);
    for (const Handle card : cards) {
      terms[card].add(step, amount);
      board.set_price(card, terms[card].price(board[card].cost));
    }
  }
}

}  // namespace

Powers powers_of(const CardSet& set, const Board& board) {
  Powers powers;
  Layers(set, board, powers, unnoted).apply_all();
  return powers;
}

void LazyPowers::work_out() { Layers(set_, board_, powers_, unnoted).apply_all(); }

std::vector<Bonus> bonuses(const CardSet& set, const Board& board) {
  std::vector<Bonus> all;
  Powers powers;
  Layers(set, board, powers, [&](const Bonus& bonus) {
    if (bonus.amount != 0) all.push_back(bonus);
  }).apply_all();
  std::ranges::stable_sort(all, {}, [&](const Bonus& bonus) {
    return std::pair(bonus.ability->watches, precedence(board, bonus.source, first_seat));
  });
  return all;
}

bool is_forbidden(const CardSet& set, const Board& board, Deed deed, Handle card) {
  LazyPowers powers(set, board);
  return is_in(board[card].zone, on_table) && is_protected(set, board, &powers, deed, card);
}

int reveals_of(const CardSet& set, const Board& board, Handle card) {
  LazyPowers powers(set, board);
  int times = 1;
  bool is_silent = false;
  for_each_ability(set, board, rules_reveals, [&](const Source& source, const Ability& ability) {
    const Step& step = ability.steps.front();
    if (!is_target({set, board, source, powers.get(ability.reads_power)}, step, card)) return;
    is_silent |= step.effect == Effect::forbid;
    ++times;
  });
  return is_silent ? 0 : times;
}

std::optional<Source> forbidder_of(const CardSet& set, const Board& board, Handle card,
                                   Location location) {
  const Seat seat = board[card].seat;
  std::optional<Source> found;
  LazyPowers powers(set, board);
  for_each_ability(set, board, rules_plays, [&](const Source& source, const Ability& ability) {
    const Step& step = ability.steps.front();
    const Vantage vantage{set, board, source, powers.get(ability.reads_power)};
    if (!vantage.is_on(step.target.area.side, seat)) return;
    const bool limits = step.effect == Effect::max_plays && vantage.meets(step.when) &&
                        vantage.amount(step) <= board.purses[seat].plays;
    const bool bars = step.effect == Effect::forbid &&
                      std::ranges::count(ruled_cards(vantage, step, seat), card) > 0 &&
                      is_in(zone_of(location), barred_by(vantage, step));
    if (limits || (bars && !found)) found = source;
  });
  return found;
}

void update_offers(const CardSet& set, Board& board, std::optional<Seat> only) {
  Handles held;
  for (const Seat seat : seats) {
    if (only == opponent(seat)) continue;
    append(held, board.hand(seat));
    board.purses[seat].most_plays = Purse().most_plays;
  }
  std::array<Terms, most_in_game> terms;
  for (const Handle card : held) {
    board[card].price = board[card].cost;
    board[card].barred = 0;
    terms[card] = no_terms;
  }
  LazyPowers powers(set, board);
  for_each_ability(set, board, rules_plays, [&](const Source& source, const Ability& ability) {
    const Step& step = ability.steps.front();
    const Vantage vantage{set, board, source, powers.get(ability.reads_power)};
    for (const Seat seat : seats) {
      if (only != opponent(seat) && vantage.is_on(step.target.area.side, seat))
        rule_plays(vantage, step, seat, board, terms);
    }
  });
}

}  // namespace ludex::velmar
