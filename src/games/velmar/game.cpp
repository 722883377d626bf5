#include "games/velmar/game.h"

#include <nlohmann/json.hpp>

#include "bots/game_of.h"
#include "game/encoder_of.h"
#include "game/narrator.h"
#include "games/velmar/bots/bots.h"
#include "games/velmar/cards/card_file.h"
#include "games/velmar/contest/contest.h"
#include "games/velmar/display/narration.h"
#include "games/velmar/display/scenes.h"
#include "games/velmar/record/stored.h"
#include "games/velmar/rules/observer.h"
#include "games/velmar/study/analysis.h"

namespace ludex::velmar {
namespace {

constexpr OptionSpec deck_option{
    "deck", "A Velmar deck list; give it twice for a different one for Player 2", "", Use::playing,
    2};
constexpr OptionSpec named_deck_option{
    "named-deck", "A deck that comes with the Velmar set; twice for another one for Player 2",
    "NAME", Use::playing, 2};

constexpr std::string_view open_help =
    "Win more locations, by having more power there after the last turn. Play a card\n"
    "as 'Ranger left' or 'ra l'; * marks those that you can pay for. 'end' ends your\n"
    "turn, and unspent energy is lost. Whoever plays last has the edge: --seat\n"
    "changes who that is, and --order simultaneous makes the game even.\n";
constexpr std::string_view help_with_news =
    "Win more locations, by having more power there after the last turn. Play a card\n"
    "by its name and left, center or right; the start of each is enough. * marks the\n"
    "cards that you can pay for, and 'end' ends your turn. Cards act in the order in\n"
    "which you play them. One in brackets waits until both players have ended.\n";

class Velmar final : public GameOf<VelmarRules>, public Narrator {
 public:
  Velmar(VelmarRules rules, bool is_demanded)
      : GameOf(game_name, std::move(rules)), is_demanded_(is_demanded) {}

  [[nodiscard]] Customs customs() const override {
    return {rules().has_news() ? help_with_news : open_help,
            rules().is_simultaneous() ? Secrecy::moves : Secrecy::hands,
            opponent(rules().lead(set_.rules.turns)), /*opening_moves=*/0, /*has_decks=*/true};
  }

  [[nodiscard]] std::string draw(const SeatView& view, bool /*colour*/) const override {
    return velmar::draw(rules(), sight(view).now, events_seen(view));
  }
  void write_scene(const SeatView& view, Json& scene) const override {
    const VelmarRules::View now = sight(view).now;
    velmar::write_scene(rules(), now.known, now.seat, events_seen(view), scene);
  }
  void write_onlookers_scene(const State& state, Json& scene) const override {
    const State shown = state.at(state.shown().size());
    const auto& start = *model(shown).start();
    velmar::write_scene(
        rules(), known_to(rules(), model(shown).now(), std::nullopt), std::nullopt,
        rules().events_seen(start.setup, start.state, shown.history(), std::nullopt), scene);
  }
  void write_choices(Json& choices) const override {
    velmar::write_choices(rules(), !is_demanded_, choices);
  }

  [[nodiscard]] Json events(const State& state, std::optional<Seat> viewer) const override {
    return narrated_events(rules(), state, viewer);
  }
  [[nodiscard]] Json scene(const State& state, std::optional<Seat> viewer) const override {
    return narrated_scene(rules(), state, viewer);
  }

  [[nodiscard]] Result<Record> record(const State& state, PerSeat<std::string> players,
                                      Header header) const override {
    return setup_of(state).map([&](const VelmarRules::Setup& setup) {
      Played played{setup, {state.history().begin(), state.history().end()}, !state.to_move()};
      return make_record({shared_from_this(), &set_},
                         {std::move(players), std::move(header), preview(model(state).now().board),
                          std::move(played)});
    });
  }

  [[nodiscard]] Result<State> replay(const Ruling& ruling) const override {
    const auto* game = ruling_as<VelmarRuling>(ruling);
    if (game == nullptr) return of_another_game(ruling);
    const std::optional<Played>& played = game->record().played;
    if (!played) return fail("this is a finished table, with no decks or moves to play on from");
    State state =
        std::make_shared<Velmar>(VelmarRules(game->set()), true)->start_with(played->setup);
    for (const Play move : played->moves) state.play(static_cast<Action>(move));
    return state;
  }

  [[nodiscard]] State concealed(const State& state) const override {
    const Result<VelmarRules::Setup> setup = setup_of(state);
    if (!setup) return state;
    State plain = start_with(rules().concealed(*setup, state.shown()));
    for (const Action move : state.shown()) plain.play(move);
    return plain;
  }

  void judge_stored(StoredRecord record, const JsonValue& play, Listener& listener) const override {
    velmar::judge_stored(is_demanded_ ? &set_ : nullptr, std::move(record), play, listener);
  }
  [[nodiscard]] std::vector<Format> formats() const override { return {contest_format(set_)}; }
  [[nodiscard]] const Contest* contest() const override {
    return set_.table_decides() ? &contest_ : nullptr;
  }

  [[nodiscard]] const Encoder* encoder() const override { return &encoder_; }
  [[nodiscard]] std::map<std::string, std::string> options_for_bots() const override {
    return {{std::string(cards_option.name), ludex::to_text(to_json(set_))}};
  }

 private:
  [[nodiscard]] BotMakers<VelmarRules> bot_makers() const override { return bot_makers_; }

  const CardSet& set_ = rules().set();
  bool is_demanded_;  // by an option, rather than the default
  BotMakers<VelmarRules> bot_makers_ = velmar::bot_makers();
  VelmarContest contest_{set_};
  EncoderOf<VelmarRules, Observer> encoder_{rules()};
};

/// Lists and names count as values of one option, with the lists first.
Result<PerSeat<std::optional<Deck>>> chosen_decks(const CardSet& set, const GameOptions& options) {
  GameOptions all;
  std::map<const OptionValue*, Deck> read;
  for (const auto& [name, value] : options) {
    const bool is_list = name == deck_option.name;
    if (!is_list && name != named_deck_option.name) continue;
    const Result<Deck> deck = is_list ? read_deck(set, value.bytes) : named_deck(set, value.bytes);
    if (!deck) return Failure(in_file(is_list ? value.origin : "", deck.error()));
    read.emplace(&all.emplace(deck_option.name, value)->second, *deck);
  }
  if (std::ranges::count_if(all, [](const auto& entry) { return !entry.second.seat; }) > 2)
    return fail("--deck and --named-deck give two decks at most");
  PerSeat<std::optional<Deck>> decks;
  for (const Seat seat : seats) {
    if (const OptionValue* value = values_by_seat(all, deck_option.name)[seat])
      decks[seat] = read.at(value);
  }
  return decks;
}

Result<SharedGame> make(const GameOptions& options, std::vector<Diagnostic>& notes) {
  Result<CardSet> set = chosen_set(options, notes);
  if (!set) return Failure(set.error());
  const Result<PerSeat<std::optional<Deck>>> decks = chosen_decks(*set, options);
  if (!decks) return Failure(decks.error());
  return std::make_shared<Velmar>(
      VelmarRules(std::move(*set), *decks),
      options.contains(cards_option.name) || options.contains(set_option.name));
}

}  // namespace

GameType game_type() {
  return {game_name,
          "six lines, two for each location, each a count and its cards ('2 Gale Ranger', '0')",
          {cards_option, set_option, deck_option, named_deck_option, order_option, edition_option},
          make,
          {},
          0,
          write_analysis,
          newest_edition};
}

}  // namespace ludex::velmar
