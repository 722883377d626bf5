#include "games/othello/game.h"

#include "games/othello/contest.h"
#include "games/othello/formats/formats.h"
#include "games/othello/notation.h"
#include "games/othello/play.h"
#include "games/othello/scenes.h"
#include "games/othello/stored.h"
#include "games/othello/test_cases.h"
#include "games/othello/workloads.h"

namespace ludex::othello {
namespace {

constexpr OptionSpec start_option{"start", "Othello's start: a (the default), b or c", "LETTER",
                                  true};

class Othello final : public Game {
 public:
  explicit Othello(const Position& start) : start_(start) {}
  [[nodiscard]] std::vector<Format> formats() const override {
    return {contest_format(), transcript_format(), ggf_format(),   sgf_format(),  pgn_format(),
            obf_format(),     grid_format(),       quest_format(), table_format()};
  }
  [[nodiscard]] std::vector<BinaryFormat> binary_formats() const override {
    return {wthor_format()};
  }
  [[nodiscard]] const Contest& contest() const override { return contest_; }
  [[nodiscard]] std::unique_ptr<Match> start_match(Rng deal) const override {
    return othello::start_match(rules_, deal);
  }
  void write_choices(Json& choices) const override { othello::write_choices(choices); }
  [[nodiscard]] PlayoutTotals play_randomly(const PlayoutJob& job) const override {
    return play_random_games(kernels_for(chosen_simd()), start_, job);
  }

  void judge_stored(StoredRecord record, const JsonValue& play, Listener& listener) const override {
    othello::judge_stored(std::move(record), play, listener);
  }

 private:
  Position start_;
  OthelloRules rules_{start_};
  OthelloContest contest_;
};

Result<std::unique_ptr<Game>> make(const GameOptions& options, std::vector<Diagnostic>& /*notes*/) {
  const auto given = options.find(start_option.name);
  const std::optional<Position> start =
      given == options.end() ? standard_start : parse_start(given->second.bytes);
  if (!start) return fail("--start: expected a, b or c");
  return std::make_unique<Othello>(*start);
}

}  // namespace

GameType game_type() {
  return {game_name,
          "a start (a, b or c), the number of moves, then each row and column ('a 1 5 6')",
          {start_option},
          make,
          {transcript_export(), ggf_export(), sgf_export(), pgn_export(), wthor_export()}};
}

}  // namespace ludex::othello
