#include "tools/championship/draw.h"

#include <map>
#include <set>

#include "base/rng.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "tools/championship/matching.h"

namespace ludex::championship {
namespace {

struct Player {
  std::string name;
  std::int64_t half_points = 0;
  int colour_balance = 0;  ///< Games as the first player, less those as the second.
  int last_colour = 0;     ///< 1 as the first, -1 as the second.
  int last_round = 0;
  bool has_had_bye = false;
  std::set<std::size_t> met;
};
using Field = std::vector<Player>;

Field field_of(const Sheet& sheet, const std::vector<Entrant>& entrants) {
  Field field;
  std::map<std::string, std::size_t> indexes;
  for (const Entrant& entrant : entrants) {
    if (entrant.has_withdrawn) continue;
    indexes[name_key(entrant.name)] = field.size();
    field.push_back({entrant.name});
  }
  for (const Row& row : sheet.rows) {
    for (const Seat seat : seats) {
      const auto own = indexes.find(name_key(row.names[seat]));
      if (own == indexes.end()) continue;
      Player& player = field[own->second];
      if (row.is_bye()) {
        player.half_points += 2;
        player.has_had_bye = true;
        continue;
      }
      const int colour = seat == first_seat ? 1 : -1;
      player.half_points += Outcome{.winner = leader(*row.score)}.half_points(seat);
      player.colour_balance += colour;
      if (row.round >= player.last_round) player.last_colour = colour;
      player.last_round = std::max(player.last_round, row.round);
      if (const auto other = indexes.find(name_key(row.names[opponent(seat)]));
          other != indexes.end())
        player.met.insert(other->second);
    }
  }
  return field;
}

/// How much someone is owed the second seat.
int due_of(const Player& player) { return 4 * player.colour_balance + player.last_colour; }

/// 0 if both can have the colour that they are due.
std::int64_t colour_clash(const Player& one, const Player& other) {
  const int first = due_of(one);
  const int second = due_of(other);
  if (first * second <= 0) return 0;
  const std::int64_t slighted = std::min({std::abs(first), std::abs(second), 12});
  return slighted * slighted;
}

/// Those who may still meet. In an odd field, the vertex after the players is the bye.
std::vector<Edge> open_pairs(const Field& field) {
  std::vector<Edge> edges;
  for (std::size_t first = 0; first < field.size(); ++first) {
    for (std::size_t second = first + 1; second < field.size(); ++second) {
      if (!field[first].met.contains(second)) edges.push_back({first, second, 0});
    }
    if (field.size() % 2 == 1 && !field[first].has_had_bye)
      edges.push_back({first, field.size(), 0});
  }
  return edges;
}

/// Each step outweighs the whole of the next: a pair more, close scores, colours, luck.
void weigh_swiss(const Field& field, Rng luck, std::vector<Edge>& edges) {
  constexpr std::int64_t luck_range = 16;
  constexpr std::int64_t widest_gap = 40;
  const auto boards = static_cast<std::int64_t>(field.size() / 2 + 1);
  const std::int64_t colour_unit = luck_range * boards;
  const std::int64_t score_unit = 145 * colour_unit * boards;
  const std::int64_t pair_unit = 2 * (widest_gap * widest_gap + 1) * score_unit * boards;
  const std::int64_t lowest = std::ranges::min(field, {}, &Player::half_points).half_points;
  for (auto& [first, second, weight] : edges) {
    const Player& one = field[first];
    const bool is_bye = second == field.size();
    // The bye stands a point below the last, and is no welcome for a late entrant.
    const std::int64_t other =
        is_bye ? lowest - (one.met.empty() ? 6 : 2) : field[second].half_points;
    const std::int64_t gap = std::min(std::abs(one.half_points - other), widest_gap);
    weight = pair_unit - gap * gap * score_unit - luck.below(luck_range) -
             (is_bye ? 0 : colour_clash(one, field[second]) * colour_unit);
  }
}

/// Whether Berger's table for so many places, an even number, has the two meet in that round.
bool is_scheduled(const Edge& edge, std::size_t places, int round) {
  const std::size_t partner = edge.second == places - 1 ? edge.first : edge.second;
  return (edge.first + partner) % (places - 1) == (round - 1) % (places - 1);
}

void weigh_round_robin(const Field& field, std::size_t places, int round,
                       std::vector<Edge>& edges) {
  // Off the table, those with most games left go first, so that the event ends soon.
  const auto size = static_cast<std::int64_t>(places);
  const auto games_left = [&](std::size_t index) {
    return index == field.size() ? 0 : size - static_cast<std::int64_t>(field[index].met.size());
  };
  for (Edge& edge : edges) {
    edge.weight = (games_left(edge.first) + games_left(edge.second)) * size +
                  (is_scheduled(edge, places, round) ? 1 : 0);
  }
}

void put_leaders_first(const Field& field, std::vector<Edge>& edges) {
  const auto points = [&](std::size_t index) {
    return index == field.size() ? 0 : field[index].half_points;
  };
  std::ranges::stable_sort(edges, std::greater(), [&](const Edge& edge) {
    const std::int64_t first = points(edge.first);
    const std::int64_t second = points(edge.second);
    return std::pair(std::max(first, second), first + second);
  });
}

/// Colours are those of Berger's table while the round is on it.
void seat_players(const Field& field, const std::vector<Edge>& edges, bool is_on_table, Rng luck,
                  Draw& draw) {
  const std::size_t places = field.size() + field.size() % 2;
  const auto lower_begins = [&](std::size_t first, std::size_t second) {
    if (is_on_table) return second == places - 1 ? first < places / 2 : (first + second) % 2 == 1;
    const int difference = due_of(field[first]) - due_of(field[second]);
    return difference == 0 ? luck.below(2) == 0 : difference < 0;
  };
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
}

/// A field that has changed may end with a bye's point for only some.
std::string remark_on_byes(const Sheet& sheet, const Field& field) {
  std::vector<std::string> without;
  for (const auto& player : field) {
    const auto is_own_bye = [&](const Row& row) {
      return row.is_bye() && name_key(row.names.front()) == name_key(player.name);
    };
    if (std::ranges::none_of(sheet.rows, is_own_bye)) without.push_back(quote(player.name));
  }
  if (without.empty() || without.size() == field.size()) return "";
  return "; the others have had a bye's point, so to be fair add a row with BYE for " +
         listed(without, "and");
}

Status check_complete(const Sheet& sheet) {
  for (const Row& row : sheet.rows) {
    if (row.round == 0)
      return Failure(row.remark("pairing needs rounds; put a line like 'Round 1' above each"));
    if (!row.score && !row.is_bye())
      return Failure(row.remark("this game has no result yet, so the next round cannot be drawn"));
  }
  return {};
}

}  // namespace

Result<Draw> draw_round(const Sheet& sheet, const std::vector<Entrant>& entrants, System system,
                        std::uint64_t seed) {
  if (const Status complete = check_complete(sheet); !complete) return Failure(complete.error());
  Draw draw{1};
  for (const Row& row : sheet.rows) draw.round = std::max(draw.round, row.round + 1);
  const Field field = field_of(sheet, entrants);
  if (field.size() < 2) return fail("no round is possible with fewer than two players");
  const std::size_t places = field.size() + field.size() % 2;
  const auto is_bye = [&](const Edge& edge) { return edge.second == field.size(); };

  const Rng luck = Rng(seed, "pairing").fork(draw.round);
  std::vector<Edge> edges = open_pairs(field);
  if (std::ranges::all_of(edges, is_bye))
    return fail("no round is possible: everyone has met everyone else" +
                remark_on_byes(sheet, field));
  system == System::swiss ? weigh_swiss(field, luck, edges)
                          : weigh_round_robin(field, places, draw.round, edges);
  edges = heaviest_matching(places, edges);
  if (system == System::swiss && 2 * edges.size() < places)
    return fail("no round is possible in which nobody meets twice or has a second bye");

  if (system == System::swiss) put_leaders_first(field, edges);
  const bool is_on_table =
      system == System::round_robin && std::ranges::all_of(edges, [&](const Edge& edge) {
        return is_scheduled(edge, places, draw.round);
      });
  seat_players(field, edges, is_on_table, luck, draw);
  return draw;
}

}  // namespace ludex::championship
