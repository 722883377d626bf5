#include "tools/stats/paired_games.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "text/unicode.h"

namespace ludex {

std::string with_error(double value, double error) {
  if (!std::isfinite(value)) return std::isnan(value) ? "-" : "unbounded";
  return fmt::format("{:+.1f}", value + 0.0) +
         (std::isfinite(error) && error > 0 ? fmt::format(" ± {:.1f}", error) : "");
}

void PairedGames::Tally::add(const Names& names, const Outcome& first, const Outcome& second) {
  double margin = 0;
  double played_out = 0;
  for (const auto& [outcome, seat] : {std::pair{first, first_seat}, {second, second_seat}}) {
    margin += outcome.finished ? static_cast<double>(outcome.margin(seat)) : 0;
    played_out += outcome.finished ? 1 : 0;
  }
  margins[names.front()].add(margin, played_out);
  margins[names.back()].add(-margin, played_out);
  ++duels[names][first.half_points(first_seat) + second.half_points(second_seat)];
  ++count;
}

bool PairedGames::add(PerSeat<std::string_view> names, const GameResult& game) {
  if (!waiting_ || waiting_->round != game.round || names_.front() != names.back() ||
      names_.back() != names.front()) {
    names_ = {std::string(names.front()), std::string(names.back())};
    waiting_ = game;
    return false;
  }
  // Bots that repeat themselves do so long before this.
  constexpr std::size_t most_remembered = 1 << 15;
  const std::uint64_t identity =
      Rng(waiting_->play, names_.front() + '\n' + names_.back()).fork(game.play).next();
  const bool is_repeat = seen_.contains(identity);
  if (seen_.size() < most_remembered) seen_.insert(identity);
  all_.add(names_, waiting_->outcome, game.outcome);
  if (!is_repeat) distinct_.add(names_, waiting_->outcome, game.outcome);
  repeats_in_a_row_ = is_repeat ? repeats_in_a_row_ + 1 : 0;
  waiting_.reset();
  return true;
}

std::optional<std::string> PairedGames::doubt() const {
  if (!has_many_repeats()) return std::nullopt;
  return fmt::format(
      "{} of {} pairs only repeat earlier games, so tests and intervals rest on the other {}; "
      "give the bots more openings, or some chance",
      all_.count - distinct_.count, all_.count, distinct_.count);
}

EloEstimate PairedGames::estimate(const Names& names) const {
  EloEstimate elo = estimate_elo(evidence().duels.at(names));
  elo.score = estimate_elo(all_.duels.at(names)).score;
  return elo;
}

Mean PairedGames::margin_of(const std::string& name) const {
  return evidence().margins.contains(name) ? evidence().margins.at(name) : Mean();
}

std::vector<GridRow> PairedGames::margin_rows(const std::vector<std::string>& names) const {
  std::vector<GridRow> rows{{"Name", "Mean margin"}};
  for (const std::string& name : names)
    rows.push_back({printable(name), with_error(margin_of(name).value(), margin_of(name).error())});
  return rows;
}

std::string PairedGames::duel_text(const std::vector<GridRow>& more) const {
  const auto& [names, by_points] = *all_.duels.begin();
  const EloEstimate elo = estimate(names);
  std::vector<GridRow> rows{
      {"Score", fmt::format("{:.1f}%", 100 * elo.score)},
      {"Elo", with_error(elo.elo, elo.error)},
      {"Normalized Elo", with_error(elo.normalized_elo, NAN)},
      {"LOS", std::isnan(elo.superiority) ? "-" : fmt::format("{:.1f}%", 100 * elo.superiority)},
      {"Pairs", fmt::format("{} with 0, ½, 1, 1½ and 2 points", fmt::join(by_points, ", "))}};
  if (has_many_repeats())
    rows.push_back({"Distinct pairs", fmt::format("{}; the rest repeat them", distinct_.count)});
  rows.insert(rows.end(), more.begin(), more.end());
  std::string text =
      fmt::format("\n{} against {}:\n", printable(names.front()), printable(names.back()));
  append_grid(text, rows, "ll", "  ");
  return text;
}

void PairedGames::extend(Json& standings) const {
  for (Json& player : standings["players"]) {
    const Mean margin = margin_of(player["name"].get<std::string>());
    player["mean_margin"] = rounded(margin.value(), 1000);
    player["mean_margin_error"] = rounded(margin.error(), 1000);
  }
  for (const auto& [names, by_points] : all_.duels) {
    const EloEstimate elo = estimate(names);
    Json& duel = is_duel() ? standings["duel"] : standings["duels"].emplace_back();
    duel = {{"players", Json::array({names.front(), names.back()})},
            {"score", rounded(elo.score, 1e6)},
            {"elo", rounded(elo.elo, 100)},
            {"elo_error", rounded(elo.error, 100)},
            {"normalized_elo", rounded(elo.normalized_elo, 100)},
            {"los", rounded(elo.superiority, 1e6)},
            {"pairs", by_points}};
    if (is_duel() && has_many_repeats()) duel["distinct_pairs"] = distinct_.count;
  }
}

}  // namespace ludex
