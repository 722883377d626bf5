#include "arena/results.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/grid.h"
#include "core/phrases.h"
#include "core/unicode.h"
#include "stats/standings_output.h"

namespace ludex::arena {
namespace {

std::string with_error(double value, double error) {
  if (!std::isfinite(value)) return std::isnan(value) ? "-" : "unbounded";
  return fmt::format("{:+.1f}", value + 0.0) +
         (std::isfinite(error) ? fmt::format(" ± {:.1f}", error) : "");
}

std::string_view name_of(Sprt::Model model) {
  return model == Sprt::Model::normalized ? "normalized" : "logistic";
}

}  // namespace

void Results::add(const Fixture& fixture, const PlayedGame& game) {
  const auto [first, second] = fixture.bots;
  standings_.add({tournament_.bots[first].name, tournament_.bots[second].name}, game.outcome,
                 game.tie_break);
  for (const Seat seat : seats) {
    Totals& bot = bots_[fixture.bots[seat]];
    bot.seconds.add(game.stored.seconds[seat]);
    if (game.outcome.ending == Ending::forfeit && game.outcome.winner != seat &&
        bot.forfeits++ == 0)
      bot.first_forfeit = game.reason;
  }
  if (fixture.number % 2 == 0) {
    first_of_pair_ = game.outcome;
    return;
  }
  // The bot that is now second began the pair in the first seat.
  double margin = 0;
  double played_out = 0;
  for (const auto& [outcome, seat] :
       {std::pair{first_of_pair_, first_seat}, {game.outcome, second_seat}}) {
    margin += outcome.finished ? static_cast<double>(outcome.margin(seat)) : 0;
    played_out += outcome.finished ? 1 : 0;
  }
  bots_[second].margin.add(margin, played_out);
  bots_[first].margin.add(-margin, played_out);
  ++pairs_[first_of_pair_.half_points(first_seat) + game.outcome.half_points(second_seat)];
  if (tournament_.sprt) accepted_ = tournament_.sprt->accepted(pairs_);
}

std::string Results::progress() const {
  std::string line = fmt::format("{} of {} games", games(), tournament_.schedule().size());
  if (!is_duel()) return line;
  const EloEstimate elo = estimate_elo(pairs_);
  line += fmt::format(", {:.1f}%, Elo {}", 100 * elo.score, with_error(elo.elo, elo.error));
  if (const auto& sprt = tournament_.sprt) {
    line += fmt::format(", LLR {:.2f} ({:.2f}, {:.2f})", sprt->log_likelihood_ratio(pairs_),
                        sprt->lower_bound(), sprt->upper_bound());
  }
  return line;
}

std::string Results::duel_text() const {
  const EloEstimate elo = estimate_elo(pairs_);
  std::vector<GridRow> rows{
      {"Score", fmt::format("{:.1f}%", 100 * elo.score)},
      {"Elo", with_error(elo.elo, elo.error)},
      {"Normalized Elo", with_error(elo.normalized_elo, NAN)},
      {"LOS", std::isnan(elo.superiority) ? "-" : fmt::format("{:.1f}%", 100 * elo.superiority)},
      {"Pairs", fmt::format("{} with 0, ½, 1, 1½ and 2 points", fmt::join(pairs_, ", "))}};
  if (const auto& sprt = tournament_.sprt) {
    rows.push_back(
        {"SPRT", fmt::format("{}, of {} Elo {} against {}: LLR {:.2f} ({:.2f}, {:.2f})",
                             accepted_ ? fmt::format("H{} accepted", *accepted_) : "undecided",
                             name_of(sprt->model), sprt->elo0, sprt->elo1,
                             sprt->log_likelihood_ratio(pairs_), sprt->lower_bound(),
                             sprt->upper_bound())});
  }
  std::string text = fmt::format("\n{} against {}:\n", printable(tournament_.bots[0].name),
                                 printable(tournament_.bots[1].name));
  append_grid(text, rows, "ll", "  ");
  return text;
}

std::string Results::text(bool with_times) const {
  std::string text = standings_text(standings_, RankBy::points);
  if (games() < 2) return text;
  std::vector<GridRow> rows{{"Name", "Mean margin"}};
  if (with_times) rows.front().emplace_back("Seconds a game");
  std::string forfeits;
  for (std::size_t index = 0; index < bots_.size(); ++index) {
    const Totals& bot = bots_[index];
    const std::string name = printable(tournament_.bots[index].name);
    rows.push_back({name, with_error(bot.margin.value(), bot.margin.error())});
    if (with_times) rows.back().push_back(fmt::format("{:.4f}", bot.seconds.value()));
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
  Json json = standings_json(standings_, RankBy::points);
  for (Json& player : json["players"]) {
    const auto named =
        std::ranges::find(tournament_.bots, player["name"].get<std::string>(), &NamedBot::name);
    const Totals& bot = bots_[named - tournament_.bots.begin()];
    player["mean_margin"] = rounded(bot.margin.value(), 1000);
    player["mean_margin_error"] = rounded(bot.margin.error(), 1000);
    if (with_times) player["seconds_a_game"] = rounded(bot.seconds.value(), 1e6);
  }
  if (!is_duel()) return json;
  const EloEstimate elo = estimate_elo(pairs_);
  json["duel"] = {{"players", {tournament_.bots[0].name, tournament_.bots[1].name}},
                  {"score", rounded(elo.score, 1e6)},
                  {"elo", rounded(elo.elo, 100)},
                  {"elo_error", rounded(elo.error, 100)},
                  {"normalized_elo", rounded(elo.normalized_elo, 100)},
                  {"los", rounded(elo.superiority, 1e6)},
                  {"pairs", pairs_}};
  if (const auto& sprt = tournament_.sprt) {
    json["sprt"] = {{"elo0", sprt->elo0},
                    {"elo1", sprt->elo1},
                    {"model", name_of(sprt->model)},
                    {"llr", rounded(sprt->log_likelihood_ratio(pairs_), 1000)},
                    {"lower", rounded(sprt->lower_bound(), 1000)},
                    {"upper", rounded(sprt->upper_bound(), 1000)},
                    {"accepted", accepted_ ? Json(fmt::format("H{}", *accepted_)) : Json()}};
  }
  return json;
}

}  // namespace ludex::arena
