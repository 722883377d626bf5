#include "games/othello/study/report.h"

#include <map>
#include <set>

#include "games/othello/rules/symmetry.h"
#include "games/othello/study/analysis.h"
#include "games/othello/study/explorer.h"

namespace ludex::othello {
namespace {

using Part = Report::Part;
using Lesson = Report::Lesson;

constexpr std::size_t most_openings = 12;
constexpr std::size_t most_lessons = 20;
constexpr std::size_t most_examples = 5;

/// Twenty moves each, in a game from the usual start.
std::size_t phase_of(const Position& position) {
  return std::clamp((60 - count(position.board.empty())) / 20, 0, 2);
}

std::string opening_of(const Inquiry& game) {
  if (game.imposed_moves > 0) return "Imposed";
  const std::string_view name = game.line.openings().back();
  return name.empty() ? "Unnamed" : std::string(name);
}

Part& part_named(std::vector<Part>& parts, const std::string& name) {
  const auto found = std::ranges::find(parts, name, &Part::name);
  return found != parts.end() ? *found : parts.emplace_back(Part{name});
}

void add_to(Part& sum, const Part& part) {
  sum.games += part.games;
  sum.mistakes += part.mistakes;
  sum.lost += part.lost;
}

void keep_commonest(std::vector<Part>& openings) {
  std::ranges::stable_sort(openings, std::greater(), &Part::games);
  if (openings.size() <= most_openings) return;
  Part others{"Others"};
  for (; openings.size() >= most_openings; openings.pop_back()) add_to(others, openings.back());
  openings.push_back(others);
}

/// What is done again comes first, and then what decided a game. Among the rest, discs count only
/// as far as they were lost in a close game.
void rank(std::vector<Lesson>& lessons) {
  std::ranges::stable_sort(lessons, std::greater(), [](const Lesson& lesson) {
    const Mistake& mistake = *lesson.mistake;
    const int felt = std::min(mistake.worth, 2 * close_game) -
                     std::max(mistake.worth - mistake.loss, -2 * close_game);
    return std::tuple(lesson.times, mistake.is_turning_point, felt, mistake.loss);
  });
  // In a long career, repeated slips in the opening would fill the list.
  const auto once = std::ranges::find(lessons, std::size_t{1}, &Lesson::times);
  if (const auto most = static_cast<std::ptrdiff_t>(most_lessons / 2);
      once - lessons.begin() > most)
    std::rotate(lessons.begin() + most, once, lessons.end());
}

/// Each gets its best lessons as examples.
void keep_recurring(std::vector<Report::Habit>& habits, const std::vector<Lesson>& lessons) {
  for (const Lesson& lesson : lessons) {
    const auto habit = std::ranges::find(habits, lesson.kind, &Report::Habit::kind);
    if (habit != habits.end() && habit->examples.size() < most_examples)
      habit->examples.push_back(lesson);
  }
  std::erase_if(habits, [](const Report::Habit& habit) { return habit.part.mistakes < 2; });
  std::ranges::stable_sort(habits, std::greater(),
                           [](const Report::Habit& one) { return one.part.lost; });
}

}  // namespace

std::vector<PlayersGame> games_of_player(const Archive& archive, const ArchiveFilter& filter,
                                         const Inquiry& pattern) {
  std::vector<PlayersGame> games;
  // Archives overlap. Within one file, equal games were each played.
  std::map<std::tuple<std::string, PerSeat<ArchivedGame::Name>, int>, ArchivedGame::Name> files;
  for (const ArchivedGame& game : archive.games()) {
    for (const Seat seat : seats) {
      if (!filter.takes(game) || !filter.has_player_in(game, seat) || game.line.moves.empty())
        continue;
      Inquiry inquiry = pattern;
      inquiry.line = game.line;
      if (game.imposed > 0) inquiry.imposed_moves = game.imposed;
      const auto first = files.try_emplace({inquiry.key(), game.players, game.year}, game.file);
      if (first.first->second != game.file) continue;
      games.push_back({inquiry, seat, game.year, describe(archive, game)});
    }
  }
  std::ranges::stable_sort(games, std::greater(), &PlayersGame::year);
  return games;
}

double Part::discs_a_game() const {
  return games == 0 ? 0 : static_cast<double>(lost) / one_disc / static_cast<double>(games);
}

Report::Report(std::span<const PlayersGame> games)
    : phases{{"Opening"}, {"Midgame"}, {"Endgame"}}, colours{{"Black"}, {"White"}} {
  for (const MistakeKind& kind : mistake_kinds())
    habits.push_back({&kind, {std::string(kind.name)}});
  // By the positions before and after the move.
  std::map<std::pair<std::uint64_t, std::uint64_t>, std::size_t> known_lessons;
  for (const PlayersGame& game : games) {
    const StudyLine& line = game.inquiry.line;
    Part whole{.games = 1};
    std::set<const MistakeKind*> kinds_made;
    for (std::size_t phase = phase_of(line.start);
         phase <= phase_of(line.at(line.moves.size() - 1));)
      ++phases[phase++].games;
    for (const Mistake& mistake : game.mistakes) {
      const Position position = line.at(mistake.at);
      if (position.mover != game.seat) continue;
      const Square played = line.moves[mistake.at];
      const Part one{.mistakes = 1, .lost = mistake.loss};
      add_to(whole, one);
      add_to(phases[phase_of(position)], one);
      const MistakeKind* kind = kind_of_mistake(position.board, played, mistake.better);
      if (kind != nullptr) {
        Part& habit = habits[kind - mistake_kinds().data()].part;
        add_to(habit, one);
        if (kinds_made.insert(kind).second) ++habit.games;
      }
      const auto [known, is_new] = known_lessons.try_emplace(
          {key_of(position), key_of(position.after(played))}, lessons.size());
      if (is_new) lessons.push_back({&game, &mistake, kind, 0});
      ++lessons[known->second].times;
    }
    add_to(all, whole);
    add_to(colours[game.seat], whole);
    add_to(part_named(openings, opening_of(game.inquiry)), whole);
    add_to(part_named(years, game.year != 0 ? std::to_string(game.year) : "Undated"), whole);
  }

  for (std::vector<Part>* parts : {&phases, &colours})
    std::erase_if(*parts, [](const Part& part) { return part.games == 0; });
  keep_commonest(openings);
  std::ranges::sort(years, {}, &Part::name);
  rank(lessons);
  keep_recurring(habits, lessons);
  lessons.resize(std::min(lessons.size(), most_lessons));
}

}  // namespace ludex::othello
