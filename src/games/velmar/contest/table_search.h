#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "base/rng.h"
#include "games/velmar/cards/cards.h"

namespace ludex::velmar {

/// One row of a table.
struct RowAt {
  Location location;
  Seat seat;
};

/// What a random table must have.
struct TableWish {
  std::vector<CardId> cards;         ///< Together in one row, the featured one.
  std::optional<Location> location;  ///< Of that row.
  std::optional<int> row_size;       ///< Of that row.
  int most_cards = 3 * most_spots;   ///< That each player tries to add.
  std::function<bool(const Table&, RowAt featured)> holds;
  /// Checked before `holds`. It is either common or impossible, so that the search can give up
  /// early.
  std::function<bool(const Table&, RowAt featured)> premise;
  int tries = 20'000;
};

/// A reachable table as wished for, if the tries find one.
std::optional<Table> search_table(const CardSet& set, const TableWish& wish, Rng& rng);

/// Whether the verdict would change if the row's power were off by `error`.
bool hinges_on(const CardSet& set, const Table& table, RowAt row, int error);

}  // namespace ludex::velmar
