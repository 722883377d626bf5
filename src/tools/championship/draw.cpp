#include "tools/championship/draw.h"

#include <fmt/format.h>

#include <map>
#include <numeric>

#include "text/csv.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "tools/championship/foresight.h"
#include "tools/championship/ranking.h"

namespace ludex::championship {
namespace {

struct Player {
  std::string name;
  int rating = 0;
  std::string country;
  std::int64_t half_points = 0;
  int games = 0;
  int colour_balance = 0;  ///< Games as the first player, less those as the second.
  int streak = 0;          ///< The last games with one colour, negative as the second player.
  int byes = 0;
  struct Met {
    int games = 0;
    int colour_balance = 0;
  };
  std::vector<Met> met;  ///< By the opponent's place in the field.

  /// `other` is none for an opponent who is not in the field.
  void add(const Row& row, Seat seat, std::optional<std::size_t> other) {
    half_points += row.is_bye() ? 2 : row.outcome().half_points(seat);
    ++(row.is_bye() ? byes : games);
    if (other) ++met[*other].games;
    if (row.is_bye() || !row.has_colours) return;
    const int colour = seat == first_seat ? 1 : -1;
    colour_balance += colour;
    streak = streak * colour > 0 ? streak + colour : colour;
    if (other) met[*other].colour_balance += colour;
  }
};
using Field = std::vector<Player>;

/// Those who have not withdrawn, and of those who miss this round only if `has_absent`.
Field field_of(const Sheet& sheet, int round, bool has_absent) {
  std::set<std::string> absent;
  for (const Row& row : sheet.absences) {
    if (row.round == round) absent.insert(name_key(row.names.front()));
  }
  Field field;
  std::map<std::string, std::size_t> indexes;
  // The absent come last, so that the others have the same places with or without them.
  for (const bool is_absent : {false, true}) {
    for (const Entrant& entrant : sheet.entrants) {
      const std::string key = name_key(entrant.name);
      if (entrant.has_withdrawn || absent.contains(key) != is_absent || (is_absent && !has_absent))
        continue;
      indexes[key] = field.size();
      field.push_back({entrant.name, entrant.rating, name_key(entrant.country)});
    }
  }
  for (Player& player : field) player.met.resize(field.size());
  std::vector<const Row*> rows;
  for (const Row& row : sheet.rows) {
    if (row.stage == Stage::rounds) rows.push_back(&row);
  }
  std::ranges::stable_sort(rows, {}, &Row::round);
  const auto place_of = [&](const std::string& name) {
    const auto found = indexes.find(name_key(name));
    return found == indexes.end() ? std::nullopt : std::optional(found->second);
  };
  for (const Row* row : rows) {
    const std::array places{place_of(row->names.front()), place_of(row->names.back())};
    for (const Seat seat : seats) {
      if (places[seat]) field[*places[seat]].add(*row, seat, places[opponent(seat)]);
    }
  }
  return field;
}

std::size_t places_of(const Field& field) { return field.size() + field.size() % 2; }

/// How much someone is owed the second seat.
int due_of(const Player& player) {
  return 4 * player.colour_balance + std::clamp(player.streak, -1, 1);
}

/// How many of the two would have one colour three times running, or three times more.
int colour_breaches(const Player& first, const Player& second) {
  return (first.streak >= 2 || first.colour_balance >= 2 ? 1 : 0) +
         (second.streak <= -2 || second.colour_balance <= -2 ? 1 : 0);
}

/// 0 if both can have the colour that they are due, and at most 3.
std::int64_t colour_clash(const Player& one, const Player& other) {
  const int first = due_of(one);
  const int second = due_of(other);
  if (first * second <= 0) return 0;
  return std::min(std::min(std::abs(first), std::abs(second)) / 2 + 1, 3);
}

/// Those who have met less often than `times`. In an odd field, the vertex after the players is the
/// bye.
Pairings open_pairs(const Field& field, int times = 1) {
  Pairings open{places_of(field)};
  for (std::size_t first = 0; first < field.size(); ++first) {
    for (std::size_t second = first + 1; second < field.size(); ++second) {
      if (field[first].met[second].games < times) open.edges.push_back({first, second, 0});
    }
    if (field.size() % 2 == 1 && field[first].byes < times)
      open.edges.push_back({first, field.size(), 0});
  }
  return open;
}

bool has_game(const Pairings& open, const Field& field) {
  return std::ranges::any_of(open.edges,
                             [&](const Edge& edge) { return edge.second < field.size(); });
}

/// Each player's place by rating, for a first round. Empty if nobody has one.
std::vector<std::int64_t> seeds_of(const Field& field, Rng& luck) {
  if (std::ranges::none_of(field, &Player::rating)) return {};
  std::vector<std::size_t> order(field.size());
  std::iota(order.begin(), order.end(), 0);
  luck.shuffle(order);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t at) { return field[at].rating; });
  std::vector<std::int64_t> seeds(field.size());
  for (std::size_t place = 0; place < order.size(); ++place)
    seeds[order[place]] = static_cast<std::int64_t>(place);
  return seeds;
}

/// Each step outweighs the whole of the next: the limits on colours, close scores, due colours,
/// countries, and luck. A seeded round has its halves in place of scores, and its order for luck.
void weigh_swiss(const Field& field, const std::vector<std::int64_t>& seeds, Rng& luck,
                 std::vector<Edge>& edges) {
  constexpr std::int64_t luck_range = 16;
  constexpr std::int64_t widest_gap = 40;
  const auto half = static_cast<std::int64_t>(field.size() / 2);
  const std::int64_t boards = half + 1;
  const std::int64_t country_unit = luck_range * boards;
  const std::int64_t colour_unit = country_unit * (boards + 1);
  const std::int64_t score_unit = 4 * colour_unit * boards;
  const std::int64_t breach_unit = (widest_gap * widest_gap + 1) * score_unit * boards;
  const std::int64_t lowest =
      std::ranges::min_element(field, {}, &Player::half_points)->half_points;
  const auto gap_cost = [&](std::int64_t gap) {
    return std::min(gap * gap, widest_gap * widest_gap) * score_unit;
  };
  for (auto& [first, second, weight] : edges) {
    const Player& one = field[first];
    weight = -static_cast<std::int64_t>(luck.below(luck_range));
    if (second == field.size()) {
      // The bye stands a point below the last, and is no welcome for a late entrant.
      weight -= gap_cost(seeds.empty() ? one.half_points - lowest + (one.games == 0 ? 6 : 2)
                                       : 2 * half - seeds[first]);
      continue;
    }
    const Player& other = field[second];
    if (!seeds.empty()) {
      weight = -std::min(std::abs(std::abs(seeds[first] - seeds[second]) - half), luck_range - 1);
      if ((seeds[first] < half) == (seeds[second] < half)) weight -= score_unit;
    }
    if (!one.country.empty() && one.country == other.country) weight -= country_unit;
    weight -= colour_clash(one, other) * colour_unit +
              gap_cost(one.half_points - other.half_points) +
              std::min(colour_breaches(one, other), colour_breaches(other, one)) * breach_unit;
  }
}

/// Whether Berger's table for so many places, an even number, has the two meet in that round.
bool is_scheduled(const Edge& edge, std::size_t places, int round) {
  const std::size_t partner = edge.second == places - 1 ? edge.first : edge.second;
  return (edge.first + partner) % (places - 1) == (round - 1) % (places - 1);
}

void weigh_round_robin(const Field& field, int round, Pairings& open) {
  // Off the table, those with most games left go first, so that the event ends soon.
  std::vector<std::int64_t> games_left(open.vertices);
  for (const Edge& edge : open.edges) {
    if (edge.second == field.size()) continue;
    ++games_left[edge.first];
    ++games_left[edge.second];
  }
  for (Edge& edge : open.edges) {
    edge.weight = (games_left[edge.first] + games_left[edge.second] + 1) * std::ssize(games_left) +
                  (is_scheduled(edge, open.vertices, round) ? 1 : 0);
  }
}

void put_leaders_first(const Field& field, std::vector<Edge>& edges) {
  const auto points = [&](std::size_t index) {
    return index == field.size() ? 0 : field[index].half_points;
  };
  const auto rating = [&](std::size_t index) {
    return index == field.size() ? 0 : field[index].rating;
  };
  std::ranges::stable_sort(edges, std::greater(), [&](const Edge& edge) {
    const std::int64_t first = points(edge.first);
    const std::int64_t second = points(edge.second);
    return std::tuple(std::max(first, second), first + second,
                      std::max(rating(edge.first), rating(edge.second)));
  });
}

/// Colours are those of Berger's table while the round is on it, and reversed at a second meeting.
Draw seat_players(const Field& field, int round, const std::vector<Edge>& edges, bool is_on_table,
                  Rng& luck) {
  const std::size_t places = places_of(field);
  const auto lower_begins = [&](std::size_t first, std::size_t second) {
    const Player& one = field[first];
    const Player& other = field[second];
    if (one.met[second].colour_balance != 0) return one.met[second].colour_balance < 0;
    if (is_on_table) return second == places - 1 ? first < places / 2 : (first + second) % 2 == 1;
    const std::pair as_first(colour_breaches(one, other), due_of(one));
    const std::pair as_second(colour_breaches(other, one), due_of(other));
    return as_first == as_second ? luck.below(2) == 0 : as_first < as_second;
  };
  Draw draw{round};
  std::vector<bool> is_drawn(places);
  for (const auto& [first, second, weight] : edges) {
    is_drawn[first] = is_drawn[second] = true;
    if (second == field.size())
      draw.bye = field[first].name;
    else if (lower_begins(first, second))
      draw.pairs.push_back({field[first].name, field[second].name});
    else
      draw.pairs.push_back({field[second].name, field[first].name});
  }
  for (std::size_t index = 0; index < field.size(); ++index) {
    if (!is_drawn[index]) draw.resting.push_back(field[index].name);
  }
  return draw;
}

/// A field that has changed may end with a bye's point for only some.
std::string remark_on_byes(const Field& field) {
  const int most = std::ranges::max_element(field, {}, &Player::byes)->byes;
  std::vector<std::string> without;
  for (const Player& player : field) {
    if (player.byes < most) without.push_back(quote(player.name));
  }
  if (without.empty()) return "";
  return "; the others have had a bye's point, so to be fair add a row with BYE for " +
         listed(without, "and");
}

Status check_complete(const Sheet& sheet) {
  for (const Row& row : sheet.rows) {
    if (row.round == 0 && row.stage == Stage::rounds)
      return Failure(row.remark("pairing needs rounds; put a line like 'Round 1' above each"));
    if (!row.score && !row.is_bye())
      return Failure(row.remark("this game has no result yet, so the next round cannot be drawn"));
  }
  return {};
}

/// The heaviest round after which the rest of the announced ones are possible. Empty if there is
/// none to be found.
std::vector<Edge> far_sighted_round(const Sheet& sheet, int round, const Field& field,
                                    const Pairings& open, Rng& luck) {
  const Field whole = field_of(sheet, round, true);
  const Pairings later = open_pairs(whole);
  std::int64_t work = 3'000'000;
  const auto leaves_enough = [&](std::vector<Edge> pairs) {
    for (Edge& pair : pairs) {
      if (pair.second == field.size()) pair.second = whole.size();
    }
    return has_rounds({later.vertices, without(later.edges, pairs)}, sheet.settings.rounds - round,
                      luck, work);
  };
  return heaviest_accepted(open, leaves_enough, work);
}

Result<Draw> draw_swiss(const Sheet& sheet, int round, const Field& field, Rng& luck) {
  Pairings open = open_pairs(field);
  weigh_swiss(field, round == 1 ? seeds_of(field, luck) : std::vector<std::int64_t>(), luck,
              open.edges);
  const bool looks_ahead = round < sheet.settings.rounds;
  std::vector<Edge> pairs;
  if (looks_ahead) pairs = far_sighted_round(sheet, round, field, open, luck);
  const bool may_run_out = looks_ahead && pairs.empty();
  if (pairs.empty()) pairs = heaviest_perfect_matching(open.vertices, open.edges);
  if (pairs.empty())
    return fail("no round is possible in which nobody meets twice or has a second bye");
  put_leaders_first(field, pairs);
  Draw draw = seat_players(field, round, pairs, false, luck);
  if (may_run_out)
    draw.warning = fmt::format("no way was found for these players to play all {} rounds",
                               sheet.settings.rounds);
  return draw;
}

Draw draw_round_robin(const Field& field, int round, int times, Rng& luck) {
  Pairings open = open_pairs(field);
  if (!has_game(open, field)) open = open_pairs(field, times);
  // With the last two rounds of the first half changed over, no colour comes thrice at the turn.
  const int last = static_cast<int>(open.vertices) - 1;
  const bool is_changed = times == 2 && last > 1 && (round == last || round == last - 1);
  const int on_table = is_changed ? 2 * last - 1 - round : round;
  weigh_round_robin(field, on_table, open);
  const std::vector<Edge> pairs = heaviest_matching(open.vertices, open.edges);
  const bool is_on_table = std::ranges::all_of(
      pairs, [&](const Edge& edge) { return is_scheduled(edge, open.vertices, on_table); });
  return seat_players(field, round, pairs, is_on_table, luck);
}

}  // namespace

Status check_rounds_known(const Settings& settings) {
  if (settings.system != System::swiss || settings.play_offs == 0 || settings.rounds > 0) return {};
  return fail("the play-offs follow the last round, so say how many rounds there are");
}

Result<Draw> draw_round(const Sheet& sheet) {
  const Settings& settings = sheet.settings;
  if (settings.is_closed) return fail("the event is closed");
  if (const Status complete = check_complete(sheet); !complete) return Failure(complete.error());
  int round = 1;
  for (const Row& row : sheet.rows) {
    if (row.is_play_off()) return draw_play_offs(sheet);
    round = std::max(round, row.round + 1);
  }
  const auto after_rounds = [&](const std::string& cause) {
    return settings.play_offs > 0 ? draw_play_offs(sheet) : fail(cause);
  };
  if (settings.rounds > 0 && round > settings.rounds)
    return after_rounds(fmt::format("the event is over: its last round was {}", settings.rounds));
  if (const Status known = check_rounds_known(settings); !known) return Failure(known.error());
  const Field field = field_of(sheet, round, false);
  if (field.size() < 2) return fail("no round is possible with fewer than two players");
  const int times = settings.system == System::double_round_robin ? 2 : 1;
  if (!has_game(open_pairs(field, times), field)) {
    const Field whole = field_of(sheet, round, true);
    if (has_game(open_pairs(whole, times), whole))
      return fail("no round is possible without those who are marked as absent");
    return after_rounds("no round is possible: everyone has met everyone else" +
                        remark_on_byes(field));
  }
  Rng luck = Rng(settings.seed, "pairing").fork(round);
  if (settings.system == System::swiss) return draw_swiss(sheet, round, field, luck);
  return draw_round_robin(field, round, times, luck);
}

std::string rows_of(const Draw& draw, const Sheet& sheet) {
  std::string text = sheet.layout ? "" : "round,player1,player2,score1,score2\n";
  const Layout layout = sheet.layout.value_or(Layout());
  const auto add = [&](std::size_t pair, const std::string& first, const std::string& second) {
    Cells cells(layout.width);
    cells[layout.places[round_column]] = draw.round_of(pair);
    cells[layout.places[player1]] = csv_cell(first);
    cells[layout.places[player2]] = csv_cell(second);
    text += fmt::format("{}\n", fmt::join(cells, std::string(1, layout.delimiter)));
  };
  for (std::size_t pair = 0; pair < draw.pairs.size(); ++pair)
    add(pair, draw.pairs[pair].front(), draw.pairs[pair].back());
  if (draw.bye) add(0, *draw.bye, "BYE");
  for (const std::string& name : draw.resting) add(0, name, "ABSENT");
  return text;
}

}  // namespace ludex::championship
