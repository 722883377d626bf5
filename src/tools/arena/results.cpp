#include "tools/arena/results.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "text/grid.h"
#include "text/phrases.h"
#include "text/unicode.h"
#include "tools/stats/standings_output.h"

namespace ludex::arena {
namespace {

std::string with_error(double value, double error) {
  if (!std::isfinite(value)) return std::isnan(value) ? "-" : "unbounded";
  return fmt::format("{:+.1f}", value + 0.0) +
         (std::isfinite(error) && error > 0 ? fmt::format(" ± {:.1f}", error) : "");
}

std::string_view name_of(Sprt::Model model) {
  return model == Sprt::Model::normalized ? "normalized" : "logistic";
}

}  // namespace

void Results::Pairs::add(const Fixture& second_fixture, const Outcome& first,
                         const Outcome& second) {
  // The bot that is now second began the pair in the first seat.
  double margin = 0;
  double played_out = 0;
  for (const auto& [outcome, seat] : {std::pair{first, first_seat}, {second, second_seat}}) {
    margin += outcome.finished ? static_cast<double>(outcome.margin(seat)) : 0;
    played_out += outcome.finished ? 1 : 0;
  }
  margins[second_fixture.bots[second_seat]].add(margin, played_out);
  margins[second_fixture.bots[first_seat]].add(-margin, played_out);
  ++by_points[first.half_points(first_seat) + second.half_points(second_seat)];
  ++count;
}

void Results::add(const Fixture& fixture, const PlayedGame& game) {
  const auto [first, second] = fixture.bots;
  const bool is_copy =
      standings_.add({tournament_.bots[first].name, tournament_.bots[second].name}, game);
  for (const Seat seat : seats) {
    Totals& bot = bots_[fixture.bots[seat]];
    bot.seconds.add(game.stored.seconds[seat]);
    bot.share_of_time.add(game.stored.seconds[seat], game.granted[seat]);
    if (game.outcome.ending == Ending::forfeit && game.outcome.winner != seat &&
        bot.forfeits++ == 0)
      bot.first_forfeit = game.reason;
  }
  if (fixture.number % 2 == 0) {
    first_of_pair_ = game.outcome;
    first_is_copy_ = is_copy;
    return;
  }
  all_.add(fixture, first_of_pair_, game.outcome);
  repeats_in_a_row_ = first_is_copy_ && is_copy ? repeats_in_a_row_ + 1 : 0;
  if (repeats_in_a_row_ == 0) distinct_.add(fixture, first_of_pair_, game.outcome);
  if (tournament_.sprt) accepted_ = tournament_.sprt->accepted(evidence().by_points);
}

bool Results::is_settled() const {
  constexpr int patience = 100;
  return accepted_ || (tournament_.sprt && repeats_in_a_row_ >= patience);
}

std::vector<std::string> Results::doubts() const {
  std::vector<std::string> doubts;
  if (has_many_repeats()) {
    doubts.push_back(fmt::format(
        "{} of {} pairs only repeat earlier games, so tests and intervals rest on the other {}; "
        "give the bots more openings, or some chance",
        all_.count - distinct_.count, all_.count, distinct_.count));
  }
  for (std::size_t index = 0; index < bots_.size() && tournament_.time.is_set(); ++index) {
    const NamedBot& bot = tournament_.bots[index];
    const double share = bots_[index].share_of_time.value();
    // NBoard cannot say a limit for each move.
    const bool was_told =
        !bot.command.empty() && (bot.spec.kind != "nboard" || tournament_.time.base);
    if (was_told && bots_[index].forfeits == 0 && share < 0.1) {
      doubts.push_back(
          fmt::format("{} used {:.1f}% of its time, so it may not have understood the clock",
                      quote(bot.name), 100 * share));
    }
  }
  return doubts;
}

EloEstimate Results::estimate() const {
  EloEstimate elo = estimate_elo(evidence().by_points);
  elo.score = estimate_elo(all_.by_points).score;
  return elo;
}

std::string Results::progress() const {
  std::string line = fmt::format("{} of {} games", games(), tournament_.schedule().size());
  if (!is_duel()) return line;
  const EloEstimate elo = estimate();
  line += fmt::format(", {:.1f}%, Elo {}", 100 * elo.score, with_error(elo.elo, elo.error));
  if (const auto& sprt = tournament_.sprt) {
    line += fmt::format(", LLR {:.2f} ({:.2f}, {:.2f})",
                        sprt->log_likelihood_ratio(evidence().by_points), sprt->lower_bound(),
                        sprt->upper_bound());
  }
  return line;
}

std::string Results::duel_text() const {
  const EloEstimate elo = estimate();
  std::vector<GridRow> rows{
      {"Score", fmt::format("{:.1f}%", 100 * elo.score)},
      {"Elo", with_error(elo.elo, elo.error)},
      {"Normalized Elo", with_error(elo.normalized_elo, NAN)},
      {"LOS", std::isnan(elo.superiority) ? "-" : fmt::format("{:.1f}%", 100 * elo.superiority)},
      {"Pairs", fmt::format("{} with 0, ½, 1, 1½ and 2 points", fmt::join(all_.by_points, ", "))}};
  if (has_many_repeats())
    rows.push_back({"Distinct pairs", fmt::format("{}; the rest repeat them", distinct_.count)});
  if (const auto& sprt = tournament_.sprt) {
    rows.push_back(
        {"SPRT", fmt::format("{}, of {} Elo {} against {}: LLR {:.2f} ({:.2f}, {:.2f})",
                             accepted_ ? fmt::format("H{} accepted", *accepted_) : "undecided",
                             name_of(sprt->model), sprt->elo0, sprt->elo1,
                             sprt->log_likelihood_ratio(evidence().by_points), sprt->lower_bound(),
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
    const Mean& margin = evidence().margins[index];
    const std::string name = printable(tournament_.bots[index].name);
    rows.push_back({name, with_error(margin.value(), margin.error())});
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
    const Mean& margin = evidence().margins[named - tournament_.bots.begin()];
    player["mean_margin"] = rounded(margin.value(), 1000);
    player["mean_margin_error"] = rounded(margin.error(), 1000);
    if (with_times) player["seconds_a_game"] = rounded(bot.seconds.value(), 1e6);
  }
  if (!is_duel()) return json;
  const EloEstimate elo = estimate();
  json["duel"] = {{"players", {tournament_.bots[0].name, tournament_.bots[1].name}},
                  {"score", rounded(elo.score, 1e6)},
                  {"elo", rounded(elo.elo, 100)},
                  {"elo_error", rounded(elo.error, 100)},
                  {"normalized_elo", rounded(elo.normalized_elo, 100)},
                  {"los", rounded(elo.superiority, 1e6)},
                  {"pairs", all_.by_points}};
  if (has_many_repeats()) json["duel"]["distinct_pairs"] = distinct_.count;
  if (const auto& sprt = tournament_.sprt) {
    json["sprt"] = {{"elo0", sprt->elo0},
                    {"elo1", sprt->elo1},
                    {"model", name_of(sprt->model)},
                    {"llr", rounded(sprt->log_likelihood_ratio(evidence().by_points), 1000)},
                    {"lower", rounded(sprt->lower_bound(), 1000)},
                    {"upper", rounded(sprt->upper_bound(), 1000)},
                    {"accepted", accepted_ ? Json(fmt::format("H{}", *accepted_)) : Json()}};
  }
  return json;
}

}  // namespace ludex::arena
