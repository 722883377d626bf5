#include "games/velmar/game.h"

#include "games/velmar/card_file.h"
#include "games/velmar/contest.h"
#include "games/velmar/test_cases.h"

namespace ludex::velmar {
namespace {

class Velmar final : public Game {
 public:
  explicit Velmar(CardSet set) : set_(std::move(set)) {}

  [[nodiscard]] std::vector<Format> formats() const override { return {contest_format(set_)}; }
  [[nodiscard]] const Contest& contest() const override { return contest_; }

 private:
  CardSet set_;
  VelmarContest contest_{set_};
};

Result<std::unique_ptr<Game>> make(const GameOptions& options, std::vector<Diagnostic>& notes) {
  Result<CardSet> set = chosen_set(options, notes);
  if (!set) return Failure(set.error());
  return std::make_unique<Velmar>(std::move(*set));
}

}  // namespace

GameType game_type() {
  return {game_name,
          "six lines, two for each location, each a count and its cards ('2 Gale Ranger', '0')",
          {cards_option},
          make};
}

}  // namespace ludex::velmar
