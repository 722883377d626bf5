#include "tools/championship/by_hand.h"

#include <fmt/core.h>

#include "text/phrases.h"

namespace ludex::championship {
namespace {

bool shares_a_player(const Row& row, const Row& game) {
  return row.when() == game.when() &&
         (with(game.names.front())(row) || with(game.names.back())(row));
}

/// Those in the rows who are not in the game, and of them first those who had Black.
std::vector<std::string> left_over(const std::vector<Row*>& rows, const Row& game) {
  std::vector<std::string> names;
  for (const Seat seat : seats) {
    for (const Row* row : rows) {
      const std::string& name = row->names[seat];
      if (!name.empty() && !with(name)(game)) names.push_back(name);
    }
  }
  return names;
}

/// The games that must make way, and then any bye whose player is needed as an opponent.
Result<std::vector<Row*>> rows_in_the_way(std::vector<Row>& rows, const Row& game) {
  std::vector<Row*> found;
  Row* bye = nullptr;
  for (Row& row : rows) {
    if (!shares_a_player(row, game)) {
      if (row.when() == game.when() && row.is_bye()) bye = &row;
    } else if (!has_result(row)) {
      found.push_back(&row);
    } else if (row.stage == Stage::rounds) {
      return fail(fmt::format("{} against {} has a result; clear it first",
                              quote(row.names.front()), quote(row.names.back())));
    }
  }
  if (bye != nullptr && left_over(found, game).size() == 1) found.push_back(bye);
  std::ranges::stable_sort(found, {}, &Row::is_bye);
  return found;
}

std::optional<std::string> note_on_repeat(const Sheet& sheet, const Row& game) {
  if (game.round == 0 || sheet.settings.system == System::double_round_robin) return std::nullopt;
  for (const Row& row : sheet.rows) {
    if (row.round == 0 || row.round == game.round || !with(game.names.front())(row) ||
        !(game.is_bye() ? row.is_bye() : with(game.names.back())(row)))
      continue;
    return fmt::format("{} {} in {} too", quote(game.names.front()),
                       game.is_bye() ? "has the bye" : "meets " + quote(game.names.back()),
                       title_of(row));
  }
  return std::nullopt;
}

}  // namespace

std::vector<Row> take_last_draw(std::vector<Row>& rows) {
  const auto is_drawn = [](const Row& row) { return row.stage != Stage::extra; };
  std::pair last(Stage::rounds, 0);
  for (const Row& row : rows) last = is_drawn(row) ? std::max(last, row.when()) : last;
  // The final's first game is paired with that for third place, and each later one alone.
  const bool is_later_game = std::ranges::count(rows, Stage::final, &Row::stage) > 1;
  if (is_later_game) {
    const auto game = std::ranges::find(rows.rbegin(), rows.rend(), Stage::final, &Row::stage);
    std::vector taken{*game};
    rows.erase(std::prev(game.base()));
    return taken;
  }
  if (last.first == Stage::final) last.first = Stage::third_place;
  const auto rest = std::ranges::stable_partition(
      rows, [&](const Row& row) { return !is_drawn(row) || row.when() < last; });
  std::vector<Row> taken(rest.begin(), rest.end());
  rows.erase(rest.begin(), rest.end());
  return taken;
}

Result<std::vector<std::string>> seat_by_hand(Sheet& sheet, const Row& game, bool is_absence) {
  const bool is_play_off = game.stage != Stage::rounds;
  if (is_play_off && game.is_bye()) return fail("a play-off needs two players");
  const Result<std::vector<Row*>> places = rows_in_the_way(sheet.rows, game);
  if (!places) return Failure(places.error());
  if (is_play_off && places->empty())
    return fail("neither player has a game to come in " + title_of(game));

  std::erase_if(sheet.absences, [&](const Row& row) { return shares_a_player(row, game); });
  std::vector<Row> made;
  (is_absence ? sheet.absences : made).push_back(game);
  if (const std::vector left = left_over(*places, game); left.size() > (is_play_off ? 1 : 0)) {
    made.push_back({.round = game.round,
                    .names = {left.front(), left.size() > 1 ? left.back() : ""},
                    .stage = game.stage});
  }
  std::ranges::stable_sort(made, {}, &Row::is_bye);
  std::vector<std::string> notes;
  for (const Row& row : made) {
    if (const std::optional note = note_on_repeat(sheet, row)) notes.push_back(*note);
  }

  // The new games take the old ones' places, so that other tables keep their numbers.
  made.resize(std::max(made.size(), places->size()));
  for (std::size_t at = 0; at < places->size(); ++at) *(*places)[at] = made[at];
  sheet.rows.insert(sheet.rows.end(), made.begin() + std::ssize(*places), made.end());
  std::erase_if(sheet.rows, [](const Row& row) { return row.names.front().empty(); });
  return notes;
}

}  // namespace ludex::championship
