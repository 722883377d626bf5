#include "players/player.h"

#include <fmt/core.h>

#include "players/connection.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex {
namespace {

class BuiltInPlayer final : public Player {
 public:
  BuiltInPlayer(BotSpec spec, const Game& game, std::stop_token stop)
      : unused_(unused_budget(game.bots(), spec)), spec_(std::move(spec)), stop_(std::move(stop)) {
    spec_.allow = [this](const Allowance& own) {
      return (own.is_set() ? own : by_clock_).until(turn_.get_token());
    };
    // Once it has lost on time, there is no point in waiting for it.
    spec_.watch = [this](const Thought& /*so_far*/) {
      if (stop_.stop_requested() || (by_clock_.time && Clock::now() > deadline_))
        turn_.request_stop();
    };
  }

  [[nodiscard]] std::vector<Diagnostic> warnings() const override {
    return unused_ ? std::vector{*unused_} : std::vector<Diagnostic>();
  }

  void sit(const Seating& seating) override {
    bot_ = seating.state.game().make_bot(spec_, seating.rng).value();
  }

  std::optional<std::string> move(const Seating& seating) override {
    if (const TimeControl& control = seating.clock.control(seating.seat); control.is_set()) {
      const Milliseconds left = seating.clock.left(seating.seat);
      by_clock_ = control.base ? allowance_by(left, control.increment) : Allowance{.time = left};
      deadline_ = Clock::now() + seating.clock.limit(seating.seat);
    }
    turn_ = {};
    const Action action = bot_(seating.state.view(seating.seat));
    if (stop_.stop_requested()) throw Abandoned();
    return seating.state.game().name(action);
  }

 private:
  std::optional<Diagnostic> unused_;
  BotSpec spec_;
  std::stop_token stop_;
  std::stop_source turn_;
  Allowance by_clock_;
  Clock::time_point deadline_;
  Bot bot_;
};

class OutsidePlayer final : public Player {
 public:
  OutsidePlayer(Command command, std::unique_ptr<Protocol> protocol, Milliseconds startup,
                std::stop_token stop, Confinement confinement, Tap tap)
      : command_(std::move(command)),
        protocol_(std::move(protocol)),
        startup_(startup),
        stop_(std::move(stop)),
        confinement_(std::move(confinement)),
        tap_(std::move(tap)) {}

  ~OutsidePlayer() override {
    if (connection_) connection_->close();
  }

  Status start() override {
    if (connection_) return {};
    return Child::start(command_, confinement_, tap_).map([&](std::unique_ptr<Child> child) {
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

  [[nodiscard]] std::string advice(const State& state) const override {
    return protocol_->advice(state);
  }

  void sit(const Seating& seating) override {
    connection_->allow(startup_, "answer to a new game");
    protocol_->new_game(*connection_, seating);
  }

  std::optional<std::string> move(const Seating& seating) override {
    if (stop_.stop_requested()) throw Abandoned();
    connection_->allow(seating.clock.limit(seating.seat), "move");
    return protocol_->ask(*connection_, seating);
  }

  void hear_result(Seat seat, const Outcome& outcome) override {
    if (!connection_) return;
    try {
      connection_->allow(startup_, "answer to the result");
      protocol_->end_game(*connection_, seat, outcome);
      connection_->catch_up();
    } catch (const Fault&) {
      dismiss();
    }
  }

  std::string dismiss() override {
    const std::string words = connection_ ? connection_->last_words() : "";
    connection_.reset();
    std::string text;
    for (std::string_view rest = trim_spaces(words); !rest.empty();) {
      const std::string_view line = rest.substr(0, rest.find('\n'));
      text += (text.empty() ? "" : "\n") + printable(line);
      rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
    return text;
  }

 private:
  Command command_;
  std::unique_ptr<Protocol> protocol_;
  Milliseconds startup_;
  std::stop_token stop_;
  Confinement confinement_;
  Tap tap_;
  std::optional<Connection> connection_;
  std::vector<std::string> undeclared_;
};

}  // namespace

ProtocolOptions take_protocol_options(Command& command) {
  ProtocolOptions options;
  while (command.size() > 1 && command.front().find('=') < command.front().find('/')) {
    const std::size_t equals = command.front().find('=');
    options[command.front().substr(0, equals)] = command.front().substr(equals + 1);
    command.erase(command.begin());
  }
  return options;
}

Result<std::shared_ptr<Player>> make_player(const NamedBot& bot, const State& start,
                                            Milliseconds startup, const std::stop_token& stop,
                                            const Confinement& confinement, Tap tap) {
  if (bot.command.empty()) {
    const Result<Bot> trial = start.game().make_bot(bot.spec, {});
    if (!trial) return Failure(trial.error());
    return std::make_shared<BuiltInPlayer>(bot.spec, start.game(), stop);
  }
  Result<Command> command = split_command(bot.command);
  if (!command) return Failure(command.error());
  auto protocol = find_protocol(start.game(), bot.spec.kind).and_then([&](ProtocolKind kind) {
    return kind.referee(start, take_protocol_options(*command));
  });
  if (!protocol) return Failure(protocol.error());
  return std::make_shared<OutsidePlayer>(*command, std::move(*protocol), startup, stop, confinement,
                                         std::move(tap));
}

Result<std::vector<Diagnostic>> try_player(std::string_view name, Player& player) {
  const auto cannot_start = [&](const std::string& cause) {
    return fail(fmt::format("the bot {} cannot start: {}", quote(name), cause));
  };
  try {
    const Status started = player.start();
    if (!started) return cannot_start(started.error().message);
    return player.warnings();
  } catch (const Fault& fault) {
    Failure failure = cannot_start(fmt::format("it {}", fault.what()));
    if (const std::string errors = player.dismiss(); !errors.empty())
      failure.value().excerpt = errors + '\n';
    return failure;
  } catch (const Abandoned&) {
    return fail("stopped while the bots were starting");
  }
}

}  // namespace ludex
