#include <fmt/core.h>

#include <set>

#include "arena/protocol.h"
#include "core/fields.h"
#include "core/unicode.h"

namespace ludex::arena {
namespace {

class Ugi final : public Protocol {
 public:
  Ugi(const Game& game, EngineOptions options, bool spells_as_cutegames)
      : game_options_(game.options_for_bots()),
        options_(std::move(options)),
        spells_as_cutegames_(spells_as_cutegames) {}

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
      if (name == "seed" || game_options_.contains(name)) declared_.insert(name);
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
    const std::string position =
        spells_as_cutegames_ ? cutegames_position(seating.match) : seating.match.position();
    bot.send(clock.control().base
                 ? fmt::format("position {0}\ngo p1time {1} p2time {2} p1inc {3} p2inc {3}\n",
                               position, clock.left(first_seat).count(),
                               clock.left(second_seat).count(), clock.control().increment.count())
                 : fmt::format("position {}\ngo movetime {}\n", position,
                               clock.left(seating.seat).count()));
    std::string_view answer = bot.receive_after("bestmove");
    return std::string(take_word(answer));
  }

  [[nodiscard]] std::string advice(const Match& match) const override {
    if (spells_as_cutegames_ || !match.to_move() || cutegames_position(match) == match.position())
      return "";
    return "; if it writes a pass as 0000 and a board with slashes, run it as cutegames:COMMAND";
  }

 private:
  static void set_option(Channel& bot, std::string_view name, std::string_view value) {
    bot.send(fmt::format("setoption name {} value {}\n", name, value));
  }

  EngineOptions game_options_;
  EngineOptions options_;
  bool spells_as_cutegames_;
  std::set<std::string> declared_;  // of the options that are ours to set
};

}  // namespace

std::unique_ptr<Protocol> make_ugi(const Game& game, const EngineOptions& options,
                                   bool spells_as_cutegames) {
  return std::make_unique<Ugi>(game, options, spells_as_cutegames);
}

}  // namespace ludex::arena
