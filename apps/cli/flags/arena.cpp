#include "bots/spec.h"
#include "cli/arena/commands.h"
#include "cli/flags/declarations.h"
#include "cli/flags/shared.h"

namespace ludex::cli {
namespace {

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

}  // namespace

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
  add_seed(command, options.seed, "Seed of the deal and the bot (default: a fresh one)");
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
  add_seed(command, options.seed,
           "Seed of the deals, openings and bots (default: 1, but for a\nleague a fresh one, which "
           "--db keeps)");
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
  add_force(command, options.force);
  add_limit_options(command, options.limits, "in a sandbox");
  command.add_flag("--times", options.times, "Report each bot's thinking time too");
  command.add_flag("--json", options.json, "Print one JSON object");
  add_game_options(command, program.games, options.game.values, Use::playing);
  command.footer(
      "A roster's programs run in a sandbox. Those of --bot have your rights, unless you add "
      "--sandbox.");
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
  add_force(command, options.force);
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

}  // namespace ludex::cli
