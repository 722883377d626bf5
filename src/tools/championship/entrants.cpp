#include "tools/championship/entrants.h"

#include <fmt/core.h>

#include <map>

#include "game/byes.h"
#include "text/csv.h"
#include "text/line_reader.h"
#include "text/phrases.h"
#include "text/unicode.h"
#include "tools/championship/names.h"

namespace ludex::championship {
namespace {

bool is_among(std::string_view key, std::initializer_list<std::string_view> keys) {
  return std::ranges::count(keys, key) > 0;
}

/// The columns of a list that is a table.
struct ListColumns {
  char delimiter;
  std::size_t width;
  std::vector<std::size_t> name;  ///< One, or a given name's and a surname's.
  std::optional<std::size_t> withdrawn;
  bool is_status;  ///< That column may say other things too, such as "paid".
};

std::optional<ListColumns> columns_headed(std::string_view line) {
  for (const char delimiter : {',', ';', '\t'}) {
    Cells keys = split_row(line, delimiter);
    std::ranges::transform(keys, keys.begin(), heading_key);
    const auto find = [&](std::initializer_list<std::string_view> choices) {
      const auto found = std::ranges::find_first_of(keys, choices);
      return found == keys.end() ? std::nullopt : std::optional<std::size_t>(found - keys.begin());
    };
    const auto surname = find({"surname", "lastname", "familyname"});
    const auto given = find({"firstname", "givenname", "name"});
    auto whole = find({"name", "playername", "fullname"});
    if (!whole) whole = find({"player", "players"});
    if (keys.size() < 2 || !(whole || surname)) continue;
    ListColumns columns{delimiter,
                        keys.size(),
                        {},
                        find({"withdrawn", "status"}),
                        std::ranges::count(keys, "withdrawn") == 0};
    if (surname && given)
      columns.name = {std::min(*surname, *given), std::max(*surname, *given)};
    else
      columns.name = {whole ? *whole : *surname};
    return columns;
  }
  return std::nullopt;
}

/// Takes the headings, and any title above them.
std::optional<ListColumns> take_headings(LineReader& lines) {
  constexpr std::size_t most_above = 8;
  for (std::size_t above = 0; above <= most_above && lines.peek(above) != nullptr; ++above) {
    const std::string_view text = lines.peek(above)->text;
    if (hash_of(text) == Hash::comment && !text.starts_with("#\t")) continue;
    if (std::optional<ListColumns> columns = columns_headed(text)) {
      for (std::size_t taken = 0; taken <= above; ++taken) lines.next();
      return columns;
    }
  }
  return std::nullopt;
}

Result<Entrant> entrant_in_row(std::string_view line, const ListColumns& columns) {
  Cells cells = split_row(line, columns.delimiter);
  if (cells.empty()) return fail("a quote is not closed on its line");
  while (cells.size() > columns.width && cells.back().empty()) cells.pop_back();
  if (cells.size() > columns.width)
    return fail("the row has more cells than there are headings; put a name in double quotes");
  cells.resize(columns.width);
  Entrant entrant;
  for (const std::size_t column : columns.name) entrant.name += cells[column] + ' ';
  if (name_key(entrant.name).empty()) return fail("the player's name is missing");
  const std::string status = columns.withdrawn ? name_key(cells[*columns.withdrawn]) : "";
  entrant.has_withdrawn = is_among(status, {"withdrawn", "yes"}) ||
                          (!columns.is_status && is_among(status, {"y", "x", "true", "1"}));
  if (entrant.has_withdrawn || columns.is_status ||
      is_among(status, {"", "-", "no", "n", "false", "0"}))
    return entrant;
  return fail(quote(cells[*columns.withdrawn]) +
              " does not say whether the player has withdrawn; write 'withdrawn', or nothing");
}

Result<Entrant> entrant_on_line(std::string_view line) {
  if (hash_of(line) == Hash::doubtful)
    return fail("put a space after '#' for a comment, or double quotes around a name");
  // "Smith, Jo" is a name, but "Ada,2100" and "Smith,Jo,GBR" are rows.
  for (const char delimiter : {',', ';', '\t'}) {
    Cells cells = split_row(trim(line), delimiter);
    std::erase(cells, "");
    const auto is_number = [](const std::string& cell) { return parse_number(cell).has_value(); };
    const bool is_name =
        delimiter == ',' && cells.size() == 2 && std::ranges::none_of(cells, is_number);
    if (cells.size() > 1 && !is_name && name_key(cells.back()) != "(withdrawn)")
      return fail("this is a row of a table, which needs headings, with 'Name' among them");
  }
  return Entrant{unquote(trim(line)).value_or(std::string(trim(line)))};
}

/// With its name as a sheet will give it back.
Result<Entrant> checked(Entrant entrant) {
  std::string_view written = entrant.name;
  if (name_key(written).ends_with("(withdrawn)") && written.find('(') != std::string_view::npos) {
    entrant.has_withdrawn = true;
    written = written.substr(0, written.rfind('('));
  }
  return name_in(written).and_then([&](const std::string& name) -> Result<Entrant> {
    if (name_key(printable(name)) != name_key(name))
      return fail(quote(name) + " has a control character");
    if (hash_of(name) == Hash::comment) return fail(quote(name) + " would be a comment on a sheet");
    if (means_bye(name) && name_key(name) != "bye")
      return fail(quote(name) + " means a bye on a sheet, so it is no name");
    return Entrant{name, entrant.has_withdrawn};
  });
}

}  // namespace

Result<std::vector<Entrant>> read_entrants(Source bytes) {
  LineReader lines(std::move(bytes), [](const Diagnostic& /*comment*/) {});
  lines.stop_skipping_comments();
  const std::optional<ListColumns> columns = take_headings(lines);
  std::vector<Entrant> entrants;
  std::map<std::string, std::size_t> lines_by_name;
  while (const std::optional<Line> line = lines.next()) {
    if (hash_of(line->text) == Hash::comment) continue;
    if (line->flaw != nullptr) return line->flaw_error();
    if (columns && columns_headed(line->text)) continue;
    const Result<Entrant> entrant =
        (columns ? entrant_in_row(line->text, *columns) : entrant_on_line(line->text))
            .and_then(checked);
    if (!entrant) return fail(line->start(), entrant.error().message);
    const std::string key = name_key(entrant->name);
    const bool is_heading = entrants.empty() && is_among(key, {"name", "player", "players"});
    if (key.empty() || is_heading || means_bye(key)) continue;
    if (const auto [first, is_new] = lines_by_name.emplace(key, line->number); !is_new) {
      return fail(line->start(),
                  fmt::format("{} is on line {} too", quote(entrant->name), first->second));
    }
    if (entrants.size() == most_entrants)
      return fail(line->start(), fmt::format("a list has at most {} players", most_entrants));
    entrants.push_back(*entrant);
  }
  if (entrants.empty()) return fail("the list has no player");
  return entrants;
}

}  // namespace ludex::championship
