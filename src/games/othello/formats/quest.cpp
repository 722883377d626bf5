#include "games/othello/formats/formats.h"
#include "games/othello/formats/move_text.h"
#include "text/fields.h"
#include "text/json_input.h"

// Othello Quest's JSON: anywhere in it, objects whose "position" has "moves".
namespace ludex::othello {
namespace {

/// A socket's message has a number before its JSON.
std::string_view json_in(std::string_view line) {
  line = trim_spaces(line);
  return line.substr(std::min(line.find_first_not_of("0123456789:"), line.size()));
}

/// Whether the line leaves a list or an object open, as it does in JSON that is laid out or
/// wrapped.
bool stays_open(std::string_view line) {
  const auto count_of = [&](char bracket) { return std::ranges::count(line, bracket); };
  return count_of('{') + count_of('[') > count_of('}') + count_of(']');
}

bool opens_quest(LineReader& lines, std::size_t skipped) {
  constexpr std::size_t most_lines = 100;
  const std::string_view first = json_in(lines.peek(skipped)->text);
  if (first.find_first_of("{[") != 0 || first.find(R"("play")") != std::string_view::npos)
    return false;
  const std::size_t end = skipped + (stays_open(first) ? most_lines : 1);
  for (std::size_t at = skipped; at < end && lines.peek(at) != nullptr; ++at) {
    if (lines.peek(at)->text.find(R"("position")") != std::string_view::npos) return true;
  }
  return false;
}

const JsonValue* member(const JsonValue* object, std::string_view name, JsonValue::Kind kind) {
  const JsonValue* found =
      object != nullptr && object->kind == JsonValue::Kind::object ? object->find(name) : nullptr;
  return found != nullptr && found->kind == kind ? found : nullptr;
}

/// A status such as "LOSE:RESIGN" speaks of the side to move.
void read_status(std::string_view status, const Place& place, GameBuilder& game) {
  game.set_tag(place, "Status", status);
  if (!status.starts_with("LOSE:") || game.is_over()) return;
  const std::string_view how = status.substr(5);
  Stated stated{opponent(game.position().after_forced_pass().mover), Ending::forfeit};
  if (how == "RESIGN") stated.ending = Ending::resigned;
  if (how == "TIMEUP") stated.ending = Ending::timeout;
  if (stated.ending != Ending::forfeit || how == "DISCONNECT") game.record().header.stated = stated;
}

void read_game(const JsonValue& json, const JsonValue& moves, const Place& place,
               GameBuilder& game) {
  if (const JsonValue* players = member(&json, "players", JsonValue::Kind::array);
      players != nullptr && players->children.size() == 2) {
    for (const Seat seat : seats) {
      if (const JsonValue* name = member(&players->children[seat], "name", JsonValue::Kind::string))
        game.set_player(seat, name->string);
    }
  }
  if (const JsonValue* created = member(&json, "created", JsonValue::Kind::string))
    game.set_tag(place, "Date", created->string);
  const JsonValue* position = json.find("position");
  if (const JsonValue* size = member(position, "size", JsonValue::Kind::number))
    game.check_size(place, std::to_string(size->integer(0, 100)));
  if (const JsonValue* start = member(position, "startPos", JsonValue::Kind::string))
    read_game_text({start->string, place.line}, start->string, game);
  for (const JsonValue& move : moves.children) {
    if (const JsonValue* name = member(&move, "m", JsonValue::Kind::string)) {
      const std::optional<Square> square = parse_square(name->string);
      square || name->string == "-" || is_pass(name->string)
          ? game.play(place, square)
          : game.play_unreadable(place, name->string);
    } else if (member(&move, "s", JsonValue::Kind::string) == nullptr) {
      game.fail(place, R"(expected a move, as in {"m":"f5"})");
    }
    if (const JsonValue* status = member(&move, "s", JsonValue::Kind::string))
      read_status(status->string, place, game);
  }
  game.note_unkept("the moves' times, and the players' ratings");
}

void judge_games_in(const JsonValue& json, Origin& origin, Listener& listener) {
  if (const JsonValue* moves = member(member(&json, "position", JsonValue::Kind::object), "moves",
                                      JsonValue::Kind::array)) {
    ++origin.number;
    GameBuilder game(origin);
    read_game(json, *moves, {.line = origin.line}, game);
    return game.finish(listener);
  }
  for (const JsonValue& child : json.children) {
    if (listener.wants_more()) judge_games_in(child, origin, listener);
  }
}

void judge_quest(LineReader& lines, ReadMode mode, Listener& listener) {
  Origin origin;
  bool has_failed = false;
  for (std::optional<Line> line; listener.wants_more() && (line = lines.next());) {
    origin.line = line->number;
    Status status = line->flaw != nullptr ? Status(line->flaw_error()) : Status();
    // A value that its first line does not close is the rest of the file.
    std::string text(json_in(line->text));
    const bool goes_on = stays_open(text) && origin.number == 0;
    while (goes_on && text.size() <= largest_json_mib * mib && (line = lines.next_verbatim()))
      (text += '\n') += line->text;
    if (status) {
      status =
          read_json(text, [&](const JsonValue& json) { judge_games_in(json, origin, listener); });
      if (!status) status.error().line += origin.line - 1;
    }
    if (!status) listener.on_diagnostic({}, status.error());
    has_failed |= !status;
    if (mode.keyboard || (goes_on && !status)) return;
  }
  if (origin.number == 0 && !has_failed)
    listener.on_diagnostic({},
                           {.message = "this is no game record: it is JSON with no list of moves"});
}

}  // namespace

Format quest_format() { return {"quest", opens_quest, nullptr, judge_quest}; }

}  // namespace ludex::othello
