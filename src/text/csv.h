#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct csv_parser;

namespace ludex {

using Cells = std::vector<std::string>;

/// Cuts lines into rows of cells, without the spaces and quotes around each. As a delimiter, a run
/// of spaces counts once.
class CsvSplitter {
 public:
  explicit CsvSplitter(char delimiter);
  CsvSplitter(const CsvSplitter&) = delete;
  CsvSplitter& operator=(const CsvSplitter&) = delete;
  ~CsvSplitter();

  /// The row that this line ends. None while a quoted cell goes on.
  std::optional<Cells> add(std::string_view line);

 private:
  std::unique_ptr<csv_parser> parser_;
  Cells cells_;
  bool is_whole_ = false;
};

/// The cells of a line that is a whole row, or else none.
inline Cells split_row(std::string_view line, char delimiter) {
  return CsvSplitter(delimiter).add(line).value_or(Cells());
}

/// The form in which headings are compared: folded, and with no spaces, underscores or dashes.
std::string heading_key(std::string_view heading);

/// A user's text as a cell that no spreadsheet takes for a formula.
std::string csv_cell(std::string_view name);
/// Whether it has no ASCII control character but line feeds and tabs.
bool fits_a_cell(std::string_view text);
/// As csv_cell(), but text that fits a cell comes back exactly, with nothing spelled out.
std::string csv_exact(std::string text);
/// The text of a cell, without the mark that csv_cell() may have put before it.
std::string_view csv_text(std::string_view cell);
/// As csv_cell() for several lines, which stay apart within the cell.
std::string csv_lines(std::string_view text);

}  // namespace ludex
