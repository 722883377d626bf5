#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace ludex::othello {

/// A line of a score sheet, cut into its numbers and marks.
struct SheetRow {
  struct Field {
    std::string text;
    std::size_t middle = 0;  ///< In half characters from the left, if spaces part the fields.
  };

  /// None if the line is not like a row.
  static std::optional<SheetRow> of(std::string_view line);

  std::vector<Field> fields;
  bool is_spaced = false;  ///< Then a blank square leaves no field.
};

/// The columns' letters, or a rule between rows.
bool is_sheet_decoration(std::string_view line);

/// Leaves each row with a field for each square and no others. A row that is left with another
/// number of them cannot be read.
void align(std::array<SheetRow, 8>& rows);

}  // namespace ludex::othello
