#pragma once

#include "bots/playouts.h"
#include "bots/typed_bot.h"
#include "game/model_of.h"
#include "game/notation.h"
#include "game/plain_record.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex {

/// A whole game from its Rules: play, records, a drawing, UGI and a tree search.
template <class R>
class GameOf : public Game {
  static_assert(Rules<R>);

 public:
  GameOf(std::string_view name, R rules) : name_(name), rules_(std::move(rules)) {}

  [[nodiscard]] Customs customs() const override {
    constexpr bool is_open = std::same_as<typename R::View, typename R::State>;
    return {"Type a move; 'moves' lists them.\n", is_open ? Secrecy::none : Secrecy::moves};
  }

  [[nodiscard]] State start(Rng deal) const final {
    Rng rng = deal;
    return start_with(rules_.deal(rng), deal);
  }

  [[nodiscard]] Result<State> start_from(std::string_view view, Rng rng,
                                         const State* earlier) const final {
    if constexpr (has_view_text) {
      return rules_.read_view(view).map([&](typename R::View given) {
        if constexpr (requires { rules_.recall(given, model(*earlier).now()); }) {
          if (earlier != nullptr) rules_.recall(given, model(*earlier).now());
        }
        return State(shared_from_this(), ModelOf<R>::make(rules_, {rules_.sample(given, rng)}));
      });
    }
    return fail("this game's positions are given as 'startpos moves ...'");
  }

  [[nodiscard]] std::vector<BotKind> bots() const final { return kinds_of(bot_makers()); }

  [[nodiscard]] Result<Bot> make_bot(const BotSpec& spec, Rng rng) const final {
    return prepare_bot(bot_makers(), spec)
        .and_then([&](const auto& make) { return make(rules_, rng); })
        .map([&](TypedBot<R> bot) -> Bot {
          return ViewFeeder{shared_from_this(), rules_, std::move(bot)};
        });
  }

  [[nodiscard]] PlayoutTotals play_randomly(const PlayoutJob& job) const override {
    return random_games(rules_, job);
  }

  [[nodiscard]] std::string name(Action action) const final {
    return rules_.name(static_cast<Move>(action));
  }

  [[nodiscard]] Result<Action> parse(const State& state, std::string_view move) const final {
    if constexpr (requires { rules_.parse_move(model(state).now(), move); }) {
      return rules_.parse_move(model(state).now(), move).map([](Move parsed) {
        return static_cast<Action>(parsed);
      });
    } else {
      for (const Action action : state.actions()) {
        if (fold(name(action)) == fold(trim(move))) return action;
      }
      return fail(quote(trim(move)) + " is no legal move; you can play " +
                  listed(legal_moves(state), "or"));
    }
  }

  [[nodiscard]] std::string position(const SeatView& view) const override {
    if constexpr (has_view_text) {
      return "fen " + rules_.write_view(rules_.view(model(view.state_).now(), view.seat_));
    } else {
      static_assert(std::same_as<typename R::View, typename R::State> && !has_chance,
                    "Rules with secrets or chance need write_view() and read_view().");
      return "startpos" + moves_suffix(*this, view.state_.shown());
    }
  }

  [[nodiscard]] std::string draw(const SeatView& view, bool /*colour*/) const override {
    if constexpr (requires { rules_.draw(sight(view).now); }) return rules_.draw(sight(view).now);
    return position(view) + '\n';
  }

  void write_scene(const SeatView& view, Json& scene) const override {
    write_plain_scene(draw(view, false), scene);
  }

  [[nodiscard]] Result<Record> record(const State& state, PerSeat<std::string> players,
                                      Header header) const override {
    return setup_of(state).map([&](const auto& /*setup*/) {
      return plain(state, {{1}, std::move(players), std::move(header)});
    });
  }

  [[nodiscard]] Result<State> replay(const Ruling& ruling) const override {
    const State* state = ruling.game() == name_ ? plain_state(ruling) : nullptr;
    return state != nullptr ? Result<State>(*state) : of_another_game(ruling);
  }

  void judge_stored(StoredRecord record, const JsonValue& play, Listener& listener) const override {
    const Origin origin = record.origin;
    listener.on_verdict(origin, plain(read_plain_play(*this, play), std::move(record)).ruling());
  }

  /// The state must be one of this game.
  static const ModelOf<R>& model(const State& state) { return ModelOf<R>::of(state); }

 protected:
  using Move = typename R::Move;

  [[nodiscard]] const R& rules() const { return rules_; }

  [[nodiscard]] virtual BotMakers<R> bot_makers() const {
    return {random_bot<R>(), tree_search_bot<R>(), tree_search_bot<R>("best", 10'000)};
  }

  [[nodiscard]] State start_with(const typename R::Setup& setup, Rng deal = {}) const {
    return {shared_from_this(), ModelOf<R>::make(rules_, {rules_.start(setup), setup, deal})};
  }

  [[nodiscard]] Sight<R> sight(const SeatView& view) const {
    const ModelOf<R>& own = model(view.state_);
    return {view.seat_, rules_.view(own.now(), view.seat_), rules_.view(own.before(), view.seat_),
            view.state_.shown(), !own.to_move()};
  }

  /// For rules whose play yields events.
  [[nodiscard]] auto events_seen(const SeatView& view) const {
    const auto& start = *model(view.state_).start();
    return rules_.events_seen(start.setup, start.state, view.state_.history(), view.seat_);
  }

  /// The view in which the moves of its sight began.
  [[nodiscard]] typename R::View first_view(const SeatView& view) const {
    return rules_.view(model(view.state_).start()->state, view.seat_);
  }

  static Result<typename R::Setup> setup_of(const State& state) {
    if (const auto& setup = model(state).start()->setup) return *setup;
    return fail("a game that began from such a position has no record, as its past is unknown");
  }

  [[nodiscard]] Failure of_another_game(const Ruling& ruling) const {
    return fail("this is a record of " + std::string(ruling.game()) + ", not of " +
                std::string(name_));
  }

 private:
  static constexpr bool has_view_text = requires(const R rules) { rules.read_view(""); };
  static constexpr bool has_chance = !std::is_empty_v<typename R::Setup>;

  /// Shows a typed bot its views, the earlier ones too if it observes.
  struct ViewFeeder {
    Action operator()(const SeatView& view) {
      const ModelOf<R>& own = model(view.state_);
      const std::span<const Action> moves = view.state_.history();
      if (start != own.start() || seen > moves.size() + 1) {
        start = own.start();
        past = start->state;
        seen = 0;
      }
      for (; bot.observe && seen <= moves.size(); ++seen) {
        if (seen > 0) rules.play(past, static_cast<Move>(moves[seen - 1]));
        if (rules.to_move(past) == view.seat_) bot.observe(rules.view(past, view.seat_));
      }
      return static_cast<Action>(bot.choose(rules.view(own.now(), view.seat_)));
    }

    SharedGame owner;  // of the rules
    const R& rules;
    TypedBot<R> bot;
    std::shared_ptr<const typename ModelOf<R>::Start> start{};
    typename R::State past{};
    std::size_t seen = 0;  // of the states from the start on
  };

  [[nodiscard]] Record plain(const State& state, StoredRecord stored) const {
    const Rng deal = model(state).start()->deal;
    return plain_record(name_, state, has_chance ? std::optional(deal) : std::nullopt,
                        std::move(stored));
  }

  std::string_view name_;
  R rules_;
};

/// The type of a game that has no options, and nothing of its own but `R::game_name` and its rules.
template <Rules R>
GameType plain_game_type() {
  return {.name = R::game_name,
          .make = [](const GameOptions&, std::vector<Diagnostic>&) -> Result<SharedGame> {
            return std::make_shared<GameOf<R>>(R::game_name, R());
          }};
}

}  // namespace ludex
