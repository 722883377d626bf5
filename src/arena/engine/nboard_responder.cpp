#include <fmt/core.h>

#include "arena/engine/thinker.h"
#include "core/fields.h"
#include "core/unicode.h"
#include "games/othello/engine/engine.h"
#include "games/othello/notation.h"
#include "games/othello/play.h"
#include "games/othello/ruling.h"
#include "referee/referee.h"

namespace ludex::arena {
namespace {

using othello::OthelloRules;
using othello::Position;

struct GameEnd final : Listener {
  Result<Position> position = fail("there is no game");

  void on_verdict(const Origin& /*origin*/, const Ruling& ruling) override {
    position = dynamic_cast<const othello::OthelloRuling&>(ruling).end();
  }
  void on_diagnostic(const Origin& /*origin*/, Diagnostic diagnostic) override {
    if (diagnostic.severity == Severity::error) position = Failure(std::move(diagnostic));
  }
};

class NBoard {
 public:
  explicit NBoard(Thinker& thinker) : thinker_(thinker) {}

  bool operator()(std::string_view line, std::string& out) {
    const std::string_view command = take_word(line);
    const std::string_view word = take_word(line);
    if (command == "nboard") out += "set myname Ludex\n";
    if (command == "ping") out += fmt::format("pong {}\n", printable(word));
    if (command == "learn") out += "learned\n";
    if (command == "set" && word == "game") set_game(line);
    if (command == "set" && word == "depth") set_depth(parse_number(take_word(line)).value_or(0));
    if (command == "move") play(word.substr(0, word.find('/')));
    if (command == "go") out += position_ ? fmt::format("=== {}\n", think()) : complaint();
    if (command == "hint") out += position_ ? hint(parse_number(word).value_or(1)) : complaint();
    return command != "quit";
  }

 private:
  [[nodiscard]] std::string complaint() const {
    return fmt::format("status error: {}\n", position_.error().message);
  }

  /// A budget from the command line stands.
  void set_depth(int depth) {
    BotSpec spec = thinker_.spec();
    if (depth < 1 || spec.iterations || spec.time) return;
    spec.depth = depth;
    thinker_.set_spec(spec);
  }

  std::string hint(std::size_t count) {
    if (!engine_) engine_ = std::make_shared<othello::Engine>();
    std::vector<othello::Assessment> values;
    for (othello::Bitboard moves = position_->board.moves(); moves != 0;) {
      othello::Limits limits = othello::Limits::within(Milliseconds(200));
      limits.depth = thinker_.spec().depth;
      values.push_back(engine_->assess_move(position_->board, othello::take_first(moves), limits));
    }
    std::ranges::stable_sort(values, std::greater(), &othello::Assessment::value);
    values.resize(std::min(values.size(), count));
    std::string lines;
    for (const othello::Assessment& value : values) {
      lines += fmt::format("search {} {:.2f} 0 {}\n", othello::capital_name_of(value.move),
                           value.discs(), value.exact ? "100%" : std::to_string(value.depth));
    }
    return lines + "status\n";
  }

  void set_game(std::string_view ggf) {
    std::vector<Diagnostic> notes;
    GameEnd end;
    Referee::make({"othello", "ggf"}, notes).value().judge(memory_source(ggf), {}, end);
    position_ = end.position;
    thinker_.new_game();
  }

  void play(std::string_view text) {
    if (!position_) return;
    const bool passes = fold(text) == "pa" || fold(text) == "pass";
    if (!passes) position_ = position_->after_forced_pass();
    const Result<othello::Square> move =
        OthelloRules::parse_move(*position_, passes ? "pass" : text);
    if (move) OthelloRules::play(*position_, *move);
    if (!move) position_ = Failure(move.error());
  }

  std::string think() {
    if (position_->board.moves() == 0) return "PA";
    thinker_.set_position("fen " + othello::text_of(*position_));
    return othello::capital_name_of(*othello::parse_square(thinker_.think(std::nullopt)));
  }

  Thinker& thinker_;
  Result<Position> position_ = othello::standard_start;
  std::shared_ptr<othello::Engine> engine_;  // for hints, which a bot gives no values for
};

}  // namespace

Responder nboard_responder(Thinker& thinker) { return NBoard(thinker); }

}  // namespace ludex::arena
