#include "cli/dialogue.h"

#include <fmt/core.h>
#include <unistd.h>

#include "files/files.h"
#include "game/notation.h"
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
  Dialogue(Session& session, const DialogueSetup& setup, Console& console)
      : session_(session), setup_(setup), console_(console) {}

  void play() {
    out() += fmt::format("{} against {}, with --seed {}.\n{}{}", name(first_seat),
                         name(second_seat), setup_.seed, customs_.help, commands_line);
    session_.begin(next_luck());
    while (const std::optional<Seat> seat = session_.to_move()) {
      if (!console_.can_write() || setup_.is_interrupted || !take_turn(*seat)) break;
    }
    if (!session_.to_move()) show_end();
  }

 private:
  std::string& out() { return console_.out(); }
  [[nodiscard]] std::string name(Seat seat) const { return printable(session_.names()[seat]); }

  PerSeat<Rng> next_luck() {
    Rng luck = Rng(setup_.seed, "bot").fork(seatings_++);
    // A resumed game must not repeat the random choices that its record shows.
    if (first_move_ > 0) luck = luck.fork(first_move_);
    return {luck, luck};
  }

  void draw() {
    const State& state = session_.state();
    out() += '\n' + state.game().draw(state.view(viewer_), wants_colour(STDOUT_FILENO));
  }

  /// False if the person leaves.
  bool take_turn(Seat seat) {
    if (session_.is_person(seat) && !session_.state().must_pass()) return ask(seat);
    console_.flush();
    const std::optional<std::string> move = session_.advance();
    if (move && customs_.secrecy != Secrecy::moves)
      out() += fmt::format("{}: {}\n", name(seat), *move);
    return true;
  }

  bool ask(Seat seat) {
    if (std::exchange(viewer_, seat) != seat && !hand_over()) return false;
    draw();
    if (const GameClock& clock = session_.clock(); clock.control(seat).is_set()) {
      out() +=
          fmt::format("Time: you have {}, they have {}.\n", minutes_and_seconds(clock.left(seat)),
                      minutes_and_seconds(clock.left(opponent(seat))));
    }
    while (const std::optional<std::string> line = prompt(name(seat) + "> ")) {
      const std::string word = fold(trim(*line));
      if (word == "quit" || word == "q" || word == "exit") return false;
      if (word == "resign") return session_.resign(seat), true;
      if (word == "undo" && session_.can_take_back(seat))
        return session_.take_back(seat, next_luck()), true;
      if (word.empty() || answers_command(word, seat)) continue;
      const Result<std::string> played = session_.play(*line);
      if (played || !session_.to_move()) return true;
      out() += fmt::format("Not played: {}\n", played.error().message);
      if (const auto meant = nearest(word, {"moves", "hint", "undo", "resign", "help", "quit"}))
        out() += fmt::format("Did you mean {}?\n", quote(*meant));
    }
    return false;
  }

  bool answers_command(std::string_view word, Seat seat) {
    if (word == "help" || word == "?") {
      out() += fmt::format("{}{}'resign' gives the game up.\n", customs_.help, commands_line);
    } else if (word == "moves") {
      out() += listed(legal_moves(session_.state()), "or") + '\n';
    } else if (word == "hint") {
      const Rng rng = Rng(setup_.seed, "hint").fork(session_.state().history().size());
      out() += fmt::format("Try {}.\n", session_.hint(rng, setup_.is_interrupted));
    } else if (word == "undo") {
      out() += session_.can_take_back(seat).error().message + '\n';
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
    session_.announce_result();
    draw();
    const Outcome outcome = session_.outcome();
    const Seat ahead = outcome.winner.value_or(first_seat);
    if (const auto how = early_end(outcome, session_.names(), session_.header())) {
      out() += fmt::format("{}. {} wins.\n", *how, name(ahead));
      if (const std::string_view errors = session_.header().tag(errors_tag); !errors.empty())
        console_.say(std::string(errors) + '\n');
      return;
    }
    out() += fmt::format("{}, {} to {}{}.\n", outcome.winner ? name(ahead) + " wins" : "A tie",
                         outcome.score[ahead], outcome.score[opponent(ahead)],
                         outcome.winner && outcome.margin(ahead) == 0 ? ", on the tie-break" : "");
  }

  /// A signal or a fallen flag ends the input.
  Result<std::size_t> read_keyboard(std::span<char> buffer) {
    if (!is_readable(STDIN_FILENO)) setup_.save();
    while (!setup_.is_interrupted && !session_.flag_falls()) {
      if (is_readable(STDIN_FILENO, 100)) return descriptor_source(STDIN_FILENO)(buffer);
    }
    return 0;
  }

  Session& session_;
  const DialogueSetup& setup_;
  Console& console_;
  const Customs customs_ = session_.state().game().customs();
  const bool is_terminal_ = isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
  LineSplitter keyboard_{[this](std::span<char> buffer) { return read_keyboard(buffer); }};
  Seat viewer_ = session_.is_person(first_seat) ? first_seat : second_seat;
  const std::size_t first_move_ = session_.state().history().size();
  std::uint64_t seatings_ = 0;
};

}  // namespace

void play_in_terminal(Session& session, const DialogueSetup& setup, Console& console) {
  try {
    Dialogue(session, setup, console).play();
  } catch (const Abandoned&) {
    // A signal came while a bot was thinking. The game stays as it was.
  }
}

}  // namespace ludex::cli
