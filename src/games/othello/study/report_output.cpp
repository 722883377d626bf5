#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "games/othello/rules/notation.h"
#include "games/othello/study/analysis.h"
#include "games/othello/study/report.h"
#include "text/grid.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

/// The names of a report's charts, in JSON and in text.
struct Chart {
  const char* key;
  const char* title;
  std::vector<Report::Part> Report::*parts;
};
constexpr std::array<Chart, 4> charts{{{"phases", "Phase", &Report::phases},
                                       {"colours", "Colour", &Report::colours},
                                       {"openings", "Opening", &Report::openings},
                                       {"years", "Year", &Report::years}}};

std::string bar(double value, double most) {
  constexpr int longest = 30;
  return fmt::format("{:#<{}}", "", value > 0 ? std::lround(longest * value / most) : 0);
}

void append_charts(std::string& text, const Report& report) {
  double most = 0;
  for (const Chart& chart : charts) {
    for (const Report::Part& part : report.*chart.parts) most = std::max(most, part.discs_a_game());
  }
  std::vector<GridRow> rows;
  for (const Chart& chart : charts) {
    rows.insert(rows.end(), {{}, {chart.title, "Games", "Discs lost a game"}});
    for (const Report::Part& part : report.*chart.parts)
      rows.push_back(
          {part.name, std::to_string(part.games),
           fmt::format("{:5.1f} {}", part.discs_a_game(), bar(part.discs_a_game(), most))});
  }
  append_grid(text, rows, "lrl");
}

void append_habits(std::string& text, const Report& report) {
  std::vector<GridRow> rows{{}, {"Kind of mistake", "Times", "Games", "Discs"}};
  std::string rules = "\n";
  for (const auto& [kind, part, examples] : report.habits) {
    rows.push_back({part.name, std::to_string(part.mistakes), std::to_string(part.games),
                    fmt::format("{:.0f}", static_cast<double>(part.lost) / one_disc)});
    rules += fmt::format("{}. {}\n", kind->name, kind->rule);
  }
  append_grid(text, rows, "lrrr");
  text += rules;
}

std::string moves_before(const Report::Lesson& lesson) {
  const Moves& moves = lesson.game->inquiry.line.moves;
  return transcript_of({moves.begin(), lesson.mistake->at});
}

std::string text_of_lesson(const Report::Lesson& lesson) {
  const auto& [game, mistake, kind, times] = lesson;
  const StudyLine& line = game->inquiry.line;
  std::string text =
      fmt::format("Move {}, with {}: {} loses {}; {} was better.", mistake->at + 1,
                  colour_of(game->seat), name_of(line.moves[mistake->at]),
                  loss_text(mistake->loss, mistake->is_exact), name_of(mistake->better));
  if (times > 1) text += fmt::format(" Played {} times.", times);
  if (mistake->is_turning_point) text += " The turning point.";
  if (kind != nullptr) text += fmt::format(" {}.", kind->name);
  return fmt::format("\n{}\n  {}\n  {}{}\n", text, game->title,
                     line.start == standard_start ? "" : text_of(line.start) + ' ',
                     moves_before(lesson));
}

Json json_of(const Report::Part& part) {
  return {{"name", part.name},
          {"games", part.games},
          {"mistakes", part.mistakes},
          {"discs_lost", rounded(static_cast<double>(part.lost) / one_disc, 10)},
          {"discs_a_game", rounded(part.discs_a_game(), 10)}};
}

Json json_of(const std::vector<Report::Lesson>& lessons) {
  Json all = Json::array();
  for (const auto& [game, mistake, kind, times] : lessons) {
    const StudyLine& line = game->inquiry.line;
    all.push_back({{"game", game->title},
                   {"start", text_of(line.start)},
                   {"transcript", transcript_of(line.moves)},
                   {"number", mistake->at + 1},
                   {"position", text_of(line.at(mistake->at))},
                   {"move", name_of(line.moves[mistake->at])},
                   {"best", name_of(mistake->better)},
                   {"loss", rounded(in_discs(mistake->loss), 10)},
                   {"exact", mistake->is_exact},
                   {"turning_point", mistake->is_turning_point},
                   {"kind", kind != nullptr ? Json(kind->id) : Json()},
                   {"times", times}});
  }
  return all;
}

}  // namespace

std::string to_text(std::string_view player, const Report& report) {
  std::string text =
      fmt::format("{}: {}, {}, {:.1f} discs lost a game.\n", printable(player),
                  counted(report.all.games, "game"), counted(report.all.mistakes, "mistake"),
                  report.all.discs_a_game());
  append_charts(text, report);
  if (!report.habits.empty()) append_habits(text, report);
  if (!report.lessons.empty())
    text += "\nPositions to look at, each with the moves that led to it:\n";
  for (const Report::Lesson& lesson : report.lessons) text += text_of_lesson(lesson);
  return text +
         "\nA loss counts only if it is exact, or beyond the error of the estimates (~). So small\n"
         "losses count in the endgame, and not before it.\n";
}

void write_json(const Report& report, Json& json) {
  json.update(json_of(report.all));
  json.erase("name");
  for (const Chart& chart : charts) {
    Json& parts = json[chart.key] = Json::array();
    for (const Report::Part& part : report.*chart.parts) parts.push_back(json_of(part));
  }
  json["kinds"] = Json::array();
  for (const auto& [kind, part, examples] : report.habits) {
    json["kinds"]
        .emplace_back(json_of(part))
        .update({{"kind", kind->id}, {"rule", kind->rule}, {"positions", json_of(examples)}});
  }
  json["positions"] = json_of(report.lessons);
}

}  // namespace ludex::othello
