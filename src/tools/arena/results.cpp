#include "tools/arena/results.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "text/grid.h"
#include "text/phrases.h"
#include "text/unicode.h"
#include "tools/stats/standings_output.h"

namespace ludex::arena {
namespace {

std::string_view name_of(Sprt::Model model) {
  return model == Sprt::Model::normalized ? "normalized" : "logistic";
}

}  // namespace

void Results::add(const Fixture& fixture, const PlayedGame& game) {
  const auto [first, second] = fixture.bots;
  const PerSeat<std::string_view> names{tournament_.bots[first].name,
                                        tournament_.bots[second].name};
  standings_.add(names, game);
  for (const Seat seat : seats) {
    Totals& bot = bots_[fixture.bots[seat]];
    bot.seconds.add(game.stored.seconds[seat]);
    bot.share_of_time.add(game.stored.seconds[seat], game.granted[seat]);
    if (game.outcome.ending == Ending::forfeit && game.outcome.winner != seat &&
        bot.forfeits++ == 0)
      bot.first_forfeit = game.reason;
  }
  if (pairs_.add(names, game) && tournament_.sprt)
    accepted_ = tournament_.sprt->accepted(pairs_.evidence_by_points());
}

bool Results::is_settled() const {
  constexpr int patience = 100;
  return accepted_ || (tournament_.sprt && pairs_.repeats_in_a_row() >= patience);
}

std::vector<std::string> Results::doubts() const {
  std::vector<std::string> doubts;
  if (const auto doubt = pairs_.doubt()) doubts.push_back(*doubt);
  for (std::size_t index = 0; index < bots_.size(); ++index) {
    const Contestant& bot = tournament_.bots[index];
    const TimeControl& time = tournament_.time_of(index);
    const double share = bots_[index].share_of_time.value();
    // NBoard cannot say a limit for each move.
    const bool was_told =
        time.is_set() && !bot.command.empty() && (bot.spec.kind != "nboard" || time.base);
    if (was_told && bots_[index].forfeits == 0 && share < 0.1) {
      doubts.push_back(
          fmt::format("{} used {:.1f}% of its time, so it may not have understood the clock",
                      quote(bot.name), 100 * share));
    }
  }
  return doubts;
}

std::string Results::progress() const {
  std::string line = fmt::format("{} of {} games", games(), planned_);
  if (!is_duel()) return line;
  const EloEstimate elo = pairs_.estimate();
  line += fmt::format(", {:.1f}%, Elo {}", 100 * elo.score, with_error(elo.elo, elo.error));
  if (const auto& sprt = tournament_.sprt) {
    line += fmt::format(", LLR {:.2f} ({:.2f}, {:.2f})",
                        sprt->log_likelihood_ratio(pairs_.evidence_by_points()),
                        sprt->lower_bound(), sprt->upper_bound());
  }
  return line;
}

std::string Results::duel_text() const {
  std::vector<GridRow> rows;
  if (const auto& sprt = tournament_.sprt) {
    rows.push_back(
        {"SPRT", fmt::format("{}, of {} Elo {} against {}: LLR {:.2f} ({:.2f}, {:.2f})",
                             accepted_ ? fmt::format("H{} accepted", *accepted_) : "undecided",
                             name_of(sprt->model), sprt->elo0, sprt->elo1,
                             sprt->log_likelihood_ratio(pairs_.evidence_by_points()),
                             sprt->lower_bound(), sprt->upper_bound())});
  }
  return pairs_.duel_text(rows);
}

std::string Results::text(bool with_times) const {
  std::string text = standings_text(standings_, standings_.fair_order());
  if (games() < 2) return text;
  std::vector<std::string> names;
  names.reserve(tournament_.bots.size());
  for (const Contestant& bot : tournament_.bots) names.push_back(bot.name);
  std::vector<GridRow> rows = pairs_.margin_rows(names);
  if (with_times) rows.front().emplace_back("Seconds a game");
  std::string forfeits;
  for (std::size_t index = 0; index < bots_.size(); ++index) {
    const Totals& bot = bots_[index];
    const std::string name = printable(tournament_.bots[index].name);
    if (with_times) rows[index + 1].push_back(fmt::format("{:.4f}", bot.seconds.value()));
    if (bot.forfeits > 0) {
      forfeits += fmt::format("{} forfeited {}. In the first, it {}\n", name,
                              counted(bot.forfeits, "game"), printable(bot.first_forfeit));
    }
  }
  append_grid(text += '\n', rows, "lrr");
  if (is_duel()) text += duel_text();
  return forfeits.empty() ? text : text + '\n' + forfeits;
}

Json Results::json(bool with_times) const {
  Json json = standings_json(standings_, standings_.fair_order());
  pairs_.extend(json);
  for (Json& player : json["players"]) {
    const auto named =
        std::ranges::find(tournament_.bots, player["name"].get<std::string>(), &NamedBot::name);
    const Totals& bot = bots_[named - tournament_.bots.begin()];
    if (with_times) player["seconds_a_game"] = rounded(bot.seconds.value(), 1e6);
  }
  if (!is_duel()) return json;
  if (const auto& sprt = tournament_.sprt) {
    json["sprt"] = {{"elo0", sprt->elo0},
                    {"elo1", sprt->elo1},
                    {"model", name_of(sprt->model)},
                    {"llr", rounded(sprt->log_likelihood_ratio(pairs_.evidence_by_points()), 1000)},
                    {"lower", rounded(sprt->lower_bound(), 1000)},
                    {"upper", rounded(sprt->upper_bound(), 1000)},
                    {"accepted", accepted_ ? Json(fmt::format("H{}", *accepted_)) : Json()}};
  }
  return json;
}

}  // namespace ludex::arena
