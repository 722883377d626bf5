#include <fmt/core.h>

#include "games/othello/protocols/byo_yomi.h"
#include "games/othello/protocols/protocols.h"
#include "games/othello/rules/notation.h"
#include "games/othello/rules/play.h"
#include "ludex/version.h"
#include "protocols/thinker.h"
#include "text/fields.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

using Answer = Result<std::string>;

class Gtp {
 public:
  Gtp(Thinker& thinker, Conversation& referee) : thinker_(thinker), referee_(referee) {}

  /// False after `quit`.
  bool hear(std::string_view line) {
    const std::string folded = fold(line.substr(0, line.find('#')));
    rest_ = folded;
    std::string_view name = take_word(rest_);
    const std::string_view id = parse_number(name) ? std::exchange(name, take_word(rest_)) : "";
    if (name.empty()) return true;
    const auto command = commands().find(name);
    const Answer answer =
        command == commands().end() ? fail("unknown command") : command->second(*this);
    referee_.say(fmt::format("{}{} {}\n\n", answer ? '=' : '?', id,
                             answer ? *answer : answer.error().message));
    return name != "quit";
  }

 private:
  using Commands = std::map<std::string_view, Answer (*)(Gtp&)>;

  static const Commands& commands() {
    static const Commands all{
        {"protocol_version", [](Gtp&) -> Answer { return "2"; }},
        {"name", [](Gtp&) -> Answer { return "Ludex"; }},
        {"version", [](Gtp&) -> Answer { return std::string(version()); }},
        {"known_command",
         [](Gtp& gtp) -> Answer { return commands().contains(gtp.word()) ? "true" : "false"; }},
        {"list_commands", [](Gtp&) { return list_commands(); }},
        {"quit", [](Gtp&) -> Answer { return ""; }},
        // Quarry asks which games an engine plays.
        {"list_games", [](Gtp&) -> Answer { return "Othello"; }},
        {"set_game", [](Gtp& gtp) { return gtp.set_game(); }},
        {"boardsize",
         [](Gtp& gtp) { return gtp.word() == "8" ? gtp.clear() : fail("unacceptable size"); }},
        {"clear_board", [](Gtp& gtp) { return gtp.clear(); }},
        {"komi", [](Gtp&) -> Answer { return ""; }},
        {"play", [](Gtp& gtp) { return gtp.play(); }},
        {"genmove", [](Gtp& gtp) { return gtp.generate(); }},
        {"undo", [](Gtp& gtp) { return gtp.undo(); }},
        {"showboard", [](Gtp& gtp) { return gtp.show(); }},
        {"final_score", [](Gtp& gtp) { return gtp.score(); }},
        {"time_settings", [](Gtp& gtp) { return gtp.set_time(); }},
        {"time_left", [](Gtp& gtp) { return gtp.set_time_left(); }}};
    return all;
  }

  static Answer list_commands() {
    std::string names;
    for (const auto& [name, run] : commands()) names.append(name) += '\n';
    names.pop_back();
    return names;
  }

  std::string_view word() { return take_word(rest_); }

  std::optional<Seat> colour() {
    const std::string_view name = word();
    if (name == "b" || name == "black") return black;
    return name == "w" || name == "white" ? std::optional(white) : std::nullopt;
  }

  Answer set_game() {
    const std::string_view game = word();
    return game == "othello" || game == "reversi" ? Answer("") : fail("unsupported game");
  }

  Answer clear() {
    positions_ = {standard_start};
    clocks_.fill(fresh_clock_);
    thinker_.new_game();
    return "";
  }

  /// A forced pass may have been sent or left out.
  [[nodiscard]] std::optional<Position> position_for(Seat seat) const {
    const Position& now = positions_.back();
    if (now.mover == seat) return now;
    return now.board.moves() == 0 ? std::optional(now.after_pass()) : std::nullopt;
  }

  Answer make(Position position, std::string_view text) {
    const Result<Square> move = position.board.is_over() && text == "pass"
                                    ? pass
                                    : OthelloRules::parse_move(position, text);
    if (!move) return fail("illegal move");
    OthelloRules::play(position, *move);
    positions_.push_back(position);
    return *move == pass ? "pass" : capital_name_of(*move);
  }

  Answer play() {
    const std::optional<Seat> seat = colour();
    const std::string_view move = word();
    if (!seat || move.empty()) return fail("syntax error");
    const std::optional<Position> position = position_for(*seat);
    if (!position) return fail("illegal move");
    return make(*position, move).map([](const std::string& /*name*/) { return std::string(); });
  }

  Answer generate() {
    const std::optional<Seat> seat = colour();
    if (!seat) return fail("syntax error");
    const std::optional<Position> position = position_for(*seat);
    if (!position) return fail("it is the other side's turn");
    if (position->board.moves() == 0) return make(*position, "pass");
    thinker_.set_position("fen " + text_of(*position));
    const auto listen = [&](const Thought& /*so_far*/) {
      if (!referee_.is_awaited()) thinker_.stop();
    };
    const Action move = thinker_.think({.allowance = clocks_[*seat].allowance(), .watch = listen});
    clocks_[*seat].charge(std::chrono::ceil<Milliseconds>(referee_.elapsed()));
    return make(*position, thinker_.game().name(move));
  }

  Answer undo() {
    if (positions_.size() == 1) return fail("cannot undo");
    positions_.pop_back();
    return "";
  }

  [[nodiscard]] Answer show() const {
    std::string drawing = draw(positions_.back(), 0, 0);
    drawing.pop_back();
    return '\n' + drawing;
  }

  [[nodiscard]] Answer score() const {
    const Outcome outcome = positions_.back().outcome();
    if (!outcome.finished) return fail("cannot score");
    if (!outcome.winner) return "0";
    return fmt::format("{}+{}", colour_of(*outcome.winner).front(),
                       outcome.margin(*outcome.winner));
  }

  Answer set_time() {
    const std::optional<Milliseconds> main = parse_time(word());
    const std::optional<Milliseconds> period = parse_time(word());
    const std::optional<int> moves = parse_number(word());
    if (!main || !period || !moves) return fail("syntax error");
    clocks_.fill(fresh_clock_ = {*main, *period, *moves});
    return "";
  }

  Answer set_time_left() {
    const std::optional<Seat> seat = colour();
    const std::optional<Milliseconds> left = parse_time(word());
    const std::optional<int> moves = parse_number(word());
    if (!seat || !left || !moves) return fail("syntax error");
    clocks_[*seat].set_left(*left, *moves);
    return "";
  }

  Thinker& thinker_;
  Conversation& referee_;
  std::string_view rest_;  // of the line being answered
  std::vector<Position> positions_{standard_start};
  ByoYomi fresh_clock_;
  PerSeat<ByoYomi> clocks_;
};

}  // namespace

void speak_gtp(Thinker& thinker, Conversation& referee) {
  Gtp gtp(thinker, referee);
  for (std::optional<std::string> line; (line = referee.next()) && gtp.hear(*line);) {
  }
}

}  // namespace ludex::othello
