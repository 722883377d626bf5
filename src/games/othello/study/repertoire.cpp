#include "games/othello/study/repertoire.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <queue>
#include <set>

#include "games/othello/rules/notation.h"
#include "games/othello/rules/symmetry.h"
#include "text/grid.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

using Habit = Repertoire::Habit;
using Slip = Repertoire::Slip;

constexpr std::size_t most_shown = 8;
constexpr std::size_t most_moves_ahead = 24;
/// So many of the player's commonest moves are put to the engine.
constexpr std::size_t moves_weighed = 150;
constexpr int quick_depth = 10;
constexpr int closer_depth = 16;
constexpr int last_depth = 20;
constexpr int most_solved_empties = 24;
constexpr double least_slip = static_cast<double>(estimate_error(closer_depth)) / one_disc;

/// Visits lines that go on from `first`, the commonest first, with what follows each, until `visit`
/// is false.
void walk(const Archive& archive, const Habit& first, const ArchiveFilter& filter,
          const std::function<bool(const Habit& line, const std::vector<Habit>& next)>& visit) {
  const auto is_rarer = [](const Habit& one, const Habit& other) {
    return std::pair(one.results.games, other.line.moves.size()) <
           std::pair(other.results.games, one.line.moves.size());
  };
  std::priority_queue<Habit, std::vector<Habit>, decltype(is_rarer)> waiting;
  std::set<std::uint64_t> seen;
  for (waiting.push(first); !waiting.empty();) {
    const Habit habit = waiting.top();
    waiting.pop();
    const Position position = habit.line.end();
    if (!seen.insert(key_of(position)).second) continue;
    std::vector<Habit> next;
    for (const auto& [move, games] : archive.branches(position, filter)) {
      if (move == pass || habit.line.moves.size() >= first.line.moves.size() + most_moves_ahead)
        continue;
      next.push_back({habit.line, {games, *filter.colour}});
      next.back().line.moves.push_back(move);
      waiting.push(next.back());
    }
    if (!visit(habit, next)) return;
  }
}

/// A line is a habit for as far as a twentieth of the games follow it, or two if that is more.
std::vector<Habit> habits_of(const Archive& archive, const Habit& first,
                             const ArchiveFilter& filter) {
  const std::size_t least = std::max<std::size_t>(first.results.games / 20, 2);
  std::vector<Habit> habits;
  walk(archive, first, filter, [&](const Habit& habit, const std::vector<Habit>& next) {
    if (habit.results.games < least) return false;
    const bool ends = next.empty() || next.front().results.games < least;
    if (ends && habit.line.moves != first.line.moves) habits.push_back(habit);
    return habits.size() < most_shown;
  });
  return habits;
}

/// Whether the move loses more than an estimate may be wrong by.
bool weigh(Slip& slip, int depth, Engine& engine) {
  const Board board = slip.line.at(slip.line.moves.size() - 1).board;
  const Limits limits =
      count(board.empty()) > most_solved_empties ? Limits{depth} : Limits::to_depth(depth, board);
  const Assessment best = engine.assess(board, limits);
  const Square played = slip.line.moves.back();
  if (contains(with_mirrors(board, played), best.move)) return false;
  slip.better = best.move;
  slip.loss = best.discs() - engine.assess_move(board, played, limits).discs();
  return slip.loss > least_slip;
}

/// What is done again counts for more.
void rank(std::vector<Slip>& slips) {
  std::ranges::stable_sort(slips, std::greater(), [](const Slip& slip) {
    return std::min(slip.loss, 3 * least_slip) * static_cast<double>(slip.results.games);
  });
}

std::vector<Slip> slips_of(const Archive& archive, const Habit& first, const ArchiveFilter& filter,
                           Engine& engine) {
  std::vector<Slip> slips;
  walk(archive, first, filter, [&](const Habit& habit, const std::vector<Habit>& next) {
    const Position position = habit.line.end();
    if (position.mover != filter.colour || next.empty()) return true;
    for (auto& [move, games] : archive.branches(position, filter)) {
      std::erase_if(games, [&](const ArchivedGame* game) {
        return moves_before(*game, position) < game->imposed;
      });
      if (move == pass || games.empty()) continue;
      slips.push_back({{habit.line, {games, *filter.colour}}});
      slips.back().line.moves.push_back(move);
    }
    return slips.size() < moves_weighed;
  });
  // Each look picks the moves that are worth the next. Among so many, some seem bad only by the
  // error of one search, and seldom do at the next depth too.
  for (const auto& [depth, most] : {std::pair(quick_depth, slips.size()),
                                    {closer_depth, 2 * most_shown},
                                    {last_depth, most_shown}}) {
    std::vector<Slip> kept;
    for (Slip& slip : slips) {
      if (kept.size() == most) break;
      if (depth == last_depth) engine.forget();
      if (weigh(slip, depth, engine)) kept.push_back(slip);
    }
    slips = std::move(kept);
    rank(slips);
  }
  return slips;
}

GridRow habit_row(const Habit& habit) {
  return {std::to_string(habit.results.games), percent_text(habit.results),
          transcript_of(habit.line.moves)};
}

Json json_of(const Habit& habit) {
  Json json{{"moves", transcript_of(habit.line.moves)}, {"opening", habit.line.openings().back()}};
  write_json(habit.results, json);
  return json;
}

}  // namespace

std::vector<Repertoire> find_repertoires(const Archive& archive, const StudyLine& line,
                                         const ArchiveFilter& filter, Engine& engine) {
  std::vector<Repertoire> all;
  for (const Seat seat : seats) {
    if (filter.colour.value_or(seat) != seat) continue;
    ArchiveFilter own = filter;
    own.colour = seat;
    Archive::Games games;
    for (const Archive::Branch& branch : archive.branches(line.end(), own))
      games.insert(games.end(), branch.games.begin(), branch.games.end());
    if (games.empty()) continue;
    const Habit first{line, {games, seat}};
    all.push_back({seat, first.results, habits_of(archive, first, own),
                   slips_of(archive, first, own, engine)});
  }
  return all;
}

std::string to_text(std::string_view player, const std::vector<Repertoire>& repertoires) {
  std::string text;
  for (const auto& [colour, results, habits, slips] : repertoires) {
    text += fmt::format("\n{} with {}: {}, scoring {}.\n", printable(player), colour_of(colour),
                        counted(results.games, "game"), percent_text(results));
    std::vector<GridRow> rows{{"Games", "Score", "Usual line"}};
    for (const Habit& habit : habits)
      rows.emplace_back(habit_row(habit)).emplace_back(habit.line.openings().back());
    if (!habits.empty()) append_grid(text += '\n', rows, "rrll", "  ");
    rows = {{"Games", "Score", "Line that ends in a mistake", "Loses", "Better"}};
    for (const Slip& slip : slips) {
      GridRow& row = rows.emplace_back(habit_row(slip));
      row.insert(row.end(), {fmt::format("~{:.0f}", slip.loss), name_of(slip.better)});
    }
    if (slips.empty()) text += "\n  The engine finds no mistake among the commonest moves.\n";
    if (!slips.empty()) append_grid(text += '\n', rows, "rrlrl", "  ");
  }
  return text;
}

Json to_json(const std::vector<Repertoire>& repertoires) {
  Json all = Json::array();
  for (const auto& [colour, results, habits, slips] : repertoires) {
    Json& json = all.emplace_back(Json{{"seat", seat_number(colour)}});
    write_json(results, json);
    json["lines"] = Json::array();
    json["mistakes"] = Json::array();
    for (const Habit& habit : habits) json["lines"].push_back(json_of(habit));
    for (const Slip& slip : slips) {
      json["mistakes"]
          .emplace_back(json_of(slip))
          .update({{"better", name_of(slip.better)}, {"loss", rounded(slip.loss, 10)}});
    }
  }
  return all;
}

}  // namespace ludex::othello
