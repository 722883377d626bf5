#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "games/othello/formats/formats.h"
#include "games/othello/formats/properties.h"
#include "games/othello/formats/writing.h"
#include "text/decoder.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

constexpr std::array<TagName, 10> sgf_tags{{{"EV", "Event"},
                                            {"PC", "Site"},
                                            {"DT", "Date"},
                                            {"RO", "Round"},
                                            {"BR", "BlackElo"},
                                            {"WR", "WhiteElo"},
                                            {"TM", "TimeControl"},
                                            {"GN", "GameName"},
                                            {"SO", "Source"},
                                            {"GC", "GameComment"}}};

/// "f5" as Edax writes it, or "fe" as Quarry does.
std::optional<Square> parse_point(std::string_view text) {
  std::string name = fold(text);
  if (name.size() == 2 && name[1] >= 'a' && name[1] <= 'h') name[1] += '1' - 'a';
  return parse_square(name);
}

/// One point, or a rectangle such as "dd:ee".
std::optional<Bitboard> parse_points(std::string_view text) {
  const std::size_t colon = text.find(':');
  const std::optional<Square> first = parse_point(text.substr(0, colon));
  const std::optional<Square> last = parse_point(text.substr(colon + 1));
  if (!first || !last) return std::nullopt;
  Bitboard points = 0;
  for (int row = row_of(*first); row <= row_of(*last); ++row) {
    for (int column = column_of(*first); column <= column_of(*last); ++column)
      points |= bit(square_at(row, column));
  }
  return points;
}

void read_sgf_result(std::string_view value, const Place& place, GameBuilder& game) {
  const std::string text = fold(value);
  std::optional<Stated>& stated = game.record().header.stated;
  if (text.empty() || text == "?" || text == "void") return;
  if (text == "draw" || parse_margin(text) == 0.0) {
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

/// A variation is no part of the game, so it only stops short at a fault.
void read_variation(std::string_view moves, OthelloRecord& record) {
  if (record.variations.size() == most_variations) return;
  Replay replay(record.start);
  for (std::string_view word; !(word = take_word(moves)).empty();) {
    if (const std::optional<Square> square = parse_point(word); square && replay.play(*square))
      break;
  }
  record.variations.push_back(replay.moves());
}

class SgfGame {
 public:
  void operator()(const Property& property, GameBuilder& game) {
    const auto& [name, bytes, place] = property;
    if (name == variation_property) return read_variation(bytes, game.record());
    const bool is_utf8 = valid_prefix(bytes) == bytes.size();
    if (!is_utf8 && !declares_latin1_)
      return game.fail(place, "the text is not valid UTF-8; save the file as UTF-8");
    const std::string text = is_utf8 ? bytes : from_latin1(bytes);
    const std::string_view value = trim_spaces(text);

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
        known != sgf_tags.end()) {
      game.set_tag(place, known->tag, value);
    } else if (name != "GM" && name != "CA" && name != "FF" && name != "AP") {
      game.note_unkept("comments and other annotations");
    }
  }

 private:
  void set_up(std::string_view name, std::string_view value, const Place& place,
              GameBuilder& game) {
    if (name == "PL") {
      if (fold(value) != "b" && fold(value) != "w")
        return game.fail(place, "the side to move is B or W");
      if (game.has_moves()) return;  // Each move names its own side.
      first_mover_ = fold(value) == "b" ? black : white;
    } else {
      const std::optional<Bitboard> points = parse_points(value);
      if (!points) return game.fail(place, quote(value) + " is not a square");
      if (!discs_) discs_.emplace();
      discs_->own = name == "AB" ? discs_->own | *points : discs_->own & ~*points;
      discs_->other = name == "AW" ? discs_->other | *points : discs_->other & ~*points;
    }
    game.set_start(place, start(first_mover_.value_or(black)));
  }

  void read_move(std::string_view value, const Place& place, Seat colour, GameBuilder& game) const {
    const std::optional<Square> square = parse_point(value);
    const std::string word = fold(value);
    if (!square && !word.empty() && !is_pass(word) && word != "tt")
      return game.fail(place, quote(value) + " is not a move");
    if (!game.has_moves()) game.set_start(place, start(first_mover_.value_or(colour)));
    game.play(place, square, colour);
  }

  [[nodiscard]] Position start(Seat mover) const {
    const Position position{discs_.value_or(standard_start.board), black};
    return mover == black ? position : position.after_pass();
  }

  std::optional<Board> discs_;  // as Black sees them; none for the standard start
  std::optional<Seat> first_mover_;
  bool declares_latin1_ = false;
};

std::string sgf_result(const std::optional<Stated>& stated, Losses& losses) {
  if (!stated) return "Void";
  if (!stated->winner) {
    if (stated->ending != Ending::recorded) losses.add("how a drawn game ended");
    return "0";
  }
  const std::string winner = stated->winner == black ? "B+" : "W+";
  if (stated->ending == Ending::recorded)
    return stated->margin ? fmt::format("{}{}", winner, std::abs(*stated->margin)) : winner;
  if (stated->margin) losses.add("the margin of a game that was not played out");
  if (stated->ending == Ending::resigned) return winner + 'R';
  return winner + (stated->ending == Ending::timeout ? 'T' : 'F');
}

/// Writes what follows the first `done` moves, which the lines have in common. Passes are left out:
/// Quarry and Edax do not agree on how to write one, and neither needs it.
void write_tree(const Position& after_done, std::size_t done, const std::vector<Moves>& lines,
                std::string& out) {
  std::vector<Square> choices;
  for (const Moves& line : lines) {
    if (line.size() > done && std::ranges::count(choices, line[done]) == 0)
      choices.push_back(line[done]);
  }
  const Position position = after_done.after_forced_pass();
  for (const Square move : choices) {
    std::vector<Moves> following;
    std::ranges::copy_if(lines, std::back_inserter(following), [&](const Moves& line) {
      return line.size() > done && line[done] == move;
    });
    const bool forks = choices.size() > 1;
    out += fmt::format("{}{};{}[{}]", forks || done % 12 == 0 ? "\n" : "", forks ? "(" : "",
                       colour_of(position.mover).front(), name_of(move));
    write_tree(position.after(move), done + 1, following, out);
    if (forks) out += ')';
  }
}

void write_lines(const OthelloRuling& game, const std::vector<Moves>& lines, std::string& out,
                 Losses& losses) {
  const OthelloRecord& record = game.record();
  const auto write_text = [&](std::string_view name, std::string_view text) {
    out += fmt::format(
        "{}[{}]", name,
        replace_all(replace_all(text_to_write(text, losses), "\\", "\\\\"), "]", "\\]"));
  };
  out += "(;FF[4]GM[2]CA[UTF-8]SZ[8]";
  write_text("PB", record.players[black]);
  write_text("PW", record.players[white]);
  for (const Tag& tag : record.header.tags) {
    const auto known = std::ranges::find(sgf_tags, tag.name, &TagName::tag);
    known != sgf_tags.end() ? write_text(known->property, tag.value) : lose_tag(tag, losses);
  }
  if (record.komi != 0) out += fmt::format("KM[{}]", record.komi);
  out += fmt::format("RE[{}]\n", sgf_result(result_to_write(game), losses));
  for (const Seat seat : seats) {
    if (record.start.discs(seat) != 0) out += seat == black ? "AB" : "AW";
    for (const std::string& square : names_of(record.start.discs(seat))) out += '[' + square + ']';
  }
  if (record.start.board == Board()) out += "AE[a1]";
  out += fmt::format("PL[{}]", colour_of(record.start.mover).front());
  write_tree(record.start, 0, lines, out);
  out += ")\n";
}

Status write_sgf(const OthelloRuling& game, std::string& out, Losses& losses) {
  write_lines(game, {game.record().moves}, out, losses);
  return {};
}

}  // namespace

Format sgf_format() {
  return property_format(Dialect::sgf, [] { return SgfGame(); });
}

std::string sgf_with_variations(const OthelloRuling& game) {
  std::vector lines{game.record().moves};
  std::ranges::copy(game.record().variations, std::back_inserter(lines));
  std::string text;
  Losses unreported;
  write_lines(game, lines, text, unreported);
  return text;
}

Export sgf_export() { return text_export("sgf", {.other_starts = true, .komi = true}, write_sgf); }

}  // namespace ludex::othello
