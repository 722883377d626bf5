#include "tools/arena/worker.h"

#include <fmt/core.h>

#include "base/seeds.h"
#include "game/notation.h"
#include "platform/system.h"
#include "store/jsonl.h"
#include "table/adjournment.h"
#include "text/phrases.h"

namespace ludex::arena {

namespace {

Result<std::shared_ptr<Player>> player_for(const Contestant& bot, const Tournament& tournament,
                                           const Game& game, const std::stop_token& stop,
                                           Log& log) {
  Confinement confinement = tournament.confinement;
  confinement.folder = bot.folder;
  confinement.shown = bot.own_modules;
  return make_player(bot, tournament.openings.least_usual_start(game.start({})),
                     tournament.time.startup, stop, confinement, log.tap_for(bot.name));
}

std::optional<std::filesystem::path> hidden_import(const Contestant& bot) {
  for (const std::filesystem::path& file : bot.folder.empty() ? bot.files.imported : Paths()) {
    const auto holds_it = [&](const std::filesystem::path& folder) {
      return lies_in(file, folder);
    };
    if (std::ranges::count(bot.own_modules, file) == 0 &&
        std::ranges::none_of(bot.files.folders, holds_it))
      return file;
  }
  return std::nullopt;
}

/// Tries how much of a core a busy program gets. The late bot has been ended, so its own threads
/// are no excuse.
double share_of_a_core() {
  const auto used_before = thread_processor_time();
  const Clock::time_point start = Clock::now();
  while (Clock::now() - start < Milliseconds(100)) {
  }
  return std::chrono::duration<double>(thread_processor_time() - used_before) /
         (Clock::now() - start);
}

Header with_load(Header header) {
  constexpr double fair_share = 0.75;
  if (!header.tag(reason_tag).starts_with("ran out of time")) return header;
  if (const double share = share_of_a_core(); share < fair_share)
    header.tags.push_back({std::string(load_tag), fmt::format("{:.0f}%", 100 * share)});
  return header;
}

}  // namespace

Result<RollCall> call_roll(Tournament& league, const Game& game, const std::stop_token& stop) {
  RollCall call;
  Log log(league.log_folder, league.force);
  log.open("start.log");
  std::erase_if(league.bots, [&](const Contestant& bot) {
    std::error_code ignored;
    const auto player = bot.folder.empty() || std::filesystem::is_directory(bot.folder, ignored)
                            ? player_for(bot, league, game, stop, log)
                            : fail("there is no folder " + quote(bot.folder));
    const auto started = player ? try_player(bot.name, **player)
                                : fail(fmt::format("the bot {} cannot start: {}", quote(bot.name),
                                                   player.error().message));
    for (const Diagnostic& remark : started ? *started : std::vector{started.error()})
      call.remarks.push_back(remark);
    if (const auto hidden = league.confinement.is_sandboxed ? hidden_import(bot) : std::nullopt) {
      call.remarks.push_back(
          {Severity::warning, fmt::format("the sandbox does not show {} the file {}, which may be "
                                          "someone else's; give the bot a folder of its own",
                                          quote(bot.name), quote(hidden->string()))});
    }
    if (!started) call.absent.push_back(bot.name);
    return !started;
  });
  return log.close().map([&] { return call; });
}

Result<Worker> Worker::make(const Tournament& tournament, const Game& game,
                            const std::stop_token& stop) {
  Worker worker(tournament, game);
  for (const Contestant& bot : tournament.bots) {
    auto player = player_for(bot, tournament, game, stop, *worker.log_);
    if (!player) return Failure(player.error());
    worker.players_.push_back(std::move(*player));
  }
  return worker;
}

Result<std::vector<Diagnostic>> Worker::try_bots() {
  std::vector<Diagnostic> warnings;
  log_->open("start.log");
  for (std::size_t bot = 0; bot < players_.size(); ++bot) {
    auto own = try_player(tournament_.bots[bot].name, *players_[bot]);
    if (!own) return log_->close(), own;
    warnings.insert(warnings.end(), own->begin(), own->end());
  }
  return log_->close().map([&] { return warnings; });
}

/// A class's programs could not all stay in memory, once for each thread.
void Worker::rest_others(const Fixture& fixture) {
  constexpr std::size_t most_running = 8;
  for (const std::size_t bot : fixture.bots) {
    std::erase(running_, bot);
    running_.push_back(bot);
  }
  for (; running_.size() > most_running; running_.erase(running_.begin()))
    players_[running_.front()]->dismiss();
}

/// A program can remember, so its games share no hidden chance with any other game.
bool Worker::has_program(const Fixture& fixture) const {
  return std::ranges::any_of(
      fixture.bots, [&](std::size_t bot) { return !tournament_.bots[bot].command.empty(); });
}

void Worker::play_to_the_end(Table& table, const Fixture& fixture) {
  const PerSeat<std::string_view> names = table.names();
  const State& state = table.state();
  log_->note(fmt::format("game {}: {} against {}", fixture.number + 1, names[first_seat],
                         names[second_seat]));
  if (!state.history().empty())
    log_->note("the opening has the" + moves_suffix(game_, state.history()));
  const std::uint64_t index = has_program(fixture) ? fixture.number : fixture.luck;
  const auto luck = [&](Seat seat) {
    return Rng(guarded(tournament_.seed, "bot", 2 * index + seat), "bot").fork(index).fork(seat);
  };
  Lineup lineup({players_[fixture.bots[first_seat]], players_[fixture.bots[second_seat]]});
  lineup.sit(table, {luck(first_seat), luck(second_seat)});
  while (!table.is_over()) {
    const Seat seat = *state.to_move();
    if (lineup.advance(table) && log_->is_kept())
      log_->note(fmt::format("{} plays {}", names[seat], game_.name(state.history().back())));
  }
  lineup.announce_result(table);
  const Outcome outcome = table.outcome();
  if (const auto how = early_end(outcome, names, table.header())) log_->note(*how);
  log_->note(fmt::format("{}, at {}-{}",
                         outcome.winner ? fmt::format("{} wins", names[*outcome.winner]) : "a tie",
                         outcome.score[first_seat], outcome.score[second_seat]));
}

Result<PlayedGame> Worker::play(const Fixture& fixture, bool keeps_record) {
  const std::string_view dealt = has_program(fixture) ? "own deal" : "deal";
  const std::uint64_t deal = has_program(fixture) ? fixture.number : fixture.round;
  State start = game_.start(Rng(guarded(tournament_.seed, dealt, deal), dealt).fork(deal));
  tournament_.openings.play(start, guarded(tournament_.seed, "opening"), fixture.round);
  Header header = header_from(start);
  header.tags.insert(header.tags.begin(), {"Round", std::to_string(fixture.round + 1)});
  const auto [first, second] = fixture.bots;
  Table table(std::move(start), {{{{tournament_.bots[first].name, Sitter::Kind::bot},
                                   {tournament_.bots[second].name, Sitter::Kind::bot}}},
                                 GameClock(tournament_.time_of(first), tournament_.time_of(second)),
                                 std::move(header)});
  if (tournament_.is_league) rest_others(fixture);
  log_->open(fmt::format("game-{:06}.log", fixture.number + 1));
  play_to_the_end(table, fixture);
  if (const Status logged = log_->close(); !logged) return Failure(logged.error());

  const Record record = table.record_of(table.state(), with_load(table.header())).value();
  PlayedGame played(record.ruling(), {fixture.number});
  for (const Seat seat : seats) {
    using Seconds = std::chrono::duration<double>;
    played.stored.seconds[seat] = Seconds(table.clock().used()[seat]).count();
    played.granted[seat] = Seconds(table.clock().granted(seat)).count();
  }
  if (!keeps_record) return played;
  return append_jsonl(record.ruling(), played.stored.record).map([&] {
    played.stored.record.pop_back();
    return std::move(played);
  });
}

}  // namespace ludex::arena
