// GTP and NBoard. In both, the engine keeps its own board and is told the moves that it has missed.
#include <fmt/core.h>

#include "arena/protocol.h"
#include "core/fields.h"
#include "core/phrases.h"
#include "core/unicode.h"
#include "games/othello/formats/board_text.h"
#include "games/othello/formats/formats.h"
#include "games/othello/formats/writing.h"
#include "games/othello/notation.h"

namespace ludex::arena {
namespace {

using othello::Square;
using Seconds = std::chrono::seconds;

/// None if the match is of another game.
std::optional<othello::Record> record_of(const Match& match) {
  std::optional<othello::Record> record;
  match.judge({}, {}, [&](const Ruling& ruling) {
    if (const auto* game = dynamic_cast<const othello::OthelloRuling*>(&ruling))
      record = game->record();
  });
  return record;
}

class Gtp final : public Protocol {
 public:
  std::vector<std::string> greet(Channel& bot) override {
    demand(bot, "boardsize 8");
    return {};
  }

  void new_game(Channel& bot, const Seating& seating) override {
    demand(bot, "clear_board");
    told_ = 0;
    // GTP counts in whole seconds and has no increment. An engine need not know of time at all.
    // Some read only the main time, so a move's time is given as that too.
    const std::int64_t seconds = seconds_left(seating);
    is_rounded_up_ = seating.clock.left(seating.seat) < Seconds(1);
    knows_time_ =
        request(bot, is_for_game(seating) ? fmt::format("time_settings {} 0 0", seconds)
                                          : fmt::format("time_settings {0} {0} 1", seconds))
            .has_value();
  }

  std::optional<std::string> ask(Channel& bot, const Seating& seating) override {
    const othello::Record record = *record_of(seating.match);
    std::size_t discs = 0;
    othello::for_each_ply(record, [&](Seat seat, std::optional<Square> square) {
      if (square && discs++ >= told_)
        demand(bot, fmt::format("play {} {}", colour(seat), othello::name_of(*square)));
    });
    told_ = discs + 1;  // It plays its own move.
    // Edax gives up its level at `time_left`, so that is sent only if the user has set a clock.
    if (knows_time_ && seating.clock.control().is_set()) {
      (void)request(bot, fmt::format("time_left {} {} {}", colour(seating.seat),
                                     seconds_left(seating), is_for_game(seating) ? 0 : 1));
    }
    std::string move = demand(bot, fmt::format("genmove {}", colour(seating.seat)));
    return move.size() > 2 && fold(move) == "resign" ? std::nullopt
                                                     : std::optional(std::move(move));
  }

  [[nodiscard]] std::string advice(const Match& /*match*/) const override {
    return is_rounded_up_ ? "; GTP cannot say a limit of less than a second" : "";
  }

 private:
  /// A move's limit of under a second is sent as a second for the rest of the game.
  [[nodiscard]] bool is_for_game(const Seating& seating) const {
    return seating.clock.control().base || is_rounded_up_;
  }

  /// Zero would mean no limit.
  static std::int64_t seconds_left(const Seating& seating) {
    return std::max<std::int64_t>(seating.clock.left(seating.seat).count() / 1000, 1);
  }

  static std::string_view colour(Seat seat) { return seat == othello::black ? "black" : "white"; }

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
  bool is_rounded_up_ = false;
};

class NBoard final : public Protocol {
 public:
  explicit NBoard(EngineOptions options) : options_(std::move(options)) {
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
    othello::Record record{{"Black", "White"}, {}, record_of(seating.match)->start};
    if (const TimeControl& control = seating.clock.control(); control.base) {
      // GGF's clock is in whole seconds, and with none it would be no limit.
      const Seconds base = std::max(std::chrono::floor<Seconds>(*control.base), Seconds(1));
      told_left_.fill(base);
      told_increment_ = std::chrono::floor<Seconds>(control.increment);
      record.header.tags.push_back(
          {"TimeControl", fmt::format("{}/{}", base.count(), told_increment_.count())});
    }
    std::string game;
    Losses ignored;
    othello::ggf_export().make_writer("").value()->add(
        othello::OthelloRuling(record, record.start, 1), game, ignored);
    bot.send("set game " + game);
    first_mover_ = record.start.mover;
    told_ = 0;
    await_ready(bot);
  }

  std::optional<std::string> ask(Channel& bot, const Seating& seating) override {
    std::vector<std::string> plies = plies_of(seating.match);
    // A record leaves out a pass at its end.
    if (plies.size() < seating.match.moves_made()) plies.emplace_back("PA");
    std::string lines;
    for (; told_ < plies.size(); ++told_)
      lines += fmt::format("move {}{}\n", plies[told_], time_taken(seating.clock));
    bot.send(lines + "go\n");
    std::string_view answer = bot.receive_after("===");
    const std::string_view fields = take_word(answer);
    return std::string(fields.substr(0, fields.find('/')));
  }

 private:
  /// For the next ply to be told: the time that brings the engine's clock for its side to ours.
  std::string time_taken(const GameClock& clock) {
    if (!clock.control().base) return "";
    const Seat seat = told_ % 2 == 0 ? first_mover_ : opponent(first_mover_);
    const Milliseconds most = told_left_[seat] + told_increment_;
    told_left_[seat] = std::min(most, clock.left(seat));
    return fmt::format("//{:.3f}", std::chrono::duration<double>(most - told_left_[seat]).count());
  }

  static std::vector<std::string> plies_of(const Match& match) {
    std::vector<std::string> plies;
    othello::for_each_ply(*record_of(match), [&](Seat /*seat*/, std::optional<Square> square) {
      plies.push_back(square ? othello::capital_name_of(*square) : "PA");
    });
    return plies;
  }

  void await_ready(Channel& bot) {
    bot.send(fmt::format("ping {}\n", ++pings_));
    while (parse_number(trim(bot.receive_after("pong"))) != pings_) {
    }
  }

  EngineOptions options_;
  Seat first_mover_ = othello::black;
  std::size_t told_ = 0;
  PerSeat<Milliseconds> told_left_{};
  Seconds told_increment_{};
  int pings_ = 0;
};

}  // namespace

Result<std::unique_ptr<Protocol>> make_gtp(const Game& game, const EngineOptions& options) {
  const std::optional<othello::Record> record = record_of(*game.start_match({}));
  if (!record) return fail("GTP is for Othello; the other games use UGI");
  if (record->start != othello::standard_start) return fail("GTP has only Othello's usual start");
  if (!options.empty()) return fail("GTP has no options such as " + quote(options.begin()->first));
  return std::make_unique<Gtp>();
}

Result<std::unique_ptr<Protocol>> make_nboard(const Game& game, const EngineOptions& options) {
  if (!record_of(*game.start_match({})))
    return fail("NBoard is for Othello; the other games use UGI");
  return std::make_unique<NBoard>(options);
}

std::string cutegames_position(const Match& match) {
  std::string text = match.position();
  const std::optional<othello::Record> record = record_of(match);
  if (!record) return text;
  text =
      replace_all(text, othello::text_of(record->start), othello::slashed_text_of(record->start));
  return replace_all(text, "pass", "0000");
}

}  // namespace ludex::arena
