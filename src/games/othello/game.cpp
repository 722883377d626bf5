#include "games/othello/game.h"

#include <nlohmann/json.hpp>

#include "bots/game_of.h"
#include "game/narrator.h"
#include "games/othello/bots/bots.h"
#include "games/othello/contest/contest.h"
#include "games/othello/display/scenes.h"
#include "games/othello/formats/formats.h"
#include "games/othello/protocols/protocols.h"
#include "games/othello/record/ruling.h"
#include "games/othello/record/stored.h"
#include "games/othello/rules/encoder.h"
#include "games/othello/rules/notation.h"
#include "games/othello/rules/workloads.h"
#include "games/othello/study/analysis.h"

namespace ludex::othello {
namespace {

constexpr OptionSpec start_option{"start", "Othello's start: a (the default), b or c", "LETTER",
                                  Use::playing};

class Othello final : public GameOf<OthelloRules>, public Narrator {
 public:
  explicit Othello(const Position& start) : GameOf(game_name, OthelloRules(start)), start_(start) {}

  [[nodiscard]] Customs customs() const override {
    return {.help =
                "Name a square, such as f5. Your disc must close a line of the other side's, which "
                "then flip.\nX is Black and O is White; * marks your legal moves and [ ] the last "
                "move. Most discs win.\n",
            .opening_moves = 6};
  }
  [[nodiscard]] PlayoutTotals play_randomly(const PlayoutJob& job) const override {
    return play_random_games(kernels_for(chosen_simd()), start_, job);
  }

  /// Any UGI engine can follow moves from the start, whatever its own text for a board.
  [[nodiscard]] std::string position(const SeatView& view) const override {
    const Position start = first_view(view);
    return (start == standard_start ? "startpos" : "fen " + text_of(start)) +
           moves_suffix(*this, sight(view).moves);
  }
  [[nodiscard]] std::string draw(const SeatView& view, bool colour) const override {
    return othello::draw(sight(view), colour);
  }
  void write_scene(const SeatView& view, Json& scene) const override {
    othello::write_scene(sight(view), scene);
  }
  void write_choices(Json& choices) const override { othello::write_choices(choices); }

  [[nodiscard]] Json events(const State& state, std::optional<Seat> /*viewer*/) const override {
    return narrated_events(sight(state.view(first_seat)));
  }
  [[nodiscard]] Json scene(const State& state, std::optional<Seat> /*viewer*/) const override {
    return narrated_scene(model(state).now());
  }

  [[nodiscard]] Result<Record> record(const State& state, PerSeat<std::string> players,
                                      Header header) const override {
    OthelloRecord record{std::move(players), std::move(header), start_of(state)};
    for (const Action move : state.history()) {
      if (static_cast<Square>(move) != pass) record.moves.push_back(static_cast<Square>(move));
    }
    return Record(std::move(record), [&](const OthelloRecord& kept) {
      return OthelloRuling(kept, model(state).now(), 1);
    });
  }
  [[nodiscard]] Result<State> replay(const Ruling& ruling) const override {
    const auto* game = ruling_as<OthelloRuling>(ruling);
    if (game == nullptr) return of_another_game(ruling);
    State state = start_with(game->record().start);
    for_each_ply(game->record(), [&](Seat /*seat*/, std::optional<Square> square) {
      state.play(static_cast<Action>(square.value_or(pass)));
    });
    return state;
  }
  void judge_stored(StoredRecord record, const JsonValue& play, Listener& listener) const override {
    othello::judge_stored(std::move(record), play, listener);
  }
  [[nodiscard]] std::vector<Format> formats() const override {
    return {contest_format(), elo_format(),   flip_the_disc_format(), transcript_format(),
            ggf_format(),     sgf_format(),   pgn_format(),           obf_format(),
            grid_format(),    quest_format(), table_format(),         openings_format()};
  }
  [[nodiscard]] std::vector<BinaryFormat> binary_formats() const override {
    return {wthor_format()};
  }
  [[nodiscard]] const Contest* contest() const override { return &contest_; }

  [[nodiscard]] const Encoder* encoder() const override { return encoder_.get(); }
  [[nodiscard]] const ProtocolKind* protocol(std::string_view name) const override {
    return own_protocol(name);
  }

 private:
  [[nodiscard]] BotMakers<OthelloRules> bot_makers() const override {
    return othello::bot_makers();
  }

  Position start_;
  OthelloContest contest_;
  std::unique_ptr<Encoder> encoder_ = make_encoder(rules());
};

Result<SharedGame> make(const GameOptions& options, std::vector<Diagnostic>& /*notes*/) {
  const auto given = options.find(start_option.name);
  const std::optional<Position> start =
      given == options.end() ? standard_start : parse_start(given->second.bytes);
  if (!start) return fail("--start: expected a, b or c");
  return std::make_shared<Othello>(*start);
}

}  // namespace

Position start_of(const State& state) { return Othello::model(state).start()->state; }

GameType game_type() {
  return {game_name,
          "a start (a, b or c), the number of moves, then each row and column ('a 1 5 6')",
          {start_option},
          make,
          {transcript_export(), ggf_export(), sgf_export(), pgn_export(), wthor_export()},
          64,
          write_analysis};
}

}  // namespace ludex::othello
