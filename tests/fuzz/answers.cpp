// What a bot may answer to `ludex match`, in each protocol.
#include "bots/spec.h"
#include "findings.h"
#include "game/notation.h"
#include "games/registry.h"
#include "protocols/protocol.h"

namespace {

using namespace ludex;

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
void play(Protocol& protocol, Script bot, State state) {
  const GameClock clock({.base = Milliseconds(60'000)});
  const Seating seating{state, clock, first_seat, {}};
  protocol.greet(bot);
  protocol.new_game(bot, seating);
  while (const std::optional<Seat> seat = state.to_move()) {
    if (seat == first_seat && !state.must_pass()) {
      const auto played = play_move(state, protocol.ask(bot, seating).value_or(""));
      if (played) continue;
      fuzz::require_terminal_safe(played.error().message);
    }
    state.play(state.actions().front());
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  std::vector<Diagnostic> notes;
  static const State start = game_type("othello").make({}, notes).value()->start({});
  for (const std::string_view name : protocols) {
    try {
      play(*find_protocol(start.game(), name)->referee(start, {}).value(), Script({data, size}),
           start);
    } catch (const Fault& fault) {
      fuzz::require_terminal_safe(fault.what());
    }
  }
  return 0;
}
