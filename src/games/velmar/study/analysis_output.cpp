#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "games/velmar/study/analysis.h"
#include "text/grid.h"

namespace ludex::velmar {
namespace {

std::string plan_text(const CardSet& set, std::span<const Play> plan) {
  std::vector<std::string> plays;
  for (const Play play : plan)
    plays.push_back(fmt::format("{} {}", set[play.card].name, name_of(play.location)));
  return plays.empty() ? "nothing" : fmt::format("{}", fmt::join(plays, ", "));
}

Json plan_json(const CardSet& set, std::span<const Play> plan) {
  Json plays = Json::array();
  for (const Play play : plan)
    plays.push_back({{"card", set[play.card].name}, {"location", name_of(play.location)}});
  return plays;
}

Json chance_json(std::optional<double> chance) {
  return chance ? Json(rounded(*chance, 10)) : Json();
}

std::string turning_point_text(const CardSet& set, const Analysis& analysis) {
  if (!analysis.turning_point) {
    return "No one play is shown to have turned the game: it went by luck or in small steps, or\n"
           "the difference is within the noise.\n";
  }
  const JudgedTurn& turn = analysis.turns[*analysis.turning_point];
  return fmt::format(
      "The turning point is turn {}: {} played {}, where {} would have left them a chance of "
      "{:.0f}%.\n",
      turn.turn, player_name(turn.seat), plan_text(set, turn.played),
      plan_text(set, turn.better->plan), chance_of(turn.seat, turn.better->chance));
}

}  // namespace

std::string to_text(const CardSet& set, const Analysis& analysis) {
  const auto percent = [](std::optional<double> chance) {
    return chance ? fmt::format("{:.0f}%", *chance) : "-";
  };
  std::vector<GridRow> rows{{"Turn", "Side", "Chance", "Played"},
                            {"", "", percent(analysis.first_chance), "(the deal)"}};
  const std::size_t first_row = rows.size();
  std::string advice;
  for (const auto& [turn, seat, played, chance, better, is_hidden] : analysis.turns) {
    rows.push_back({std::to_string(turn), std::string(player_name(seat)), percent(chance),
                    plan_text(set, played)});
    if (!better) continue;
    advice += fmt::format(
        "In turn {}, {} would have gained {:.0f} ± {:.0f} points by playing {}.\n", turn,
        player_name(seat), better->gain, better->error, plan_text(set, better->plan));
  }
  if (analysis.turning_point)
    rows[first_row + *analysis.turning_point].back() += "  <- turning point";
  std::string text;
  append_grid(text, rows, "rlrl");
  if (analysis.games == 0)
    return text + "\nThe time ran out before there were games enough for a chance; allow more.\n";
  text += fmt::format(
      "\nThe chance is Player 1's after the play, seeing both hands: the score in {} games\n"
      "that a bot plays on for both sides, so it may be off by {:.0f} points. A better play is\n"
      "judged by what its player could know.\n",
      analysis.games, analysis.error());
  if (std::ranges::any_of(analysis.turns, &JudgedTurn::is_hidden)) {
    text +=
        "Plays are hidden, so a turn's first chance is against what the rival might play, and its\n"
        "second includes the luck of how the two plans met.\n";
  }
  if (analysis.is_cut_short)
    advice += "Not all turns were checked in full, since the time ran out.\n";
  return text + (advice.empty() ? "No play was clearly worse than the bot's.\n" : advice) +
         (analysis.is_cut_short && !analysis.turning_point ? ""
                                                           : turning_point_text(set, analysis));
}

void write_json(const CardSet& set, const Analysis& analysis, Json& json) {
  json["games"] = analysis.games;
  if (analysis.is_cut_short) json["cut_short"] = true;
  json["first_chance"] = chance_json(analysis.first_chance);
  Json& turns = json["turns"] = Json::array();
  for (const auto& [turn, seat, played, chance, better, is_hidden] : analysis.turns) {
    turns.push_back({{"turn", turn},
                     {"seat", seat_number(seat)},
                     {"played", plan_json(set, played)},
                     {"chance", chance_json(chance)},
                     {"hidden", is_hidden},
                     {"better", nullptr}});
    if (!better) continue;
    turns.back()["better"] = {{"plays", plan_json(set, better->plan)},
                              {"gain", rounded(better->gain, 10)},
                              {"error", rounded(better->error, 10)},
                              {"chance", rounded(better->chance, 10)}};
  }
  json["turning_point"] = analysis.turning_point ? Json(*analysis.turning_point + 1) : Json();
}

}  // namespace ludex::velmar
