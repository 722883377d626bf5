#include "games/velmar/contest/contest.h"

#include <fmt/core.h>

#include <algorithm>

#include "games/velmar/contest/table_search.h"
#include "games/velmar/rules/resolution.h"
#include "text/fields.h"
#include "text/phrases.h"

namespace ludex::velmar {
namespace {

/// The row that the card's ability changes first, if it fires where the card stands.
std::optional<RowAt> row_changed_by(const CardSet& set, const Table& table, RowAt row,
                                    CardId card) {
  for (const Bonus& bonus : bonuses(set, board_of(set, table))) {
    const Source& source = bonus.source;
    if (source.at == bit(row.location) && source.seat == row.seat && source.text == card)
      return RowAt{bonus.location, bonus.seat};
  }
  return std::nullopt;
}

int card_count(const Table& table, Seat seat) {
  return static_cast<int>(table[left][seat].size() + table[center][seat].size() +
                          table[right][seat].size());
}

struct Placed {
  RowAt row;
  CardId card;
};

std::vector<Placed> cards_in(const CardSet& set, std::string_view input) {
  std::vector<Placed> placed;
  for (const Location location : locations) {
    for (const Seat seat : seats) {
      std::string_view line = input.substr(0, input.find('\n'));
      input.remove_prefix(line.size() + 1);
      take_field(line);
      while (const auto card = set.find(take_field(line)))
        placed.push_back({{location, seat}, *card});
    }
  }
  return placed;
}

Table table_of(const std::vector<Placed>& placed) {
  Table table;
  for (const auto& [row, card] : placed) table[row.location][row.seat].push_back(card);
  return table;
}

class CaseList {
 public:
  explicit CaseList(const CardSet& set) : set_(set) {
    for (std::size_t card = 0; card < set.cards.size(); ++card) {
      if (!set.cards[card].abilities.empty()) able_.push_back(static_cast<CardId>(card));
    }
  }

  std::vector<EdgeCase> all() && {
    add_empty_locations();
    for (const Seat winner : seats) add_tie_breaks(winner);
    add_ties();
    close_group(cases_, "ties");
    for (std::size_t card = 0; card < set_.cards.size(); ++card) {
      add_close(file_name_part(set_.cards[card].name), set_.cards[card].name,
                {.cards = {static_cast<CardId>(card)}}, false);
    }
    close_group(cases_, "cards");
    for (const CardId card : able_) add_ability(card);
    close_group(cases_, "abilities");
    for (const CardId first : able_) {
      for (const CardId second : able_) {
        if (first <= second) add_pair(first, second);
      }
    }
    close_group(cases_, "pairs");
    return std::move(cases_);
  }

 private:
  using Holds = std::function<bool(const Table&, const Resolution&)>;

  void add(std::string name, std::string description, TableWish wish) {
    cases_.push_back(
        {std::move(name), std::move(description), [&set = set_, wish = std::move(wish)](Rng& rng) {
           const std::optional<Table> table = search_table(set, wish, rng);
           return table ? std::optional(contest_text(set, *table)) : std::nullopt;
         }});
  }

  void add_where(std::string name, std::string description, int most_cards, const Holds& holds) {
    add(std::move(name), std::move(description),
        {.most_cards = most_cards,
         .holds = [&set = set_, holds](const Table& table, RowAt /*featured*/) {
           return holds(table, resolve(set, table));
         }});
  }

  /// Two tables: one whose verdict a point more would change, and one that a point less would.
  void add_close(const std::string& name, const std::string& subject, TableWish wish,
                 bool must_fire) {
    wish.most_cards = 8;
    if (must_fire) {
      wish.premise = [&set = set_, cards = wish.cards](const Table& table, RowAt row) {
        return std::ranges::all_of(
            cards, [&](CardId card) { return row_changed_by(set, table, row, card).has_value(); });
      };
    }
    for (const int error : {1, -1}) {
      wish.holds = [&set = set_, card = wish.cards.front(), must_fire, error](const Table& table,
                                                                              RowAt row) {
        return hinges_on(set, table, must_fire ? *row_changed_by(set, table, row, card) : row,
                         error);
      };
      const std::string_view way = error > 0 ? "more" : "less";
      add(fmt::format("{}-{}", name, way),
          fmt::format("{}: one point {} would change the verdict", subject, way), wish);
    }
  }

  void add_empty_locations() {
    add_where("empty-table", "Nobody played a card", 0,
              [](const Table&, const Resolution&) { return true; });
    for (const Seat seat : seats) {
      add_where(fmt::format("only-player-{}", seat_number(seat)),
                fmt::format("Only {} played", player_name(seat)), 2,
                [seat](const Table& table, const Resolution&) {
                  return card_count(table, seat) > 0 && card_count(table, opponent(seat)) == 0;
                });
    }
    for (const Location location : locations) {
      add_where(fmt::format("empty-{}", name_of(location)),
                fmt::format("The {} location is empty and the others are split", name_of(location)),
                4, [location](const Table& table, const Resolution& result) {
                  return table[location][first_seat].empty() &&
                         table[location][second_seat].empty() &&
                         result.locations_won() == PerSeat<int>{1, 1};
                });
    }
  }

  void add_tie_breaks(Seat winner) {
    const auto add_win = [&](std::string_view name, std::string_view how, int won, int lost,
                             int least_lead, int most_lead) {
      add_where(fmt::format("{}-player-{}", name, seat_number(winner)),
                fmt::format("{} wins {}", player_name(winner), how), 6,
                [=](const Table& /*table*/, const Resolution& result) {
                  const int lead =
                      result.total_power()[winner] - result.total_power()[opponent(winner)];
                  return result.locations_won()[winner] == won &&
                         result.locations_won()[opponent(winner)] == lost && lead >= least_lead &&
                         lead <= most_lead;
                });
    };
    add_win("one-location", "one location, with the other two level", 1, 0, 1, Range::unbounded);
    add_win("two-locations", "two locations, with less power in all", 2, 1, -Range::unbounded, -1);
    add_win("three-locations", "every location", 3, 0, 1, Range::unbounded);
    add_win("total-power", "the tie-break by one point", 1, 1, 1, 1);
    add_where(fmt::format("total-with-abilities-player-{}", seat_number(winner)),
              fmt::format("{} wins the tie-break only because abilities count in it",
                          player_name(winner)),
              8, [&set = set_, winner](const Table& table, const Resolution& result) {
                PerSeat<int> printed = result.total_power();
                for (const Bonus& bonus : bonuses(set, board_of(set, table)))
                  printed[bonus.seat] -= bonus.amount;
                return result.decider() == Decider::power && result.outcome().winner == winner &&
                       leader(printed) != winner;
              });
  }

  void add_ties() {
    for (const int won : {0, 1}) {
      add_where(fmt::format("tie-{}-each", won),
                fmt::format("A tie, with {} each and equal power", counted(won, "location")),
                2 + 2 * won, [won](const Table& table, const Resolution& result) {
                  return result.decider() == Decider::tie &&
                         result.locations_won()[first_seat] == won &&
                         card_count(table, first_seat) > 0;
                });
    }
  }

  /// Firing, and then at each location in a row of each size, whether or not it fires there.
  void add_ability(CardId card) {
    const std::string& name = set_[card].name;
    add_close(file_name_part(name) + "-fires", name + "'s ability fires", {.cards = {card}}, true);
    for (int copies = 3; copies <= set_.rules.spots; ++copies) {
      add_close(fmt::format("{}-times-{}", file_name_part(name), copies),
                fmt::format("{} copies of {} fire in one line", copies, name),
                {.cards = std::vector(copies, card)}, true);
    }
    for (const Location location : locations) {
      for (int size = 1; size <= set_.rules.spots; ++size) {
        add_close(fmt::format("{}-{}-of-{}", file_name_part(name), name_of(location), size),
                  fmt::format("{} at the {} location, in a line of {}", name, name_of(location),
                              counted(size, "card")),
                  {.cards = {card}, .location = location, .row_size = size}, false);
      }
    }
  }

  void add_pair(CardId first, CardId second) {
    add_close(fmt::format("{}-with-{}", file_name_part(set_[first].name),
                          file_name_part(set_[second].name)),
              fmt::format("The abilities of {} and {} fire in one line", set_[first].name,
                          set_[second].name),
              {.cards = {first, second}}, true);
  }

  const CardSet& set_;
  std::vector<CardId> able_;  // the cards with abilities
  std::vector<EdgeCase> cases_;
};

}  // namespace

Table contest_table(const CardSet& set, std::string_view input) {
  return table_of(cards_in(set, input));
}

Problem VelmarContest::problem() const {
  return {
      .title = "Heroes of Velmar",
      .source = "After NCPC 2023",
      .statement =
#include "data/problems/velmar/statement.txt.inc"
          ,
      .samples =
          {"3 Shadow Seraphina Ironwood\n2 Voidclaw Voidclaw\n1 Vexia\n0\n1 Ranger\n0\n",
           "1 Guardian\n1 Anvil\n2 Seraphina Seraphina\n1 Ranger\n2 Ironwood Ranger\n1 Guardian\n",
           "1 Guardian\n1 Anvil\n2 Seraphina Seraphina\n1 Ranger\n1 Ironwood\n1 Guardian\n"},
      .solution =
#include "data/problems/velmar/solution.py.inc"
          , .validator =
#include "data/problems/velmar/validate.py.inc"
  };
}

std::vector<EdgeCase> VelmarContest::edge_cases() const { return CaseList(set_).all(); }

std::string VelmarContest::random_input(Rng& rng, int percent) const {
  // Many cards that are tried do not fit, so the fullest tables take more tries than spots.
  TableWish wish{.most_cards = 1 + 10 * set_.rules.spots * percent / 100};
  const int error = rng.below(2) == 0 ? 1 : -1;
  wish.holds = [&](const Table& table, RowAt row) {
    return !table[row.location][row.seat].empty() && hinges_on(set_, table, row, error);
  };
  std::optional<Table> table = rng.below(4) > 0 ? search_table(set_, wish, rng) : std::nullopt;
  wish.holds = [](const Table& /*table*/, RowAt /*row*/) { return true; };
  return contest_text(set_, table ? *table : search_table(set_, wish, rng).value());
}

std::vector<Parts> VelmarContest::parts(std::string_view input) const {
  const std::vector<Placed> placed = cards_in(set_, input);
  const auto with_cards = [this, placed](const std::vector<bool>& kept) {
    std::vector<Placed> fewer;
    for (std::size_t index = 0; index < placed.size(); ++index) {
      if (kept[index]) fewer.push_back(placed[index]);
    }
    return contest_text(set_, table_of(fewer));
  };
  return {{placed.size(), with_cards}};
}

std::optional<std::string> VelmarContest::simpler(std::string_view input, Rng& rng) const {
  std::vector<Placed> placed = cards_in(set_, input);
  if (placed.empty()) return std::nullopt;
  auto& [row, card] = placed[rng.below(placed.size())];
  const auto other = static_cast<CardId>(rng.below(set_.cards.size()));
  if (!set_[card].abilities.empty() && set_[other].abilities.empty() && rng.below(2) == 0) {
    card = other;
    return contest_text(set_, table_of(placed));
  }

  // Most of one row stays, since the fault may be there, and a close table is built around it.
  const Row suspect = table_of(placed)[row.location][row.seat];
  const int size = static_cast<int>(placed.size());
  TableWish wish{
      .location = row.location, .row_size = suspect.size(), .most_cards = size, .tries = 300};
  for (const CardId kept : suspect) {
    if (rng.below(set_[kept].abilities.empty() ? 2 : 5) > 0) wish.cards.push_back(kept);
  }
  const int error = rng.below(2) == 0 ? 1 : -1;
  wish.holds = [&](const Table& table, RowAt featured) {
    return card_count(table, first_seat) + card_count(table, second_seat) < size &&
           hinges_on(set_, table, featured, error);
  };
  const std::optional<Table> table = search_table(set_, wish, rng);
  return table ? std::optional(contest_text(set_, *table)) : std::nullopt;
}

}  // namespace ludex::velmar
