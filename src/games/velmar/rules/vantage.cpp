#include "games/velmar/rules/vantage.h"

namespace ludex::velmar {
namespace {

bool is_since(Since since, int when, int turn) {
  if (since == Since::earlier) return when < turn;
  return when == (since == Since::this_turn ? turn : turn - 1);
}

}  // namespace

int precedence(const Board& board, const Source& source, Seat first) {
  const int side = source.seat == first ? 0 : 1;
  if (source.is_site()) return 2 * first_location(source.at) + side;
  const int pile = 1 + 2 * static_cast<int>(board[source.card].zone) + side;
  return pile * (most_in_deck + 1) + board.index_of(source.card);
}

Zones locations_in(Reach place, Zones here) {
  const std::array<int, 9> by_place{here,      here << 1 | here >> 1, ~here,      on_table,
                                    bit(left), bit(center),           bit(right), here >> 1,
                                    here << 1};
  return by_place[static_cast<std::size_t>(place)] & on_table;
}

bool has_wanted_text(const CardSet& set, const Selector& selector, CardId text) {
  if (selector.has_trigger)
    return text != no_card && set[text].abilities.has(*selector.has_trigger);
  return !selector.has_ability ||
         *selector.has_ability == (text != no_card && !set[text].abilities.empty());
}

bool Vantage::passes_filters(const Selector& selector, Handle card) const {
  if (selector.other && card == source.card) return false;
  const Instance& instance = board[card];
  if (selector.played) {
    const bool is_then = selector.played == Since::latest
                             ? card == board.latest[instance.seat]
                             : is_since(*selector.played, instance.played, board.turn);
    if (instance.played == 0 || !is_then) return false;
  }
  return selector.cost.contains(instance.cost) && selector.power.contains(power(card)) &&
         (!selector.named || selector.named->id == instance.card) &&
         (!selector.arrived || is_since(*selector.arrived, instance.came, board.turn)) &&
         (!selector.created || selector.created == instance.created) &&
         has_wanted_text(set, selector, instance.text);
}

bool Vantage::fits(const Selector& selector, Handle card) const {
  if (selector.whom == Whom::self) return card == source.card;
  return is_on(selector.area.side, board[card].seat) && passes_filters(selector, card);
}

Handles Vantage::select(const Selector& selector) const {
  if (selector.whom == Whom::it) return *it;
  Handles found;
  if (selector.whom == Whom::self) {
    found.push_back(source.card);
    return found;
  }
  for_each_pile(selector.area, [&](Zone zone, Seat seat) {
    for (const Handle card : board.pile(zone, seat)) {
      if (passes_filters(selector, card)) found.push_back(card);
    }
  });
  if (selector.pick != Pick::all) found = pick(selector, found);
  return found;
}

Handles Vantage::pick(const Selector& selector, Handles found) const {
  const auto newness = [&](Handle card) {
    const int turn = board[card].zone == Zone::deck ? 0 : board[card].came;
    return turn * most_in_deck + board.index_of(card);
  };
  const auto rank = [&](Handle card) {
    switch (selector.pick) {
      case Pick::highest: return power(card);
      case Pick::lowest: return -power(card);
      case Pick::dearest: return +board[card].cost;
      case Pick::cheapest: return -board[card].cost;
      case Pick::top: return newness(card);
      default: return -newness(card);
    }
  };
  Handles picked;
  while (!found.empty() && (std::ssize(picked) < selector.take || selector.ties)) {
    const Handle next =
        selector.pick == Pick::random ? luck->pick(found) : std::ranges::max(found, {}, rank);
    if (std::ssize(picked) >= selector.take && rank(next) != rank(picked.back())) break;
    picked.push_back(next);
    found.remove(next);
  }
  return picked;
}

int Vantage::count(const Selector& selector) const {
  if (selector.whom != Whom::cards || selector.pick != Pick::all)
    return static_cast<int>(select(selector).size());
  int found = 0;
  for_each_pile(selector.area, [&](Zone zone, Seat seat) {
    for (const Handle card : board.pile(zone, seat))
      found += passes_filters(selector, card) ? 1 : 0;
    if (selector.played != Since::this_turn) return;
    // What was played this turn must not depend on who shows their cards first.
    for (const Handle card : board.pile(Zone::waiting, seat))
      found += board[card].at == bit(zone) && passes_filters(selector, card) ? 1 : 0;
  });
  return found;
}

int Vantage::measure(const Measure& measure) const {
  switch (measure.gauge) {
    case Gauge::count: return count(measure.of);
    case Gauge::turn: return board.turn;
    case Gauge::age: return board.turn - board[source.card].came;
    case Gauge::energy: return board.purses[source.seat].unspent;
    case Gauge::lead: {
      if (source.at == 0) return 0;
      const Location here = first_location(source.at);
      const auto total = [&](Seat seat) {
        return powers != nullptr ? powers->totals[here][seat] : board.lasting_total(here, seat);
      };
      return total(source.seat) - total(opponent(source.seat));
    }
    default: {
      int sum = 0;
      for (const Handle card : select(measure.of))
        sum += measure.gauge == Gauge::power ? power(card) : board[card].cost;
      return sum;
    }
  }
}

bool Vantage::meets(const Condition& condition) const {
  if (condition.at != on_table && (condition.at & source.at) == 0) return false;
  return std::ranges::all_of(condition.tests, [&](const Test& test) {
    return test.range.contains(measure(test.measure));
  });
}

int Vantage::amount(const Step& step) const {
  if (!step.times) return step.amount;
  const std::int64_t product = std::int64_t{step.amount} * measure(*step.times);
  return static_cast<int>(std::clamp<std::int64_t>(product, -largest_power, largest_power));
}

}  // namespace ludex::velmar
