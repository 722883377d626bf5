#include "table/progress.h"

#include <nlohmann/json.hpp>

namespace ludex {
namespace {

void for_each_member(auto& progress, const auto& visit) {
  visit("moves", progress.moves);
  visit("early_moves", progress.early_moves);
  visit("has_ended_early", progress.has_ended_early);
  visit("steps", progress.steps);
  visit("is_awaited", progress.is_awaited);
  visit("untimed", progress.untimed);
  visit("left", progress.left);
  visit("since", progress.since);
  visit("resigned", progress.resigned);
  visit("out_of_time", progress.out_of_time);
  visit("forfeited", progress.forfeited);
  visit("fault", progress.fault);
  visit("errors", progress.errors);
  visit("asks_undo", progress.asks_undo);
  visit("asked_undo", progress.asked_undo);
  visit("was_undo_granted", progress.was_undo_granted);
  visit("asks_rematch", progress.asks_rematch);
  visit("is_deserted", progress.is_deserted);
}

}  // namespace

void to_json(Json& json, const Progress& progress) {
  for_each_member(progress, [&](const char* key, const auto& value) { json[key] = value; });
}

void from_json(const Json& json, Progress& progress) {
  json.at("moves").get_to(progress.moves);
  for_each_member(progress, [&](const char* key, auto& value) { value = json.value(key, value); });
}

}  // namespace ludex
