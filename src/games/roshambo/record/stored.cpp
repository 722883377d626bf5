#include "games/roshambo/record/stored.h"

#include <nlohmann/json.hpp>

#include "text/json_input.h"
#include "text/unicode.h"

namespace ludex::roshambo {
namespace {

constexpr std::string_view letters = "rsp";

}  // namespace

void write_stored(const RoshamboRecord& record, Json& play) {
  for (const Seat seat : seats) {
    play["languages"].push_back(record.players[seat].language->codes.front());
    std::string thrown;
    for (const Round round : record.rounds) thrown += letters[round[seat]];
    play["throws"].push_back(thrown);
  }
  if (!record.finished) play["finished"] = false;
}

void judge_stored(const Languages& languages, StoredRecord stored, const JsonValue& play,
                  Listener& listener) {
  play.allow_keys({"languages", "throws", "finished"});
  RoshamboRecord record{.number = stored.origin.number, .header = std::move(stored.header)};
  if (const JsonValue* finished = play.find("finished")) record.finished = finished->boolean();
  const JsonValue& thrown = play.at("throws");
  if (thrown.of(first_seat).text().size() != thrown.of(second_seat).text().size())
    thrown.reject("the players have not thrown equally often");
  record.rounds.resize(thrown.of(first_seat).text().size());

  // Throws are stored without words, so a language that is not loaded needs only its code.
  PerSeat<Language> unloaded;
  for (const Seat seat : seats) {
    const std::string& code = play.at("languages").of(seat).text();
    unloaded[seat] = {printable(code), {code}};
    const Language* language = languages.find(code);
    record.players[seat] = {std::move(stored.players[seat]),
                            language != nullptr ? language : &unloaded[seat]};
    for (std::size_t round = 0; round < record.rounds.size(); ++round) {
      const std::size_t shape = letters.find(thrown.of(seat).text()[round]);
      if (shape == std::string_view::npos) thrown.of(seat).reject("a throw is r, s or p");
      record.rounds[round][seat] = throws[shape];
    }
  }
  for (const Round round : record.rounds) record.score.add(round);
  listener.on_verdict(stored.origin, RoshamboRuling(record));
}

}  // namespace ludex::roshambo
