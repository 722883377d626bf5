#include "tools/championship/ranking.h"

#include <fmt/core.h>

#include "text/fields.h"
#include "text/phrases.h"
#include "tools/championship/by_hand.h"
#include "tools/championship/checks.h"

namespace ludex::championship {
namespace {

using Ranked = std::vector<std::string>;

/// Whether the rounds are over, and the player was in the last. Leaving then changes no quotient.
bool has_finished(const std::string& name, const Sheet& sheet) {
  int last = 0;
  bool is_over = sheet.settings.is_closed;
  for (const Row& row : sheet.rows) {
    last = std::max(last, row.round);
    is_over |= row.is_play_off() || (row.round > 0 && row.round == sheet.settings.rounds);
  }
  return is_over && std::ranges::any_of(sheet.rows, [&](const Row& row) {
           return row.round == last && with(name)(row);
         });
}

Standings standings_of_rounds(const Sheet& sheet) {
  const Settings& settings = sheet.settings;
  Standings standings(settings.is_brightwell ? std::optional(settings.constant.value_or(0))
                                             : std::nullopt);
  for (std::size_t index = 0; index < sheet.rows.size(); ++index) {
    const Row& row = sheet.rows[index];
    if (row.stage != Stage::rounds || row.is_disputed) continue;
    const auto& [first, second] = row.names;
    if (row.is_bye())
      standings.add_bye(first, row.round, row.score ? row.score->front() : 0);
    else
      standings.add({first, second}, GameResult(row.outcome(), row.round, index));
  }
  standings.add_rejected(rows_left_out(sheet));
  for (const std::string& name : withdrawn_players(sheet)) {
    if (!has_finished(name, sheet)) standings.withdraw(name);
  }
  if (!settings.constant) standings.fit_constant(settings.rounds);
  return standings;
}

Ranked names_in_order(const Standings& standings) {
  Ranked names;
  for (const Standing& player : standings.ranked(RankBy::points)) names.push_back(player.name);
  return names;
}

/// All the games of two players at one stage. The first was placed higher in the rounds.
struct Tie {
  Stage stage;
  PerSeat<std::size_t> places;
  PerSeat<std::pair<int, std::int64_t>> totals{};  ///< Half points, and discs.
  int games = 0;
  bool is_under_way = false;
  Seat last_black = second_seat;

  [[nodiscard]] std::optional<Seat> winner(const Settings& settings) const {
    const int left = (stage == Stage::final ? settings.final_games : 1) - games;
    const int lead = std::abs(totals.front().first - totals.back().first);
    if (is_under_way || (left > 0 && lead <= 2 * left)) return std::nullopt;
    return leader(totals).value_or(first_seat);
  }
};

struct Bracket {
  Bracket(const Sheet& sheet, const Standings& rounds)
      : settings(sheet.settings), names(names_in_order(rounds)) {
    for (const Row& row : sheet.rows) {
      if (row.is_play_off()) add(row);
    }
  }

  std::size_t place_of(const std::string& name) {
    const auto found = std::ranges::find(names, name_key(name), name_key);
    if (found != names.end()) return found - names.begin();
    names.push_back(name);
    return names.size() - 1;
  }

  void add(const Row& row) {
    PerSeat<std::size_t> places{place_of(row.names.front()), place_of(row.names.back())};
    const Seat black = places.front() < places.back() ? first_seat : second_seat;
    std::ranges::sort(places);
    auto tie = std::ranges::find_if(
        ties, [&](const Tie& one) { return one.stage == row.stage && one.places == places; });
    if (tie == ties.end()) tie = ties.insert(tie, {row.stage, places});
    tie->last_black = black;
    tie->is_under_way |= !row.score || row.is_disputed;
    ++tie->games;
    for (const Seat seat : seats) {
      auto& [half_points, discs] = tie->totals[seat ^ black];
      half_points += row.outcome().half_points(seat);
      discs += row.outcome().score[seat];
    }
  }

  [[nodiscard]] const Tie* find(Stage stage) const {
    const auto found = std::ranges::find(ties, stage, &Tie::stage);
    return found == ties.end() ? nullptr : &*found;
  }

  enum Tier { champion, finalist, third, semi_finalist, other };

  [[nodiscard]] std::vector<Tier> tiers_by_place() const {
    std::vector tiers(names.size(), other);
    for (const auto& [stage, loser, winner] :
         {std::tuple{Stage::semi_final, semi_finalist, finalist},
          {Stage::third_place, semi_finalist, third},
          {Stage::final, finalist, champion}}) {
      for (const Tie& tie : ties) {
        if (tie.stage != stage) continue;
        for (const Seat seat : seats)
          tiers[tie.places[seat]] = tie.winner(settings) == seat ? winner : loser;
      }
    }
    // A game for third place alone does not displace the first two.
    if (!ties.empty() && find(Stage::final) == nullptr && find(Stage::semi_final) == nullptr) {
      for (std::size_t place = 0, found = 0; place < tiers.size() && found < 2; ++place) {
        if (tiers[place] != other) continue;
        tiers[place] = finalist;
        ++found;
      }
    }
    return tiers;
  }

  /// Those whom the play-offs have put on top, the best first.
  [[nodiscard]] Ranked top() const {
    const std::vector<Tier> tiers = tiers_by_place();
    Ranked best;
    for (const Tier tier : {champion, finalist, third, semi_finalist}) {
      for (std::size_t place = 0; place < tiers.size(); ++place) {
        if (tiers[place] == tier) best.push_back(names[place]);
      }
    }
    return best;
  }

  const Settings& settings;
  Ranked names;  ///< In the order of the rounds.
  std::vector<Tie> ties;
};

/// The first of the table who are still there.
Ranked qualifiers(const Sheet& sheet, Ranked names) {
  for (const std::string& gone : withdrawn_players(sheet))
    std::erase_if(names, [&](const std::string& name) { return name_key(name) == name_key(gone); });
  names.resize(std::min<std::size_t>(names.size(), 4));
  return names;
}

}  // namespace

Standings standings_of(const Sheet& sheet) {
  Standings standings = standings_of_rounds(sheet);
  std::vector<PlayOff> games;
  for (const Row& row : sheet.rows) {
    if (row.stage != Stage::rounds && !row.is_disputed)
      games.push_back({round_name(row.stage), row.names, row.outcome()});
  }
  if (!games.empty()) standings.set_play_offs(std::move(games), Bracket(sheet, standings).top());
  return standings;
}

void check_finalists(Sheet& sheet) {
  const auto final = std::ranges::find(sheet.rows, Stage::final, &Row::stage);
  if (final == sheet.rows.end()) return;
  const Bracket bracket(sheet, standings_of_rounds(sheet));
  for (const Tie& tie : bracket.ties) {
    const std::optional<Seat> winner = tie.winner(sheet.settings);
    if (tie.stage != Stage::semi_final || !winner) continue;
    if (const std::string& loser = bracket.names[tie.places[opponent(*winner)]];
        with(loser)(*final))
      sheet.remarks.push_back(final->remark(
          quote(loser) + " is in the final, but lost a semi-final", Severity::warning));
  }
}

Result<Draw> draw_play_offs(const Sheet& sheet) {
  const Bracket bracket(sheet, standings_of_rounds(sheet));
  Draw draw;
  const auto add = [&](Stage stage, const std::string& black, const std::string& white) {
    draw.stages.push_back(stage);
    draw.pairs.push_back({black, white});
  };
  if (const Tie* final = bracket.find(Stage::final)) {
    if (final->winner(sheet.settings)) return fail("the event is over: the final is decided");
    add(Stage::final, bracket.names[final->places[opponent(final->last_black)]],
        bracket.names[final->places[final->last_black]]);
    return draw;
  }
  const auto semi_finals = std::ranges::count(bracket.ties, Stage::semi_final, &Tie::stage);
  if (semi_finals == 1) return fail("the sheet has only one semi-final; add the other");
  const Ranked best = bracket.ties.empty() ? qualifiers(sheet, bracket.names) : bracket.top();
  const int needed = bracket.ties.empty() ? sheet.settings.play_offs : 2;
  if (std::ssize(best) < needed)
    return fail(fmt::format("the play-offs need {} players who have not withdrawn", needed));
  if (needed == 4) {
    add(Stage::semi_final, best[0], best[3]);
    add(Stage::semi_final, best[1], best[2]);
    return draw;
  }
  add(Stage::final, best[0], best[1]);
  if (qualifiers(sheet, best).size() == 4 && bracket.find(Stage::third_place) == nullptr)
    add(Stage::third_place, best[2], best[3]);
  return draw;
}

}  // namespace ludex::championship
