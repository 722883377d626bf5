#include "games/velmar/contest/table_search.h"

#include "games/velmar/rules/reachability.h"
#include "games/velmar/rules/resolution.h"

namespace ludex::velmar {
namespace {

/// Adds the card unless that would make the table unreachable.
bool try_add(const CardSet& set, Table& table, RowAt at, CardId card) {
  Table larger = table;
  Row& row = larger[at.location][at.seat];
  if (std::ssize(row) == set.rules.spots) return false;
  row.push_back(card);
  if (!is_reachable(set, larger, at.seat)) return false;
  table = larger;
  return true;
}

/// Fills the table around its featured row. False if that row stays short.
bool fill(const CardSet& set, Table& table, RowAt featured, const TableWish& wish, Rng& rng) {
  const auto any_card = [&] { return static_cast<CardId>(rng.below(set.cards.size())); };
  const auto is_short = [&] {
    return std::ssize(table[featured.location][featured.seat]) < wish.row_size.value_or(0);
  };
  for (int tries = 0; tries < 40 && is_short(); ++tries) try_add(set, table, featured, any_card());
  for (const Seat seat : seats) {
    for (std::uint32_t left = rng.below(wish.most_cards + 1); left > 0; --left) {
      const RowAt row{rng.pick(locations), seat};
      const bool is_settled =
          wish.row_size && row.location == featured.location && seat == featured.seat;
      if (!is_settled) try_add(set, table, row, any_card());
    }
  }
  // Where a card stands in its line is one more thing that a solution can wrongly depend on.
  for (PerSeat<Row>& rows : table) {
    for (Row& row : rows) rng.shuffle(row);
  }
  return !is_short();
}

}  // namespace

std::optional<Table> search_table(const CardSet& set, const TableWish& wish, Rng& rng) {
  TableWish attempt = wish;
  bool premise_met = false;
  for (int tries = 0; tries < (premise_met ? wish.tries : std::min(wish.tries, 1000)); ++tries) {
    const RowAt featured{wish.location.value_or(rng.pick(locations)), rng.pick(seats)};
    if (!wish.cards.empty() && !wish.row_size) attempt.row_size = 1 + rng.below(set.rules.spots);
    // It takes a fuller table to come level with a strong row.
    if (!wish.cards.empty()) attempt.most_cards = wish.most_cards + tries / 500;
    Table table;
    for (const CardId card : wish.cards) {
      if (!try_add(set, table, featured, card)) return std::nullopt;
    }
    if (!fill(set, table, featured, attempt, rng) ||
        (wish.premise && !wish.premise(table, featured)))
      continue;
    premise_met = true;
    if (wish.holds(table, featured)) return table;
  }
  return std::nullopt;
}

bool hinges_on(const CardSet& set, const Table& table, RowAt row, int error) {
  const Resolution right_one = resolve(set, table);
  Resolution wrong_one = right_one;
  wrong_one.power[row.location][row.seat] += error;
  return right_one.outcome().winner != wrong_one.outcome().winner;
}

}  // namespace ludex::velmar
