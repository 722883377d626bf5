#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <set>

#include "cli/championship/director.h"
#include "files/files.h"
#include "files/new_file.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "tools/stats/paired_games.h"
#include "tools/stats/standings_output.h"

namespace ludex::cli {
namespace {

class Counter final : public InputListener {
 public:
  Counter(std::string_view event, Director& director, Console& console)
      : InputListener(console), event_(name_key(event)), director_(director) {}

  Standings standings;
  std::set<std::string> games;
  std::string first_copy;
  /// While all games are of one match or league.
  std::optional<PairedGames> pairs{std::in_place};

  /// A sheet's games count last, when any records have been held against them.
  void count_sheet() {
    for (const championship::Row& row : director_.sheet().rows) {
      const auto& [first, second] = row.names;
      GameResult result(row.score.value_or(PerSeat<int>()), row.round, row.line);
      result.outcome = result.outcome.if_finished(row.score.has_value());
      if (row.is_bye())
        standings.add_bye(first, row.round, static_cast<int>(result.outcome.score.front()));
      else
        standings.add({first, second}, result);
    }
  }

 private:
  Source divert(Source input) override {
    // The referee is given again what was read to find out.
    std::string head;
    bool is_deciding = true;
    const auto noting = [&](std::span<char> buffer) {
      Result<std::size_t> size = input(buffer);
      if (size && is_deciding) head.append(buffer.data(), *size);
      return size;
    };
    const auto up_to_a_limit = [&](std::span<char> buffer) -> Result<std::size_t> {
      return is_deciding && head.size() >= mib ? 0 : noting(buffer);
    };
    LineReader lines(up_to_a_limit, [](const Diagnostic& /*comment*/) {});
    if (!championship::opens_sheet(lines)) return prefixed(std::move(head), std::move(input));
    is_deciding = false;
    if (std::exchange(has_sheet_, true) || !games.empty()) {
      on_diagnostic({}, {.message = "give one results sheet, before any records of its games"});
      return nullptr;
    }
    director_.read_sheet(lines, file());
    const championship::Sheet& sheet = director_.sheet();
    for (const Diagnostic& remark : sheet.remarks) {
      if (!std::ranges::binary_search(sheet.rows, remark.line, {}, &championship::Row::line))
        standings.add_rejected();
    }
    return nullptr;
  }

  void on_ruling(const Origin& origin, const Ruling& ruling) override {
    if (!event_.empty() && name_key(ruling.header().tag("Event")).find(event_) == std::string::npos)
      return;
    games.emplace(ruling.game());
    if (has_sheet_) {
      if (director_.check_against(ruling)) return;
      return on_diagnostic(
          origin, {.severity = Severity::warning,
                   .message = fmt::format("game {} is not on the sheet, so it does not count",
                                          origin.number),
                   .line = origin.line});
    }
    const GameResult result(ruling, origin.number);
    if (!stored_runs().is_reading_only_run()) pairs.reset();
    if (pairs) pairs->add(ruling.players(), result);
    if (standings.add(ruling.players(), result) && first_copy.empty())
      first_copy = fmt::format("game {} of {}", origin.number, quote(file()));
  }

  void on_error(const Diagnostic& error) override {
    if (!has_sheet_ && (error.number > 0 || error.line > 0)) standings.add_rejected();
  }

  std::string event_;
  Director& director_;
  bool has_sheet_ = false;
};

std::string pairs_text(const PairedGames& pairs, const Standings& standings, RankBy order) {
  std::vector<std::string> names;
  for (const Standing& player : standings.ranked(order)) names.push_back(player.name);
  std::string text = "\n";
  append_grid(text, pairs.margin_rows(names), "lr");
  return pairs.is_duel() ? text + pairs.duel_text() : text;
}

void print_standings(const Counter& counter, const StandingsOptions& options, Console& console) {
  const Standings& standings = counter.standings;
  const bool has_pairs = counter.pairs && !counter.pairs->is_empty();
  const RankBy order = options.sort == "elo" ? RankBy::elo : RankBy::points;
  if (!options.html.empty()) {
    const Status written =
        write_file({options.html, web_page(), options.input.files, options.force},
                   standings_html(standings, order, options.title));
    if (!written) console.report(written.error());
  }
  if (options.json) {
    Json json = standings_json(standings, order);
    if (has_pairs) counter.pairs->extend(json);
    console.out() += to_text(json) + '\n';
  } else if (options.csv) {
    console.out() += standings_csv(standings, order);
    if (const std::string left_out = describe(standings.left_out()); !left_out.empty())
      console.report({Severity::note, "games left out: " + left_out});
  } else {
    console.out() += standings_text(standings, order);
    if (options.pairs && has_pairs) console.out() += pairs_text(*counter.pairs, standings, order);
  }
  if (options.pairs && !has_pairs)
    console.report({.message = "--pairs needs the files of one match or league, and no others"});
}

}  // namespace

void run_standings(const StandingsOptions& options, Console& console) {
  Director director(options.sheet, options.input.game, console);
  Counter counter(options.event, director, console);
  if (!director.read_entrants() || !counter.read(options.input, {})) return;
  counter.count_sheet();
  Standings& standings = counter.standings;
  if (options.tie_break == "brightwell")
    standings.use_brightwell(options.constant,
                             withdrawn_players(director.sheet(), director.entrants()));
  const auto warn = [&](std::string message) {
    console.report({Severity::warning, std::move(message)});
  };
  for (const std::string& gap : counter.stored_runs().gaps()) warn(gap);
  if (counter.games.empty() && !options.event.empty())
    warn("no game's event contains " + quote(options.event));
  if (standings.copies() > 0) {
    warn(
        fmt::format("the table counts {}, with the players and play of an earlier game; the "
                    "first is {}",
                    counted(standings.copies(), "duplicate"), counter.first_copy));
  }
  if (counter.games.size() > 1)
    warn("the table mixes " + listed({counter.games.begin(), counter.games.end()}, "and"));
  for (std::vector<std::string> names : standings.lookalikes()) {
    std::ranges::transform(names, names.begin(), quote);
    warn(listed(names, "and") + " differ only by accents, and are ranked apart");
  }
  print_standings(counter, options, console);
}

}  // namespace ludex::cli
