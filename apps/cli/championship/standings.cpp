#include <fmt/core.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>

#include "cli/championship/director.h"
#include "platform/files.h"
#include "platform/new_file.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "tools/championship/checks.h"
#include "tools/championship/elo_file.h"
#include "tools/championship/ranking.h"
#include "tools/championship/sheet.h"
#include "tools/stats/duplicates.h"
#include "tools/stats/paired_games.h"
#include "tools/stats/standings_output.h"

namespace ludex::cli {
namespace {

struct StandingsOptions {
  InputOptions input;
  SheetOptions sheet;
  std::string html;
  std::string elo_file;
  std::string sort;  ///< Empty for whichever is fair.
  std::string event;
  std::optional<std::string> anchor;
  double anchor_elo = 0;
  bool force = false;
  bool pairs = false;
  bool json = false;
  bool csv = false;
};

class Counter final : public InputListener {
 public:
  Counter(const StandingsOptions& options, Director& director, Console& console)
      : InputListener(console),
        standings(championship::standings_of({.settings = options.sheet.over({})})),
        event_(name_key(options.event)),
        director_(director) {}

  Standings standings;
  std::set<std::string> games;
  std::string first_duplicate;
  /// While all games are of one match or league.
  std::optional<PairedGames> pairs{std::in_place};

  /// A sheet's games count last, when any records have been held against them.
  void finish(const championship::Settings& flags) {
    if (has_sheet_) {
      standings = standings_of(director_.sheet());
      return;
    }
    for (const std::string& name : withdrawn_players(director_.sheet())) standings.withdraw(name);
    if (!flags.constant) standings.fit_constant(flags.rounds);
  }

  [[nodiscard]] bool has_sheet() const { return has_sheet_; }
  [[nodiscard]] bool has_pairs() const { return pairs && !pairs->is_empty(); }
  /// False if more is wrong than the games that a table's footer would own up to.
  [[nodiscard]] bool has_table() const {
    return !has_lost_input_ && !is_unsound(director_.sheet());
  }

 private:
  Source divert(Source bytes) override {
    std::error_code error;
    const std::filesystem::path path = std::filesystem::canonical(file(), error);
    this_file_.is_second_reading =
        !files_.insert(error ? std::filesystem::path(file()) : path).second && !error;
    Source input = [this, bytes = std::move(bytes)](std::span<char> buffer) {
      return bytes(buffer).or_else([&](const Diagnostic& /*error*/) { has_lost_input_ = true; });
    };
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
    return nullptr;
  }

  void on_ruling(const Origin& origin, const Ruling& ruling) override {
    this_file_.has_record = true;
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
    // One tournament's file holds each game once, and may hold millions.
    const bool may_be_duplicate = !pairs || has_several_files();
    if (this_file_.is_second_reading ||
        (may_be_duplicate && duplicates_.has_seen(ruling, result, files_.size()))) {
      standings.add_duplicate();
      if (first_duplicate.empty())
        first_duplicate = fmt::format("game {} of {}", origin.number, quote(file()));
      return;
    }
    if (pairs) pairs->add(ruling.players(), result);
    standings.add(ruling.players(), result);
  }

  void on_error(const Diagnostic& error) override {
    if (error.number == 0) (error.line == 0 ? has_lost_input_ : this_file_.has_stray_text) = true;
    if (!has_sheet_) standings.add_rejected();
  }

  /// Stray text among records counts as one with an error, but alone it is a file that was refused.
  void on_end_of_file() override {
    if (this_file_.has_stray_text && !this_file_.has_record) has_lost_input_ = true;
    this_file_ = {};
  }

  std::string event_;
  Director& director_;
  Duplicates duplicates_;
  std::set<std::filesystem::path> files_;
  struct {
    bool is_second_reading = false;
    bool has_record = false;
    bool has_stray_text = false;
  } this_file_;
  bool has_sheet_ = false;
  bool has_lost_input_ = false;
};

std::string pairs_text(const PairedGames& pairs, const Standings& standings, RankBy order) {
  std::vector<std::string> names;
  for (const Standing& player : standings.ranked(order)) names.push_back(player.name);
  std::string text = "\n";
  append_grid(text, pairs.margin_rows(names), "lr");
  return pairs.is_duel() ? text + pairs.duel_text() : text;
}

/// Why the table may mean less than it seems to.
std::vector<std::string> doubts_of(const Counter& counter) {
  std::vector<std::string> doubts = counter.stored_runs().gaps();
  if (counter.games.size() > 1) {
    doubts.push_back("the table mixes " +
                     listed({counter.games.begin(), counter.games.end()}, "and") +
                     ", so it has no tie-break");
  }
  for (std::vector<std::string> names : counter.standings.lookalikes()) {
    std::ranges::transform(names, names.begin(), quote);
    doubts.push_back(listed(names, "and") + " differ only by accents, and are ranked apart");
  }
  return doubts;
}

void tell_of_copies(const Counter& counter, Console& console) {
  const Standings& standings = counter.standings;
  if (const std::int64_t count = standings.left_out().duplicate; count > 0) {
    console.report({Severity::warning,
                    fmt::format("left out {}, with the players, play and occasion of an earlier "
                                "game; the first is {}",
                                counted(count, "duplicate"), counter.first_duplicate)});
  }
  if (standings.repeats() > 0) {
    console.report({Severity::note,
                    fmt::format("the table counts {} of an earlier game's play by the same players",
                                counted(standings.repeats(), "repeat"))});
  }
}

void write_result(Destination file, const std::string& text, const StandingsOptions& options,
                  Console& console) {
  if (console.finish() != exit_success)
    return console.report(in_file(file.path, {Severity::note, "not written, because of errors"}));
  file.inputs = input_files(options.input.files);
  file.force = options.force;
  if (file.inputs.empty()) file.inputs.emplace_back("-");
  file.inputs.insert(file.inputs.end(), {options.sheet.players, options.sheet.federation});
  if (const Status written = write_file(file, text); !written) console.report(written.error());
}

void write_elo_file(const Director& director, const StandingsOptions& options, Console& console) {
  const Result<std::string> text = elo_file(director.sheet());
  if (!text) return console.report(in_file(director.file(), text.error()));
  const championship::Settings& settings = director.sheet().settings;
  for (const auto& [name, value] : {std::pair{"title", settings.title},
                                    {"country", settings.country},
                                    {"date", settings.date},
                                    {"sender", settings.sender}}) {
    if (!value.empty()) continue;
    console.report(
        in_file(options.elo_file,
                {Severity::warning,
                 fmt::format("the {0} is missing; put a line '# @{0} ...' on the sheet", name)}));
  }
  const auto is_elo = [](std::string_view head) { return head.starts_with("%%Tournament"); };
  write_result({options.elo_file, kind_by_head("a federation's result file", is_elo)}, *text,
               options, console);
}

void print_standings(const Counter& counter, RankBy order, const StandingsOptions& options,
                     Console& console) {
  const Standings& standings = counter.standings;
  const bool has_pairs = counter.has_pairs();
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
}

void run_standings(const StandingsOptions& options, Console& console) {
  Director director(options.sheet, options.input.game, console);
  Counter counter(options, director, console);
  if (!director.read_entrants() || !counter.read(options.input, {}) || !counter.has_table()) return;
  if (counter.games.empty() && !options.event.empty())
    return console.report({.message = "no game's event contains " + quote(options.event)});
  const championship::Settings settings = options.sheet.over(director.sheet().settings);
  counter.finish(settings);
  Standings& standings = counter.standings;
  if (counter.games.size() > 1) standings.drop_tie_break();
  if (options.anchor) {
    const Status known = standings.set_anchor(*options.anchor, options.anchor_elo);
    if (!known) return console.report(known.error());
  }
  const std::vector<std::string> doubts = doubts_of(counter);
  for (const std::string& doubt : doubts) console.report({Severity::warning, doubt});
  tell_of_copies(counter, console);
  if (options.pairs && !counter.has_pairs())
    console.report({.message = "--pairs needs the files of one match or league, and no others"});

  RankBy order = options.sort == "elo" ? RankBy::elo : RankBy::points;
  if (options.sort.empty() && counter.has_pairs()) order = standings.fair_order();
  if (!options.elo_file.empty() && !counter.has_sheet())
    console.report({.message = "--elo-file needs a results sheet"});
  else if (!options.elo_file.empty())
    write_elo_file(director, options, console);
  if (!options.html.empty()) {
    const std::string title = settings.title.empty() ? "Standings" : settings.title;
    write_result({options.html, web_page()}, standings_html(standings, order, title, doubts),
                 options, console);
  }
  print_standings(counter, order, options, console);
}

}  // namespace

void add_standings(Flags& program) {
  auto [command, options] = program.add(
      "standings", "Rank the players of a results sheet or of any records", run_standings);
  command.input(options.input);
  command.choice("--sort", options.sort, "BY", {"points", "elo"},
                 "The order (default: points, or elo for an uneven match)");
  command.text("--event", options.event, "TEXT", "Count only events whose name contains this");
  command.text("--anchor", options.anchor, "NAME", "Rate the others against this player");
  command
      .number("--anchor-elo", options.anchor_elo, "That player's rating", -Anchor::largest_elo,
              Anchor::largest_elo)
      .needs("--anchor");
  add_sheet_options(command, options.sheet);
  command.text("--elo-file", options.elo_file, "FILE", "Also write the federation's result file");
  command.text("--html", options.html, "FILE", "Also write a page to publish");
  command.force(options.force);
  add_setting(command, options.sheet, "title", "TEXT",
              "The event's name, on the page and in that file");
  command.flag("--json", options.json, "Print one JSON object");
  command.flag("--csv", options.csv, "Print a table for a spreadsheet").excludes({"--json"});
  command.flag("--pairs", options.pairs, "Add the margins and pairs of a match's files")
      .excludes({"--csv"});
}

}  // namespace ludex::cli
