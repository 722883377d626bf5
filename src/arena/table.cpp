#include "arena/table.h"

#include <fmt/core.h>

#include "arena/connection.h"
#include "core/fields.h"
#include "core/phrases.h"
#include "core/unicode.h"
#include "store/jsonl.h"

namespace ludex::arena {
namespace {

/// Its last lines, safe to store and to show.
std::string tidy_errors(std::string_view bytes) {
  std::string text;
  for (bytes = trim_spaces(bytes); !bytes.empty();) {
    const std::string_view line = bytes.substr(0, bytes.find('\n'));
    text += (text.empty() ? "" : "\n") + printable(line);
    bytes.remove_prefix(std::min(line.size() + 1, bytes.size()));
  }
  return text;
}

Failure cannot_start(const NamedBot& bot, const std::string& cause) {
  return fail(fmt::format("the bot {} cannot start: {}", quote(bot.name), cause));
}

}  // namespace

Result<Table> Table::make(const Tournament& tournament, const Game& game,
                          const std::atomic<bool>& stop) {
  Table table(tournament, game, stop);
  for (const NamedBot& bot : tournament.bots) {
    Result<std::unique_ptr<Player>> player = make_player(bot, game, tournament.time, stop);
    if (!player) return Failure(player.error());
    table.players_.push_back(std::move(*player));
  }
  return table;
}

Result<std::vector<Diagnostic>> Table::try_bots() {
  std::vector<Diagnostic> warnings;
  for (std::size_t bot = 0; bot < players_.size(); ++bot) {
    try {
      if (const Status started = players_[bot]->start(); !started)
        return cannot_start(tournament_.bots[bot], started.error().message);
    } catch (const Fault& fault) {
      Failure failure = cannot_start(tournament_.bots[bot], fmt::format("it {}", fault.what()));
      if (const std::string errors = tidy_errors(players_[bot]->dismiss()); !errors.empty())
        failure.value().excerpt = errors + '\n';
      return failure;
    }
    std::ranges::copy(players_[bot]->warnings(), std::back_inserter(warnings));
  }
  return warnings;
}

bool Table::take_turn(Match& match, GameClock& clock, std::size_t bot) {
  if (stop_) throw Abandoned();
  if (match.must_pass()) return match.play(match.moves().front()).has_value();
  const Seat seat = *match.to_move();
  const Clock::time_point asked = Clock::now();
  const std::optional<std::string> move = players_[bot]->move();
  if (stop_) throw Abandoned();
  const Duration taken = Clock::now() - asked;
  const Duration limit = clock.limit(seat);
  clock.charge(seat, taken);
  if (taken > limit && clock.control().is_set()) {
    throw Fault(fmt::format("ran out of time: its move took {} ms of {}",
                            std::chrono::ceil<Milliseconds>(taken).count(),
                            std::chrono::floor<Milliseconds>(limit).count()));
  }
  if (!move) return false;
  if (const Result<std::string> played = match.play(*move); !played)
    throw Fault("made an illegal move: " + played.error().message);
  return true;
}

Result<PlayedGame> Table::play(const Fixture& fixture, bool keeps_record) {
  const std::uint64_t seed = tournament_.seed;
  const std::unique_ptr<Match> match = game_.start_match(Rng(seed, "deal").fork(fixture.round));
  const int imposed = tournament_.openings.play(*match, seed, fixture.round);
  GameClock clock(tournament_.time);
  Header header{{{"Round", std::to_string(fixture.round + 1)}}};
  if (imposed > 0) header.tags.push_back({std::string(imposed_tag), std::to_string(imposed)});
  Seat actor = first_seat;
  try {
    for (const Seat seat : seats) {
      const std::size_t bot = fixture.bots[actor = seat];
      if (const Status started = players_[bot]->start(); !started)
        throw Fault("could not be started again: " + started.error().message);
      players_[bot]->sit({*match, clock, seat, Rng(seed, "bot").fork(fixture.number).fork(seat)});
    }
    while (match->to_move() && take_turn(*match, clock, fixture.bots[actor = *match->to_move()])) {
    }
    if (match->to_move()) header.stated = {opponent(actor), Ending::resigned};
  } catch (const Fault& fault) {
    header.stated = {opponent(actor), Ending::forfeit};
    Player& player = *players_[fixture.bots[actor]];
    header.tags.push_back({std::string(reason_tag), fault.what() + player.advice(*match)});
    if (std::string errors = tidy_errors(player.dismiss()); !errors.empty())
      header.tags.push_back({std::string(errors_tag), std::move(errors)});
  }

  StoredGame row{fixture.number};
  PerSeat<std::string> names;
  for (const Seat seat : seats) {
    row.seconds[seat] = std::chrono::duration<double>(clock.used()[seat]).count();
    names[seat] = tournament_.bots[fixture.bots[seat]].name;
  }
  std::optional<Result<PlayedGame>> played;
  match->judge(std::move(names), std::move(header), [&](const Ruling& ruling) {
    const Status written = keeps_record ? append_jsonl(ruling, row.record) : Status();
    if (!row.record.empty()) row.record.pop_back();
    played = written.map([&] { return PlayedGame(ruling, std::move(row)); });
  });
  if (*played) {
    for (const Seat seat : seats)
      (*played)->granted[seat] = std::chrono::duration<double>(clock.granted(seat)).count();
  }
  return std::move(*played);
}

}  // namespace ludex::arena
