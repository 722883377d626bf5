#include "games/othello/game.h"

#include "games/othello/contest.h"
#include "games/othello/rules.h"
#include "games/othello/test_cases.h"

namespace ludex::othello {
namespace {

class Othello final : public Game {
 public:
  [[nodiscard]] std::vector<Format> formats() const override { return {contest_format()}; }
  [[nodiscard]] const Contest& contest() const override { return contest_; }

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
          make};
}

}  // namespace ludex::othello
