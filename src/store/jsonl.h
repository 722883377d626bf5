#pragma once

#include <map>

#include "core/export.h"
#include "core/game.h"

// Our own record format, for every game: one JSON object a line. docs/records.md describes it.
namespace ludex {

/// The games must outlive the format.
Format jsonl_format(std::map<std::string, const Game*> games);

/// Gives the verdict on one line, or fails.
Status judge_jsonl(std::string_view line, const std::map<std::string, const Game*>& games,
                   const Origin& origin, Listener& listener);

Status append_jsonl(const Ruling& ruling, std::string& out);
Export jsonl_export();

Json to_json(const Stated& stated);
Json to_json(const std::vector<Tag>& tags);

}  // namespace ludex
