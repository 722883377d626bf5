#include "arena/player.h"

#include <filesystem>

#include "arena/protocol.h"
#include "core/fields.h"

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
    std::string words = connection_ ? connection_->last_words() : "";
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
  namespace fs = std::filesystem;
  Command command = split_command(bot.command).value_or(Command{""});
  // A word may hold a path after a '=', or a whole command, as after `sh -c`.
  Command words = command;
  for (const std::string& word : command) {
    const Command parts = split_command(replace_all(word, "=", " ")).value_or(Command());
    if (parts.size() > 1) words.insert(words.end(), parts.begin(), parts.end());
  }
  // A path may be meant from a folder that another word names, as after `env -C`.
  std::error_code ignored;
  std::vector<fs::path> folders{""};
  std::ranges::copy_if(words, std::back_inserter(folders),
                       [&](const std::string& word) { return fs::is_directory(word, ignored); });

  take_options(command);
  std::vector files{find_program(command.front())};
  for (const fs::path& folder : folders) {
    for (const std::string& word : words) {
      const std::string path = folder / word;
      if (fs::is_regular_file(path, ignored) && std::ranges::count(files, path) == 0)
        files.push_back(path);
    }
  }
  return files;
}

}  // namespace ludex::arena
