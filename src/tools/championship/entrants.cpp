#include "tools/championship/entrants.h"

#include <fmt/core.h>

#include <map>
#include <set>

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
  std::optional<std::size_t> surname, rating, country, id;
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
                        std::ranges::count(keys, "withdrawn") == 0,
                        surname,
                        find({"rating", "elo", "wofrating"}),
                        find({"country", "countrycode", "nationality", "federation"}),
                        find({"wofid", "federationid"})};
    if (!columns.id) columns.id = find({"id"});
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

/// A list may say "unrated" or "new", so what is no number counts as unknown. A spreadsheet may
/// part the thousands, or add decimals.
int number_or_none(std::string_view cell) {
  std::string text = fold(trim_spaces(cell));
  for (std::size_t at = text.size(); at >= 5; at -= 4) {
    if (text.find_last_of(",. '", at - 1) != at - 4) break;
    text.erase(at - 4, 1);
  }
  return static_cast<int>(parse_real(replace_all(text, ",", "."), 0, 1e9).value_or(0));
}

/// From "280016 ALDER, Ada    %_<1641>", under "pays = FRA". Other lines give nobody.
class FederationLines {
 public:
  static bool names_country(std::string_view line) {
    return heading_key(line).starts_with("pays=");
  }

  std::optional<Entrant> read(std::string_view line) {
    if (names_country(line)) country_ = trim_spaces(line.substr(line.find('=') + 1));
    const std::optional<int> id = parse_number(take_word(line));
    if (!id) return std::nullopt;
    const std::string_view name = line.substr(0, line.find('%'));
    const std::string surname(trim_spaces(name.substr(0, name.find(','))));
    const std::string given(trim(name.substr(std::min(name.find(','), name.size()))));
    const std::string_view rating = line.substr(std::min(line.find("%_<"), line.size()));
    return Entrant{given.empty() ? surname : given + ' ' + surname,
                   false,
                   rating.empty() ? 0 : number_or_none(rating.substr(3, rating.find('>') - 3)),
                   *id,
                   country_,
                   surname};
  }

 private:
  std::string country_;
};

bool opens_federation_list(LineReader& lines) {
  std::size_t at = 0;
  while (at < 20 && lines.peek(at) != nullptr && lines.peek(at)->text.starts_with('%')) ++at;
  return lines.peek(at) != nullptr && FederationLines::names_country(lines.peek(at)->text);
}

/// The same whichever of the names comes first, and with or without accents.
std::multiset<std::string> words_of(const std::string& name) {
  std::multiset<std::string> words;
  const std::string plain = fold_plain(name);
  for (std::string_view rest = plain; !trim(rest).empty();) words.emplace(take_field(rest));
  return words;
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
  if (columns.surname) entrant.surname = cells[*columns.surname];
  if (columns.rating) entrant.rating = number_or_none(cells[*columns.rating]);
  if (columns.country) entrant.country = cells[*columns.country];
  if (columns.id) entrant.id = number_or_none(cells[*columns.id]);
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
    if (means_absence(name)) return fail(quote(name) + " means a missed round, so it is no name");
    entrant.name = name;
    return entrant;
  });
}

void fill_from(const Entrant& member, Entrant& entrant) {
  entrant.id = member.id;
  if (entrant.rating == 0) entrant.rating = member.rating;
  if (entrant.country.empty()) entrant.country = member.country;
  if (entrant.surname.empty()) entrant.surname = member.surname;
}

}  // namespace

Result<std::vector<Entrant>> read_entrants(Source bytes) {
  LineReader lines(std::move(bytes), [](const Diagnostic& /*comment*/) {});
  lines.stop_skipping_comments();
  std::optional<FederationLines> federation;
  if (opens_federation_list(lines)) federation.emplace();
  const std::optional<ListColumns> columns = federation ? std::nullopt : take_headings(lines);
  const auto entrant_in = [&](std::string_view text) -> Result<Entrant> {
    if (federation) return federation->read(text).value_or(Entrant());
    return columns ? entrant_in_row(text, *columns) : entrant_on_line(text);
  };
  std::vector<Entrant> entrants;
  std::map<std::string, std::size_t> lines_by_name;
  while (const std::optional<Line> line = lines.next()) {
    if (hash_of(line->text) == Hash::comment) continue;
    if (line->flaw != nullptr) return line->flaw_error();
    if (columns && columns_headed(line->text)) continue;
    const Result<Entrant> entrant = entrant_in(line->text).and_then(checked);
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

Status enrol(std::vector<Entrant>& entrants, Entrant entrant) {
  return checked(std::move(entrant)).and_then([&](const Entrant& added) -> Status {
    const std::string key = name_key(added.name);
    if (key.empty() || means_bye(key)) return fail("the player's name is missing");
    for (const std::string& text : {added.name, added.surname, added.country}) {
      if ((' ' + text + ' ').find(" | ") != std::string::npos)
        return fail(quote(text) + " has a lone '|', which parts a player's details on a sheet");
    }
    if (std::ranges::any_of(entrants,
                            [&](const Entrant& one) { return name_key(one.name) == key; }))
      return fail(quote(added.name) + " is listed twice");
    if (entrants.size() == most_entrants)
      return fail(fmt::format("a list has at most {} players", most_entrants));
    entrants.push_back(added);
    return {};
  });
}

Status add_entrant(std::vector<Entrant>& entrants, std::string_view text) {
  const auto take_part = [&] {
    const std::string_view part = text.substr(0, text.find(" | "));
    text.remove_prefix(std::min(part.size() + 3, text.size()));
    return part;
  };
  Entrant entrant{std::string(take_part())};
  while (!text.empty()) {
    std::string_view value = take_part();
    const std::string detail = name_key(take_word(value));
    skip_spaces(value);
    if (detail == "withdrawn") {
      entrant.has_withdrawn = true;
    } else if (detail == "country" || detail == "surname") {
      (detail == "country" ? entrant.country : entrant.surname) = trim_spaces(value);
    } else if (detail != "rating" && detail != "id") {
      return fail(unknown("detail", detail, {"rating", "country", "id", "surname", "withdrawn"}));
    } else if (const std::optional<int> number = parse_number(trim_spaces(value))) {
      (detail == "id" ? entrant.id : entrant.rating) = *number;
    } else {
      return fail(fmt::format("the {} is a whole number, not {}", detail, quote(value)));
    }
  }
  return enrol(entrants, entrant);
}

std::string line_of(const Entrant& entrant) {
  std::string line = entrant.name;
  if (!entrant.surname.empty()) line += " | surname " + entrant.surname;
  if (entrant.rating != 0) line += fmt::format(" | rating {}", entrant.rating);
  if (!entrant.country.empty()) line += " | country " + entrant.country;
  if (entrant.id != 0) line += fmt::format(" | id {}", entrant.id);
  return entrant.has_withdrawn ? line + " | withdrawn" : line;
}

Result<std::vector<Diagnostic>> look_up(std::vector<Entrant>& entrants, Source federation_list) {
  LineReader lines(std::move(federation_list), [](const Diagnostic& /*comment*/) {});
  if (!opens_federation_list(lines))
    return fail("expected the federation's list, which begins with a line like 'pays = FRA'");
  std::vector<std::multiset<std::string>> names;
  names.reserve(entrants.size());
  for (const Entrant& entrant : entrants) names.push_back(words_of(entrant.name));
  std::vector<std::vector<Entrant>> found(entrants.size());
  FederationLines federation;
  while (const std::optional<Line> line = lines.next()) {
    if (line->flaw != nullptr) return line->flaw_error();
    const std::optional<Entrant> member = federation.read(line->text);
    if (!member) continue;
    const std::multiset<std::string> words = words_of(member->name);
    for (std::size_t at = 0; at < entrants.size(); ++at) {
      if (entrants[at].id != 0 ? entrants[at].id == member->id : names[at] == words)
        found[at].push_back(*member);
    }
  }
  std::vector<Diagnostic> warnings;
  for (std::size_t at = 0; at < entrants.size(); ++at) {
    if (found[at].size() == 1) {
      fill_from(found[at].front(), entrants[at]);
      continue;
    }
    const char* const cause =
        found[at].empty() ? " is not on this list" : " is on this list more than once; give the id";
    warnings.push_back({Severity::warning, quote(entrants[at].name) + cause});
  }
  return warnings;
}

}  // namespace ludex::championship
