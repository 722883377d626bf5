// ludex play: from the flags to a table.
#include <fmt/core.h>

#include <filesystem>

#include "base/fresh_seed.h"
#include "cli/dialogue.h"
#include "cli/flags.h"
#include "cli/save_file.h"
#include "game/notation.h"
#include "platform/files.h"
#include "platform/system.h"
#include "store/jsonl.h"
#include "table/adjournment.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::cli {
namespace {

struct PlayOptions {
  GameChoice game;
  std::string bot;  ///< Empty if not given.
  int seat = 0;     ///< The person's, from 1; 0 if not given.
  std::optional<std::uint64_t> seed;
  std::string save;
  std::string resume;
  std::string from;
  int number = 0;  ///< Of the game in that file; 0 if not given.
  int at = -1;     ///< -1 for the record's end.
  ClockOptions time;
};

/// Where play begins, and who played there before.
struct Beginning : Adjourned {
  std::optional<PerSeat<std::string>> names;
  std::size_t line = 0;  ///< Of its record in the file that is resumed.
};

void read_records(const Referee& referee, const std::string& path, Listener& listener) {
  arena::StoredRuns runs;
  const Result<Source> records =
      open_file(path).and_then([&](const Source& file) { return runs.records_of(file, path); });
  if (!records) return listener.on_diagnostic({}, records.error());
  if (*records) referee.judge(*records, {.keep_moves = true}, listener);
}

/// Passes are not counted.
Result<State> after_moves(const State& whole, int moves) {
  State state = whole.at(0);
  int made = 0;
  for (const Action action : whole.history()) {
    if (made == moves) break;
    made += state.must_pass() ? 0 : 1;
    state.play(action);
  }
  if (made < moves) return fail("--at: the game has only " + counted(made, "move"));
  return state;
}

bool is_position(std::string_view source) {
  const std::string_view word = take_word(source);
  return word == "fen" || word == "startpos";
}

bool names_file(const PlayOptions& options) {
  return !options.resume.empty() || (!options.from.empty() && !is_position(options.from));
}

Result<Beginning> begin_from(const PlayOptions& options, const ChosenGame& chosen,
                             std::uint64_t seed) {
  Result<Adjourned> source = fail("");
  if (is_position(options.from)) {
    source = read_position(chosen.game->start(Rng(seed, "deal")), options.from, Rng(seed, "hidden"))
                 .map([&](State state) {
                   return Adjourned{std::move(state), {seed}};
                 });
  } else {
    const auto read = [&](Listener& listener) {
      read_records(referee_for(options.game, chosen), options.from, listener);
    };
    source = find_record(read, options.number).and_then([&](const Record& record) {
      return take_up(*chosen.game, record);
    });
    if (!source) return Failure(in_file(options.from, source.error()));
  }
  if (!source) return fail("--from: " + source.error().message);
  Result<State> state = options.at < 0 ? source->state : after_moves(source->state, options.at);
  if (!state) return Failure(state.error());
  if (!state->to_move()) return fail("--from: that game is over; choose a move with --at");
  return Beginning{{*state, {source->arrangement.deal_seed}, std::nullopt, header_from(*state)}};
}

/// The last unfinished game in the file, unless the flags choose one.
Result<Beginning> resume(const PlayOptions& options, const ChosenGame& chosen) {
  Result<Beginning> found =
      fail(fmt::format("{} no unfinished game of {} that 'play' saved; --from begins at any record",
                       options.number > 0 ? fmt::format("game {} is", options.number) : "it holds",
                       options.game.name));
  const auto is_sought = [&](std::size_t number) {
    return options.number == 0 || number == 0 || std::cmp_equal(number, options.number);
  };
  Visitor finder(
      [&](const Origin& origin, const Ruling& ruling) {
        if (!is_sought(origin.number) || ruling.game() != options.game.name ||
            ruling.outcome().ending != Ending::open || ruling.header().tag(seed_tag).empty())
          return true;
        const PerSeat<std::string> names{std::string(ruling.players()[first_seat]),
                                         std::string(ruling.players()[second_seat])};
        found = take_up(*chosen.game, ruling.keep(), Milliseconds(options.time.margin))
                    .map([&](Adjourned game) {
                      return Beginning{std::move(game), names, origin.line};
                    });
        if (!found) found.error().line = origin.line;
        return true;
      },
      [&](Diagnostic error) {
        // The damaged line might be the game that is meant.
        if (is_sought(error.number)) found = Failure(std::move(error));
        return true;
      });
  std::vector<Diagnostic> notes;
  read_records(Referee::make({"", "", chosen.options, options.game.games}, notes).value(),
               options.resume, finder);
  return found ? found : Failure(in_file(options.resume, found.error()));
}

Result<Beginning> beginning_of(const PlayOptions& options, const ChosenGame& chosen,
                               std::uint64_t seed) {
  if (!options.resume.empty()) return resume(options, chosen);
  if (options.number > 0 && !names_file(options))
    return fail("--number needs a file, given with --from or --resume");
  if (!options.from.empty()) return begin_from(options, chosen, seed);
  return Beginning{{chosen.game->start(Rng(seed, "deal")), {seed}}};
}

std::string name_of_person(Seat seat) { return fmt::format("Player {}", seat_number(seat)); }

struct Opponent {
  std::string text;
  NamedBot bot;
  Seat seat;
};

/// None for two people. A resumed game's bot is known by its record, but no command is ever taken
/// from a file.
Result<std::optional<Opponent>> opponent_in(const PlayOptions& options,
                                            const Beginning& beginning) {
  const Game& game = beginning.state.game();
  Seat seat =
      opponent(options.from.empty() ? game.customs().persons_seat : *beginning.state.to_move());
  std::string text = options.bot.empty() ? "best" : options.bot;
  if (const auto& names = beginning.names) {
    const auto is_person = [&](Seat one) {
      return (*names)[one] == name_of_person(one) || (*names)[one] == "You";
    };
    seat = is_person(first_seat) ? second_seat : first_seat;
    const std::string& asked_for = beginning.arrangement.bot;
    if (options.bot.empty()) text = is_person(seat) ? "human" : (*names)[seat];
    if (options.bot.empty() && !asked_for.empty()) text = asked_for;
  }
  if (options.seat > 0) seat = opponent(seats[options.seat - 1]);
  const Result<NamedBot> bot = parse_bot(text);
  if (bot && bot->spec.kind == "human") return std::nullopt;
  if (beginning.names && options.bot.empty() &&
      (!bot || !bot->command.empty() || !game.make_bot(bot->spec, {})))
    return fail("say with --bot who plays for " + quote(text));
  return bot.map([&](const NamedBot& named) { return std::optional(Opponent{text, named, seat}); });
}

/// Reports the failure, if there is one.
std::optional<std::pair<Table, Lineup>> set_table(const PlayOptions& options, Beginning& beginning,
                                                  const std::stop_token& stop, Console& console) {
  const auto refuse = [&](const Diagnostic& error) {
    return console.refuse(error.message), std::nullopt;
  };
  const Result<TimeControl> time = time_control(options.time);
  if (!time) return refuse(time.error());
  const Result<std::optional<Opponent>> rival = opponent_in(options, beginning);
  if (!rival) return refuse(rival.error());
  PerSeat<std::shared_ptr<Player>> bots;
  PerSeat<Sitter> sitters{{{name_of_person(first_seat)}, {name_of_person(second_seat)}}};
  beginning.arrangement.bot.clear();
  if (*rival) {
    const auto& [text, bot, seat] = **rival;
    const auto player = make_player(bot, beginning.state, time->startup, stop);
    if (!player) return refuse(player.error());
    const Result<std::vector<Diagnostic>> warnings = try_player(bot.name, **player);
    if (!warnings) return console.report(warnings.error()), std::nullopt;
    for (const Diagnostic& warning : *warnings) console.report(warning);
    sitters[seat] = {bot.name, Sitter::Kind::bot};
    bots[seat] = *player;
    if (bot.command.empty() && bot.name != text) beginning.arrangement.bot = text;
  }
  const GameClock fresh(*time);
  const GameClock clock = time->is_set() ? fresh : beginning.clock.value_or(fresh);
  return std::pair(Table(beginning.state, {sitters, clock, beginning.header}), Lineup(bots));
}

GameChoice at_keyboard(GameChoice choice) {
  for (const OptionSpec& option : choice.type().options) {
    if (!option.at_keyboard.empty() && !choice.values.contains(option.name))
      choice.values.emplace(option.name, OptionValue{std::string(option.at_keyboard)});
  }
  return choice;
}

void run_play(const PlayOptions& options, Console& console) {
  const std::optional<ChosenGame> chosen =
      make_game(names_file(options) ? options.game : at_keyboard(options.game), console);
  if (!chosen) return;
  std::uint64_t seed = options.seed ? *options.seed : fresh_seed();
  Result<Beginning> beginning = beginning_of(options, *chosen, seed);
  if (!beginning) return console.report_or_refuse(beginning.error());
  if (beginning->header.tag(seed_tag).empty())
    beginning->header.tags.push_back({std::string(seed_tag), std::to_string(seed)});
  seed = seed_in(beginning->header, seed_tag).value_or(seed);

  // Where a game is saved, a signal ends it as `quit` does, and so loses nothing.
  const std::string& path = options.save.empty() ? options.resume : options.save;
  const std::stop_token stop = path.empty() ? std::stop_token() : catch_interrupts().get_token();
  std::optional<std::pair<Table, Lineup>> seated = set_table(options, *beginning, stop, console);
  if (!seated) return;
  Table& table = seated->first;

  SaveFile file(path);
  const auto save = [&]() -> Status {
    if (path.empty()) return {};
    std::string line;
    return adjourn(table, beginning->arrangement)
        .and_then([&](const Record& record) { return append_jsonl(record.ruling(), line); })
        .and_then([&] { return file.save(line); });
  };
  std::error_code ignored;
  const bool saves_in_place = std::filesystem::equivalent(path, options.resume, ignored);
  const Status opened = path.empty() ? Status() : file.open(saves_in_place ? beginning->line : 0);
  if (const Status ready = opened.and_then(save); !ready)
    return console.report_or_refuse(ready.error());

  const auto saves = [&] {
    return save().or_else([&](const Diagnostic& error) { console.report(error); }).has_value();
  };
  play_in_terminal(table, seated->second, {seed, stop, saves}, console);
  if (saves() && !path.empty()) console.out() += fmt::format("Saved in {}.\n", printable(path));
  if (stop.stop_requested()) console.set_status(exit_interrupted);
}

}  // namespace

void add_play(Flags& program) {
  auto [command, options] = program.add("play", "Play a game in the terminal", run_play);
  command.game(options.game);
  command.text("--bot", options.bot, "BOT",
               "best (the default) or another of 'ludex bots GAME', as in best:time=500;\na "
               "program, as in 'ugi:python3 bot.py'; or human for two people");
  command.number("--seat", options.seat,
                 "Your seat (default: 1, but in Velmar the one that plays last)", 1, 2);
  command.seed(options.seed, "Seed of the deal and the bot (default: a fresh one)");
  command.text("--save", options.save, "FILE", "Add the game's record to this file");
  command.text("--resume", options.resume, "FILE", "Go on with this file's last unfinished game")
      .excludes({"--seed", "--seat"});
  command
      .text("--from", options.from, "RECORD",
            "Begin where this file's record ends, or at a position as UGI gives it")
      .excludes({"--resume"});
  command.number("--number", options.number, "Which game of that file", 1);
  command.number("--at", options.at, "Begin after this many of the record's moves", 0)
      .needs("--from");
  command.clock(options.time);
  command.game_options(options.game.values, Use::playing);
  command.footer("At the prompt: a move, or moves, hint, undo, resign, help or quit.");
}

}  // namespace ludex::cli
