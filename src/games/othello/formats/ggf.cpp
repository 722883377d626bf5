#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "games/othello/formats/board_text.h"
#include "games/othello/formats/formats.h"
#include "games/othello/formats/properties.h"
#include "games/othello/formats/writing.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

constexpr std::array<TagName, 8> ggf_tags{{{"PC", "Site"},
                                           {"DT", "Date"},
                                           {"RB", "BlackElo"},
                                           {"RW", "WhiteElo"},
                                           {"TI", "TimeControl"},
                                           {"TY", "GameType"},
                                           {"KB", "BlackBid"},
                                           {"KW", "WhiteBid"}}};

/// Begins a bid that stands only for its value.
constexpr std::string_view no_bid = "PA/";

// GGF has no escapes, and a bracket would end a value in anyone's reader. So they are written as in
// a URL.
std::string escaped(std::string_view text) {
  std::string safe(text);
  for (const std::string_view code : {"25", "5B", "5D"})
    safe = replace_all(safe, fmt::format("%{}", code), fmt::format("%25{}", code));
  return replace_all(replace_all(safe, "[", "%5B"), "]", "%5D");
}

std::string unescaped(std::string_view text) {
  return replace_all(replace_all(replace_all(text, "%5B", "["), "%5D", "]"), "%25", "%");
}

/// The board's size in a type such as "s8r18".
std::string_view size_in(std::string_view type) {
  type.remove_prefix(std::min(type.find_first_of("0123456789"), type.size()));
  return type.substr(0, type.find_first_not_of("0123456789"));
}

bool is_anti(std::string_view type) { return type.find_first_of("aA") != std::string_view::npos; }

void read_board(std::string_view value, const Place& place, GameBuilder& game) {
  game.check_size(place, take_field(value));
  const std::optional<Position> start = parse_position(value);
  start ? game.set_start(place, *start)
        : game.fail(place, "a board is 64 cells of *, O or -, then the side to move");
}

void read_ggf_result(std::string_view value, const Place& place, GameBuilder& game) {
  if (value.empty() || value.starts_with('?') || fold(value) == "aborted" ||
      fold(value) == "adjourned")
    return;
  const std::size_t colon = std::min(value.find(':'), value.size());
  const std::optional<double> margin = parse_margin(value.substr(0, colon));
  const std::string suffix = fold(value.substr(colon));
  if (margin && std::abs(*margin) == 127) return;  // Edax's mark of an unfinished game
  if (!margin ||
      (!suffix.empty() && suffix != ":r" && suffix != ":t" && suffix != ":s" && suffix != ":l")) {
    return game.fail(
        place, quote(value) + " is not a result; expected Black's margin, as in +2.000 or -64:r");
  }
  Stated& stated = game.record().header.stated.emplace(Stated::by_margin(*margin));
  if (suffix == ":r") stated.ending = Ending::resigned;
  if (suffix == ":t") stated.ending = Ending::timeout;
}

void read_move(std::string_view value, const Place& place, Seat colour, GameBuilder& game) {
  const std::string move = fold(trim(value.substr(0, value.find('/'))));
  if (value.find('/') != std::string_view::npos) game.note_unkept("the moves' values and times");
  const std::optional<Square> square = parse_square(move);
  if (!square && !is_pass(move))
    return game.fail(place, quote(move) + " is not a move; expected a square from a1 to h8, or PA");
  game.play(place, square, colour);
}

void interpret(const Property& property, GameBuilder& game) {
  const auto& [name, text, place] = property;
  const std::string_view value = trim_spaces(text);
  if (valid_prefix(value) < value.size())
    return game.fail(place, "the text is not valid UTF-8; save the file as UTF-8");
  if (name == "B" || name == "W") return read_move(value, place, name == "B" ? black : white, game);
  if (name == "PB" || name == "PW")
    return game.set_player(name == "PB" ? black : white, unescaped(value));
  if (name == "BO") return read_board(value, place, game);
  if (name == "RE") return read_ggf_result(value, place, game);
  if (name == "KM") return read_komi(value, place, game);
  if ((name == "KB" || name == "KW") && value.starts_with(no_bid)) return;
  if (name == "GM") {
    if (fold(value) != "othello" && fold(value) != "reversi")
      game.fail(place, "the game is " + quote(value) + ", not Othello");
    return;
  }
  if (name == "TY" && !value.empty()) {
    game.check_size(place, size_in(value));
    game.record().anti = is_anti(value);
    if (value == "8") return;
  }
  const auto known = std::ranges::find(ggf_tags, name, &TagName::property);
  game.set_tag(place, known != ggf_tags.end() ? known->tag : name, unescaped(value));
}

/// With the usual three decimals, unless it needs more.
std::string margin_text(double margin) {
  const std::string usual = fmt::format("{:+.3f}", margin);
  return parse_margin(usual) == margin ? usual : fmt::format("{:+.9f}", margin);
}

/// NBoard refuses a whole game for a rating or a clock that it cannot read.
bool suits(std::string_view property, std::string_view value) {
  if (property == "RB" || property == "RW") return parse_real(value, -1e6, 1e6).has_value();
  return property != "TI" || value.find_first_not_of("0123456789:/,") == std::string_view::npos;
}

/// Komi is the mean of two bids, each a first move and its value, and NBoard checks that.
bool bids_give_komi(const OthelloRecord& record) {
  double sum = 0;
  for (const char* tag : {"BlackBid", "WhiteBid"}) {
    std::string_view bid = record.header.tag(tag);
    bid.remove_prefix(bid.find('/') + 1);
    sum += parse_margin(bid.substr(0, bid.find('/'))).value_or(NAN);
  }
  return std::abs(sum - 2 * record.komi) < 1e-4;
}

std::string ggf_result(const OthelloRuling& game, Losses& losses) {
  const std::optional<Stated> stated = result_to_write(game);
  if (!stated) return "?";
  if (stated->ending == Ending::forfeit) losses.add("a forfeit, which is written as a resignation");
  const char* gave_up = stated->ending == Ending::timeout ? ":t" : ":r";
  return margin_text(margin_to_write(*stated, losses)) +
         (stated->ending == Ending::recorded ? "" : gave_up);
}

Status write_ggf(const OthelloRuling& game, std::string& out, Losses& losses) {
  const OthelloRecord& record = game.record();
  const auto write_text = [&](std::string_view name, std::string_view text) {
    out += fmt::format("{}[{}]", name, escaped(text_to_write(text, losses)));
  };
  out += "(;GM[Othello]";
  write_text("PB", record.players[black]);
  write_text("PW", record.players[white]);
  std::string type = fmt::format("8{}{}", record.komi != 0 ? "k" : "", record.anti ? "a" : "");
  const bool needs_bids = record.komi != 0 && !bids_give_komi(record);
  for (const Tag& tag : record.header.tags) {
    const auto known = std::ranges::find(ggf_tags, tag.name, &TagName::tag);
    const std::string_view property = known != ggf_tags.end() ? known->property : "";
    if (property == "TY" && size_in(tag.value) == "8" && is_anti(tag.value) == record.anti) {
      type = tag.value;
    } else if (!property.empty() && property != "TY" && suits(property, tag.value) &&
               !(needs_bids && property.starts_with('K'))) {
      write_text(property, tag.value);
    } else {
      lose_tag(tag, losses);
    }
  }
  write_text("TY", type);
  if (needs_bids) out += fmt::format("KB[{0}{1:f}]KW[{0}{1:f}]", no_bid, record.komi);
  if (record.komi != 0) out += fmt::format("KM[{}]", record.komi);

  out += fmt::format("RE[{}]", ggf_result(game, losses));
  out += "BO[8 ";
  const std::string cells = replace_all(cells_of(record.start), "X", "*");
  for (std::size_t row = 0; row < 8; ++row) out += cells.substr(row * 8, 8) + ' ';
  out += record.start.mover == black ? "*]" : "O]";
  for_each_ply(record, [&](Seat colour, std::optional<Square> square) {
    out += fmt::format("{}[{}]", colour_of(colour).front(), square ? name_of(*square) : "PA");
  });
  out += ";)\n";
  return {};
}

}  // namespace

Format ggf_format() {
  return property_format(Dialect::ggf, [] { return interpret; });
}

Export ggf_export() {
  return text_export("ggf", {.other_starts = true, .komi = true, .anti = true}, write_ggf);
}

}  // namespace ludex::othello
