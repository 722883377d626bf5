#include "tools/championship/entrants.h"

#include <fmt/core.h>

#include <map>

#include "text/fields.h"
#include "text/phrases.h"
#include "tools/championship/sheet.h"

namespace ludex::championship {

Result<std::vector<Entrant>> read_entrants(Source bytes) {
  constexpr std::string_view mark = "(withdrawn)";
  LineReader lines(std::move(bytes), [](const Diagnostic& /*comment*/) {});
  std::vector<Entrant> entrants;
  std::map<std::string, std::size_t> lines_by_name;
  while (const std::optional<Line> line = lines.next()) {
    if (line->flaw != nullptr) return line->flaw_error();
    std::string name = unquote(trim(line->text)).value_or(std::string(trim(line->text)));
    const bool has_withdrawn =
        name_key(name).ends_with(mark) && name.find('(') != std::string::npos;
    if (has_withdrawn) name = std::string(trim(std::string_view(name).substr(0, name.rfind('('))));
    const std::string key = name_key(name);
    const bool is_heading = entrants.empty() && (key == "name" || key == "player");
    if (key.empty() || is_heading || means_bye(name)) continue;
    if (const auto [first, is_new] = lines_by_name.emplace(key, line->number); !is_new)
      return fail(line->start(), fmt::format("{} is on line {} too", quote(name), first->second));
    if (entrants.size() == most_entrants)
      return fail(line->start(), fmt::format("a list has at most {} players", most_entrants));
    entrants.push_back({name, has_withdrawn});
  }
  if (entrants.empty()) return fail("the list has no player");
  return entrants;
}

}  // namespace ludex::championship
