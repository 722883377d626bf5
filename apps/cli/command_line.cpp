#include "cli/command_line.h"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <charconv>
#include <limits>

#include "base/simd.h"
#include "cli/commands.h"
#include "cli/program.h"
#include "ludex/version.h"
#include "text/phrases.h"
#include "tools/training/npz.h"

namespace ludex::cli {
namespace {

constexpr std::size_t most_threads = 1024;

/// What all commands are declared with.
struct Program {
  const GameTypes& games;
  Console& console;
};

/// Adds a command whose options live as long as its callback.
template <class Options>
std::pair<CLI::App&, Options&> add_command(CLI::App& parent, const char* name, const char* help,
                                           Console& console,
                                           void (*run)(const Options&, Console&)) {
  const auto options = std::make_shared<Options>();
  CLI::App* command = parent.add_subcommand(name, help);
  command->callback([options, run, &console] { run(*options, console); });
  return {*command, *options};
}

/// CLI11's own conversion would read "-1" as a huge number and "010" as eight.
template <class Number>
CLI::Option* add_number(CLI::App& command, const char* flag, Number& number, std::string help,
                        std::type_identity_t<Number> least,
                        std::type_identity_t<Number> most = std::numeric_limits<Number>::max()) {
  const auto parse = [=, &number](const std::string& text) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() ||
        std::clamp(number, least, most) != number) {
      throw CLI::ValidationError(
          flag, fmt::format("expected a {}number from {} to {}, not {}",
                            std::is_integral_v<Number> ? "whole " : "", least, most, quote(text)));
    }
  };
  if (number >= least) help += fmt::format(" (default: {})", number);
  return command.add_option_function<std::string>(flag, parse, help)->type_name("N");
}

void add_game_options(CLI::App& command, const GameTypes& games, OptionValues& values,
                      Use use = Use::reading, std::string_view only_game = "") {
  for (const GameType& type : games) {
    if (!only_game.empty() && only_game != type.name) continue;
    for (const OptionSpec& option : type.options) {
      if (use == Use::encoding ? option.first_use != use : option.first_use > use) continue;
      const std::string flag = "--" + std::string(option.name);
      const auto store = [option, flag, &values](const std::vector<std::string>& given) {
        if (given.size() > option.most_uses) throw CLI::ValidationError(flag, "given too often");
        for (const std::string& value : given)
          values.emplace(option.name, OptionValue{value, "", option.names_file()});
      };
      command.add_option_function<std::vector<std::string>>(flag, store, std::string(option.help))
          ->allow_extra_args(false)
          ->option_text(option.names_file() ? "FILE" : std::string(option.value_name));
    }
  }
}

void add_input_options(CLI::App& command, const GameTypes& games, InputOptions& input) {
  input.game.games = games;
  command.add_option("FILE", input.files, "Records; standard input if none, or for '-'")
      ->type_name("");
  command.add_option("--game", input.game.name, "Read this game, whatever the content suggests")
      ->type_name("NAME");
  command.add_option("--format", input.format, "Read this format, whatever the content suggests")
      ->type_name("NAME");
  add_game_options(command, games, input.game.values);
  command.footer(
      "Contest records:\n" + record_help(input.game) +
      "Also read: Othello's transcript, ggf, sgf, pgn, obf, wthor, csv, grid and quest,\n"
      "our own jsonl, and the files of match --db and serve.");
}

void add_selection_options(CLI::App& command, InputOptions& input) {
  command
      .add_option("--player", input.players, "Only this player's games; twice for those of a pair")
      ->allow_extra_args(false)
      ->option_text("NAME");
  command
      .add_option("--result", input.results,
                  "Only games with one of these: 1, 2, tie, the player's win or loss,\n"
                  "or an ending such as forfeit, timeout, resigned or open")
      ->type_name("LIST");
  command.add_option("--number", input.numbers, "Only these games of each file, as in 3,7-9,20-")
      ->type_name("LIST");
}

void add_judge(CLI::App& app, Program program) {
  auto [command, options] =
      add_command(app, "judge", "Check records against the rules and give the verdicts",
                  program.console, run_judge);
  add_input_options(command, program.games, options.input);
  add_selection_options(command, options.input);
  CLI::Option* json =
      command.add_flag("--json", options.json, "Print a line of JSON for each game");
  CLI::Option* explain =
      command.add_flag("--explain", options.explain, "Show the working")->excludes(json);
  command.add_flag("--summary", options.summary, "Print totals only")->excludes(json, explain);
}

void add_validate(CLI::App& app, Program program) {
  auto [command, options] =
      add_command(app, "validate", "Hold input files to the letter of their contest",
                  program.console, run_validate);
  add_input_options(command, program.games, options.input);
  command.add_flag("--explain", options.explain, "Show how play leads to a valid input");
  command.add_flag("--kattis", options.kattis,
                   "Exit with 42 if valid and 43 if not, as problemtools expects");
}

void add_convert(CLI::App& app, Program program) {
  auto [command, options] =
      add_command(app, "convert", "Write records in another format", program.console, run_convert);
  add_input_options(command, program.games, options.input);
  add_game_options(command, program.games, options.input.game.values, Use::encoding);
  add_selection_options(command, options.input);
  std::vector<std::string> formats;
  for (const Export& format : exports(program.games)) formats.emplace_back(format.name);
  formats.emplace_back(training::npz_name);
  command.add_option("--to", options.to, listed(formats, "or"))->required()->type_name("FORMAT");
  command.add_option("-o,--output", options.output, "Write to this file, once it is whole")
      ->type_name("FILE");
  command.add_flag("--force", options.force,
                   "Replace the file even if that loses games, or part of an input");
}

std::vector<std::string> game_names(const GameTypes& games) {
  std::vector<std::string> names;
  for (const GameType& type : games) names.emplace_back(type.name);
  return names;
}

void add_sheet_options(CLI::App& command, SheetOptions& sheet) {
  command
      .add_option("--players", sheet.players,
                  "The entrants, a name a line; '(withdrawn)' may follow one")
      ->type_name("FILE");
  command
      .add_option("--trust", sheet.trust,
                  "What counts if they differ: sheet (default) or transcripts")
      ->option_text("WHICH")
      ->check(CLI::IsMember({"sheet", "transcripts"}));
}

void add_pair(CLI::App& app, Program program) {
  auto [command, options] =
      add_command(app, "pair", "Draw the next round of a championship", program.console, run_pair);
  options.game.games = program.games;
  command
      .add_option("RESULTS", options.results,
                  "The sheet so far: round, player1, player2, score1, score2")
      ->required()
      ->type_name("");
  add_sheet_options(command, options.sheet);
  command.get_option("--players")->required();
  command.add_option("--system", options.system, "swiss (default) or round-robin")
      ->option_text("NAME")
      ->check(CLI::IsMember({"swiss", "round-robin"}));
  command.add_option("--game", options.game.name, "The game, if the scores do not show it")
      ->option_text("NAME")
      ->check(CLI::IsMember(game_names(program.games)));
  add_number(command, "--seed", options.seed, "Decides among equally good rounds", 0);
  CLI::Option* json = command.add_flag("--json", options.json, "Print one JSON object");
  command.add_flag("--csv", options.csv, "Print rows to add to the sheet")->excludes(json);
}

void add_standings(CLI::App& app, Program program) {
  auto [command, options] =
      add_command(app, "standings", "Rank the players of a results sheet or of any records",
                  program.console, run_standings);
  add_input_options(command, program.games, options.input);
  command.add_option("--sort", options.sort, "The order (default: points)")
      ->type_name("BY")
      ->check(CLI::IsMember({"points", "elo"}));
  command.add_option("--event", options.event, "Count only events whose name contains this");
  add_sheet_options(command, options.sheet);
  command.add_option("--tie-break", options.tie_break, "score (default) or brightwell")
      ->option_text("NAME")
      ->check(CLI::IsMember({"score", "brightwell"}));
  add_number(command, "--constant", options.constant, "Brightwell's weight of a point", 0, 1000);
  CLI::Option* html =
      command.add_option("--html", options.html, "Also write a page to publish")->type_name("FILE");
  command.add_option("--title", options.title, "The page's heading")->needs(html);
  CLI::Option* json = command.add_flag("--json", options.json, "Print one JSON object");
  CLI::Option* csv =
      command.add_flag("--csv", options.csv, "Print a table for a spreadsheet")->excludes(json);
  command.add_flag("--pairs", options.pairs, "Add the margins and pairs of a match's files")
      ->excludes(csv);
}

void add_game(CLI::App& command, const GameTypes& games, GameChoice& game) {
  game.games = games;
  const std::vector<std::string> names = game_names(games);
  command.add_option("GAME", game.name, listed(names, "or"))
      ->required()
      ->type_name("")
      ->check([names](const std::string& name) {
        return std::ranges::count(names, name) > 0 ? "" : unknown("game", name, names);
      });
}

void add_case_options(CLI::App& command, const GameTypes& games, CaseOptions& options) {
  add_game(command, games, options.game);
  add_number(command, "--seed", options.seed, "Seed of the generated cases", 0);
  add_number(command, "--count", options.count, "Cases in all: edge cases, then random ones", 1,
             100'000);
  add_game_options(command, games, options.game.values);
}

void add_generate(CLI::App& app, Program program) {
  auto [command, options] =
      add_command(app, "generate", "Write test cases for a contest", program.console, run_generate);
  add_case_options(command, program.games, options.cases);
  CLI::Option* out =
      command.add_option("--out", options.folder, "The folder for the .in, .ans and .desc files")
          ->type_name("DIR");
  command.add_option("--package", options.folder, "Write a whole problem for Kattis and DOMjudge")
      ->type_name("DIR")
      ->excludes(out)
      ->each(
          [&is_package = options.is_package](const std::string& /*folder*/) { is_package = true; });
  command.add_flag("--force", options.force, "Overwrite files of the same names");
}

void add_limit_options(CLI::App& command, LimitOptions& limits, std::string_view usually) {
  command.add_flag("--sandbox", limits.sandbox,
                   "Run programs with no network and only their own files, or not at all");
  add_number(command, "--memory-limit", limits.memory_mib,
             fmt::format("For each program (default: none, but {} {})",
                         Confinement::usual_memory_mib, usually),
             8, 1 << 20)
      ->type_name("MIB");
}

void add_grade(CLI::App& app, Program program, const std::vector<std::string>& after_dashes) {
  auto [command, options] =
      add_command(app, "grade", "Find a small input that breaks a solution, or mark a class",
                  program.console, run_grade);
  add_case_options(command, program.games, options.cases);
  command
      .add_option_function<std::string>(
          "--tests", [&tests = options.tests](const std::string& folder) { tests = folder; },
          "Use this folder's .in files, with .ans or .out")
      ->type_name("DIR")
      ->excludes("--seed", "--count");
  add_number(command, "--time-limit", options.seconds, "Seconds for each case", 0.001, 3600)
      ->type_name("SECONDS");
  add_number(command, "--threads", options.threads, "Cases to run at once", 1, most_threads);
  command.add_flag("--exact", options.exact, "Fail a difference in white space too");
  add_limit_options(command, options.limits, "for source or in a sandbox");
  CLI::Option* submissions =
      command
          .add_option_function<std::string>(
              "--submissions",
              [&chosen = options.submissions](const std::string& folder) { chosen = folder; },
              "Mark a class: a C, C++, Java or Python file, or a folder, for each student")
          ->type_name("DIR");
  CLI::Option* json = command.add_flag("--json", options.json, "Print the result as JSON");
  command.add_flag("--csv", options.csv, "Print the marks for a spreadsheet")
      ->needs(submissions)
      ->excludes(json);
  command
      .add_option_function<std::string>(
          "SOURCE",
          [&words = options.command](const std::string& file) {
            words.insert(words.begin(), file);
          },
          "One solution's source file, which is compiled")
      ->type_name("");
  command.footer(
      "Or the solution's command comes last, after --:\n  ludex grade othello -- python3 mine.py\n"
      "Without --sandbox it runs with your rights.");
  options.command = after_dashes;
}

void add_clock_options(CLI::App& command, ClockOptions& options) {
  constexpr int longest = 1'000'000'000;
  CLI::Option* move_time =
      add_number(command, "--move-time", options.move_time,
                 "Time for each move (default: 1000 for outside bots)", 1, longest)
          ->type_name("MS");
  command.add_option("--clock", options.clock, "Seconds for a game and a move, as in 10+0.1")
      ->type_name("BASE+INC")
      ->excludes(move_time);
  add_number(command, "--margin", options.margin, "How late a move may be", 0, longest)
      ->type_name("MS");
  add_number(command, "--startup-time", options.startup_time, "Time for a bot to get ready", 1,
             longest)
      ->type_name("MS");
}

void add_play(CLI::App& app, Program program) {
  auto [command, options] =
      add_command(app, "play", "Play a game in the terminal", program.console, run_play);
  add_game(command, program.games, options.game);
  command
      .add_option("--bot", options.bot,
                  "best (the default) or another of 'ludex bots GAME', as in best:time=500;\n"
                  "a program, as in 'ugi:python3 bot.py'; or human for two people")
      ->type_name("BOT");
  add_number(command, "--seat", options.seat,
             "Your seat (default: 1, but in Velmar the one that plays last)", 1, 2);
  const auto seed = std::make_shared<std::uint64_t>();
  add_number(command, "--seed", *seed, "", 0)
      ->description("Seed of the deal and the bot (default: a fresh one)");
  command.add_option("--save", options.save, "Add the game's record to this file")
      ->type_name("FILE");
  CLI::Option* resume =
      command.add_option("--resume", options.resume, "Go on with this file's last unfinished game")
          ->type_name("FILE")
          ->excludes("--seed", "--seat");
  CLI::Option* from =
      command
          .add_option("--from", options.from,
                      "Begin where this file's record ends, or at a position as UGI gives it")
          ->type_name("RECORD")
          ->excludes(resume);
  add_number(command, "--number", options.number, "Which game of that file", 1);
  add_number(command, "--at", options.at, "Begin after this many of the record's moves", 0)
      ->needs(from);
  add_clock_options(command, options.time);
  add_game_options(command, program.games, options.game.values, Use::playing);
  command.footer("At the prompt: a move, or moves, hint, undo, resign, help or quit.");
  command.parse_complete_callback([seed, &parsed = command, &chosen = options.seed] {
    if (parsed.count("--seed") > 0) chosen = *seed;
  });
}

void add_bots(CLI::App& app, Program program) {
  auto [command, options] =
      add_command(app, "bots", "List a game's bots and their settings", program.console, run_bots);
  add_game(command, program.games, options.game);
}

void add_match(CLI::App& app, Program program) {
  auto [command, options] =
      add_command(app, "match", "Play a tournament between bots", program.console, run_match);
  add_game(command, program.games, options.game);
  command
      .add_option(
          "--bot", options.bots,
          "Twice or more: [NAME=] then random, greedy, best, mcts:iterations=100,\n"
          "or a program, as in 'ugi:python3 bot.py', 'cutegames:...', 'gtp:...' or\n'nboard:...'")
      ->allow_extra_args(false)
      ->option_text("BOT");
  CLI::Option* roster =
      command
          .add_option("--roster", options.roster,
                      "A league's bots: one a line, or a table of name, bot, clock and folder")
          ->type_name("FILE")
          ->excludes("--bot");
  command
      .add_flag("--gauntlet", options.gauntlet, "The first bot plays the others, who do not meet")
      ->excludes(roster);
  add_number(command, "--games", options.games, "Games for each pairing, even (default: 100)", 2,
             1'000'000'000);
  add_number(command, "--seed", options.seed, "Seed of the deals, openings and bots", 0);
  add_number(command, "--threads", options.threads, "Games to play at once", 1, most_threads);
  CLI::Option* openings =
      command
          .add_option("--openings", options.openings, "Othello records to start from, such as XOT")
          ->type_name("FILE");
  add_number(command, "--opening-moves", options.opening_moves,
             "Random moves to start Othello with (default: 6)", 0, 40)
      ->excludes(openings);
  add_clock_options(command, options.time);
  CLI::Option* sprt = command
                          .add_option("--sprt", options.sprt,
                                      "Stop once the first bot's lead is shown to be one of these")
                          ->type_name("ELO0,ELO1")
                          ->excludes(roster);
  command.add_option("--sprt-model", options.sprt_model, "The kind of Elo (default: normalized)")
      ->type_name("NAME")
      ->check(CLI::IsMember({"normalized", "logistic"}))
      ->needs(sprt);
  add_number(command, "--alpha", options.alpha, "The risk of accepting ELO1 wrongly", 1e-6, 0.49)
      ->needs(sprt);
  add_number(command, "--beta", options.beta, "The risk of accepting ELO0 wrongly", 1e-6, 0.49)
      ->needs(sprt);
  CLI::Option* database = command
                              .add_option("--db", options.database,
                                          "Keep the games in this SQLite file, and resume from it")
                              ->type_name("FILE");
  command
      .add_flag("--ignore-hashes", options.ignore_hashes,
                "Resume although programs or files have changed")
      ->needs(database);
  command.add_option("--shard", options.shard, "Play only this share of the games")
      ->type_name("K/N")
      ->excludes(sprt);
  command
      .add_option("--log", options.log, "Keep all that the bots say and hear, a file for each game")
      ->type_name("DIR");
  add_limit_options(command, options.limits, "in a sandbox");
  command.add_flag("--times", options.times, "Report each bot's thinking time too");
  command.add_flag("--json", options.json, "Print one JSON object");
  add_game_options(command, program.games, options.game.values, Use::playing);
  command.footer("Without --sandbox, bots run with your rights.");
}

void add_selfplay(CLI::App& app, Program program) {
  auto [command, options] =
      add_command(app, "selfplay", "Write a bot's games against itself as arrays", program.console,
                  run_selfplay);
  add_game(command, program.games, options.game);
  command.add_option("-o,--output", options.output, "The .npz file to write")
      ->required()
      ->type_name("FILE");
  command
      .add_option("--bot", options.bot, "A built-in bot, as in mcts:iterations=200 (default: best)")
      ->type_name("BOT");
  add_number(command, "--games", options.games, "Games in all shards together", 1, 1'000'000'000);
  add_number(command, "--temperature", options.temperature,
             "0 plays the bot's choice, and 1 draws by its policy", 0, 100);
  add_number(command, "--temperature-moves", options.warm_moves,
             "Moves of a game after which it is 0 (default: all)", 0);
  add_number(command, "--seed", options.seed, "Seed of the deals, the bot and the draws", 0);
  add_number(command, "--threads", options.threads, "Games to play at once", 1, most_threads);
  command.add_option("--shard", options.shard, "Play only this share of the games")
      ->type_name("K/N");
  for (const Use use : {Use::playing, Use::encoding})
    add_game_options(command, program.games, options.game.values, use);
}

void add_engine(CLI::App& app, Program program) {
  auto [command, options] = add_command(app, "engine", "Offer a bot to another referee or GUI",
                                        program.console, run_engine);
  add_game(command, program.games, options.game);
  command.add_option("--bot", options.bot, "A built-in bot (default: best)")->type_name("BOT");
  command.add_option("--protocol", options.protocol, "What it speaks (default: ugi)")
      ->type_name("NAME")
      ->check(CLI::IsMember(std::vector<std::string>(protocols.begin(), protocols.end())));
  add_number(command, "--seed", options.seed, "Seed of the bot", 0);
  add_game_options(command, program.games, options.game.values, Use::playing);
}

void add_serve(CLI::App& app, Program program) {
  auto [command, options] =
      add_command(app, "serve", "Play and review games in a browser", program.console, run_serve);
  command
      .add_option("ARCHIVE", options.archives,
                  "Othello records, or folders of them, to explore and drill")
      ->type_name("");
  add_number(command, "--port", options.port, "The port on this machine; 0 for any free one", 0,
             65535);
  command
      .add_option("--listen", options.listen,
                  "An address of this machine that others can reach; 0.0.0.0 for all")
      ->type_name("ADDRESS");
  command
      .add_option("--url", options.url, "The address at which a reverse proxy offers the server")
      ->type_name("URL");
  command
      .add_option("--data", options.data,
                  "Where games are kept (default: ~/.local/share/ludex/games.db)")
      ->type_name("FILE");
  add_game_options(command, program.games, options.option_values);
}

void add_balance(CLI::App& app, Program program) {
  auto [command, options] =
      add_command(app, "balance", "Measure what each Velmar card and rule is worth",
                  program.console, run_balance);
  add_game_options(command, program.games, options.option_values, Use::studying, "velmar");
  CLI::Option* against =
      command
          .add_option("--against", options.against,
                      "Show what moved since this card file, or this --json report")
          ->type_name("FILE");
  CLI::Option* decks = command
                           .add_option("--deck", options.decks,
                                       "A deck list for the match-up matrix; may be repeated")
                           ->allow_extra_args(false)
                           ->option_text("FILE");
  CLI::Option* no_search =
      command.add_flag("--no-search", options.no_search, "Do not look for the strongest deck");
  CLI::Option* save_deck =
      command
          .add_option("--save-deck", options.deck_output, "Write the strongest deck as a deck list")
          ->type_name("FILE")
          ->excludes(no_search);
  CLI::Option* card = command.add_option("--card", options.card, "Measure this card alone")
                          ->type_name("NAME")
                          ->excludes(decks, save_deck);
  CLI::Option* tune = command
                          .add_flag("--tune", options.tune,
                                    "Change costs and powers until all cards are near the mean")
                          ->excludes(against, card);
  tune->needs(command.add_option("-o,--output", options.output, "The card file that --tune writes")
                  ->type_name("FILE")
                  ->needs(tune));
  command.add_option("--bot", options.bot, "The bot that plays every game (default: greedy)")
      ->type_name("BOT");
  add_number(command, "--games", options.games,
             "Games for each figure (default: enough for ±0.25 point, or ±0.5\nif abilities act; "
             "1000 with a searching bot)",
             4, 1'000'000'000);
  add_number(
      command, "--check-games", options.check_games,
      "Games for each figure that a searching bot checks\n(default: 1000 at most); 0 for no check",
      0, 1'000'000'000);
  add_number(command, "--seed", options.seed, "Seed of the decks, deals and bots", 0);
  add_number(command, "--threads", options.threads, "Threads to use", 1, most_threads);
  command.add_flag("--json", options.json, "Print one JSON object");
  command.add_option("--html", options.html, "Also write a page with charts")->type_name("FILE");
}

void add_search_options(CLI::App& command, const GameTypes& games, SearchOptions& options,
                        const char* time_help) {
  options.input.game.games = games;
  command.add_option("FILE", options.input.files, "Records; standard input if none")->type_name("");
  command
      .add_option("--format", options.input.format,
                  "Read this format, whatever the content suggests")
      ->type_name("NAME");
  add_number(command, "--time-limit", options.seconds, time_help, 0.001, 1e7)->type_name("SECONDS");
  add_number(command, "--hash", options.hash_mib, "Memory for the hash tables", 1, 1 << 17)
      ->type_name("MIB");
  add_number(command, "--threads", options.threads, "Threads to use", 1, most_threads);
  command.add_flag("--json", options.json, "Print a line of JSON for each");
}

void add_othello_engine(CLI::App& app, Program program) {
  auto [solve, solving] =
      add_command(app, "solve", "Solve Othello positions (OBF), or the ends of records",
                  program.console, run_solve);
  add_search_options(solve, program.games, solving,
                     "For each position; after it, give an estimate");
  solve.add_flag("--all", solving.all, "Score every move");

  auto [analyze, options] =
      add_command(app, "analyze", "Show where a game of Othello or Velmar was won and lost",
                  program.console, run_analyze);
  add_search_options(analyze, program.games, options,
                     "For each game; searches are cut short to keep it");
  add_number(analyze, "--depth", options.depth, "Othello: moves to look ahead", 2, 60);
  add_number(analyze, "--exact", options.exact, "Othello: solve from this many empty squares on", 0,
             64);
  add_number(analyze, "--imposed", options.imposed,
             "Othello: first moves to charge to nobody, where a record does not say", 0, 60);
  add_number(analyze, "--games", options.games, "Velmar: trial games for each figure", 20, 100'000);
}

void add_archive_options(CLI::App& command, const GameTypes& games, ArchiveOptions& options,
                         const char* player_help) {
  options.input.game.games = games;
  command
      .add_option("FILE", options.input.files,
                  "Othello records, or folders of them; standard input if none")
      ->type_name("");
  command.add_option("--player", options.player, player_help)->type_name("NAME");
  command
      .add_option("--colour,--color", options.colour,
                  "Only that player's games with black, or white")
      ->type_name("COLOUR");
  command.add_option("--years", options.years, "Only the games of 2015, 2010-2019 or 2010-")
      ->type_name("RANGE");
  command.add_flag("--json", options.json, "Print JSON");
}

void add_othello_study(CLI::App& app, Program program) {
  auto [explore, exploring] = add_command(
      app, "explore", "Show what was played in an Othello position, and with what results",
      program.console, run_explore);
  explore
      .add_option("--moves", exploring.moves, "The moves that lead to it, as in f5d6c3, or a board")
      ->type_name("TRANSCRIPT");
  add_archive_options(explore, program.games, exploring,
                      "Only this player's games, with their usual lines and mistakes");
  add_number(explore, "--list", exploring.listed, "Games to list, the latest first", 0, 10'000'000);

  auto [puzzles, drilling] =
      add_command(app, "puzzles", "Find Othello endgames in which few moves keep the result",
                  program.console, run_puzzles);
  add_archive_options(puzzles, program.games, drilling,
                      "Only those in which this player gave the result away");
  add_number(puzzles, "--empties", drilling.empties, "Empty squares; with --player, the most", 4,
             24);
  add_number(puzzles, "--count", drilling.count, "Puzzles to find", 1, 1'000'000);
  add_number(puzzles, "--seed", drilling.seed, "Seed of the order of the games", 0);
  add_number(puzzles, "--threads", drilling.threads, "Threads to use", 1, most_threads);

  auto [diagram, drawing] = add_command(app, "diagram", "Draw an Othello game or position as SVG",
                                        program.console, run_diagram);
  drawing.input.game.games = program.games;
  diagram.add_option("FILE", drawing.input.files, "A file of records; standard input if none")
      ->type_name("")
      ->expected(0, 1);
  add_number(diagram, "--number", drawing.number, "Which game of the file", 1, 1'000'000'000);
  add_number(diagram, "--at", drawing.at,
             "The position after this many moves, not the numbered game", 0);
  diagram.add_option("-o,--output", drawing.output, "Write to this file")->type_name("FILE");
}

void add_cards(CLI::App& app, Program program) {
  auto [command, options] =
      add_command(app, "cards", "Check a Velmar card set and print it", program.console, run_cards);
  add_game_options(command, program.games, options.option_values, Use::studying, "velmar");
  command.add_flag("--json", options.json, "Print the set as a file to edit");
}

void add_bench(CLI::App& app, Program program) {
  CLI::App& bench =
      *app.add_subcommand("bench", "Measure the speed of the rules")->require_subcommand(1);

  auto [perft, perft_options] = add_command(bench, "perft", "Count Othello's move sequences",
                                            program.console, run_bench_perft);
  add_number(perft, "--depth", perft_options.depth, "Plies in a sequence", 1, 20)->required();
  add_number(perft, "--threads", perft_options.threads, "Threads to use", 1, most_threads);

  auto [playouts, options] =
      add_command(bench, "playouts", "Play random games", program.console, run_bench_playouts);
  add_game(playouts, program.games, options.game);
  add_game_options(playouts, program.games, options.game.values, Use::playing);
  add_number(playouts, "--games", options.games, "Games to play", 1, 1'000'000'000'000);
  add_number(playouts, "--seed", options.seed, "Seed of the random choices", 0);
  add_number(playouts, "--threads", options.threads, "Threads to use", 1, most_threads);
}

/// CLI11 would only say that a command is missing.
std::string complaint(const CLI::App& app, const CLI::ParseError& error,
                      std::span<char*> arguments) {
  if (!app.get_subcommands().empty()) {
    return fmt::format("{}; see 'ludex {} --help'", error.what(),
                       app.get_subcommands().front()->get_name());
  }
  std::vector<std::string> commands;
  for (const CLI::App* command : app.get_subcommands({})) commands.push_back(command->get_name());
  if (arguments.size() < 2)
    return fmt::format("expected a command: {}; see 'ludex --help'", listed(commands, "or"));
  return unknown("command", arguments[1], commands);
}

void run(std::span<char*> arguments, Program program) {
  Console& console = program.console;
  CLI::App app("Ludex referees Roshambo, Othello and Heroes of Velmar.", "ludex");
  app.set_version_flag(
      "--version",
      [] { return fmt::format("ludex {} (simd: {})", version(), name_of(chosen_simd())); },
      "Print the version and the vector instructions in use");
  app.require_subcommand(1);
  const std::string_view command = arguments.size() > 1 ? arguments[1] : "";
  // What follows "grade ... --" is another program's command line, which CLI11 must not touch.
  const auto dashes =
      command == "grade" ? std::ranges::find(arguments, std::string_view("--")) : arguments.end();
  add_judge(app, program);
  // Declaring the other commands would add a fifth to the time of judging a small record.
  if (command != "judge") {
    add_convert(app, program);
    add_standings(app, program);
    add_pair(app, program);
    add_validate(app, program);
    add_generate(app, program);
    add_grade(app, program, {dashes == arguments.end() ? dashes : dashes + 1, arguments.end()});
    add_play(app, program);
    add_bots(app, program);
    add_serve(app, program);
    add_othello_engine(app, program);
    add_othello_study(app, program);
    add_match(app, program);
    add_selfplay(app, program);
    add_engine(app, program);
    add_cards(app, program);
    add_balance(app, program);
    add_bench(app, program);
  }
  try {
    app.parse(static_cast<int>(dashes - arguments.begin()), arguments.data());
  } catch (const CLI::CallForVersion& request) {
    console.out() += fmt::format("{}\n", request.what());
  } catch (const CLI::CallForHelp&) {
    console.out() += app.help();
  } catch (const CLI::ParseError& error) {
    console.refuse(complaint(app, error, arguments));
  }
}

}  // namespace

int run_command_line(int argc, char** argv, const GameTypes& games) {
  return run_program(argc, argv, [&](std::span<char*> arguments, Console& console) {
    run(arguments, {games, console});
  });
}

}  // namespace ludex::cli
