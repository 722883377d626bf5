#include <algorithm>
#include <set>

#include "games/othello/formats/board_text.h"
#include "games/othello/formats/formats.h"
#include "games/othello/formats/move_text.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

using Kind = Token::Kind;

constexpr int deepest_variation = 256;

/// Takes `[Name "value"]` from the start of the text.
std::optional<Tag> take_tag(std::string_view& text) {
  std::string_view rest = text.substr(1);
  const std::size_t open = rest.find('"');
  if (open == std::string_view::npos) return std::nullopt;
  Tag tag{std::string(trim(rest.substr(0, open)))};
  if (!starts_with_letter(tag.name) || first_field(tag.name) != tag.name) return std::nullopt;
  for (rest.remove_prefix(open + 1); !rest.empty(); rest.remove_prefix(1)) {
    // Some writers do not escape quotes, so only one before the bracket ends the value.
    if (std::string_view after = rest.substr(1); rest.front() == '"') {
      skip_spaces(after);
      if (after.starts_with(']')) {
        text = after.substr(1);
        return tag;
      }
    }
    if (rest.starts_with("\\\"") || rest.starts_with("\\\\")) rest.remove_prefix(1);
    tag.value += rest.front();
  }
  return std::nullopt;
}

bool is_tag_line(std::string_view text) {
  text = trim(text);
  return text.starts_with('[') && take_tag(text);
}

std::optional<Ending> ending_of(std::string_view termination) {
  const std::string text = name_key(termination);
  const auto is_any = [&](std::initializer_list<std::string_view> phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) {
      return text == phrase || text.ends_with(" won " + std::string(phrase));
    });
  };
  if (is_any({"time", "time forfeit", "timeout", "time out", "on time"})) return Ending::timeout;
  if (is_any({"resign", "resigned", "resignation", "by resignation"})) return Ending::resigned;
  if (is_any({"forfeit", "by forfeit", "rules infraction", "abandoned"})) return Ending::forfeit;
  return std::nullopt;
}

bool has_only_moves(std::string_view text) {
  Token token = take_token(text);
  while (token.kind != Kind::end && token.kind != Kind::other) token = take_token(text);
  return token.kind == Kind::end;
}

/// Two moves to the centre are no slip, but pawns.
bool opens_with_pawns(const GameBuilder& game) {
  const Copied moves = game.copied().value_or(Copied());
  return moves.size() == 2 && std::ranges::all_of(moves, [](std::optional<Square> move) {
           return move && !contains(standard_start.board.empty(), *move);
         });
}

void read_variant(const std::string& name, const Place& place, GameBuilder& game) {
  game.record().anti = name.starts_with("anti");
  const std::string_view size = std::string_view(name).substr(0, name.find('x'));
  if (size != name && parse_number(size)) game.check_size(place, size);
}

class PgnReader {
 public:
  PgnReader(LineReader& lines, Listener& listener) : lines_(lines), listener_(listener) {}

  void read(ReadMode mode) {
    while (listener_.wants_more() && !is_chess_ && (!mode.keyboard || number_ == 0 || game_)) {
      std::optional<Line> line = in_comment_ ? lines_.next_verbatim() : lines_.next();
      if (!line) break;
      // A tag ends a comment or variation that was never closed, so that it costs only its own
      // game.
      if ((in_comment_ || depth_ > 0) && is_tag_line(line->text)) finish_game();
      if (line->text.starts_with('%') && !in_comment_) continue;
      if (line->flaw != nullptr && line->text.empty()) game(*line).fail(line->flaw_error().value());
      const std::string narrow = trim(line->text).starts_with('[') ? "" : narrowed(line->text);
      if (!narrow.empty()) line->text = narrow;
      read_line(*line);
    }
    if (is_chess_) return listener_.on_diagnostic({}, {.message = std::string(chess_refusal)});
    finish_game();
  }

 private:
  GameBuilder& game(const Line& line) {
    if (!game_) game_.emplace(Origin{++number_, line.number});
    last_line_ = line.number;
    return *game_;
  }

  void read_line(const Line& line) {
    std::string_view rest = line.text;
    while (skip_spaces(rest), !rest.empty() && !is_chess_) {
      const std::string_view before = rest;
      read_item(line, rest);
      const std::string_view item = before.substr(0, before.size() - rest.size());
      if (!game_) continue;
      game_->add_size(line.at(item), item.size());
      if (line.flaw != nullptr && valid_prefix(item) < item.size() && !game_->has_failed())
        game_->fail(line.flaw_error().value());
    }
  }

  void skip_comment(const Line& line, std::string_view& rest) {
    std::size_t end = std::string_view::npos;
    if (in_comment_ || rest.front() == '{') {
      end = rest.find('}');
      in_comment_ = end == std::string_view::npos;
    } else if (const std::size_t offset = line.at(rest).offset;
               offset > 0 && line.text[offset - 1] != ' ' && has_only_moves(rest.substr(0, 400))) {
      // Someone is parting moves with semicolons, as in "f5; d6".
      return rest.remove_prefix(1);
    }
    rest.remove_prefix(end == std::string_view::npos ? rest.size() : end + 1);
    if (game_) game_->note_unkept("comments");
  }

  void read_item(const Line& line, std::string_view& rest) {
    const char lead = rest.front();
    if (in_comment_ || lead == '{' || lead == ';') {
      skip_comment(line, rest);
    } else if (lead == '(' || (lead == ')' && depth_ > 0)) {
      game(line).note_unkept("variations");
      depth_ += lead == '(' ? 1 : -1;
      if (depth_ > deepest_variation)
        game_->fail(line.at(rest), "variations are nested deeper than the limit of 256");
      rest.remove_prefix(1);
    } else if (depth_ > 0 || lead == ',' || lead == '"') {
      rest.remove_prefix(first_character(rest).size);
    } else if (lead == '$' || lead == '!' || lead == '?') {
      game(line).note_unkept("comments");
      rest.remove_prefix(
          std::min(rest.find_first_not_of(lead == '$' ? "0123456789" : "!?", 1), rest.size()));
    } else if (lead == '[') {
      read_tag(line, rest);
    } else {
      read_move(line, rest);
    }
  }

  void read_tag(const Line& line, std::string_view& rest) {
    const Place place = line.at(rest);
    const std::optional<Tag> tag = take_tag(rest);
    const std::string name = tag ? fold(tag->name) : "";
    const bool once_only =
        name == "event" || name == "black" || name == "white" || name == "result";
    // A blank line ends the tags of a game without moves, unless the file has one after every line.
    const bool after_gap = tags_touch_ && line.number > last_line_ + 1 && seen_.contains("black") &&
                           seen_.contains("result");
    if (past_tags_ || after_gap || (once_only && seen_.contains(name))) finish_game();
    tags_touch_ |= game_ && line.number == last_line_ + 1;
    if (once_only) seen_.insert(name);
    GameBuilder& current = game(line);
    if (tag) return apply_tag(*tag, place, current);
    current.fail(place, R"(expected a tag, as in [Black "Ann"])");
    rest.remove_prefix(rest.size());
  }

  void apply_tag(const Tag& tag, const Place& place, GameBuilder& game) {
    const std::string name = fold(tag.name);
    if (name == "black" || name == "white") {
      game.set_player(name == "black" ? black : white, tag.value);
    } else if (name == "result") {
      result_ = trim(tag.value);
      result_line_ = place.line;
    } else if (name == "fen") {
      const std::optional<Position> start = parse_position(tag.value);
      start ? game.set_start(place, *start)
            : game.fail(place, "the FEN is not a board of 8 by 8 with a side to move");
    } else if (name == "size" || name == "boardsize") {
      game.check_size(place, tag.value);
    } else {
      if (name == "termination") ending_ = ending_of(tag.value);
      if (name == "variant") read_variant(fold(tag.value), place, game);
      const bool is_unrated = (name == "blackelo" || name == "whiteelo") && tag.value == "0";
      if (!is_unrated) game.set_tag(place, name == "event" ? "Event" : tag.name, tag.value);
    }
  }

  void read_move(const Line& line, std::string_view& rest) {
    const Token token = take_token(rest);
    if (token.kind == Kind::end) return;
    past_tags_ = true;
    ends_in_number_ = token.kind == Kind::number;
    const Place place = line.at(token.text);
    if (token.kind != Kind::result) {
      play_token(game(line), place, token);
      is_chess_ = number_ == 1 && game_->has_failed() &&
                  (result_.size() <= 3 || result_ == "1/2-1/2") &&
                  (is_chess_move(token.text) || opens_with_pawns(*game_));
      return;
    }

    const auto is_score = [](std::string_view text) { return text.size() > 3; };
    const auto meaning = [](std::string_view text) { return text == "1/2-1/2" ? "32-32" : text; };
    GameBuilder& current = game(line);
    if (is_score(result_) && is_score(token.text) && meaning(result_) != meaning(token.text)) {
      current.fail(place,
                   "the result " + quote(token.text) + " differs from the tag's " + quote(result_));
    } else if (!is_score(result_) && token.text != "*") {
      result_ = token.text;
      result_line_ = line.number;
    }
    finish_game();
  }

  void finish_game() {
    if (game_) {
      if (in_comment_ || depth_ > 0)
        game_->fail({.line = last_line_}, "the game is cut short inside a comment or variation");
      if (ends_in_number_ || (!past_tags_ && !seen_.contains("result")))
        game_->fail({.line = last_line_}, "the game is cut short");
      state_result(*game_, {.line = result_line_}, result_);
      if (auto& stated = game_->record().header.stated; stated && ending_)
        stated->ending = *ending_;
      game_->finish(listener_);
    } else if (in_comment_) {
      listener_.on_diagnostic({}, diagnose(Severity::error, {.line = last_line_},
                                           "a comment after this game is never closed"));
    }
    game_.reset();
    seen_.clear();
    result_.clear();
    ending_.reset();
    past_tags_ = in_comment_ = tags_touch_ = ends_in_number_ = false;
    depth_ = 0;
  }

  LineReader& lines_;
  Listener& listener_;
  std::size_t number_ = 0;
  std::size_t last_line_ = 0;
  bool is_chess_ = false;

  // The game being read.
  std::optional<GameBuilder> game_;
  std::set<std::string> seen_;
  std::string result_;
  std::size_t result_line_ = 0;
  std::optional<Ending> ending_;
  bool past_tags_ = false;
  bool tags_touch_ = false;
  bool ends_in_number_ = false;
  bool in_comment_ = false;
  int depth_ = 0;
};

}  // namespace

Format pgn_format() {
  return {
      "pgn",
      [](LineReader& lines, std::size_t skipped) { return is_tag_line(lines.peek(skipped)->text); },
      [](LineReader& lines, std::size_t skipped) {
        const std::string_view text = trim(lines.peek(skipped)->text);
        const bool has_name = text.starts_with('[') && starts_with_letter(trim(text.substr(1)));
        return has_name && text.find('"') != std::string_view::npos ? Likeness::near
                                                                    : Likeness::none;
      },
      [](LineReader& lines, ReadMode mode, Listener& listener) {
        PgnReader(lines, listener).read(mode);
      }};
}

}  // namespace ludex::othello
