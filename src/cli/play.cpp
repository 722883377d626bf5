#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <random>

#include "bots/spec.h"
#include "cli/commands.h"
#include "cli/interrupt.h"
#include "cli/save_file.h"
#include "core/fields.h"
#include "core/files.h"
#include "core/phrases.h"
#include "core/unicode.h"
#include "games/registry.h"
#include "store/jsonl.h"

namespace ludex::cli {
namespace {

constexpr std::string_view commands = "Commands: moves, hint, undo, help, quit.\n";

/// A game at the keyboard. A seat with no bot is a person's.
class Sitting {
 public:
  Sitting(Match& match, PerSeat<std::optional<NamedBot>> bots, const PlayOptions& options,
          std::uint64_t seed, Console& console)
      : match_(match), specs_(std::move(bots)), options_(options), seed_(seed), console_(console) {
    for (const Seat seat : seats)
      names_[seat] =
          specs_[seat] ? specs_[seat]->name : fmt::format("Player {}", seat_number(seat));
    viewer_ = specs_[first_seat] ? second_seat : first_seat;
  }

  Status seat_bots() {
    for (const Seat seat : seats) {
      if (!specs_[seat]) continue;
      const Result<Bot> bot =
          make_bot(specs_[seat]->spec, seat, Rng(seed_, "bot").fork(bots_made_++));
      if (!bot) return Failure(bot.error());
      bots_[seat] = *bot;
    }
    return {};
  }

  /// From now on a signal ends the sitting as `quit` does, and so loses nothing.
  Status open_save_file() {
    if (options_.save.empty()) return {};
    interrupted_ = &catch_interrupts();
    return file_.check().and_then([&] { return save(); });
  }

  void play() {
    out() += fmt::format("{} against {}, with --seed {}.\n{}{}", printable(names_[first_seat]),
                         printable(names_[second_seat]), seed_, match_.help(), commands);
    while (const std::optional<Seat> seat = match_.to_move()) {
      if (!console_.can_write() || is_interrupted() || !take_turn(*seat)) break;
    }
    if (!match_.to_move()) show_end();
    if (const Status saved = save(); !saved) return console_.report(saved.error());
    if (!options_.save.empty()) out() += fmt::format("Saved in {}.\n", printable(options_.save));
    if (is_interrupted()) console_.set_status(exit_interrupted);
  }

 private:
  std::string& out() { return console_.out(); }

  /// False if the person leaves.
  bool take_turn(Seat seat) {
    if (!bots_[seat] && !match_.must_pass()) return ask(seat);
    console_.flush();
    const std::string choice = match_.must_pass() ? match_.moves().front() : bots_[seat]();
    if (is_interrupted()) return false;
    const std::string move = match_.play(choice).value();
    if (match_.secrecy() != Secrecy::moves)
      out() += fmt::format("{}: {}\n", printable(names_[seat]), move);
    return true;
  }

  bool ask(Seat seat) {
    if (std::exchange(viewer_, seat) != seat && !hand_over()) return false;
    out() += '\n' + match_.draw(seat, wants_colour(STDOUT_FILENO));
    while (const std::optional<std::string> line = prompt(names_[seat] + "> ")) {
      const std::string word = fold(trim(*line));
      if (word == "quit" || word == "q" || word == "exit") return false;
      if (word == "undo" && !choices_[seat].empty()) {
        match_.undo_to(choices_[seat].back());
        for (auto& made : choices_)
          std::erase_if(made, [&](std::size_t before) { return before >= match_.moves_made(); });
        return seat_bots().has_value();
      }
      if (word.empty() || answers_command(word, seat)) continue;
      const std::size_t before = match_.moves_made();
      if (const auto played = match_.play(*line); !played) {
        out() += fmt::format("Not played: {}\n", played.error().message);
        if (const auto meant = nearest(word, {"moves", "hint", "undo", "help", "quit"}))
          out() += fmt::format("Did you mean {}?\n", quote(*meant));
        continue;
      }
      choices_[seat].push_back(before);
      return true;
    }
    return false;
  }

  bool answers_command(std::string_view word, Seat seat) {
    if (word == "help" || word == "?") {
      out() += match_.help() + std::string(commands);
    } else if (word == "moves") {
      out() += listed(match_.moves(), "or") + '\n';
    } else if (word == "hint") {
      out() += fmt::format(
          "Try {}.\n",
          make_bot({"best"}, seat, Rng(seed_, "hint").fork(match_.moves_made())).value()());
    } else if (word == "undo") {
      out() += "There is nothing to take back.\n";
    } else {
      return false;
    }
    return true;
  }

  /// Clears away one person's secrets before the other looks.
  bool hand_over() {
    if (match_.secrecy() == Secrecy::none || !is_terminal_) return true;
    out() += "\x1b[H\x1b[2J\x1b[3J";
    return prompt(fmt::format("Pass the keyboard to {}, who presses Enter. ", names_[viewer_]))
        .has_value();
  }

  std::optional<std::string> prompt(const std::string& text) {
    out() += text;
    console_.flush();
    const std::optional<Line> line = keyboard_.next();
    if (!line || !is_terminal_) out() += '\n';
    return line ? std::optional(std::string(line->text)) : std::nullopt;
  }

  void show_end() {
    const auto [score, winner, finished, ending] = match_.outcome();
    out() += '\n' + match_.draw(viewer_, wants_colour(STDOUT_FILENO));
    const Seat ahead = winner.value_or(first_seat);
    out() +=
        fmt::format("{}, {} to {}{}.\n", winner ? printable(names_[ahead]) + " wins" : "A tie",
                    score[ahead], score[opponent(ahead)],
                    winner && score[first_seat] == score[second_seat] ? ", on the tie-break" : "");
  }

  Status save() {
    if (options_.save.empty()) return {};
    std::string line;
    Status status;
    match_.judge(names_, {.tags = {{"Seed", std::to_string(seed_)}}},
                 [&](const Ruling& ruling) { status = append_jsonl(ruling, line); });
    return status.and_then([&] { return file_.save(line); });
  }

  /// The file is made current before any wait, so that even a crash loses nothing.
  Result<std::size_t> read_keyboard(std::span<char> buffer) {
    if (const Status saved = is_readable(STDIN_FILENO) ? Status() : save(); !saved)
      console_.report(saved.error());
    while (!is_interrupted() && !is_readable(STDIN_FILENO, 100)) {
    }
    return is_interrupted() ? 0 : descriptor_source(STDIN_FILENO)(buffer);
  }

  [[nodiscard]] bool is_interrupted() const { return interrupted_ != nullptr && *interrupted_; }

  [[nodiscard]] Result<Bot> make_bot(BotSpec spec, Seat seat, Rng rng) const {
    spec.watch = [this](const Thought& /*thought*/) { return !is_interrupted(); };
    return match_.make_bot(spec, seat, rng);
  }

  Match& match_;
  PerSeat<std::optional<NamedBot>> specs_;
  const PlayOptions& options_;
  std::uint64_t seed_;
  Console& console_;
  const bool is_terminal_ = isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
  LineSplitter keyboard_{[this](std::span<char> buffer) { return read_keyboard(buffer); }};
  PerSeat<std::string> names_;
  PerSeat<Bot> bots_;
  std::uint64_t bots_made_ = 0;
  Seat viewer_;
  PerSeat<std::vector<std::size_t>>
      choices_;  // the moves that had been made before each of a person's
  SaveFile file_{options_.save};
  const std::atomic<bool>* interrupted_ = nullptr;
};

}  // namespace

void run_play(const PlayOptions& options, Console& console) {
  OptionValues values = options.option_values;
  for (const OptionSpec& option : game_type(options.game).options) {
    if (!option.at_keyboard.empty() && !values.contains(std::string(option.name)))
      values.emplace(option.name, option.at_keyboard);
  }
  const std::optional<GameOptions> game_options = read_options_of(options.game, values, console);
  const std::unique_ptr<Game> game =
      game_options ? make_game(options.game, *game_options, console) : nullptr;
  if (!game) return;
  const Result<NamedBot> bot = parse_bot(options.bot);
  if (!bot) return console.refuse(bot.error().message);
  if (!bot->command.empty()) return console.refuse("outside bots play in 'ludex match'");
  const std::uint64_t seed = options.seed ? *options.seed : std::random_device()();
  const std::unique_ptr<Match> match = game->start_match(Rng(seed, "deal"));
  PerSeat<std::optional<NamedBot>> bots;
  if (bot->spec.kind != "human")
    bots[opponent(options.seat > 0 ? seats[options.seat - 1] : match->persons_seat())] = *bot;
  if (const auto unused = bots[0] || bots[1] ? match->unused_budget(bot->spec) : std::nullopt)
    console.report(*unused);
  Sitting sitting(*match, bots, options, seed, console);
  const Status ready = sitting.seat_bots().and_then([&] { return sitting.open_save_file(); });
  ready ? sitting.play() : console.report_or_refuse(ready.error());
}

}  // namespace ludex::cli
