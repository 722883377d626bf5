#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/mean.h"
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

}  // namespace

std::string to_text(const CardSet& set, const Analysis& analysis) {
  const auto percent = [](std::optional<double> chance) {
    return chance ? fmt::format("{:.0f}%", *chance) : "-";
  };
  std::vector<GridRow> rows{{"Turn", "Side", "Chance", "Played"},
                            {"", "", percent(analysis.first_chance), "(the deal)"}};
  std::string advice;
  for (const auto& [turn, seat, played, chance, better] : analysis.turns) {
    rows.push_back({std::to_string(turn), std::string(player_name(seat)), percent(chance),
                    plan_text(set, played)});
    if (!better) continue;
    advice += fmt::format(
        "In turn {}, {} would have gained {:.0f} ± {:.0f} points by playing {}.\n", turn,
        player_name(seat), better->gain, better->error, plan_text(set, better->plan));
  }
  std::string text;
  append_grid(text, rows, "rlrl");
  if (analysis.games == 0)
    return text + "\nThe time ran out before there were games enough for a chance; allow more.\n";
  text += fmt::format(
      "\nThe chance is Player 1's after the play, seeing both hands: the score in {} games\n"
      "that a bot plays on for both sides, so it may be off by {:.0f} points. A better play is\n"
      "judged by what its player could know.\n",
      analysis.games, z_95 * 50 / std::sqrt(static_cast<double>(analysis.games)));
  return text + (advice.empty() ? "No play was clearly worse than the bot's.\n" : advice);
}

void write_json(const CardSet& set, const Analysis& analysis, Json& json) {
  json["games"] = analysis.games;
  json["first_chance"] = chance_json(analysis.first_chance);
  Json& turns = json["turns"] = Json::array();
  for (const auto& [turn, seat, played, chance, better] : analysis.turns) {
    turns.push_back({{"turn", turn},
                     {"seat", seat_number(seat)},
                     {"played", plan_json(set, played)},
                     {"chance", chance_json(chance)},
                     {"better", nullptr}});
    if (!better) continue;
    turns.back()["better"] = {{"plays", plan_json(set, better->plan)},
                              {"gain", rounded(better->gain, 10)},
                              {"error", rounded(better->error, 10)}};
  }
}

}  // namespace ludex::velmar
