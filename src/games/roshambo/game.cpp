#include "games/roshambo/game.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "bots/game_of.h"
#include "game/encoder_of.h"
#include "game/narrator.h"
#include "games/roshambo/bots/bots.h"
#include "games/roshambo/contest/contest.h"
#include "games/roshambo/display/scenes.h"
#include "games/roshambo/record/stored.h"
#include "games/roshambo/rules/observer.h"
#include "games/roshambo/rules/play.h"
#include "text/fields.h"

namespace ludex::roshambo {
namespace {

constexpr OptionSpec languages_option{"languages", "A JSON file of more Roshambo languages"};

constexpr OptionSpec rounds_option{
    .name = "rounds",
    .help = "Rounds in a Roshambo match (default: 1000, or 10 at the keyboard)",
    .value_name = "N",
    .first_use = Use::playing,
    .at_keyboard = "10"};

constexpr OptionSpec language_option{"language",
                                     "The language in which Roshambo throws are recorded (default: "
                                     "en); twice for another one for Player 2",
                                     "CODE", Use::playing, 2};

constexpr OptionSpec history_option{"history", "Past rounds in a Roshambo observation (default: 8)",
                                    "N", Use::encoding};

constexpr const char* usual_language = "en";

/// The length of a match that may go on, which its throws do not show.
constexpr std::string_view rounds_tag = "Rounds";

class Roshambo final : public GameOf<RoshamboRules>, public Narrator {
 public:
  Roshambo(RoshamboRules rules, bool is_demanded, PerSeat<std::string> codes)
      : GameOf(game_name, std::move(rules)), is_demanded_(is_demanded), codes_(std::move(codes)) {}

  [[nodiscard]] Customs customs() const override {
    return {"Throw rock, paper or scissors: r, p or s, or the word in any known language.\n",
            Secrecy::moves};
  }

  [[nodiscard]] std::string draw(const SeatView& view, bool /*colour*/) const override {
    return roshambo::draw(sight(view), rules().rounds());
  }
  void write_scene(const SeatView& view, Json& scene) const override {
    roshambo::write_scene(rounds_of(sight(view).moves), rules().rounds(), scene);
    for (const Seat seat : seats) scene["words"].push_back(words_of(language_of(seat)));
  }
  void write_choices(Json& choices) const override {
    roshambo::write_choices(languages(), choices);
  }

  [[nodiscard]] Json events(const State& state, std::optional<Seat> viewer) const override {
    return state.history().empty() ? Json::array() : narrated_events(model(state).now(), viewer);
  }
  [[nodiscard]] Json scene(const State& state, std::optional<Seat> viewer) const override {
    return narrated_scene(model(state).now(), rules().rounds(), viewer);
  }

  [[nodiscard]] Result<Record> record(const State& state, PerSeat<std::string> players,
                                      Header header) const override {
    if (const auto setup = setup_of(state); !setup) return Failure(setup.error());
    std::erase_if(header.tags, [](const Tag& tag) { return tag.name == rounds_tag; });
    if (state.to_move() && !header.stated)
      header.tags.push_back({std::string(rounds_tag), std::to_string(rules().rounds())});
    RoshamboRecord record{.number = 1,
                          .header = std::move(header),
                          .score = model(state).now().score,
                          .rounds = rounds_of(state.history()),
                          .finished = !state.to_move()};
    for (const Seat seat : seats) record.players[seat] = {players[seat], &language_of(seat)};
    return RoshamboRuling(record).keep();
  }

  [[nodiscard]] Result<State> replay(const Ruling& ruling) const override {
    const auto* game = ruling_as<RoshamboRuling>(ruling);
    if (game == nullptr) return of_another_game(ruling);
    const RoshamboRecord& record = game->record();
    const std::int64_t played = record.score.rounds;
    std::int64_t length =
        record.finished ? played : parse_number(record.header.tag(rounds_tag)).value_or(0);
    if (is_demanded_) length = rules().rounds();
    if (std::max(length, played) > most_played_rounds)
      return fail("a match has at most " + counted(most_played_rounds, "round"));
    if (length < played + (record.finished ? 0 : 1))
      return fail("say how long the match is with --rounds; it has had " +
                  counted(played, "round"));
    RoshamboRules own(languages(), static_cast<int>(length), rules().history());
    const PerSeat<std::string> codes{record.players[first_seat].language->codes.front(),
                                     record.players[second_seat].language->codes.front()};
    State state = std::make_shared<Roshambo>(std::move(own), true, codes)->start({});
    for (const Round round : record.rounds) {
      for (const Throw shape : round) state.play(static_cast<Action>(Thrown(shape)));
    }
    return state;
  }

  void judge_stored(StoredRecord record, const JsonValue& play, Listener& listener) const override {
    roshambo::judge_stored(languages(), std::move(record), play, listener);
  }
  [[nodiscard]] std::vector<Format> formats() const override { return {sheet_format(languages())}; }
  [[nodiscard]] const Contest* contest() const override { return &contest_; }

  [[nodiscard]] const Encoder* encoder() const override { return &encoder_; }
  [[nodiscard]] std::map<std::string, std::string> options_for_bots() const override {
    return {{std::string(rounds_option.name), std::to_string(rules().rounds())}};
  }

 private:
  [[nodiscard]] BotMakers<RoshamboRules> bot_makers() const override {
    return roshambo::bot_makers();
  }
  [[nodiscard]] const Languages& languages() const { return rules().languages(); }

  /// A record's language may be one that is not loaded.
  [[nodiscard]] const Language& language_of(Seat seat) const {
    const Language* language = languages().find(codes_[seat]);
    return language != nullptr ? *language : *languages().find(usual_language);
  }

  bool is_demanded_;  // its length, by an option
  PerSeat<std::string> codes_;
  RoshamboContest contest_{languages()};
  EncoderOf<RoshamboRules, Observer> encoder_{rules()};
};

Result<int> number_of(const OptionSpec& option, const GameOptions& options, int usual, int least,
                      int most) {
  const auto given = options.find(option.name);
  const int number =
      given == options.end() ? usual : parse_number(given->second.bytes).value_or(-1);
  if (number >= least && number <= most) return number;
  return fail(fmt::format("--{}: expected a whole number from {} to {}", option.name, least, most));
}

Result<SharedGame> make(const GameOptions& options, std::vector<Diagnostic>& /*notes*/) {
  Languages languages;
  if (const auto file = options.find(languages_option.name); file != options.end()) {
    const Status added = languages.add(file->second.bytes);
    if (!added) return Failure(in_file(file->second.origin, added.error()));
  }
  const Result<int> rounds = number_of(rounds_option, options, 1000, 1, most_played_rounds);
  const Result<int> history = number_of(history_option, options, 8, 0, most_recalled_rounds);
  if (!rounds || !history) return Failure((rounds ? history : rounds).error());
  PerSeat<std::string> codes;
  for (const Seat seat : seats) {
    const OptionValue* given = values_by_seat(options, language_option.name)[seat];
    codes[seat] = given != nullptr ? given->bytes : usual_language;
    if (languages.find(codes[seat]) == nullptr)
      return fail(unknown("language", codes[seat], languages.codes()));
  }
  return std::make_shared<Roshambo>(RoshamboRules(std::move(languages), *rounds, *history),
                                    options.contains(rounds_option.name), codes);
}

}  // namespace

GameType game_type() {
  return {game_name,
          "two players ('en Ann'), a line a round ('Rock Paper'), then '-' for more or '.' to end",
          {languages_option, rounds_option, language_option, history_option},
          make};
}

}  // namespace ludex::roshambo
