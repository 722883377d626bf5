#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <set>

#include "cli/flags.h"
#include "ludex/version.h"
#include "platform/system.h"
#include "text/phrases.h"
#include "text/unicode.h"
#include "tools/training/npz.h"
#include "tools/training/self_play.h"

namespace ludex::cli {
namespace {

struct SelfPlayOptions {
  GameChoice game;
  std::string bot = "best";
  std::uint64_t games = 100;
  std::string output;
  double temperature = 1;
  int warm_moves = -1;  ///< -1 for all.
  std::uint64_t seed = 1;
  std::size_t threads = available_cores();
  std::string shard = "1/1";
  bool force = false;
};

constexpr std::uint64_t games_compared = 10'000;

Result<training::SelfPlay> self_play_of(const SelfPlayOptions& options, const Game& game) {
  const Result<BotSpec> bot = parse_built_in_bot(options.bot, game);
  if (!bot) return Failure(bot.error());
  return arena::parse_shard(options.shard).map([&](arena::Shard shard) {
    return training::SelfPlay{options.game.name,
                              *bot,
                              options.games,
                              options.seed,
                              options.temperature,
                              static_cast<std::size_t>(options.warm_moves),
                              shard,
                              options.threads};
  });
}

/// The same for two runs that play the same games, however many and on however many threads.
std::string name_of_run(const SelfPlayOptions& options, const ChosenGame& chosen) {
  std::string text =
      fmt::format("{} {} {} {} {} {} {}", version(), options.game.name, options.bot, options.seed,
                  options.temperature, options.warm_moves, options.shard);
  for (const auto& [name, value] : chosen.options)
    text += fmt::format("\n{}={}", name, value.bytes);
  return fmt::format("{:016x}", Rng(0, text).next());
}

/// Gives the number of games that the arrays then have.
Result<std::uint64_t> play_into(training::NpzWriter& arrays, const Game& game,
                                const training::SelfPlay& job, const std::stop_token& stop,
                                Console& console) {
  std::uint64_t played = 0;
  std::set<std::size_t> different;
  const Status status = play_itself(game, job, stop, [&](const Examples& examples) {
    if (console.wants_progress())
      console.progress(fmt::format("{} of {} games", job.done + played, job.own_games()));
    if (++played <= games_compared) different.insert(examples.fingerprint());
    return arrays.add(examples);
  });
  if (const std::uint64_t compared = std::min(played, games_compared);
      10 * different.size() < 9 * compared) {
    console.report(
        {Severity::warning,
         fmt::format(
             "{} of the first {} games repeat an earlier one; a higher --temperature varies them",
             compared - different.size(), compared)});
  }
  return status.map([&] { return job.done + played; });
}

Status write_games(training::SelfPlay job, const SelfPlayOptions& options, const ChosenGame& chosen,
                   Console& console) {
  const std::stop_token stop = catch_interrupts().get_token();
  const Destination whole{options.output, training::npz_kind(), {}, options.force};
  // A part of a run must not replace the whole of an earlier one.
  const std::string run = name_of_run(options, chosen);
  const auto is_own = [&](const std::string& path) {
    Json comment = training::npz_comment(path);
    return comment["run"] == run && comment["games"] <= job.own_games();
  };
  const Destination part{options.output + ".stopped",
                         {"the start of this run, with the same flags", is_own},
                         {},
                         options.force};
  if (const Json games = training::npz_comment(part.path)["games"];
      is_own(part.path) && games.is_number_unsigned())
    job.done = games;

  training::NpzWriter arrays;
  std::error_code ignored;
  const Result<std::uint64_t> games =
      check_writable(whole)
          .and_then([&] {
            return std::filesystem::exists(part.path, ignored) ? check_writable(part) : Status();
          })
          .and_then([&] {
            return arrays.add({job.game, chosen.game->encoder()->encoding()});
          })
          .and_then([&] {
            if (job.done == 0) return Status();
            console.report(
                {Severity::note, fmt::format("going on from {} in {}", counted(job.done, "game"),
                                             quote(part.path))});
            return arrays.add_archive(part.path);
          })
          .and_then([&] { return play_into(arrays, *chosen.game, job, stop, console); });
  if (!games) return Failure(games.error());

  const bool is_whole = *games == job.own_games();
  const Destination& output = is_whole ? whole : part;
  const Json progress{{"run", run}, {"games", *games}, {"rows", arrays.rows()}};
  Status written = NewFile::create(output).and_then([&](NewFile file) {
    return arrays.write_to(file, is_whole ? Json::object() : progress).and_then([&] {
      return file.commit();
    });
  });
  if (!written) return written;
  console.out() += fmt::format("Wrote {} of {} to {}.\n", counted(arrays.rows(), "position"),
                               counted(*games, "game"), printable(output.path));
  if (is_whole && job.done > 0) std::filesystem::remove(part.path, ignored);
  if (!is_whole) {
    console.report({Severity::note, "stopped early; the same command goes on from there"});
    console.set_status(exit_interrupted);
  }
  return {};
}

void run_selfplay(const SelfPlayOptions& options, Console& console) {
  const std::optional<ChosenGame> chosen = make_game(options.game, console);
  if (!chosen) return;
  const Game& game = *chosen->game;
  const Result<training::SelfPlay> job =
      encoder_of(options.game.name, game).and_then([&](const Encoder* /*known*/) {
        return self_play_of(options, game);
      });
  if (!job) return console.refuse(job.error().message);
  if (options.output == "-") return console.refuse("npz is written to a file; name one with -o");
  if (const auto unused = unused_budget(game.bots(), job->bot)) console.report(*unused);
  if (const Status written = write_games(*job, options, *chosen, console); !written)
    console.report(written.error());
}

}  // namespace

void add_selfplay(Flags& program) {
  auto [command, options] =
      program.add("selfplay", "Write a bot's games against itself as arrays", run_selfplay);
  command.game(options.game);
  command.text("-o,--output", options.output, "FILE", "The .npz file to write").required();
  command.text("--bot", options.bot, "BOT",
               "A built-in bot, as in mcts:iterations=200 (default: best)");
  command.number("--games", options.games, "Games in all shards together", 1, 1'000'000'000);
  command.number("--temperature", options.temperature,
                 "0 plays the bot's choice, and 1 draws by its policy", 0, 100);
  command.number("--temperature-moves", options.warm_moves,
                 "Moves of a game after which it is 0 (default: all)", 0);
  command.number("--seed", options.seed, "Seed of the deals, the bot and the draws", 0);
  command.threads(options.threads, "Games to play at once");
  command.text("--shard", options.shard, "K/N", "Play only this share of the games");
  command.force(options.force);
  for (const Use use : {Use::playing, Use::encoding})
    command.game_options(options.game.values, use);
}

}  // namespace ludex::cli
