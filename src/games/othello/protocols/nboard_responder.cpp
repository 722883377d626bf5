#include <fmt/core.h>

#include "games/othello/engine/engine.h"
#include "games/othello/formats/formats.h"
#include "games/othello/protocols/protocols.h"
#include "games/othello/record/ruling.h"
#include "games/othello/rules/notation.h"
#include "games/othello/rules/play.h"
#include "games/othello/rules/symmetry.h"
#include "protocols/thinker.h"
#include "text/fields.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

Result<Position> end_of_game(std::string_view ggf) {
  const Result<Record> record = find_record([&](Listener& listener) {
    LineReader lines(memory_source(ggf), [](const Diagnostic& /*in_comment*/) {});
    ggf_format().judge(lines, {}, listener);
  });
  if (!record) return Failure(record.error());
  const OthelloRuling& game = *ruling_as<OthelloRuling>(record->ruling());
  return game.record().anti ? fail(anti_refusal) : Result<Position>(game.end());
}

/// The text up to the first slash, which is removed with it.
std::string_view take_part(std::string_view& text) {
  const std::string_view part = text.substr(0, text.find('/'));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

/// A clock's time may have a number of moves after a comma.
Milliseconds time_in(std::string_view part) {
  return parse_time(part.substr(0, part.find(','))).value_or(Milliseconds());
}

/// The time in "F5/EVAL/TIME", if it has one.
std::optional<Milliseconds> time_of(std::string_view move) {
  take_part(move);
  take_part(move);
  return parse_time(move);
}

/// One side's clock. NBoard gives the time at the start, and then what each move took.
struct SideClock {
  /// From "TIME/INCREMENT/GRACE". With no time there is no limit.
  explicit SideClock(std::string_view text = "")
      : left(time_in(take_part(text))),
        increment(time_in(take_part(text))),
        is_limited(left > Milliseconds()) {}

  void charge(Milliseconds taken) { left = std::max(left - taken, Milliseconds()) + increment; }

  Milliseconds left;
  Milliseconds increment;
  bool is_limited;
  Milliseconds thought{};  ///< By us, for a move that may come back without its time.
};

PerSeat<SideClock> clocks_after(std::string_view ggf) {
  PerSeat<SideClock> clocks{SideClock(), SideClock()};
  for (std::size_t end = 0; (end = ggf.find(']')) != std::string_view::npos;
       ggf.remove_prefix(end + 1)) {
    const std::size_t open = std::min(ggf.substr(0, end).find('['), end);
    const std::string_view name = trim(ggf.substr(0, open));
    const std::string_view value = ggf.substr(0, end).substr(std::min(open + 1, end));
    for (const auto& [seat, mover, own] : {std::tuple{black, "B", "TB"}, {white, "W", "TW"}}) {
      if (name == "TI" || name == own) clocks[seat] = SideClock(value);
      if (name == mover) clocks[seat].charge(time_of(value).value_or(Milliseconds()));
    }
  }
  return clocks;
}

class NBoard {
 public:
  NBoard(Thinker& thinker, Conversation& referee) : thinker_(thinker), referee_(referee) {}

  /// False after `quit`.
  bool hear(std::string_view line) {
    const std::string_view command = take_word(line);
    const std::string_view word = take_word(line);
    if (command == "nboard") referee_.say("set myname Ludex\n");
    if (command == "ping") referee_.say(fmt::format("pong {}\n", printable(word)));
    if (command == "learn") referee_.say("learned\n");
    if (command == "set" && word == "game") set_game(line);
    if (command == "set" && word == "depth") set_depth(parse_number(take_word(line)).value_or(0));
    if (command == "move") play(word);
    if (command == "go") position_ ? go() : complain();
    if (command == "hint") position_ ? hint(parse_number(word).value_or(1)) : complain();
    return command != "quit";
  }

 private:
  void complain() { referee_.say(fmt::format("status error: {}\n", position_.error().message)); }

  void set_depth(int depth) {
    if (depth > 0) depth_ = std::min(depth, 64);
  }

  void set_game(std::string_view ggf) {
    position_ = end_of_game(ggf);
    clocks_ = clocks_after(ggf);
    thinker_.new_game();
  }

  void play(std::string_view text) {
    if (!position_) return;
    const std::string_view name = text.substr(0, text.find('/'));
    if (!is_pass(name)) position_ = position_->after_forced_pass();
    SideClock& clock = clocks_[position_->mover];
    clock.charge(time_of(text).value_or(std::exchange(clock.thought, {})));
    const Result<Square> move = OthelloRules::parse_move(*position_, name);
    if (move) OthelloRules::play(*position_, *move);
    if (!move) position_ = Failure(move.error());
  }

  bool goes_on() { return referee_.lets_search("ping"); }

  void go() {
    if (position_->board.moves() == 0) return referee_.say("=== PA\n");
    SideClock& clock = clocks_[position_->mover];
    const Allowance& own = thinker_.spec().budget;
    // A budget from the command line stands, unless it is a depth that NBoard has replaced.
    Allowance allowance = own.iterations || own.time || !depth_ ? own : Allowance{.depth = depth_};
    if (clock.is_limited) {
      const Allowance by_clock = allowance_by(clock.left, clock.increment);
      allowance.time = std::min(own.time.value_or(clock.left), *by_clock.time);
      if (!own.time) allowance.clock = by_clock.clock;
    }
    thinker_.set_position("fen " + text_of(*position_));
    const Action move = thinker_.think({allowance, true, [&](const Thought& /*so_far*/) {
                                          if (!goes_on()) thinker_.stop();
                                        }});
    clock.thought = std::chrono::ceil<Milliseconds>(referee_.elapsed());
    referee_.say(fmt::format("=== {}\n", capital_name_of(static_cast<Square>(move))));
  }

  /// The best moves, or a forced pass. Each search leaves out the moves that are already listed.
  std::string best_lines(int most, int depth, Limits limits) {
    const Board& board = position_->board;
    limits.depth = Limits::to_depth(depth, board).depth;
    std::vector<Assessment> found;
    if (board.moves() == 0) found.push_back(engine_->assess(board, limits));
    while (std::ssize(found) < most && limits.excluded != board.moves()) {
      Assessment best = engine_->assess(board, limits);
      for (Bitboard same = with_mirrors(board, best.move); same != 0; found.push_back(best)) {
        best.move = take_first(same);
        limits.excluded |= bit(best.move);
      }
    }
    // A later search may rate its move above an earlier one's.
    std::ranges::stable_sort(found, std::greater(), &Assessment::value);
    found.resize(std::min<std::size_t>(found.size(), most));
    std::string lines;
    for (const Assessment& move : found) {
      lines += fmt::format("search {} {:.2f} 0 {}\n",
                           move.move == pass ? "PA" : capital_name_of(move.move), move.discs(),
                           move.exact ? "100%" : std::to_string(move.depth));
    }
    return lines;
  }

  /// It deepens two plies at a time, and shows what it has whenever that takes a while.
  void hint(int count) {
    if (position_->board.is_over() || count == 0) return referee_.say("status\n");
    if (!engine_) engine_.emplace();
    constexpr int usual_depth = 14;
    const int deepest = depth_.value_or(thinker_.spec().budget.depth.value_or(usual_depth));
    std::string unsaid = best_lines(count, 2 - deepest % 2, {});
    std::stop_source stop;
    const auto listen = [&](const Assessment& /*so_far*/, std::uint64_t /*nodes*/) {
      if (!goes_on()) stop.request_stop();
    };
    for (int depth = 4 - deepest % 2; depth <= deepest && goes_on(); depth += 2) {
      if (referee_.elapsed() > Milliseconds(100)) referee_.say(std::exchange(unsaid, {}));
      std::string lines = best_lines(count, depth, {.stop = stop.get_token(), .watch = listen});
      if (goes_on()) unsaid = std::move(lines);
      if (!Limits::to_depth(depth, position_->board).depth) break;
    }
    referee_.say(unsaid + "status\n");
  }

  Thinker& thinker_;
  Conversation& referee_;
  Result<Position> position_ = standard_start;
  PerSeat<SideClock> clocks_{SideClock(), SideClock()};
  std::optional<int> depth_;
  std::optional<Engine> engine_;  // for hints, of which a bot gives only one
};

}  // namespace

void speak_nboard(Thinker& thinker, Conversation& referee) {
  NBoard nboard(thinker, referee);
  for (std::optional<std::string> line; (line = referee.next()) && nboard.hear(*line);) {
  }
}

}  // namespace ludex::othello
