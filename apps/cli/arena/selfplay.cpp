#include <fmt/core.h>

#include <set>

#include "cli/arena/commands.h"
#include "cli/interrupt.h"
#include "text/phrases.h"
#include "text/unicode.h"
#include "tools/arena/tournament.h"
#include "tools/training/npz.h"
#include "tools/training/self_play.h"

namespace ludex::cli {
namespace {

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

}  // namespace

void run_selfplay(const SelfPlayOptions& options, Console& console) {
  const std::optional<ChosenGame> chosen = make_game(options.game, console);
  if (!chosen) return;
  const Game& game = *chosen->game;
  const Result<const Encoder*> encoder = encoder_of(options.game.name, game);
  const Result<training::SelfPlay> job =
      encoder.and_then([&](const Encoder* /*known*/) { return self_play_of(options, game); });
  if (!job) return console.refuse(job.error().message);
  if (options.output == "-") return console.refuse("npz is written to a file; name one with -o");
  if (const auto unused = unused_budget(game.bots(), job->bot)) console.report(*unused);
  const std::atomic<bool>& stop = catch_interrupts();
  Result<NewFile> file = NewFile::create({.path = options.output, .force = true});
  if (!file) return console.report(file.error());

  training::NpzWriter arrays;
  std::uint64_t games = 0;
  std::set<std::size_t> different;
  const auto take = [&](const Examples& examples) {
    if (console.wants_progress())
      console.progress(fmt::format("{} of {} games", games, job->own_games()));
    ++games;
    if (games <= games_compared) different.insert(examples.fingerprint());
    return arrays.add(examples);
  };
  const Status played = arrays.add({job->game, (*encoder)->encoding()}).and_then([&] {
    return play_itself(game, *job, stop, take);
  });
  if (!played) return console.report(played.error());
  const bool is_cut_short = games < job->own_games();
  // A part of a run must not replace the whole of an earlier one.
  const std::string path = options.output + (is_cut_short ? ".stopped" : "");
  Result<NewFile> output =
      is_cut_short ? NewFile::create({.path = path, .force = true}) : std::move(file);
  const Status written = output.and_then(
      [&](NewFile& npz) { return arrays.write_to(npz).and_then([&] { return npz.commit(); }); });
  if (!written) return console.report(written.error());
  console.out() += fmt::format("Wrote {} of {} to {}.\n", counted(arrays.rows(), "position"),
                               counted(games, "game"), printable(path));
  if (const std::uint64_t compared = std::min(games, games_compared);
      10 * different.size() < 9 * compared) {
    console.report(
        {Severity::warning,
         fmt::format(
             "{} of the first {} games repeat an earlier one; a higher --temperature varies them",
             compared - different.size(), compared)});
  }
  if (is_cut_short) console.set_status(exit_interrupted);
}

}  // namespace ludex::cli
