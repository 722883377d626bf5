// The referee's side. In GTP and NBoard, the engine keeps its own board and is told the moves that
// it has missed.
#include "games/othello/protocols/protocols.h"

#include <fmt/core.h>

#include "games/othello/formats/board_text.h"
#include "games/othello/formats/formats.h"
#include "games/othello/game.h"
#include "games/othello/record/ruling.h"
#include "games/othello/rules/notation.h"
#include "protocols/ugi.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

using Seconds = std::chrono::seconds;

/// Each ply is the other side's, as a pass is one too.
Seat mover_of(const State& state, std::size_t ply) {
  return ply % 2 == 0 ? start_of(state).mover : opponent(start_of(state).mover);
}

class GtpReferee final : public Protocol {
 public:
  std::vector<std::string> greet(Channel& bot) override {
    demand(bot, "boardsize 8");
    is_edax_ = request(bot, "name").value_or("").starts_with("Edax");
    return {};
  }

  void new_game(Channel& bot, const Seating& seating) override {
    demand(bot, "clear_board");
    told_ = 0;
    // GTP counts in whole seconds and has no increment. An engine need not know of time at all.
    const std::int64_t seconds = seconds_left(seating);
    is_too_short_ = seconds == 0;
    std::string settings = fmt::format("{} 0 0", seconds);
    // A move's time is a period for one stone, but Edax looks for it in the main time.
    if (!is_for_game(seating))
      settings = is_edax_ ? fmt::format("{} 0 1", seconds) : fmt::format("0 {} 1", seconds);
    knows_time_ = request(bot, "time_settings " + settings).has_value();
  }

  std::optional<std::string> ask(Channel& bot, const Seating& seating) override {
    const std::span<const Action> plies = seating.state.history();
    for (; told_ < plies.size(); ++told_) {
      if (static_cast<Square>(plies[told_]) == pass) continue;
      demand(bot, fmt::format("play {} {}", colour(mover_of(seating.state, told_)),
                              name_of(static_cast<Square>(plies[told_]))));
    }
    ++told_;  // It plays its own move.
    // Edax gives up its level at `time_left`, so that is sent only if the user has set a clock.
    if (knows_time_ && seating.clock.control(seating.seat).is_set()) {
      (void)request(bot, fmt::format("time_left {} {} {}", colour(seating.seat),
                                     seconds_left(seating), is_for_game(seating) ? 0 : 1));
    }
    std::string move = demand(bot, fmt::format("genmove {}", colour(seating.seat)));
    return move.size() > 2 && fold(move) == "resign" ? std::nullopt
                                                     : std::optional(std::move(move));
  }

  [[nodiscard]] std::string advice(const State& /*state*/) const override {
    return is_too_short_ ? "; GTP cannot say a limit of less than a second" : "";
  }

 private:
  /// No time for the whole game would be read as no limit, so it is said of the one move.
  [[nodiscard]] bool is_for_game(const Seating& seating) const {
    return seating.clock.control(seating.seat).base && !is_too_short_;
  }

  static std::int64_t seconds_left(const Seating& seating) {
    return std::chrono::floor<Seconds>(seating.clock.left(seating.seat)).count();
  }

  static std::string_view colour(Seat seat) { return seat == black ? "black" : "white"; }

  /// The first line of the answer, or of the refusal. Anything before it is a banner.
  static Result<std::string> request(Channel& bot, const std::string& command) {
    bot.send(command + '\n');
    std::string_view line;
    while (!line.starts_with('=') && !line.starts_with('?')) line = bot.receive();
    std::string text(trim_spaces(line.substr(1)));
    return line.starts_with('=') ? Result<std::string>(std::move(text)) : fail(std::move(text));
  }

  static std::string demand(Channel& bot, const std::string& command) {
    Result<std::string> answer = request(bot, command);
    if (!answer)
      throw Fault(fmt::format("refused '{}': {}", command, quote(answer.error().message)));
    return std::move(*answer);
  }

  std::size_t told_ = 0;
  bool knows_time_ = false;
  bool is_too_short_ = false;
  bool is_edax_ = false;
};

class NBoardReferee final : public Protocol {
 public:
  explicit NBoardReferee(ProtocolOptions options) : options_(std::move(options)) {
    options_.emplace("depth", "8");
  }

  std::vector<std::string> greet(Channel& bot) override {
    bot.send("nboard 2\n");
    for (const auto& [name, value] : options_) bot.send(fmt::format("set {} {}\n", name, value));
    await_ready(bot);
    return {};
  }

  /// Only the start is set. The opening follows as moves, which can carry their times.
  void new_game(Channel& bot, const Seating& seating) override {
    OthelloRecord record{{"Black", "White"}, {}, start_of(seating.state)};
    const TimeControl& control = seating.clock.control(seating.seat);
    // GGF's clock is in whole seconds, so a shorter one cannot be said.
    const Seconds base = std::chrono::floor<Seconds>(control.base.value_or(Milliseconds()));
    is_timed_ = base > Seconds();
    if (is_timed_) {
      told_left_.fill(base);
      told_increment_ = std::chrono::floor<Seconds>(control.increment);
      record.header.tags.push_back(
          {"TimeControl", fmt::format("{}/{}", base.count(), told_increment_.count())});
    }
    std::string game;
    Losses ignored;
    ggf_export().make_writer("").value()->add(OthelloRuling(record, record.start, 1), game,
                                              ignored);
    bot.send("set game " + game);
    told_ = 0;
    await_ready(bot);
  }

  std::optional<std::string> ask(Channel& bot, const Seating& seating) override {
    std::string lines;
    for (const std::span<const Action> plies = seating.state.history(); told_ < plies.size();
         ++told_) {
      const auto move = static_cast<Square>(plies[told_]);
      lines += fmt::format("move {}{}\n", move == pass ? "PA" : capital_name_of(move),
                           time_taken(seating.clock, mover_of(seating.state, told_)));
    }
    bot.send(lines + "go\n");
    std::string_view answer = bot.receive_after("===");
    const std::string_view fields = take_word(answer);
    return std::string(fields.substr(0, fields.find('/')));
  }

 private:
  /// For a ply to be told: the time that brings the engine's clock for its side to ours.
  std::string time_taken(const GameClock& clock, Seat seat) {
    if (!clock.control(seat).base || !is_timed_) return "";
    const Milliseconds most = told_left_[seat] + told_increment_;
    told_left_[seat] = std::min(most, clock.left(seat));
    return fmt::format("//{:.3f}", std::chrono::duration<double>(most - told_left_[seat]).count());
  }

  void await_ready(Channel& bot) {
    bot.send(fmt::format("ping {}\n", ++pings_));
    while (parse_number(trim(bot.receive_after("pong"))) != pings_) {
    }
  }

  bool is_timed_ = false;
  ProtocolOptions options_;
  std::size_t told_ = 0;
  PerSeat<Milliseconds> told_left_{};
  Seconds told_increment_{};
  int pings_ = 0;
};

Result<std::unique_ptr<Protocol>> make_gtp(const State& start, const ProtocolOptions& options) {
  if (start_of(start) != standard_start) return fail("GTP has only Othello's usual start");
  if (!options.empty()) return fail("GTP has no options such as " + quote(options.begin()->first));
  return std::make_unique<GtpReferee>();
}

Result<std::unique_ptr<Protocol>> make_nboard(const State& /*start*/,
                                              const ProtocolOptions& options) {
  return std::make_unique<NBoardReferee>(options);
}

/// With a pass as 0000, and a board as rows between slashes.
std::string cutegames_position(const State& state) {
  const Position start = start_of(state);
  return replace_all(replace_all(position_of(state), text_of(start), slashed_text_of(start)),
                     "pass", "0000");
}

std::string suggest_cutegames(const State& state) {
  if (!state.to_move() || cutegames_position(state) == position_of(state)) return "";
  return "; if it writes a pass as 0000 and a board with slashes, run it as cutegames:COMMAND";
}

}  // namespace

constexpr UgiDialect usual_ugi{.advice = suggest_cutegames};
constexpr UgiDialect cutegames_ugi{.position = cutegames_position, .passes_as_zeros = true};

const ProtocolKind* own_protocol(std::string_view name) {
  static constexpr ProtocolKind gtp{make_gtp, speak_gtp};
  static constexpr ProtocolKind nboard{make_nboard, speak_nboard};
  if (name == "gtp") return &gtp;
  if (name == "nboard") return &nboard;
  if (name == "cutegames") return &ugi_protocol<cutegames_ugi>;
  return name == "ugi" ? &ugi_protocol<usual_ugi> : nullptr;
}

}  // namespace ludex::othello
