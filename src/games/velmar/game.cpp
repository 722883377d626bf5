#include "games/velmar/game.h"

#include "games/velmar/card_file.h"
#include "games/velmar/contest.h"
#include "games/velmar/stored.h"
#include "games/velmar/test_cases.h"

namespace ludex::velmar {
namespace {

class Velmar final : public Game {
 public:
  Velmar(CardSet set, bool is_demanded) : set_(std::move(set)), is_demanded_(is_demanded) {}

  [[nodiscard]] std::vector<Format> formats() const override { return {contest_format(set_)}; }
  [[nodiscard]] const Contest& contest() const override { return contest_; }

  void judge_stored(StoredRecord record, const JsonValue& play, Listener& listener) const override {
    velmar::judge_stored(is_demanded_ ? &set_ : nullptr, std::move(record), play, listener);
  }

 private:
  CardSet set_;
  bool is_demanded_;  // by an option, rather than the default
  VelmarContest contest_{set_};
};

Result<std::unique_ptr<Game>> make(const GameOptions& options, std::vector<Diagnostic>& notes) {
  Result<CardSet> set = chosen_set(options, notes);
  if (!set) return Failure(set.error());
  return std::make_unique<Velmar>(std::move(*set), options.contains(cards_option.name));
}

}  // namespace

GameType game_type() {
  return {game_name,
          "six lines, two for each location, each a count and its cards ('2 Gale Ranger', '0')",
          {cards_option},
          make};
}

}  // namespace ludex::velmar
