#include "arena/player.h"

#include <filesystem>

#include "arena/protocol.h"

namespace ludex::arena {
namespace {

class BuiltInPlayer final : public Player {
 public:
  explicit BuiltInPlayer(BotSpec spec) : spec_(std::move(spec)) {}

  void sit(const Seating& seating) override {
    if (seating.clock.control().is_set()) {
      spec_.clock = [&clock = seating.clock, seat = seating.seat] {
        const TimeControl& control = clock.control();
        return control.base ? share_of(clock.left(seat), control.increment) : clock.left(seat);
      };
    }
    bot_ = seating.match.make_bot(spec_, seating.seat, seating.rng).value();
  }

  std::optional<std::string> move() override { return bot_(); }

 private:
  BotSpec spec_;
  Bot bot_;
};

class OutsidePlayer final : public Player {
 public:
  OutsidePlayer(Command command, std::unique_ptr<Protocol> protocol, Milliseconds startup,
                const std::atomic<bool>& stop)
      : command_(std::move(command)),
        protocol_(std::move(protocol)),
        startup_(startup),
        stop_(stop) {}

  ~OutsidePlayer() override {
    if (connection_) connection_->close();
  }

  Status start() override {
    if (connection_) return {};
    return Child::start(command_).map([&](std::unique_ptr<Child> child) {
      connection_.emplace(std::move(child), stop_);
      connection_->allow(startup_, "greeting");
      protocol_->greet(*connection_);
    });
  }

  void sit(const Seating& seating) override {
    seating_.emplace(seating);
    connection_->allow(startup_, "answer to a new game");
    protocol_->new_game(*connection_, seating);
  }

  std::optional<std::string> move() override {
    connection_->allow(seating_->clock.limit(seating_->seat), "move");
    return protocol_->ask(*connection_, *seating_);
  }

  std::string dismiss() override {
    std::string words = connection_->last_words();
    connection_.reset();
    return words;
  }

 private:
  Command command_;
  std::unique_ptr<Protocol> protocol_;
  Milliseconds startup_;
  const std::atomic<bool>& stop_;
  std::optional<Connection> connection_;
  std::optional<Seating> seating_;
};

/// Removes the words such as "depth=8" that come before the program.
EngineOptions take_options(Command& command) {
  EngineOptions options;
  while (command.size() > 1 && command.front().find('=') < command.front().find('/')) {
    const std::size_t equals = command.front().find('=');
    options[command.front().substr(0, equals)] = command.front().substr(equals + 1);
    command.erase(command.begin());
  }
  return options;
}

}  // namespace

Result<std::unique_ptr<Player>> make_player(const NamedBot& bot, const Game& game,
                                            const TimeControl& time,
                                            const std::atomic<bool>& stop) {
  if (bot.command.empty()) {
    const Result<Bot> trial = game.start_match({})->make_bot(bot.spec, first_seat, {});
    if (!trial) return Failure(trial.error());
    return std::make_unique<BuiltInPlayer>(bot.spec);
  }
  Result<Command> command = split_command(bot.command);
  if (!command) return Failure(command.error());
  const std::map<std::string, decltype(&make_ugi)> makers{
      {"ugi", make_ugi}, {"gtp", make_gtp}, {"nboard", make_nboard}};
  auto protocol = makers.at(bot.spec.kind)(game, take_options(*command));
  if (!protocol) return Failure(protocol.error());
  return std::make_unique<OutsidePlayer>(*command, std::move(*protocol), time.startup, stop);
}

std::vector<std::string> files_of(const NamedBot& bot) {
  if (bot.command.empty()) return {"/proc/self/exe"};
  const Command words = split_command(bot.command).value_or(Command{""});
  Command command = words;
  take_options(command);
  std::vector files{find_program(command.front())};
  for (const std::string& word : words) {
    if (word == command.front()) continue;
    files.push_back(word);
    if (const std::size_t equals = word.find('='); equals != std::string::npos)
      files.push_back(word.substr(equals + 1));
  }
  std::error_code ignored;
  std::erase_if(files, [&](const std::string& path) {
    return !std::filesystem::is_regular_file(path, ignored);
  });
  return files;
}

}  // namespace ludex::arena
