// ludex solve and ludex analyze, which put an engine to each record.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "bots/spec.h"
#include "cli/flags.h"
#include "cli/record_output.h"
#include "cli/study/report.h"
#include "games/othello/formats/formats.h"
#include "games/othello/record/ruling.h"
#include "games/othello/study/analysis.h"
#include "games/othello/study/solution.h"
#include "games/registry.h"
#include "referee/verdict_json.h"
#include "text/unicode.h"

namespace ludex::cli {
namespace {

struct SearchOptions {
  InputOptions input;
  std::size_t threads = available_cores();
  std::size_t hash_mib = 256;
  double seconds = 0;  ///< 0 for no limit.
  bool json = false;
};

struct SolveOptions : SearchOptions {
  bool all = false;
};

struct AnalyzeOptions : SearchOptions {
  int depth = 0;  ///< 0 if not given.
  int exact = AnalysisJob().exact_empties;
  int imposed = -1;       ///< -1 if not given.
  std::size_t games = 0;  ///< 0 if not given.
  std::shared_ptr<const PolicyFile> policy;
  bool each = false;
  std::string cache;
  std::string sgf;
  bool force = false;
};

using othello::Limits;
using othello::OthelloRuling;

class EngineListener : public InputListener {
 public:
  EngineListener(const SearchOptions& options, Console& console)
      : InputListener(console), options_(options) {}

 protected:
  /// Appends the text, or adds to the JSON if that is what is wanted.
  virtual Status examine(const Origin& origin, const Ruling& ruling, Json& json) = 0;

  void on_error(const Diagnostic& error) override {
    if (options_.json) console().out() += error_json(error) + '\n';
  }

  [[nodiscard]] std::optional<Limits::Clock::duration> time_limit() const {
    if (options_.seconds == 0) return std::nullopt;
    return std::chrono::duration_cast<Limits::Clock::duration>(
        std::chrono::duration<double>(options_.seconds));
  }

 private:
  void on_ruling(const Origin& origin, const Ruling& ruling) final {
    Json json;
    if (has_several_files()) json["file"] = file();
    json["number"] = origin.number;
    Status examined = examine(origin, ruling, json);
    if (!examined) {
      examined.error().line = origin.line;
      return on_diagnostic(origin, examined.error());
    }
    if (options_.json) console().out() += to_text(json) + '\n';
    console().flush();
  }

  const SearchOptions& options_;
};

class Solver final : public EngineListener {
 public:
  Solver(const SolveOptions& options, Console& console)
      : EngineListener(options, console), options_(options) {}

 private:
  Status examine(const Origin& origin, const Ruling& ruling, Json& json) override {
    const auto* game = ruling_as<OthelloRuling>(ruling);
    if (game == nullptr)
      return fail(
          fmt::format("this is a record of {}; the engine plays only Othello", ruling.game()));
    if (game->record().anti) return fail(othello::anti_refusal);
    const std::string label =
        fmt::format("{}#{}", has_several_files() ? printable(file()) + ' ' : "", origin.number);
    const int empties = othello::count(game->end().board.empty());
    if (empties > 32 && !time_limit())
      console().report({Severity::note, fmt::format("{} has {} empty squares, which may take hours "
                                                    "or far longer; --time-limit gives an estimate",
                                                    label, empties)});
    Limits limits;
    if (time_limit()) limits.deadline = Limits::Clock::now() + *time_limit();
    limits.watch = [&](const othello::Assessment& so_far, std::uint64_t nodes) {
      if (console().wants_progress()) {
        console().progress(fmt::format("{}: {} at depth {} of {} so far, {} M nodes", label,
                                       value_text(so_far), so_far.depth, empties,
                                       nodes / 1'000'000));
      }
    };
    // Its tables are large, so it waits for the first Othello record.
    if (!engine_)
      engine_.emplace(othello::EngineOptions{options_.hash_mib * mib, options_.threads});
    const othello::Solution solution = othello::find_solution(
        *engine_, game->end(), answers_of(game->record()), options_.all, limits);
    write_json(solution, json);
    if (!options_.json) console().out() += label + ": " + to_text(solution);
    if (!solution.is_checked)
      console().report({Severity::warning, "the time ran out before its answers were checked",
                        file(), origin.line});
    for (const std::string& dispute : solution.disputes)
      console().report({.message = dispute, .file = file(), .line = origin.line});
    return {};
  }

  const SolveOptions& options_;
  std::optional<othello::Engine> engine_;
};

class Analyst final : public EngineListener {
 public:
  /// It also writes the games to `sgf`, unless that is null.
  Analyst(const AnalyzeOptions& options, RecordOutput* sgf, Console& console)
      : EngineListener(options, console), options_(options), sgf_(sgf) {}

 private:
  void on_error(const Diagnostic& error) override {
    if (sgf_ != nullptr) sgf_->note_missing_game();
    EngineListener::on_error(error);
  }

  /// Does what a game's own `analyse` does, and writes the SGF too.
  Result<std::string> annotate(const Ruling& ruling, const AnalysisJob& job, Json& json) {
    const auto* game = ruling_as<OthelloRuling>(ruling);
    if (game == nullptr)
      return fail(
          fmt::format("this is a record of {}; only Othello is written as SGF", ruling.game()));
    return analyse(game->record(), job).and_then([&](const othello::Analysis& analysis) {
      write_json(analysis, json);
      const othello::OthelloRecord record = annotated(game->record(), analysis);
      return sgf_->add(OthelloRuling(record, game->end(), 1)).map([&] {
        return to_text(analysis);
      });
    });
  }

  Status examine(const Origin& origin, const Ruling& ruling, Json& json) override {
    const auto analyse = game_type(ruling.game(), options_.input.game.games).analyse;
    if (analyse == nullptr)
      return fail(fmt::format("this is a record of {}, which has no analysis", ruling.game()));
    const auto show = [&](std::string_view progress) {
      if (console().wants_progress())
        console().progress(fmt::format("game {}: {}", origin.number, progress));
    };
    const std::size_t imposed =
        options_.imposed >= 0 ? options_.imposed : stored_runs().random_opening_moves();
    const AnalysisJob job{
        .time = time_limit(),
        .watch = show,
        .threads = options_.threads,
        .hash_bytes = options_.hash_mib * mib,
        .depth = options_.depth > 0 ? options_.depth : AnalysisJob().depth,
        .exact_empties = options_.exact,
        .imposed_moves = imposed,
        .finds_lines = sgf_ != nullptr,
        .games = options_.games > 0 ? std::optional(options_.games) : std::nullopt,
        .policy = options_.policy};
    json["players"] = ruling.players();
    const Result<std::string> text =
        sgf_ != nullptr ? annotate(ruling, job, json) : analyse(ruling, job, json);
    return text.map([&](const std::string& analysis) {
      if (options_.json || options_.sgf == "-") return;
      if (std::exchange(has_printed_, true)) console().out() += '\n';
      ruling.write_text(console().out());
      console().out() += '\n' + analysis;
    });
  }

  const AnalyzeOptions& options_;
  RecordOutput* sgf_;
  bool has_printed_ = false;
};

void run_solve(const SolveOptions& options, Console& console) {
  Solver(options, console).read(options.input, {});
}

void report_on_player(const AnalyzeOptions& options, Console& console) {
  if (options.seconds > 0)
    return console.refuse(
        "--time-limit: a player's report has none; lower --depth and --exact, or add --each");
  othello::Inquiry pattern{.imposed_moves = static_cast<std::size_t>(std::max(options.imposed, 0)),
                           .exact_empties = options.exact};
  if (options.depth > 0) pattern.depth = options.depth;
  run_report({options.input, pattern, options.threads, options.cache, options.json}, console);
}

void run_analyze(const AnalyzeOptions& options, Console& console) {
  if (options.sgf.empty()) {
    if (!options.input.selection.players.empty() && !options.each)
      return report_on_player(options, console);
    return void(Analyst(options, nullptr, console).read(options.input, {}));
  }
  if (options.sgf == "-" && options.json)
    return console.refuse("--sgf: standard output has the JSON; name a file");
  const Export format = othello::sgf_export();
  const FileKind kind = kind_by_head("an SGF file of Othello", [](std::string_view head) {
    return head.find("GM[2]") != std::string_view::npos && trim(head).starts_with('(');
  });
  std::optional<RecordOutput> sgf =
      RecordOutput::open(format, format.make_writer("").value(),
                         {options.sgf == "-" ? "" : options.sgf, kind,
                          input_files(options.input.files), options.force},
                         console);
  if (sgf && Analyst(options, &*sgf, console).read(options.input, {})) sgf->finish();
}

void add_search_options(Flags& command, SearchOptions& options, const char* time_help) {
  command.files(options.input);
  command.selection(options.input);
  command.number("--time-limit", options.seconds, time_help, 0.001, 1e7).of("SECONDS");
  constexpr std::size_t most_mib = std::min<std::size_t>(1 << 17, PTRDIFF_MAX / mib);
  command.number("--hash", options.hash_mib, "Memory for the hash tables", 1, most_mib).of("MIB");
  command.threads(options.threads);
  command.flag("--json", options.json, "Print a line of JSON for each");
}

}  // namespace

void add_othello_engine(Flags& program) {
  auto [solve, solving] =
      program.add("solve", "Solve Othello positions (OBF), or the ends of records", run_solve);
  add_search_options(solve, solving, "For each position; after it, give an estimate");
  solve.flag("--all", solving.all, "Score every move");

  auto [analyze, options] = program.add(
      "analyze", "Show where a game of Othello or Velmar was won and lost", run_analyze);
  add_search_options(analyze, options, "For each game; searches are cut short to keep it");
  analyze.number("--depth", options.depth,
                 fmt::format("Othello: moves to look ahead (default: {}, or {} in a report)",
                             AnalysisJob().depth, othello::Inquiry().depth),
                 2, 60);
  analyze.number("--exact", options.exact, "Othello: solve from this many empty squares on", 0, 64);
  analyze.number("--imposed", options.imposed,
                 "Othello: first moves to charge to nobody, where a record does not say", 0, 60);
  analyze.text("--sgf", options.sgf, "FILE",
               "Othello: write values, better lines and turning points as SGF; '-' prints it");
  analyze.force(options.force);
  analyze.find("--player")
      .describe("Othello: sum up where this player loses discs, over all their games");
  analyze.flag("--each", options.each, "With --player: analyse each game, in place of the report")
      .needs("--player");
  analyze
      .text("--cache", options.cache, "FOLDER",
            "Where a report keeps what it has analysed (default: ~/.cache/ludex/analyses)")
      .needs("--player")
      .excludes({"--each", "--sgf"});
  analyze.number("--games", options.games,
                 "Velmar: trial games for each figure (default: 1000, or 200 if no policy fits)",
                 20, 100'000);
  analyze.value(
      "--policy", "FILE", "Velmar: a file of 'ludex train' to play them",
      [&policy = options.policy](const std::string& path) { return read_policy(path, policy); });
}

}  // namespace ludex::cli
