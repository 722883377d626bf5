#pragma once

#include <map>

#include "game/export.h"
#include "game/game.h"
#include "text/json_input.h"

// Our own record format, for every game: one JSON object a line. docs/records.md describes it.
namespace ludex {

/// The games must outlive the format.
Format jsonl_format(std::map<std::string, const Game*> games);

/// One line, which must be a record of that game.
Result<Record> read_jsonl(std::string_view line, const std::string& name, const Game& game);

Status append_jsonl(const Ruling& ruling, std::string& out);
Export jsonl_export();

Stated read_stated(const JsonValue& json);
Json to_json(const Stated& stated);
Json to_json(const std::vector<Tag>& tags);

}  // namespace ludex
