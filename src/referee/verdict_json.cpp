#include "referee/verdict_json.h"

#include <nlohmann/json.hpp>

#include "store/jsonl.h"

namespace ludex {

Json verdict_object(std::string_view file, const Origin& origin, const Ruling& ruling) {
  const Outcome outcome = ruling.outcome();
  Json json;
  if (!file.empty()) json["file"] = file;
  json["number"] = origin.number;
  json["game"] = ruling.game();
  json["players"] = ruling.players();
  json["score"] = outcome.score;
  json["finished"] = outcome.finished;
  json["ending"] = name_of(outcome.ending);
  json["winner"] = outcome.winner ? Json(seat_number(*outcome.winner)) : Json();
  const Header& header = ruling.header();
  if (header.stated) json["recorded"] = to_json(*header.stated);
  if (ruling.disagreement()) json["disagrees"] = true;
  if (!header.tags.empty()) json["tags"] = to_json(header.tags);
  ruling.write_detail(json);
  return json;
}

std::string verdict_json(std::string_view file, const Origin& origin, const Ruling& ruling) {
  return to_text(verdict_object(file, origin, ruling));
}

std::string error_json(const Diagnostic& error) {
  const auto or_null = [](std::size_t number) { return number > 0 ? Json(number) : Json(); };
  return to_text({{"error",
                   {{"message", error.message},
                    {"file", error.file},
                    {"line", or_null(error.line)},
                    {"column", or_null(error.column)},
                    {"number", or_null(error.number)}}}});
}

}  // namespace ludex
