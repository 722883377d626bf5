#include "arena/player.h"

#include <fmt/core.h>

#include <filesystem>

#include "arena/protocol.h"
#include "core/fields.h"
#include "core/phrases.h"

namespace ludex::arena {
namespace {

class BuiltInPlayer final : public Player {
 public:
  BuiltInPlayer(BotSpec spec, const Game& game, const std::atomic<bool>& stop)
      : spec_(std::move(spec)), game_(game) {
    spec_.allow = [this](const Allowance& own) {
      const TimeControl& control = clock_->control();
      if (own.is_set() || !control.is_set()) return own;
      const Milliseconds left = clock_->left(seat_);
      return Allowance{.time = control.base ? share_of(left, control.increment) : left};
    };
    // Once it has lost on time, there is no point in waiting for it.
    spec_.watch = [this, &stop](const Thought& /*so_far*/) {
      return !stop && (!clock_->control().is_set() || Clock::now() <= deadline_);
    };
  }

  [[nodiscard]] std::vector<Diagnostic> warnings() const override {
    const std::optional<Diagnostic> unused = game_.start_match({})->unused_budget(spec_);
    return unused ? std::vector{*unused} : std::vector<Diagnostic>();
  }

  void sit(const Seating& seating) override {
    clock_ = &seating.clock;
    seat_ = seating.seat;
    bot_ = seating.match.make_bot(spec_, seating.seat, seating.rng).value();
  }

  std::optional<std::string> move() override {
    if (clock_->control().is_set()) deadline_ = Clock::now() + clock_->limit(seat_);
    return bot_();
  }

 private:
  BotSpec spec_;
  const Game& game_;
  const GameClock* clock_ = nullptr;
  Seat seat_ = first_seat;
  Clock::time_point deadline_;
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
      undeclared_ = protocol_->greet(*connection_);
    });
  }

  [[nodiscard]] std::vector<Diagnostic> warnings() const override {
    std::vector<Diagnostic> all;
    all.reserve(undeclared_.size());
    for (const std::string& option : undeclared_) {
      all.push_back({Severity::warning, fmt::format("{} declares no option {}, and may ignore it",
                                                    quote(command_.front()), quote(option))});
    }
    return all;
  }

  [[nodiscard]] std::string advice(const Match& match) const override {
    return protocol_->advice(match);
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
  std::vector<std::string> undeclared_;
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

Result<std::unique_ptr<Protocol>> make_protocol(std::string_view name, const Game& game,
                                                const EngineOptions& options) {
  if (name == "gtp") return make_gtp(game, options);
  if (name == "nboard") return make_nboard(game, options);
  return make_ugi(game, options, name == "cutegames");
}

Result<std::unique_ptr<Player>> make_player(const NamedBot& bot, const Game& game,
                                            const TimeControl& time,
                                            const std::atomic<bool>& stop) {
  if (bot.command.empty()) {
    const Result<Bot> trial = game.start_match({})->make_bot(bot.spec, first_seat, {});
    if (!trial) return Failure(trial.error());
    return std::make_unique<BuiltInPlayer>(bot.spec, game, stop);
  }
  Result<Command> command = split_command(bot.command);
  if (!command) return Failure(command.error());
  auto protocol = make_protocol(bot.spec.kind, game, take_options(*command));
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
