#include "cli/dialogue.h"

#include <fmt/core.h>

#include "platform/files.h"
#include "players/hint.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::cli {
namespace {

constexpr std::string_view commands_line = "Commands: moves, hint, undo, help, quit.\n";

std::string minutes_and_seconds(Milliseconds time) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

class Dialogue {
 public:
  Dialogue(Table& table, Lineup& lineup, const DialogueSetup& setup, Console& console)
      : table_(table), lineup_(lineup), setup_(setup), console_(console) {}

  void play() {
    out() += fmt::format("{} against {}, with --seed {}.\n{}{}", name(first_seat),
                         name(second_seat), setup_.seed, customs_.help, commands_line);
    lineup_.sit(table_, next_luck());
    while (!table_.is_over() && console_.can_write() && !setup_.stop.stop_requested() &&
           take_turn(*table_.state().to_move())) {
    }
    if (table_.is_over()) show_end();
  }

 private:
  std::string& out() { return console_.out(); }
  [[nodiscard]] std::string name(Seat seat) const { return printable(table_.names()[seat]); }

  PerSeat<Rng> next_luck() {
    Rng luck = Rng(setup_.seed, "bot").fork(seatings_++);
    // A resumed game must not repeat the random choices that its record shows.
    if (first_move_ > 0) luck = luck.fork(first_move_);
    return {luck, luck};
  }

  Table::Applied apply(const Deed& deed, Seat seat) {
    return table_.apply({deed, seat}, table_time());
  }

  void draw() {
    const State& state = table_.state();
    out() += '\n' + state.game().draw(state.view(viewer_), wants_colour(standard_output));
  }

  /// False if the person leaves.
  bool take_turn(Seat seat) {
    const State& state = table_.state();
    if (!table_.is_bot(seat) && !state.must_pass()) return ask(seat);
    console_.flush();
    if (lineup_.advance(table_) && customs_.secrecy != Secrecy::moves)
      out() += fmt::format("{}: {}\n", name(seat), state.game().name(state.history().back()));
    return true;
  }

  bool ask(Seat seat) {
    if (std::exchange(viewer_, seat) != seat && !hand_over()) return false;
    draw();
    if (const GameClock& clock = table_.clock(); clock.control(seat).is_set()) {
      out() +=
          fmt::format("Time: you have {}, they have {}.\n", minutes_and_seconds(clock.left(seat)),
                      minutes_and_seconds(clock.left(opponent(seat))));
    }
    while (const std::optional<std::string> line = prompt(name(seat) + "> ")) {
      const std::string word = fold(trim(*line));
      if (word == "quit" || word == "q" || word == "exit") return false;
      if (word == "resign") return apply(deed::Resign{}, seat), true;
      if (word == "undo" && takes_back(seat)) return true;
      if (word.empty() || word == "undo" || answers_command(word, seat)) continue;
      const Table::Applied played = apply(deed::Move{*line}, seat);
      if (played || table_.is_over()) return true;
      out() += fmt::format("Not played: {}\n", played.error().message);
      if (const auto meant = nearest(word, {"moves", "hint", "undo", "resign", "help", "quit"}))
        out() += fmt::format("Did you mean {}?\n", quote(*meant));
    }
    return false;
  }

  bool takes_back(Seat seat) {
    const Table::Applied taken = apply(deed::TakeBack{}, seat);
    if (taken) return lineup_.sit(table_, next_luck()), true;
    std::string sentence = printable(taken.error().message);
    sentence.front() = static_cast<char>(std::toupper(sentence.front()));
    out() += sentence + ".\n";
    return table_.is_over();
  }

  bool answers_command(std::string_view word, Seat seat) {
    if (word == "help" || word == "?") {
      out() += fmt::format("{}{}'resign' gives the game up.\n", customs_.help, commands_line);
    } else if (word == "moves") {
      out() += listed(table_.moves(seat), "or") + '\n';
    } else if (word == "hint") {
      const Rng rng = Rng(setup_.seed, "hint").fork(table_.state().history().size());
      out() += fmt::format("Try {}.\n", hint_in(table_.state(), rng, setup_.stop));
    } else {
      return false;
    }
    return true;
  }

  /// Clears away one person's secrets before the other looks.
  bool hand_over() {
    if (customs_.secrecy == Secrecy::none || !is_terminal_) return true;
    out() += "\x1b[H\x1b[2J\x1b[3J";
    return prompt(fmt::format("Pass the keyboard to {}, who presses Enter. ", name(viewer_)))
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
    lineup_.announce_result(table_);
    draw();
    const Outcome outcome = table_.outcome();
    const Seat ahead = outcome.winner.value_or(first_seat);
    if (const auto how = early_end(outcome, table_.names(), table_.header())) {
      out() += fmt::format("{}. {} wins.\n", *how, name(ahead));
      if (const std::string& errors = table_.progress().errors; !errors.empty())
        console_.say(errors + '\n');
      return;
    }
    out() += fmt::format("{}, {} to {}{}.\n", outcome.winner ? name(ahead) + " wins" : "A tie",
                         outcome.score[ahead], outcome.score[opponent(ahead)],
                         outcome.winner && outcome.margin(ahead) == 0 ? ", on the tie-break" : "");
  }

  /// A signal or a fallen flag ends the input.
  Result<std::size_t> read_keyboard(std::span<char> buffer) {
    if (!is_readable(standard_input)) setup_.save();
    while (!setup_.stop.stop_requested() && apply(deed::Wait{}, viewer_) && !table_.is_over()) {
      if (is_readable(standard_input, 100)) return descriptor_source(standard_input)(buffer);
    }
    return 0;
  }

  Table& table_;
  Lineup& lineup_;
  const DialogueSetup& setup_;
  Console& console_;
  const Customs customs_ = table_.state().game().customs();
  const bool is_terminal_ = is_terminal(standard_input) && is_terminal(standard_output);
  LineSplitter keyboard_{[this](std::span<char> buffer) { return read_keyboard(buffer); }};
  Seat viewer_ = table_.is_bot(first_seat) ? second_seat : first_seat;
  const std::size_t first_move_ = table_.state().history().size();
  std::uint64_t seatings_ = 0;
};

}  // namespace

void play_in_terminal(Table& table, Lineup& lineup, const DialogueSetup& setup, Console& console) {
  try {
    Dialogue(table, lineup, setup, console).play();
  } catch (const Abandoned&) {
    // A signal came while a bot was thinking. The game stays as it was.
  }
}

}  // namespace ludex::cli
