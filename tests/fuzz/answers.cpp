// What a bot may answer to `ludex match`, in each protocol.
#include "arena/protocol.h"
#include "findings.h"
#include "games/registry.h"

namespace {

using namespace ludex;
using namespace ludex::arena;

class Script final : public Channel {
 public:
  explicit Script(std::string_view text) : rest_(text) {}

  void send(std::string_view lines) override { fuzz::require(lines.ends_with('\n')); }

  std::string_view receive() override {
    if (rest_.empty()) throw Fault("exited");
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    return line;
  }

 private:
  std::string_view rest_;
};

/// The bot has the first seat. After a move that is not legal, the game goes on with one that is.
void play(Protocol& protocol, Script bot, const Game& game) {
  const std::unique_ptr<Match> match = game.start_match({});
  const GameClock clock({.base = Milliseconds(60'000)});
  const Seating seating{*match, clock, first_seat, {}};
  protocol.greet(bot);
  protocol.new_game(bot, seating);
  while (const std::optional<Seat> seat = match->to_move()) {
    if (seat == first_seat && !match->must_pass()) {
      const auto played = match->play(protocol.ask(bot, seating).value_or(""));
      if (played) continue;
      fuzz::require_terminal_safe(played.error().message);
    }
    match->play(std::string(match->moves().front())).value();
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  std::vector<Diagnostic> notes;
  static const std::unique_ptr<Game> game = game_type("othello").make({}, notes).value();
  for (const std::string_view name : protocols) {
    try {
      play(*make_protocol(name, *game, {}).value(), Script({data, size}), *game);
    } catch (const Fault& fault) {
      fuzz::require_terminal_safe(fault.what());
    }
  }
  return 0;
}
