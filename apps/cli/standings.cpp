#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <set>

#include "cli/commands.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "tools/stats/standings_output.h"

namespace ludex::cli {
namespace {

class Counter final : public InputListener {
 public:
  Counter(std::string_view event, Console& console)
      : InputListener(console), event_(name_key(event)) {}

  Standings standings;
  std::set<std::string> games;
  std::string first_copy;

 private:
  void on_ruling(const Origin& origin, const Ruling& ruling) override {
    if (!event_.empty() && name_key(ruling.header().tag("Event")).find(event_) == std::string::npos)
      return;
    games.emplace(ruling.game());
    if (standings.add(ruling.players(), {ruling, origin.number}) && first_copy.empty())
      first_copy = fmt::format("game {} of {}", origin.number, quote(file()));
  }

  void on_error(const Diagnostic& error) override {
    if (error.number > 0 || error.line > 0) standings.add_rejected();
  }

  std::string event_;
};

}  // namespace

void run_standings(const StandingsOptions& options, Console& console) {
  Counter counter(options.event, console);
  if (!counter.read(options.input, {})) return;
  const Standings& standings = counter.standings;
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

  const RankBy order = options.sort == "elo" ? RankBy::elo : RankBy::points;
  if (options.json) {
    console.out() += to_text(standings_json(standings, order)) + '\n';
  } else if (options.csv) {
    console.out() += standings_csv(standings, order);
    if (const std::string left_out = describe(standings.left_out()); !left_out.empty())
      console.report({Severity::note, "games left out: " + left_out});
  } else {
    console.out() += standings_text(standings, order);
  }
}

}  // namespace ludex::cli
