#include "games/roshambo/game.h"

#include "games/roshambo/sheet.h"
#include "games/roshambo/stored.h"
#include "games/roshambo/test_cases.h"

namespace ludex::roshambo {
namespace {

constexpr OptionSpec languages_option{"languages", "A JSON file of more Roshambo languages"};

class Roshambo final : public Game {
 public:
  explicit Roshambo(Languages languages) : languages_(std::move(languages)) {}

  [[nodiscard]] std::vector<Format> formats() const override { return {sheet_format(languages_)}; }
  [[nodiscard]] const Contest& contest() const override { return contest_; }

  void judge_stored(StoredRecord record, const JsonValue& play, Listener& listener) const override {
    roshambo::judge_stored(languages_, std::move(record), play, listener);
  }

 private:
  Languages languages_;
  RoshamboContest contest_{languages_};
};

Result<std::unique_ptr<Game>> make(const GameOptions& options, std::vector<Diagnostic>& /*notes*/) {
  Languages languages;
  if (const auto file = options.find(languages_option.name); file != options.end()) {
    const Status added = languages.add(file->second.bytes);
    if (!added) return Failure(in_file(file->second.origin, added.error()));
  }
  return std::make_unique<Roshambo>(std::move(languages));
}

}  // namespace

GameType game_type() {
  return {game_name,
          "two players ('en Ann'), a line a round ('Rock Paper'), then '-' for more or '.' to end",
          {languages_option},
          make};
}

}  // namespace ludex::roshambo
