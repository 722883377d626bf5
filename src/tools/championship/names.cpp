#include "tools/championship/names.h"

#include <fmt/core.h>

#include "game/header.h"
#include "text/csv.h"
#include "text/fields.h"
#include "text/unicode.h"

namespace ludex::championship {

Result<std::string> name_in(std::string_view cell) {
  std::string shown;
  while (!cell.empty()) {
    const Character next = first_character(cell);
    const std::string_view bytes = cell.substr(0, next.size);
    if (!is_control(next.code) || !fold(bytes).empty()) shown += bytes;
    cell.remove_prefix(next.size);
  }
  const std::string_view name = csv_text(trim_spaces(shown));
  if (count_characters(name) > longest_name)
    return fail(fmt::format("a name has at most {} characters", longest_name));
  if (name_key(name) == unknown_player)
    return fail(fmt::format("'{}' stands for an unknown player, so it is no name", unknown_player));
  return std::string(name);
}

Hash hash_of(std::string_view line) {
  skip_spaces(line);
  if (line.starts_with("\"# ")) return Hash::comment;
  if (!line.starts_with('#') || parse_number(line.substr(1, 1))) return Hash::none;
  return line.size() == 1 || line.find_first_of(" \t#", 1) == 1 ? Hash::comment : Hash::doubtful;
}

}  // namespace ludex::championship
