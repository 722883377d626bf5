#include "games/velmar/rules/ongoing.h"

namespace ludex::velmar {
namespace {

constexpr int largest_total = 100'000'000;

bool has_deed(const Step& step, Deed deed) { return std::ranges::count(step.deeds, deed) > 0; }

bool is_target(const Vantage& vantage, const Step& step, Handle card) {
  return vantage.meets(step.when) && std::ranges::count(vantage.select(step.target), card) > 0;
}

bool is_forbidden_by(const CardSet& set, const Board& board, const Powers* powers, Deed deed,
                     Handle card) {
  bool found = false;
  for_each_ability(set, board, deed == Deed::reveal ? rules_reveals : protects,
                   [&](const Source& source, const Ability& ability) {
                     const Step& step = ability.steps.front();
                     found = found || (has_deed(step, deed) &&
                                       is_target({set, board, source, powers}, step, card));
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
    apply_layer(adds_power, nullptr);
    for (const Traits layer : {adds_power_late, multiplies_totals}) {
      if (!board_.may_have(layer)) continue;
      const Powers seen = powers_;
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
      if (amount < 0 && is_forbidden_by(set_, board_, nullptr, Deed::weaken, card)) return;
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

/// The powers that abilities which make rules may read, if any of them does.
class PowersForRules {
 public:
  PowersForRules(const CardSet& set, const Board& board)
      : is_needed_(board.may_have(rules_by_power)) {
    if (is_needed_) Layers(set, board, powers_, unnoted).apply_all();
  }

  [[nodiscard]] const Powers* get() const { return is_needed_ ? &powers_ : nullptr; }

 private:
  bool is_needed_;
  Powers powers_;
};

/// What the ongoing abilities say of one card in a hand.
struct Terms {
  int fixed = Range::unbounded;  ///< The lowest cost that any of them sets.
  int dearer = 0;
  int cheaper = 0;
  int minimum = largest_cost;  ///< The lowest that any discount allows.
  Zones barred = 0;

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

Zones barred_by(Vantage vantage, const Step& step, Handle card) {
  if (!vantage.fits(step.target, card)) return 0;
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

}  // namespace

Powers powers_of(const CardSet& set, const Board& board) {
  Powers powers;
  Layers(set, board, powers, unnoted).apply_all();
  return powers;
}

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
  return board.may_have(protects) && is_in(board[card].zone, on_table) &&
         is_forbidden_by(set, board, PowersForRules(set, board).get(), deed, card);
}

int reveals_of(const CardSet& set, const Board& board, Handle card) {
  if (!board.may_have(rules_reveals)) return 1;
  const PowersForRules powers(set, board);
  if (is_forbidden_by(set, board, powers.get(), Deed::reveal, card)) return 0;
  int times = 1;
  for_each_ability(set, board, rules_reveals, [&](const Source& source, const Ability& ability) {
    const Step& step = ability.steps.front();
    if (step.effect == Effect::repeat && is_target({set, board, source, powers.get()}, step, card))
      ++times;
  });
  return times;
}

void update_offers(const CardSet& set, Board& board, std::optional<Seat> only) {
  const PowersForRules powers(set, board);
  PerSeat<std::array<Terms, most_in_hand>> terms;
  PerSeat<int> most_plays{Purse().most_plays, Purse().most_plays};
  for_each_ability(set, board, rules_plays, [&](const Source& source, const Ability& ability) {
    const Step& step = ability.steps.front();
    const Vantage vantage{set, board, source, powers.get()};
    if (step.effect != Effect::forbid && !vantage.meets(step.when)) return;
    const int amount = vantage.amount(step);
    for (const Seat seat : seats) {
      if (!vantage.is_on(step.target.area.side, seat)) continue;
      const Pile& hand = board.hand(seat);
      if (step.effect == Effect::max_plays) {
        most_plays[seat] = std::min(most_plays[seat], amount);
        continue;
      }
      for (std::size_t index = 0; index < hand.size(); ++index) {
        if (step.effect == Effect::forbid)
          terms[seat][index].barred |= barred_by(vantage, step, hand[index]);
        else if (vantage.fits(step.target, hand[index]))
          terms[seat][index].add(step, amount);
      }
    }
  });
  for (const Seat seat : seats) {
    if (only.value_or(seat) != seat) continue;
    board.purses[seat].most_plays = most_plays[seat];
    const Terms* next = terms[seat].data();
    for (const Handle card : board.hand(seat)) {
      board.offer(card, next->price(board[card].cost), next->barred);
      ++next;
    }
  }
}

}  // namespace ludex::velmar
