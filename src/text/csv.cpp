#include "text/csv.h"

#include <csv.h>

#include <utility>

#include "text/fields.h"
#include "text/unicode.h"

namespace ludex {

CsvSplitter::CsvSplitter(char delimiter) : parser_(std::make_unique<csv_parser>()) {
  csv_init(parser_.get(), CSV_REPALL_NL);
  csv_set_delim(parser_.get(), delimiter);
  csv_set_blk_size(parser_.get(), 1 << 14);
}

CsvSplitter::~CsvSplitter() { csv_free(parser_.get()); }

std::optional<Cells> CsvSplitter::add(std::string_view line) {
  const auto end_cell = [](void* bytes, std::size_t size, void* self) {
    static_cast<CsvSplitter*>(self)->cells_.emplace_back(
        std::string_view(static_cast<const char*>(bytes), size));
  };
  const auto end_row = [](int /*last*/, void* self) {
    static_cast<CsvSplitter*>(self)->is_whole_ = true;
  };
  for (const std::string_view text : {line, std::string_view("\n")})
    csv_parse(parser_.get(), text.data(), text.size(), end_cell, end_row, this);
  if (!std::exchange(is_whole_, false)) return std::nullopt;
  if (csv_get_delim(parser_.get()) == ' ') std::erase(cells_, "");
  return std::exchange(cells_, {});
}

std::string heading_key(std::string_view heading) {
  std::string key = fold(heading);
  std::erase_if(key, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
  return key;
}

namespace {

/// Apostrophes are looked past, so that a text's own is not taken for our mark.
bool is_like_formula(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
  return name_key(replace_all(text, "\n", " ")).find_first_of("=+-@") == 0;
}

}  // namespace

bool fits_a_cell(std::string_view text) {
  return std::ranges::none_of(
      text, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; });
}

std::string csv_exact(std::string text) {
  if (!fits_a_cell(text)) text = printable(text);
  if (is_like_formula(text)) text.insert(0, "'");
  return text.find_first_of(",;\"\n\t") == std::string::npos && text == trim_spaces(text)
             ? text
             : '"' + replace_all(text, "\"", "\"\"") + '"';
}

std::string csv_cell(std::string_view name) { return csv_exact(printable(name)); }

std::string_view csv_text(std::string_view cell) {
  return cell.starts_with('\'') && is_like_formula(cell.substr(1)) ? cell.substr(1) : cell;
}

std::string csv_lines(std::string_view text) {
  std::string lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    lines += printable(line) + (text.empty() ? "" : "\n");
  }
  return csv_exact(std::move(lines));
}

}  // namespace ludex
