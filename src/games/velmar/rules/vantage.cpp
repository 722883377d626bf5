#include "games/velmar/rules/vantage.h"

namespace ludex::velmar {
namespace {

bool is_since(Since since, int when, int turn) {
  if (since == Since::earlier) return when < turn;
  return when == (since == Since::this_turn ? turn : turn - 1);
}

bool was_played(const Board& board, Since since, Handle card) {
  const Instance& instance = board[card];
  if (instance.played == 0) return false;
  return since == Since::latest ? card == board.latest[instance.seat]
                                : is_since(since, instance.played, board.turn);
}

/// The index of the first card with the highest rank.
std::size_t best_of(std::span<const Handle> cards, std::span<const int> ranks) {
  constexpr int places = 256;
  std::int64_t best = std::numeric_limits<std::int64_t>::min();
  for (int index = 0; index < std::ssize(cards); ++index)
    best = std::max(best, std::int64_t{ranks[cards[index]]} * places - index);
  return -best & (places - 1);
}

}  // namespace

int precedence(const Board& board, const Source& source, Seat first) {
  const int side = source.seat == first ? 0 : 1;
  if (source.is_site()) return 2 * first_location(source.at) + side;
  const int pile = 1 + 2 * static_cast<int>(board[source.card].zone) + side;
  return pile * (most_in_deck + 1) + board.index_of(source.card);
}

bool has_wanted_text(const CardSet& set, const Selector& selector, CardId text) {
  if (selector.has_trigger)
    return text != no_card && set[text].abilities.has(*selector.has_trigger);
  return !selector.has_ability ||
         *selector.has_ability == (text != no_card && !set[text].abilities.empty());
}

/// Calls `visit(passes)` with a test of a card for each filter that the selector has.
[[gnu::always_inline]] inline void Vantage::for_each_filter(const Selector& selector,
                                                            const auto& visit) const {
  if (selector.other) visit([&](Handle card) { return card != source.card; });
  if (selector.cost != Range())
    visit([&](Handle card) { return selector.cost.contains(board[card].cost); });
  if (selector.power != Range())
    visit([&](Handle card) { return selector.power.contains(power(card)); });
  if (selector.named) visit([&](Handle card) { return selector.named->id == board[card].card; });
  if (selector.created) visit([&](Handle card) { return selector.created == board[card].created; });
  if (selector.played)
    visit([&](Handle card) { return was_played(board, *selector.played, card); });
  if (selector.arrived)
    visit([&](Handle card) { return is_since(*selector.arrived, board[card].came, board.turn); });
  if (selector.has_trigger || selector.has_ability)
    visit([&](Handle card) { return has_wanted_text(set, selector, board[card].text); });
}

void Vantage::filter(const Selector& selector, Handles& cards) const {
  for_each_filter(selector, [&](const auto& passes) { keep_if(cards, passes); });
}

bool Vantage::fits(const Selector& selector, Handle card) const {
  if (selector.whom == Whom::self) return card == source.card;
  if (!is_on(selector.area.side, board[card].seat)) return false;
  bool passes_all = true;
  for_each_filter(selector, [&](const auto& passes) { passes_all &= passes(card); });
  return passes_all;
}

bool Vantage::selects(const Selector& selector, Handle card) const {
  if (selector.whom != Whom::cards || selector.pick != Pick::all)
    return std::ranges::count(select(selector), card) > 0;
  return is_in(board[card].zone, zones_of(selector.area)) && fits(selector, card);
}

Handles Vantage::select(const Selector& selector) const {
  Handles found;
  if (selector.whom == Whom::cards) {
    for_each_pile(selector.area,
                  [&](Zone zone, Seat seat) { append(found, board.pile(zone, seat)); });
    filter(selector, found);
    if (selector.pick != Pick::all && !found.empty()) pick(selector, found);
  } else if (selector.whom == Whom::it) {
    append(found, *it);
  } else {
    found.push_back(source.card);
  }
  return found;
}

/// Keeps the picked cards, in the order of picking.
void Vantage::pick(const Selector& selector, Handles& found) const {
  std::array<int, most_in_game> ranks;
  const Pick order = selector.pick;
  const int sign = order == Pick::highest || order == Pick::dearest || order == Pick::top ? 1 : -1;
  const auto rank_by = [&](const auto& figure) {
    for (const Handle card : found) ranks[card] = sign * figure(card);
  };
  const auto newness = [&](Handle card) {
    const int turn = board[card].zone == Zone::deck ? 0 : board[card].came;
    return turn * most_in_deck + board.index_of(card);
  };
  if (order == Pick::highest || order == Pick::lowest)
    rank_by([&](Handle card) { return power(card); });
  else if (order == Pick::dearest || order == Pick::cheapest)
    rank_by([&](Handle card) { return board[card].cost; });
  else
    rank_by(newness);

  int picked = 0;
  for (; picked < std::ssize(found) && (picked < selector.take || selector.ties); ++picked) {
    const std::span rest(found.begin() + picked, found.end());
    const std::size_t next =
        order == Pick::random ? luck->below(rest.size()) : best_of(rest, ranks);
    const Handle card = rest[next];
    if (picked >= selector.take && ranks[card] != ranks[found[picked - 1]]) break;
    if (selector.take > 1 || selector.ties)
      std::shift_right(rest.begin(), rest.begin() + next + 1, 1);
    rest[0] = card;
  }
  found.resize(picked);
}

int Vantage::count(const Selector& selector) const {
  if (selector.whom != Whom::cards || selector.pick != Pick::all)
    return static_cast<int>(select(selector).size());
  Handles found;
  for_each_pile(selector.area, [&](Zone zone, Seat seat) {
    append(found, board.pile(zone, seat));
    if (selector.played != Since::this_turn) return;
    // What was played this turn must not depend on who shows their cards first.
    for (const Handle card : board.pile(Zone::waiting, seat)) {
      if (board[card].at == bit(zone)) found.push_back(card);
    }
  });
  filter(selector, found);
  return static_cast<int>(found.size());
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

bool Vantage::passes(std::span<const Test> tests) const {
  return std::ranges::all_of(
      tests, [&](const Test& test) { return test.range.contains(measure(test.measure)); });
}

}  // namespace ludex::velmar
