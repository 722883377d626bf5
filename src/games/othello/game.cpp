#include "games/othello/game.h"

#include "games/othello/contest.h"
#include "games/othello/formats/formats.h"
#include "games/othello/stored.h"
#include "games/othello/test_cases.h"

namespace ludex::othello {
namespace {

class Othello final : public Game {
 public:
  [[nodiscard]] std::vector<Format> formats() const override {
    return {contest_format(), transcript_format(), ggf_format(), sgf_format(), pgn_format()};
  }
  [[nodiscard]] std::vector<BinaryFormat> binary_formats() const override {
    return {wthor_format()};
  }
  [[nodiscard]] const Contest& contest() const override { return contest_; }

  void judge_stored(StoredRecord record, const JsonValue& play, Listener& listener) const override {
    othello::judge_stored(std::move(record), play, listener);
  }

 private:
  OthelloContest contest_;
};

Result<std::unique_ptr<Game>> make(const GameOptions& /*options*/,
                                   std::vector<Diagnostic>& /*notes*/) {
  return std::make_unique<Othello>();
}

}  // namespace

GameType game_type() {
  return {game_name,
          "a start (a, b or c), the number of moves, then each row and column ('a 1 5 6')",
          {},
          make,
          {transcript_export(), ggf_export(), sgf_export(), pgn_export(), wthor_export()}};
}

}  // namespace ludex::othello
