#include "games/velmar/game.h"

#include <nlohmann/json.hpp>

#include "bots/playouts.h"
#include "core/phrases.h"
#include "games/velmar/card_file.h"
#include "games/velmar/contest.h"
#include "games/velmar/play.h"
#include "games/velmar/scenes.h"
#include "games/velmar/stored.h"
#include "games/velmar/test_cases.h"
#include "games/velmar/vocabulary.h"

namespace ludex::velmar {
namespace {

constexpr OptionSpec deck_option{
    "deck", "A Velmar deck list; give it twice for a different one for Player 2", "FILE", true, 2};
constexpr OptionSpec order_option{
    "order", "Velmar's order of play: fixed, alternating or simultaneous", "NAME", true};

class Velmar final : public Game {
 public:
  Velmar(VelmarRules rules, bool is_demanded)
      : rules_(std::move(rules)), is_demanded_(is_demanded) {}

  [[nodiscard]] std::vector<Format> formats() const override { return {contest_format(set_)}; }
  [[nodiscard]] const Contest& contest() const override { return contest_; }
  [[nodiscard]] std::unique_ptr<Match> start_match(Rng deal) const override {
    return velmar::start_match(rules_, deal);
  }
  [[nodiscard]] std::map<std::string, std::string> options_for_bots() const override {
    return {{std::string(cards_option.name), to_text(to_json(set_))}};
  }
  void write_choices(Json& choices) const override { velmar::write_choices(rules_, choices); }
  [[nodiscard]] PlayoutTotals play_randomly(const PlayoutJob& job) const override {
    return random_games(rules_, job);
  }

  void judge_stored(StoredRecord record, const JsonValue& play, Listener& listener) const override {
    velmar::judge_stored(is_demanded_ ? &set_ : nullptr, std::move(record), play, listener);
  }

 private:
  VelmarRules rules_;
  const CardSet& set_ = rules_.set();
  bool is_demanded_;  // by an option, rather than the default
  VelmarContest contest_{set_};
};

Result<std::unique_ptr<Game>> make(const GameOptions& options, std::vector<Diagnostic>& notes) {
  Result<CardSet> set = chosen_set(options, notes);
  if (!set) return Failure(set.error());
  if (const auto given = options.find(order_option.name); given != options.end()) {
    const std::vector<std::string> words = order_words();
    const auto found = std::ranges::find(words, given->second.bytes);
    if (found == words.end()) return fail(unknown("order", given->second.bytes, words));
    set->rules.order = static_cast<Order>(found - words.begin());
  }
  PerSeat<std::optional<Deck>> decks;
  for (auto [file, end] = options.equal_range(deck_option.name); file != end; ++file) {
    const Result<Deck> deck = read_deck(*set, file->second.bytes);
    if (!deck) return Failure(in_file(file->second.origin, deck.error()));
    decks = {decks[first_seat].value_or(*deck), *deck};
  }
  return std::make_unique<Velmar>(VelmarRules(std::move(*set), decks),
                                  options.contains(cards_option.name));
}

}  // namespace

GameType game_type() {
  return {game_name,
          "six lines, two for each location, each a count and its cards ('2 Gale Ranger', '0')",
          {cards_option, deck_option, order_option},
          make};
}

}  // namespace ludex::velmar
