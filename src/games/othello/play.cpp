#include "games/othello/play.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/fields.h"
#include "core/unicode.h"
#include "games/othello/bots.h"
#include "games/othello/formats/board_text.h"
#include "games/othello/notation.h"
#include "games/othello/ruling.h"
#include "games/othello/scenes.h"

namespace ludex::othello {
namespace {

class OthelloMatch final : public MatchOf<OthelloRules> {
 public:
  OthelloMatch(const OthelloRules& rules, Rng rng) : MatchOf(rules, rng, bot_kinds()) {}

  [[nodiscard]] Secrecy secrecy() const override { return Secrecy::none; }
  [[nodiscard]] bool must_pass() const override { return state().must_pass(); }
  [[nodiscard]] int opening_moves() const override { return 6; }

  /// Any UGI engine can follow moves from the start, whatever its own text for a board.
  [[nodiscard]] std::string position() const override {
    std::string text = origin() == standard_start ? "startpos" : "fen " + text_of(origin());
    if (!history().empty()) text += " moves";
    for (const Square move : history()) (text += ' ') += OthelloRules::name(move);
    return text;
  }

  [[nodiscard]] std::string help() const override {
    return "Name a square, such as f5. Your disc must close a line of the other side's, which then "
           "flip.\n"
           "X is Black and O is White; * marks your legal moves and [ ] the last move. Most discs "
           "win.\n";
  }

  [[nodiscard]] std::string draw(Seat seat, bool colour) const override {
    const Position& position = state();
    const Bitboard last = history().empty() || history().back() == pass ? 0 : bit(history().back());
    std::string board =
        othello::draw(position, last, 0, position.mover == seat ? position.board.moves() : 0);
    if (colour)
      board = replace_all(
          replace_all(replace_all(board, "X", "\x1b[1;34mX\x1b[0m"), "O", "\x1b[1;33mO\x1b[0m"),
          "*", "\x1b[32m*\x1b[0m");
    return fmt::format("{}Black (X) {}, White (O) {}. You are {}.\n", board,
                       count(position.discs(black)), count(position.discs(white)), colour_of(seat));
  }

  void write_scene(Seat /*seat*/, Json& scene) const override {
    Position before = origin();
    for (std::size_t at = 0; at + 1 < history().size(); ++at)
      OthelloRules::play(before, history()[at]);
    othello::write_scene(before, history().empty() ? std::nullopt : std::optional(history().back()),
                         scene);
  }

  void judge(PerSeat<std::string> players, Header header,
             const std::function<void(const Ruling&)>& use) const override {
    Record record{std::move(players), std::move(header), origin()};
    for (const Square move : history()) {
      if (move != pass) record.moves.push_back(move);
    }
    use(OthelloRuling(record, state(), 1));
  }
};

}  // namespace

Result<Square> OthelloRules::parse_move(const Position& state, std::string_view text) {
  const auto refuse = [&](const std::string& reason) {
    return fail(reason + "; you can play " +
                (state.must_pass() ? "only pass" : listed(names_of(state.board.moves()), "or")));
  };
  const std::string word = parse_square(text) ? std::string(text) : fold(trim(text));
  if (is_pass(word))
    return state.must_pass() ? Result<Square>(pass) : refuse("only a side with no move may pass");
  const std::optional<Square> square = parse_square(word);
  if (!square) return refuse(quote(trim(text)) + " is not a square");
  if (const auto reason = why_illegal(state, *square))
    return refuse(fmt::format("{} is illegal: {}", name_of(*square), *reason));
  return *square;
}

std::string OthelloRules::write_view(const Position& view) { return text_of(view); }

Result<Position> OthelloRules::read_view(std::string_view text) {
  const std::optional<Position> position = parse_position(text);
  if (!position) return fail(std::string(board_help));
  return *position;
}

std::string OthelloRules::name(Square move) { return move == pass ? "pass" : name_of(move); }

std::unique_ptr<Match> start_match(const OthelloRules& rules, Rng rng) {
  return std::make_unique<OthelloMatch>(rules, rng);
}

}  // namespace ludex::othello
