#include <fmt/core.h>

#include "games/velmar/contest/contest.h"
#include "games/velmar/rules/resolution.h"

namespace ludex::velmar {
namespace {

std::string verdict_line(std::optional<Seat> winner) {
  return fmt::format("{}\n", winner ? player_name(*winner) : "Tie");
}

/// What each ability adds, as someone may have understood it. It gets all the true bonuses too.
using Recount = std::function<int(const Bonus& bonus, const std::vector<Bonus>& all)>;

Resolution recounted(const CardSet& set, const Table& table, const Recount& amount_of) {
  Resolution result = resolve(set, table);
  const std::vector<Bonus> all = bonuses(set, board_of(set, table));
  for (const Bonus& bonus : all)
    result.power[bonus.location][bonus.seat] += amount_of(bonus, all) - bonus.amount;
  return result;
}

int nothing(const Bonus& /*bonus*/, const std::vector<Bonus>& /*all*/) { return 0; }

bool is_on_same_card(const Bonus& one, const Bonus& other) {
  return one.card == other.card && one.seat == other.seat && one.location == other.location;
}

int without_copies(const Bonus& bonus, const std::vector<Bonus>& all) {
  const auto first = std::ranges::find_if(all, [&](const Bonus& other) {
    return other.ability == bonus.ability && is_on_same_card(bonus, other);
  });
  return &*first == &bonus ? bonus.amount : 0;
}

int with_others_doubled(const Bonus& bonus, const std::vector<Bonus>& all) {
  int amount = bonus.amount;
  for (const Bonus& other : all)
    amount += &other != &bonus && is_on_same_card(bonus, other) ? other.amount : 0;
  return amount;
}

class SyllabusWriter {
 public:
  explicit SyllabusWriter(const CardSet& set) : set_(set) {}

  void rule(std::string name, int weight,
            std::function<bool(const Table&, const Resolution&)> holds) {
    syllabus.rules.push_back(
        {std::move(name), weight, [&set = set_, holds = std::move(holds)](std::string_view input) {
           const Table table = contest_table(set, input);
           return holds(table, resolve(set, table));
         }});
  }

  /// Of the last rule.
  void misread(std::string text,
               std::function<std::optional<Seat>(const Table&, const Resolution&)> winner) {
    syllabus.misreadings.push_back(
        {std::move(text),
         {syllabus.rules.back().name},
         [&set = set_, winner = std::move(winner)](std::string_view input) {
           const Table table = contest_table(set, input);
           return verdict_line(winner(table, resolve(set, table)));
         }});
  }

  void card(CardId id) {
    const Card& card = set_[id];
    rule(card.name, card.abilities.empty() ? 3 : 11,
         [id](const Table& table, const Resolution& /*result*/) {
           return std::ranges::any_of(table, [&](const auto& rows) {
             return std::ranges::count(rows[first_seat], id) +
                        std::ranges::count(rows[second_seat], id) >
                    0;
           });
         });
    if (card.abilities.empty()) return;
    misread_amounts(id, "{}'s ability is left out.", nothing);
    const Step& step = card.abilities[0].steps.front();
    if (step.effect == Effect::multiply)
      misread_amounts(id, "{} also doubles what other cards give it.", with_others_doubled);
    if (step.target.whom == Whom::cards) {
      misread_amounts(id, "Two of {} count as one.", without_copies);
      misread_step(id, "{}'s ability counts for that card too.",
                   [](Step& own) { own.target.other = false; });
      misread_step(id, "{}'s ability helps the opponent too.",
                   [](Step& own) { own.target.area.side = Side::both; });
    }
    if (step.when != Condition())
      misread_step(id, "{}'s ability always works, whatever its condition.",
                   [](Step& own) { own.when = {}; });
  }

  Syllabus syllabus{.answer_pattern = R"((Player [12]\b|\bTie\b))"};

 private:
  void misread_amounts(CardId id, std::string_view text, const Recount& amount_of) {
    const Recount own = [=](const Bonus& bonus, const std::vector<Bonus>& all) {
      return bonus.source.text == id ? amount_of(bonus, all) : bonus.amount;
    };
    misread(fmt::format(fmt::runtime(text), set_[id].name),
            [&set = set_, own](const Table& table, const Resolution& /*result*/) {
              return recounted(set, table, own).outcome().winner;
            });
  }

  void misread_step(CardId id, std::string_view text, void (*change)(Step&)) {
    CardSet changed = set_;
    changed.cards[id].abilities = {};
    for (Ability ability : set_[id].abilities) {
      change(ability.steps.front());
      changed.cards[id].abilities.add(ability);
    }
    misread(fmt::format(fmt::runtime(text), set_[id].name),
            [changed](const Table& table, const Resolution& /*result*/) {
              return resolve(changed, table).outcome().winner;
            });
  }

  const CardSet& set_;
};

/// The table, if the six lines were player 1's three and then player 2's.
Table read_by_player(const Table& table) {
  Table read;
  for (std::size_t line = 0; line < 6; ++line) read[line % 3][line / 3] = table[line / 2][line % 2];
  return read;
}

Drawing table_drawing(const CardSet& set, const Table& table) {
  const Resolution result = resolve(set, table);
  Drawing rows{
      {""}, {std::string(player_name(first_seat))}, {std::string(player_name(second_seat))}};
  for (const Location location : locations) {
    rows[0].emplace_back(name_of(location));
    for (const Seat seat : seats) {
      std::string cell;
      for (const CardId card : table[location][seat]) cell += set[card].name + '\n';
      rows[1 + seat].push_back(cell + fmt::format("= {}", result.power[location][seat]));
    }
  }
  return rows;
}

}  // namespace

Syllabus VelmarContest::syllabus() const {
  using Cards = const Table&;
  using Resolved = const Resolution&;
  SyllabusWriter writer(set_);
  writer.rule(layout_rule, 10, [](Cards /*table*/, Resolved /*result*/) { return true; });
  writer.misread("The first three lines are read as player 1's.",
                 [this](Cards table, Resolved /*result*/) {
                   return resolve(set_, read_by_player(table)).outcome().winner;
                 });
  for (const CardId card : set_.deck_cards()) writer.card(card);

  writer.rule("A line with no cards", 4, [](Cards table, Resolved /*result*/) {
    return std::ranges::any_of(table, [](const auto& rows) {
      return rows[first_seat].empty() || rows[second_seat].empty();
    });
  });
  writer.rule("Locations count before power", 9, [](Cards /*table*/, Resolved result) {
    return result.decider() == Decider::most_locations &&
           result.outcome().winner != leader(result.total_power());
  });
  writer.misread("Total power decides, whoever has more locations.",
                 [](Cards /*table*/, Resolved result) { return leader(result.total_power()); });
  writer.rule("A level location is nobody's", 6, [](Cards /*table*/, Resolved result) {
    return result.locations_won()[first_seat] + result.locations_won()[second_seat] < 3;
  });
  for (const Seat seat : seats) {
    writer.misread(fmt::format("A level location goes to {}.", player_name(seat)),
                   [seat](Cards /*table*/, Resolved result) {
                     return result.locations_won()[opponent(seat)] >= 2 ? opponent(seat) : seat;
                   });
  }
  writer.rule("The tie-break by power", 9,
              [](Cards /*table*/, Resolved result) { return result.decider() == Decider::power; });
  writer.misread("Equal numbers of locations make a tie, whatever the power.",
                 [](Cards /*table*/, Resolved result) { return leader(result.locations_won()); });
  writer.misread("The tie-break counts only printed power.", [this](Cards table, Resolved result) {
    return result.decider() == Decider::most_locations
               ? result.outcome().winner
               : leader(recounted(set_, table, nothing).total_power());
  });
  writer.rule("A tie", 6,
              [](Cards /*table*/, Resolved result) { return result.decider() == Decider::tie; });
  for (const Seat seat : seats) {
    writer.misread(fmt::format("A tie goes to {}.", player_name(seat)),
                   [seat](Cards /*table*/, Resolved result) {
                     return result.outcome().winner.value_or(seat);
                   });
  }
  writer.syllabus.draw = [this](std::string_view input) {
    return table_drawing(set_, contest_table(set_, input));
  };
  return writer.syllabus;
}

}  // namespace ludex::velmar
