#include "games/othello/formats/sheets/grid_rows.h"

#include <algorithm>
#include <utility>

#include "text/csv.h"
#include "text/fields.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

using Field = SheetRow::Field;

constexpr std::size_t longest_row = 400;

std::string with_plain_bars(std::string_view line) {
  std::string text = narrowed(line);
  for (const char* bar : {"│", "┃", "║"}) text = replace_all(text, bar, "|");
  return text;
}

/// A move's number, or a short mark for the centre or for no move.
bool is_cell(const Field& field) {
  return parse_number(field.text) || (count_characters(field.text) <= 3 &&
                                      field.text.find_first_of("0123456789") == std::string::npos);
}

std::vector<Field> spaced_fields(std::string_view text) {
  std::vector<Field> fields;
  for (std::string_view rest = text, field; !(field = take_field(rest)).empty();) {
    const std::size_t left = count_characters(text.substr(0, field.data() - text.data()));
    fields.push_back({std::string(field), 2 * left + count_characters(field)});
  }
  return fields;
}

/// Drops the field at one end of every row, if those are the rows' numbers.
void drop_labels(std::array<SheetRow, 8>& rows, bool at_front) {
  const auto end_of = [&](SheetRow& row) {
    return at_front ? row.fields.begin() : row.fields.end() - 1;
  };
  for (int number = 0; SheetRow & row : rows) {
    if (row.fields.empty() || parse_number(end_of(row)->text) != ++number) return;
  }
  for (SheetRow& row : rows) row.fields.erase(end_of(row));
}

/// Each field goes to the nearest column of a full row. None if two go to the same.
std::vector<Field> lined_up(const std::vector<Field>& fields, const std::vector<Field>& full) {
  std::vector<Field> placed(8);
  for (const Field& field : fields) {
    const auto nearest = std::ranges::min_element(full, {}, [&](const Field& other) {
      return std::max(other.middle, field.middle) - std::min(other.middle, field.middle);
    });
    if (!std::exchange(placed[nearest - full.begin()], field).text.empty()) return {};
  }
  return placed;
}

}  // namespace

std::optional<SheetRow> SheetRow::of(std::string_view line) {
  if (line.size() > longest_row) return std::nullopt;
  std::string text = with_plain_bars(line);
  // Fewer bars only frame the row.
  if (std::ranges::count(text, '|') < 7) std::ranges::replace(text, '|', ' ');
  const std::size_t delimiter = text.find_first_of("\t,;|");
  SheetRow row{.is_spaced = delimiter == std::string::npos};
  if (row.is_spaced) {
    row.fields = spaced_fields(text);
  } else {
    const bool is_framed = trim_spaces(text).starts_with('|') && std::ranges::count(text, '|') > 7;
    for (std::string& cell : split_row(text.substr(is_framed ? delimiter + 1 : 0), text[delimiter]))
      row.fields.push_back({std::move(cell)});
  }
  const bool is_row =
      row.fields.size() >= (row.is_spaced ? 3 : 8) && std::ranges::all_of(row.fields, is_cell);
  return is_row ? std::optional(std::move(row)) : std::nullopt;
}

bool is_sheet_decoration(std::string_view line) {
  if (line.size() > longest_row) return false;
  std::string letters = fold(with_plain_bars(line));
  std::erase_if(letters, [](char c) { return std::string_view(" \t,;|\"").find(c) < 6; });
  const auto has = [&](std::string_view part) { return line.find(part) != std::string::npos; };
  return letters == "abcdefgh" || has("──") || has("━━") || has("══") ||
         ((has("+") || has("=") || has("---")) &&
          letters.find_first_not_of("+-=:") == std::string::npos);
}

void align(std::array<SheetRow, 8>& rows) {
  drop_labels(rows, /*at_front=*/true);
  for (SheetRow& row : rows) {
    while (row.fields.size() > 8 && row.fields.back().text.empty()) row.fields.pop_back();
  }
  drop_labels(rows, /*at_front=*/false);
  const auto full = std::ranges::find_if(
      rows, [](const SheetRow& row) { return row.is_spaced && row.fields.size() == 8; });
  for (std::size_t at = 0; at < 8; ++at) {
    auto& [fields, is_spaced] = rows[at];
    if (!is_spaced || fields.size() >= 8) continue;
    // However the row is spaced, six numbers about a blank centre can stand in only one way.
    if ((at == 3 || at == 4) && fields.size() == 6 && parse_number(fields[2].text) &&
        parse_number(fields[3].text)) {
      fields.insert(fields.begin() + 3, 2, {});
    } else if (full != rows.end()) {
      fields = lined_up(fields, full->fields);
    }
  }
}

}  // namespace ludex::othello
