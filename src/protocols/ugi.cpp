#include "protocols/ugi.h"

#include <fmt/format.h>

#include <set>

#include "text/fields.h"
#include "text/unicode.h"

namespace ludex {
namespace {

/// The options by which a bot asks for more than plain UGI tells it.
constexpr std::array<std::string_view, 3> extras{"seed", "legalmoves", "gameover"};

class UgiReferee final : public Protocol {
 public:
  UgiReferee(const Game& game, ProtocolOptions options, const UgiDialect& dialect)
      : game_options_(game.options_for_bots()), options_(std::move(options)), dialect_(dialect) {}

  std::vector<std::string> greet(Channel& bot) override {
    bot.send("ugi\n");
    declared_.clear();
    std::vector<std::string> undeclared;
    for (const auto& [name, value] : options_) undeclared.push_back(name);
    while (true) {
      std::string_view line = bot.receive();
      const std::string_view word = take_word(line);
      if (word == "ugiok") break;
      if (word != "option" || take_word(line) != "name") continue;
      const std::string name = fold(take_word(line));
      if (std::ranges::count(extras, name) > 0 || game_options_.contains(name))
        declared_.insert(name);
      std::erase_if(undeclared,
                    [&](std::string_view given) { return fold(take_word(given)) == name; });
    }
    for (const auto& [name, value] : game_options_) {
      if (declared_.contains(name)) set_option(bot, name, value);
    }
    for (const auto& [name, value] : options_) set_option(bot, name, value);
    bot.send("isready\n");
    bot.receive_after("readyok");
    return undeclared;
  }

  void new_game(Channel& bot, const Seating& seating) override {
    if (declared_.contains("seed") && !options_.contains("seed"))
      set_option(bot, "seed", std::to_string(Rng(seating.rng).below(1'000'000'000)));
    bot.send("uginewgame\nisready\n");
    bot.receive_after("readyok");
  }

  std::optional<std::string> ask(Channel& bot, const Seating& seating) override {
    const GameClock& clock = seating.clock;
    std::string position = dialect_.position(seating.state);
    if (declared_.contains("legalmoves"))
      position += fmt::format("\nlegalmoves {}", fmt::join(legal_moves(seating.state), " "));
    bot.send(clock.control(seating.seat).base
                 ? fmt::format("position {0}\ngo p1time {1} p2time {2} p1inc {3} p2inc {4}\n",
                               position, clock.left(first_seat).count(),
                               clock.left(second_seat).count(),
                               clock.control(first_seat).increment.count(),
                               clock.control(second_seat).increment.count())
                 : fmt::format("position {}\ngo movetime {}\n", position,
                               clock.left(seating.seat).count()));
    std::string_view answer = bot.receive_after("bestmove");
    return std::string(take_word(answer));
  }

  void end_game(Channel& bot, Seat seat, const Outcome& outcome) override {
    if (!declared_.contains("gameover")) return;
    bot.send(fmt::format("gameover {} score {} {} ending {}\nisready\n",
                         std::array{"loss", "tie", "win"}[outcome.half_points(seat)],
                         outcome.score[seat], outcome.score[opponent(seat)],
                         name_of(outcome.ending)));
    bot.receive_after("readyok");
  }

  [[nodiscard]] std::string advice(const State& state) const override {
    return dialect_.advice != nullptr ? dialect_.advice(state) : "";
  }

 private:
  static void set_option(Channel& bot, std::string_view name, std::string_view value) {
    bot.send(fmt::format("setoption name {} value {}\n", name, value));
  }

  ProtocolOptions game_options_;
  ProtocolOptions options_;
  UgiDialect dialect_;
  std::set<std::string> declared_;  // of the options that are ours to set
};

}  // namespace

std::unique_ptr<Protocol> make_ugi(const Game& game, const ProtocolOptions& options,
                                   const UgiDialect& dialect) {
  return std::make_unique<UgiReferee>(game, options, dialect);
}

}  // namespace ludex
