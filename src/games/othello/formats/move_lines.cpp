#include "games/othello/formats/move_lines.h"

#include "games/othello/formats/board_text.h"
#include "games/othello/formats/move_text.h"
#include "text/fields.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

using Kind = Token::Kind;

/// Whether the line ends in a square's letter alone, or in a number that lacks its usual dot.
bool may_be_cut(std::string_view text, bool numbers_have_dots) {
  if (text.size() < 2) return false;
  if (starts_with_letter(text.substr(text.size() - 1))) {
    return parse_square(std::string{text.back(), '1'}) &&
           !starts_with_letter(text.substr(text.size() - 2)) && Sketch(text).moves > 0;
  }
  const std::size_t before = text.find_last_not_of("0123456789-");
  return before < text.size() - 1 && text[before] == ' ' && numbers_have_dots &&
         !Sketch(text.substr(before)).has_result;
}

/// The position after the line's moves, if it has nothing but moves that are legal there.
std::optional<Position> after_line(Position position, std::string_view text) {
  for (Token token = take_token(text); token.kind != Kind::end; token = take_token(text)) {
    if (token.kind == Kind::other) return std::nullopt;
    if (token.kind == Kind::no_move && position.board.moves() != 0) return std::nullopt;
    if (token.kind != Kind::square) continue;
    position = position.after_forced_pass();
    if (why_illegal(position, *parse_square(token.text))) return std::nullopt;
    position = position.after(*parse_square(token.text));
  }
  return position;
}

/// Whether the line begins as a game does, whatever may be wrong with it later.
bool begins_game(std::string_view text) {
  if (after_label(text) || take_position(text) || is_dash_line(text)) return true;
  Position position = standard_start;
  int moves = 0;
  for (Token token = take_token(text); token.kind != Kind::end && moves < 4;
       token = take_token(text)) {
    if (token.kind == Kind::number) continue;
    if (token.kind == Kind::result) break;
    const std::optional<Square> square = parse_square(token.text);
    if (!square || why_illegal(position, *square)) return false;
    position = position.after(*square);
    ++moves;
  }
  return moves > 0;
}

/// As far as a board has room, and a little further.
void copy_moves(std::string_view text, Copied& moves) {
  for (Token token = take_token(text); token.kind != Kind::end && moves.size() <= 64;
       token = take_token(text)) {
    if (token.kind == Kind::square || token.kind == Kind::other)
      moves.push_back(parse_square(token.text));
  }
}

}  // namespace

std::string plain_move_text(std::string_view text) {
  std::string plain = narrowed(text.substr(0, text.find('%')));
  std::fill_n(plain.begin(), std::min(plain.find_first_not_of("> "), plain.size()), ' ');
  plain.erase(plain.find_last_not_of(" \t") + 1);
  // A line may break after the dash between two moves.
  if (plain.size() > 2 && plain.ends_with('-') && parse_square(plain.substr(plain.size() - 3, 2)))
    plain.pop_back();
  return plain;
}

const Line* MoveLines::peek(std::size_t skipped) {
  while (ahead_.size() <= skipped) {
    const std::optional<Line> line = lines_.next();
    if (!line) return nullptr;
    KeptLine kept{line->flaw != nullptr ? std::string(line->text) : plain_move_text(line->text),
                  *line};
    has_met_dot_ |= kept.text.find_first_of(".)") != std::string::npos;
    const std::size_t lent = std::min(std::exchange(borrowed_, 0), kept.text.size());
    kept.text.replace(0, lent, lent, ' ');
    kept.follows_cut = lent > 0;
    if (line->flaw == nullptr && trim(kept.text).empty()) continue;
    if (const Line* next =
            !at_keyboard_ && may_be_cut(kept.text, has_met_dot_) ? lines_.peek() : nullptr) {
      const std::string rest = plain_move_text(next->text);
      borrowed_ = std::min(rest.find_first_not_of("0123456789.)-"), rest.size());
      kept.text += rest.substr(0, borrowed_);
    }
    KeptLine& placed = ahead_.emplace_back(std::move(kept));
    placed.line.text = placed.text;
  }
  return &ahead_[skipped].line;
}

bool MoveLines::numbers_go_on(int last_number, int since_number) {
  if (at_keyboard_ || last_number == 0 || since_number > 2 || peek(1) == nullptr) return false;
  const Sketch next(peek(1)->text);
  if (next.first_number > 0)
    return next.first_number == last_number + 1 && since_number + next.before_number <= 2;
  return next.is_whole && since_number + next.since_number <= 2;
}

MoveLines::Wrapping MoveLines::wrapping_of(GameBuilder& game, bool is_bare_board) {
  constexpr std::size_t most_lines = 200;
  if (at_keyboard_ || game.is_over()) return {};
  std::optional<Copied> moves = game.copied();
  if (!moves) return {};
  const std::size_t on_first_line = moves->size();
  // Where the lines lead, up to the first slip.
  std::optional<Position> reached =
      game.has_failed() ? std::nullopt : std::optional(game.position());
  bool must_join = false;
  std::size_t count = 0;
  while (count < most_lines && moves->size() < 60) {
    const Line* next = peek(count + 1);
    if (next == nullptr || next->flaw != nullptr) break;
    const std::string_view text = after_label(next->text).value_or(next->text);
    const Sketch sketch(text);
    const std::optional<Position> after = reached ? after_line(*reached, text) : std::nullopt;
    // After a slip, a move or two may look like a new game by chance.
    const bool may_be_chance = !reached && sketch.is_whole && sketch.moves <= 2;
    if (!after && begins_game(next->text) && !may_be_chance) break;
    must_join |= after && (is_bare_board || ahead_[count + 1].follows_cut || sketch.moves == 0 ||
                           !after_line(standard_start, text));
    reached = after;
    copy_moves(text, *moves);
    ++count;
    if (sketch.has_result) break;
  }
  // Lines with a slip must not pass for a shorter game, if undoing it would join them.
  constexpr std::size_t least_evidence = 4;
  if (must_join || (!reached && moves->size() >= on_first_line + least_evidence &&
                    !repairs_of(game.record().start, *moves).empty()))
    return {count};
  return {.is_doubtful = reached && count > 0};
}

}  // namespace ludex::othello
