#include "games/othello/record/stored.h"

#include <nlohmann/json.hpp>

#include "games/othello/formats/board_text.h"
#include "games/othello/record/ruling.h"
#include "games/othello/rules/replay.h"
#include "text/json_input.h"
#include "text/phrases.h"

namespace ludex::othello {

void write_stored(const OthelloRecord& record, Json& play) {
  if (record.start != standard_start) play["start"] = text_of(record.start);
  std::string moves;
  for (const Square move : record.moves) moves += name_of(move);
  play["moves"] = moves;
  if (record.komi != 0) play["komi"] = plain_number(record.komi);
  if (record.anti) play["anti"] = true;
  if (record.contest) play["contest"] = true;
}

void judge_stored(StoredRecord stored, const JsonValue& play, Listener& listener) {
  play.allow_keys({"start", "moves", "komi", "anti", "contest"});
  OthelloRecord record{std::move(stored.players), std::move(stored.header)};
  if (const JsonValue* start = play.find("start")) {
    const std::optional<Position> position = parse_position(start->text());
    if (!position) start->reject("a start is 64 cells of X, O or -, a space, and X or O to move");
    record.start = *position;
  }
  if (const JsonValue* komi = play.find("komi")) record.komi = komi->real(-64, 64);
  if (const JsonValue* anti = play.find("anti")) record.anti = anti->boolean();
  if (const JsonValue* contest = play.find("contest")) record.contest = contest->boolean();

  Replay replay(record.start);
  const JsonValue& moves = play.at("moves");
  for (std::size_t at = 0; at < moves.text().size(); at += 2) {
    const std::string name = moves.text().substr(at, 2);
    const std::optional<Square> square = parse_square(name);
    if (!square) moves.reject(quote(name) + " is not a square");
    if (const auto refusal = replay.play(*square)) moves.reject(*refusal);
  }
  record.moves = replay.moves();
  listener.on_verdict(stored.origin,
                      OthelloRuling(record, replay.position(), stored.origin.number));
}

}  // namespace ludex::othello
