#include "games/othello/study/scouting.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <queue>
#include <set>

#include "games/othello/rules/notation.h"
#include "games/othello/rules/symmetry.h"
#include "games/othello/study/deepening.h"
#include "text/grid.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

constexpr std::size_t most_shown = 8;
constexpr std::size_t most_moves_ahead = 24;
/// So many of the player's commonest moves are put to the engine.
constexpr std::size_t moves_weighed = 150;

Habit followed(const Habit& habit, Square move, const Archive::Games& games, Seat seat) {
  Habit longer{habit.line, {games, seat}, habit.share};
  longer.line.moves.push_back(move);
  return longer;
}

/// Visits lines that go on from `first`, the commonest first, until `visit` is false. It is given
/// what follows the line, and may remove what it does not want to visit.
void walk(const Archive& archive, const Habit& first, const ArchiveFilter& filter,
          const std::function<bool(const Habit& line, std::vector<Habit>& next)>& visit) {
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
    double choices = 0;
    for (const auto& [move, games] : archive.branches(position, filter)) {
      if (move == pass || habit.line.moves.size() >= first.line.moves.size() + most_moves_ahead)
        continue;
      next.push_back(followed(habit, move, games, *filter.colour));
      choices += static_cast<double>(games.size());
    }
    for (Habit& longer : next) {
      if (position.mover == filter.colour)
        longer.share *= static_cast<double>(longer.results.games) / choices;
    }
    if (!visit(habit, next)) return;
    for (const Habit& longer : next) waiting.push(longer);
  }
}

/// Each goes on for as long as it is common.
std::vector<Habit> habits_of(const Archive& archive, const Habit& first,
                             const ArchiveFilter& filter) {
  const auto is_usual = [&](const Habit& habit) {
    return is_common(habit.results.games, first.results.games);
  };
  std::vector<Habit> habits;
  walk(archive, first, filter, [&](const Habit& habit, const std::vector<Habit>& next) {
    if (!is_usual(habit)) return false;
    const bool ends = next.empty() || !is_usual(next.front());
    if (ends && habit.line.moves != first.line.moves) habits.push_back(habit);
    return habits.size() < most_shown;
  });
  return habits;
}

/// The moves that are unsound at every depth. Each look picks those that are worth the next, by
/// their loss and by how `often` they come.
std::vector<Slip> sift(std::vector<Slip> slips, Engine& engine,
                       const std::function<double(const Slip&)>& often) {
  const std::array most{slips.size(), 2 * most_shown, most_shown};
  for (std::size_t look = 0; look < weighing_depths.size(); ++look) {
    std::vector<Slip> kept;
    for (Slip& slip : slips) {
      if (kept.size() == most[look]) break;
      slip.weighing = weigh(engine, slip.line, weighing_depths[look]);
      if (!slip.weighing.is_sound()) kept.push_back(slip);
    }
    slips = std::move(kept);
    std::ranges::stable_sort(slips, std::greater(), [&](const Slip& slip) {
      return std::min(slip.weighing.loss, 3 * Weighing::most_sound_loss) * often(slip);
    });
  }
  return slips;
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
      if (move != pass && !games.empty())
        slips.push_back({followed(habit, move, games, *filter.colour)});
    }
    return slips.size() < moves_weighed;
  });
  return sift(std::move(slips), engine,
              [](const Slip& slip) { return static_cast<double>(slip.results.games); });
}

/// Whether the opponent of the one who slips can go that way: with no unsound move, and without
/// standing worse than one such move would leave them, in case the slip does not come.
bool is_safe_to_reach(const Slip& slip, std::size_t from, Seat slipper, Engine& engine) {
  if (slip.weighing.worth > Weighing::most_sound_loss) return false;
  for (StudyLine line = slip.line; line.moves.size() > from; line.moves.pop_back()) {
    if (line.at(line.moves.size() - 1).mover != slipper &&
        !weigh(engine, line, weighing_depths[1]).is_sound())
      return false;
  }
  return true;
}

std::vector<Slip> traps_of(const Archive& archive, const Habit& first, const ArchiveFilter& filter,
                           Engine& engine) {
  std::vector<Slip> slips;
  walk(archive, first, filter, [&](const Habit& habit, std::vector<Habit>& next) {
    const bool is_theirs = habit.line.end().mover == filter.colour;
    std::erase_if(next, [&](const Habit& longer) {
      if (longer.results.games < 2) return true;
      const Weighing quick = weigh(engine, longer.line, weighing_depths.front());
      // Once they have gone wrong, the refutation takes over.
      if (is_theirs && !quick.is_sound()) slips.push_back({longer});
      return !quick.is_sound();
    });
    return slips.size() < moves_weighed;
  });
  slips = sift(std::move(slips), engine, [](const Slip& slip) { return slip.share; });
  std::erase_if(slips, [&](const Slip& slip) {
    return !is_safe_to_reach(slip, first.line.moves.size(), *filter.colour, engine);
  });
  for (Slip& slip : slips) {
    const Board board = slip.line.end().board;
    if (board.is_over()) continue;
    const Assessment reply = engine.assess(board, weighing_limits(board, weighing_depths[1]));
    slip.refutation = best_line(engine, board, reply, {});
  }
  return slips;
}

std::vector<Scouting> for_each_colour(const Archive& archive, const StudyLine& line,
                                      const ArchiveFilter& filter, Engine& engine,
                                      decltype(slips_of) find_slips) {
  std::vector<Scouting> all;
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
                   find_slips(archive, first, own, engine)});
  }
  return all;
}

GridRow habit_row(const Habit& habit) {
  return {std::to_string(habit.results.games), percent_text(habit.results),
          transcript_of(habit.line.moves)};
}

std::string text_of_slips(const std::vector<Slip>& slips, bool is_prepared) {
  if (slips.empty())
    return is_prepared ? "  No mistake was made more than once in a line that is sound for you.\n"
                       : "  The engine finds no mistake among the commonest moves.\n";
  std::vector<GridRow> rows{{"Games", "Score", "Line that ends in a mistake", "Loses", "Better"}};
  if (is_prepared) rows.back().insert(rows.back().end(), {"Chance", "Refutation"});
  for (const Slip& slip : slips) {
    GridRow& row = rows.emplace_back(habit_row(slip));
    row.insert(row.end(),
               {fmt::format("~{:.0f}", slip.weighing.loss), name_of(slip.weighing.better)});
    if (is_prepared)
      row.insert(row.end(),
                 {fmt::format("{:.0f}%", 100 * slip.share), transcript_of(slip.refutation)});
  }
  std::string text;
  append_grid(text, rows, "rrlrlrl", "  ");
  if (is_prepared)
    text += "\n  The chance is that of their playing the whole line, if you keep to it.\n";
  return text;
}

}  // namespace

std::vector<Scouting> scout(const Archive& archive, const StudyLine& line,
                            const ArchiveFilter& filter, Engine& engine) {
  return for_each_colour(archive, line, filter, engine, slips_of);
}

std::vector<Scouting> prepare(const Archive& archive, const StudyLine& line,
                              const ArchiveFilter& filter, Engine& engine) {
  ArchiveFilter chosen = filter;
  chosen.takes_imposed = false;
  return for_each_colour(archive, line, chosen, engine, traps_of);
}

std::vector<Habit> unanswered_replies(const Archive& archive, std::span<const StudyLine> lines) {
  std::set<std::uint64_t> known;
  for (const StudyLine& line : lines) known.insert(key_of(line.at(line.moves.size() - 1)));
  std::vector<Habit> replies;
  for (const StudyLine& line : lines) {
    const Position position = line.end();
    const Seat own = line.at(line.moves.size() - 1).mover;
    if (position.mover == own) continue;
    const std::vector<Archive::Branch> branches =
        archive.branches(position, {.takes_imposed = false});
    std::size_t all = 0;
    for (const Archive::Branch& branch : branches) all += branch.games.size();
    for (const auto& [move, games] : branches) {
      if (move == pass || !is_common(games.size(), all)) continue;
      Habit reply{line, {games, own}, static_cast<double>(games.size()) / static_cast<double>(all)};
      reply.line.moves.push_back(move);
      const Position next = reply.line.end();
      if (next.mover == own && !next.board.is_over() && known.insert(key_of(next)).second)
        replies.push_back(reply);
    }
  }
  std::ranges::stable_sort(replies, std::greater(),
                           [](const Habit& reply) { return reply.results.games; });
  return replies;
}

std::string to_text(std::string_view player, const std::vector<Scouting>& scoutings,
                    bool is_prepared) {
  std::string text;
  for (const auto& [colour, results, habits, slips] : scoutings) {
    text += fmt::format("\n{} with {}: {}, scoring {}.\n", printable(player), colour_of(colour),
                        counted(results.games, "game"), percent_text(results));
    std::vector<GridRow> rows{{"Games", "Score", "Usual line"}};
    for (const Habit& habit : habits)
      rows.emplace_back(habit_row(habit)).emplace_back(habit.line.openings().back());
    if (!habits.empty()) append_grid(text += '\n', rows, "rrll", "  ");
    text += '\n' + text_of_slips(slips, is_prepared);
  }
  return text;
}

Json to_json(const Habit& habit) {
  Json json{{"moves", transcript_of(habit.line.moves)}, {"opening", habit.line.openings().back()}};
  write_json(habit.results, json);
  return json;
}

Json to_json(const std::vector<Scouting>& scoutings) {
  Json all = Json::array();
  for (const auto& [colour, results, habits, slips] : scoutings) {
    Json& json = all.emplace_back(Json{{"seat", seat_number(colour)}});
    write_json(results, json);
    json["lines"] = Json::array();
    json["mistakes"] = Json::array();
    for (const Habit& habit : habits) json["lines"].push_back(to_json(habit));
    for (const Slip& slip : slips) {
      const auto& [better, worth, loss] = slip.weighing;
      Json& mistake = json["mistakes"].emplace_back(to_json(slip));
      mistake.update({{"better", name_of(better)}, {"loss", rounded(loss, 10)}});
      if (slip.refutation.empty()) continue;
      mistake.update(
          {{"refutation", transcript_of(slip.refutation)},
           {"lead", rounded(loss - worth, 10)},
           {"chance", rounded(slip.share, 1000)},
           {"last_year", slip.results.last_year != 0 ? Json(slip.results.last_year) : Json()}});
    }
  }
  return all;
}

}  // namespace ludex::othello
