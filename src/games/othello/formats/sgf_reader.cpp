#include <algorithm>

#include "games/othello/formats/formats.h"
#include "games/othello/formats/properties.h"
#include "games/othello/formats/sgf.h"
#include "text/decoder.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::othello {

std::optional<Square> parse_sgf_point(std::string_view text) {
  std::string name = fold(text);
  if (name.size() == 2 && name[1] >= 'a' && name[1] <= 'h') name[1] += '1' - 'a';
  return parse_square(name);
}

std::optional<Bitboard> parse_sgf_points(std::string_view text) {
  const std::size_t colon = text.find(':');
  const std::optional<Square> first = parse_sgf_point(text.substr(0, colon));
  const std::optional<Square> last = parse_sgf_point(text.substr(colon + 1));
  if (!first || !last) return std::nullopt;
  Bitboard points = 0;
  for (int row = row_of(*first); row <= row_of(*last); ++row) {
    for (int column = column_of(*first); column <= column_of(*last); ++column)
      points |= bit(square_at(row, column));
  }
  return points;
}

namespace {

void read_sgf_result(std::string_view value, const Place& place, GameBuilder& game) {
  const std::string text = fold(value);
  std::optional<Stated>& stated = game.record().header.stated;
  if (text.empty() || text == "?" || text == "void" || text == "*") return;
  // Writers disagree on which side these name, as in PGN.
  if (text == "1-0" || text == "0-1") return game.set_tag(place, "Result", text);
  if (text == "draw" || text == "1/2-1/2" || parse_margin(text) == 0.0) {
    stated = Stated::by_margin(0);
    return;
  }
  const std::string how = text.size() > 2 ? text.substr(2) : "";
  stated = Stated{text.front() == 'b' ? black : white};
  if (how == "r" || how == "resign") stated->ending = Ending::resigned;
  if (how == "t" || how == "time") stated->ending = Ending::timeout;
  if (how == "f" || how == "forfeit") stated->ending = Ending::forfeit;
  if (const auto margin = parse_margin(how); margin >= 0.0)
    stated = Stated::by_margin(stated->winner == black ? *margin : -*margin);
  const bool understood = how.empty() || stated->margin || stated->ending != Ending::recorded;
  if (!understood || (!text.starts_with("b+") && !text.starts_with("w+"))) {
    game.fail(place, quote(value) + " is not a result; expected one like B+30, W+R, 0 or Void");
  }
}

/// No square is a pass.
Result<std::optional<Square>> parse_sgf_move(std::string_view value) {
  const std::optional<Square> square = parse_sgf_point(value);
  const std::string word = fold(value);
  if (square || word.empty() || is_pass(word) || word == "tt") return square;
  return fail(quote(value) + " is not a move");
}

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) > 0;
}

/// Where the reader is in the tree. The main line is the builder's. A variation is no part of the
/// game, so a fault in one only ends it there, with a warning.
class SgfTree {
 public:
  [[nodiscard]] bool is_on_main_line() const { return is_on_main_line_; }

  void annotate(std::string name, std::string value) {
    node_.push_back({{}, std::move(name), std::move(value)});
  }

  /// At a ";", a "(" or a ")".
  void turn(char mark, const Place& place, GameBuilder& game) {
    if (is_on_main_line_) here_ = {game.replay()};
    for (Annotation& annotation : std::exchange(node_, {})) {
      if (here_.is_cut) continue;
      annotation.line = here_.replay.moves();
      game.record().annotations.push_back(std::move(annotation));
      game.note_unkept(sgf_annotations);
    }
    if (mark == '(') forks_.push_back(here_);
    if (mark != ')') return;
    if (std::exchange(has_new_move_, false)) keep_variation(place, game);
    is_on_main_line_ = false;
    if (!forks_.empty()) here_ = forks_.back(), forks_.pop_back();
  }

  void play(std::string_view move, Seat colour, const Place& place, GameBuilder& game) {
    if (here_.is_cut) return;
    const Result<std::optional<Square>> square = parse_sgf_move(move);
    if (!square) return cut(square.error().message, place, game);
    const auto refusal = *square ? here_.replay.play(**square, colour) : here_.replay.pass(colour);
    if (refusal) return cut(*refusal, place, game);
    has_new_move_ |= square->has_value();
  }

  void cut(const std::string& cause, const Place& place, GameBuilder& game) {
    if (std::exchange(here_.is_cut, true)) return;
    game.warn(place, "a variation ends here: " + cause);
    game.note_unkept("what follows a fault in a variation");
  }

 private:
  struct Branch {
    Replay replay;
    bool is_cut = false;
  };

  void keep_variation(const Place& place, GameBuilder& game) {
    if (game.record().variations.size() == most_variations) {
      if (!std::exchange(is_full_, true))
        game.warn(place, "only the first 1000 variations are kept");
      return game.note_unkept("variations past the first 1000");
    }
    game.record().variations.push_back(here_.replay.moves());
    game.note_unkept(sgf_variations);
  }

  Branch here_;
  std::vector<Branch> forks_;
  std::vector<Annotation> node_;  // which may come before its move
  bool is_on_main_line_ = true;
  bool has_new_move_ = false;  // in a variation that is not yet kept
  bool is_full_ = false;
};

class SgfGame {
 public:
  void operator()(const Property& property, GameBuilder& game) {
    const auto& [name, bytes, place] = property;
    if (is_one_of(name, {";", "(", ")"})) return tree_.turn(name.front(), place, game);
    const bool is_utf8 = valid_prefix(bytes) == bytes.size();
    if (!is_utf8 && !declares_latin1_) {
      const std::string cause = "the text is not valid UTF-8; save the file as UTF-8";
      return tree_.is_on_main_line() ? game.fail(place, cause) : tree_.cut(cause, place, game);
    }
    std::string text = replace_all(is_utf8 ? bytes : from_latin1(bytes), "\t", " ");
    if (name != "C") text = replace_all(text, "\n", " ");
    const std::string_view value = trim_spaces(text);
    if (!is_about_game(name)) return tree_.annotate(name, std::string(value));
    if (tree_.is_on_main_line()) return read_game(name, value, place, game);
    if (name == "B" || name == "W")
      return tree_.play(value, name == "B" ? black : white, place, game);
    if (is_one_of(name, {"AB", "AW", "AE"}))
      return tree_.cut("it sets up another board", place, game);
    if (name != "PL") game.note_unkept("the players, results and tags of variations");
  }

 private:
  static bool is_about_game(std::string_view name) {
    return is_one_of(name, {"B", "W", "AB", "AW", "AE", "PL", "PB", "PW", "RE", "KM", "GM", "SZ",
                            "CA", "FF", "AP"}) ||
           std::ranges::count(sgf_tags, name, &TagName::property) > 0;
  }

  void read_game(std::string_view name, std::string_view value, const Place& place,
                 GameBuilder& game) {
    if (name == "B" || name == "W")
      return read_move(value, place, name == "B" ? black : white, game);
    if (name == "AB" || name == "AW" || name == "AE" || name == "PL")
      return set_up(name, value, place, game);
    if (name == "PB" || name == "PW") return game.set_player(name == "PB" ? black : white, value);
    if (name == "RE") return read_sgf_result(value, place, game);
    if (name == "KM") return read_komi(value, place, game);
    if (name == "GM" && value != "2")
      return game.fail(place, "the game is " + quote(value) + ", but Othello is GM[2]");
    if (name == "SZ") return game.check_size(place, value);
    if (name == "CA") declares_latin1_ = fold(value) == "iso-8859-1" || fold(value) == "latin1";

    if (const auto known = std::ranges::find(sgf_tags, name, &TagName::property);
        known != sgf_tags.end())
      game.set_tag(place, known->tag, value);
  }

  void set_up(std::string_view name, std::string_view value, const Place& place,
              GameBuilder& game) {
    if (name == "PL") {
      if (fold(value) != "b" && fold(value) != "w")
        return game.fail(place, "the side to move is B or W");
      if (game.has_moves()) return;  // Each move names its own side.
      first_mover_ = fold(value) == "b" ? black : white;
    } else {
      const std::optional<Bitboard> points = parse_sgf_points(value);
      if (!points) return game.fail(place, quote(value) + " is not a square");
      if (!discs_) discs_.emplace();
      discs_->own = name == "AB" ? discs_->own | *points : discs_->own & ~*points;
      discs_->other = name == "AW" ? discs_->other | *points : discs_->other & ~*points;
    }
    game.set_start(place, start(first_mover_.value_or(black)));
  }

  void read_move(std::string_view value, const Place& place, Seat colour, GameBuilder& game) const {
    const Result<std::optional<Square>> square = parse_sgf_move(value);
    if (!square) return game.fail(place, square.error().message);
    if (!game.has_moves()) game.set_start(place, start(first_mover_.value_or(colour)));
    game.play(place, *square, colour);
  }

  [[nodiscard]] Position start(Seat mover) const {
    const Position position{discs_.value_or(standard_start.board), black};
    return mover == black ? position : position.after_pass();
  }

  SgfTree tree_;
  std::optional<Board> discs_;  // as Black sees them; none for the standard start
  std::optional<Seat> first_mover_;
  bool declares_latin1_ = false;
};

}  // namespace

Format sgf_format() {
  return property_format(Dialect::sgf, [] { return SgfGame(); });
}

}  // namespace ludex::othello
