#include "games/roshambo/game.h"

#include "bots/playouts.h"
#include "core/fields.h"
#include "games/roshambo/play.h"
#include "games/roshambo/scenes.h"
#include "games/roshambo/sheet.h"
#include "games/roshambo/stored.h"
#include "games/roshambo/test_cases.h"

namespace ludex::roshambo {
namespace {

constexpr OptionSpec languages_option{"languages", "A JSON file of more Roshambo languages"};

constexpr OptionSpec rounds_option{
    .name = "rounds",
    .help = "Rounds in a Roshambo match (default: 1000, or 10 at the keyboard)",
    .value_name = "N",
    .for_play = true,
    .at_keyboard = "10"};

class Roshambo final : public Game {
 public:
  Roshambo(Languages languages, int rounds)
      : languages_(std::move(languages)), rules_(languages_, rounds) {}

  [[nodiscard]] std::vector<Format> formats() const override { return {sheet_format(languages_)}; }
  [[nodiscard]] const Contest& contest() const override { return contest_; }
  [[nodiscard]] std::unique_ptr<Match> start_match(Rng deal) const override {
    return roshambo::start_match(rules_, deal);
  }
  [[nodiscard]] std::map<std::string, std::string> options_for_bots() const override {
    return {{std::string(rounds_option.name), std::to_string(rules_.rounds())}};
  }
  void write_choices(Json& choices) const override { roshambo::write_choices(languages_, choices); }
  [[nodiscard]] PlayoutTotals play_randomly(const PlayoutJob& job) const override {
    return random_games(rules_, job);
  }

  void judge_stored(StoredRecord record, const JsonValue& play, Listener& listener) const override {
    roshambo::judge_stored(languages_, std::move(record), play, listener);
  }

 private:
  Languages languages_;
  RoshamboRules rules_;
  RoshamboContest contest_{languages_};
};

Result<std::unique_ptr<Game>> make(const GameOptions& options, std::vector<Diagnostic>& /*notes*/) {
  Languages languages;
  if (const auto file = options.find(languages_option.name); file != options.end()) {
    const Status added = languages.add(file->second.bytes);
    if (!added) return Failure(in_file(file->second.origin, added.error()));
  }
  const auto given = options.find(rounds_option.name);
  const int rounds = given == options.end() ? 1000 : parse_number(given->second.bytes).value_or(0);
  if (rounds < 1 || rounds > most_played_rounds)
    return fail("--rounds: expected a whole number from 1 to " +
                std::to_string(most_played_rounds));
  return std::make_unique<Roshambo>(std::move(languages), rounds);
}

}  // namespace

GameType game_type() {
  return {game_name,
          "two players ('en Ann'), a line a round ('Rock Paper'), then '-' for more or '.' to end",
          {languages_option, rounds_option},
          make};
}

}  // namespace ludex::roshambo
