#include "games/velmar/cards/card_table.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "games/velmar/cards/ability_json.h"
#include "games/velmar/cards/card_file.h"
#include "games/velmar/cards/decks.h"
#include "games/velmar/cards/describe.h"
#include "text/csv.h"
#include "text/decoder.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::velmar {
namespace {

/// What a column holds. Ours avoid headings such as "Type" and "Text", which designers use.
enum class Holds : std::uint8_t {
  name,
  cost,
  power,
  sentence,
  ability,
  flavour,
  picture,
  token,
  row_type,
  setting,
  deck,
  note
};
constexpr std::array our_headings{"Name",    "Cost",    "Power", "Reads as", "Ability",
                                  "Flavour", "Picture", "Token", "Row type", "Setting"};

/// Excel cuts a longer one, so the rest goes in further columns.
constexpr std::size_t longest_excel_cell = 32'767;
constexpr std::size_t most_rows_or_columns = 1000;

std::string continued(std::string_view heading, std::size_t part) {
  return fmt::format("{} (continued {})", heading, part);
}

/// A negative number is no formula, and should stay a number. Some spreadsheets swallow a first
/// apostrophe, so it is doubled.
std::string as_cell(const std::string& text) {
  if (text.starts_with('-') && text.find_first_not_of("0123456789.", 1) == std::string::npos &&
      parse_real(text, -1e9, 0))
    return text;
  return csv_exact(text.starts_with('\'') && csv_text(text) == text ? '\'' + text : text);
}

std::string_view text_in(std::string_view cell) {
  return cell.starts_with("''") ? cell.substr(1) : csv_text(cell);
}

struct Heading {
  Holds holds;
  std::string label;  ///< Of a deck or a note.

  bool operator==(const Heading&) const = default;
};

Heading read_heading(std::string_view text) {
  const std::string key = replace_all(heading_key(text), "flavor", "flavour");
  for (std::size_t at = 0; at < our_headings.size(); ++at) {
    if (key == heading_key(our_headings[at])) return {static_cast<Holds>(at)};
  }
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return {Holds::note, std::string(text)};
  const std::string prefix = heading_key(text.substr(0, colon));
  const std::string rest(trim_spaces(text.substr(colon + 1)));
  if (prefix == "deck") return {Holds::deck, rest};
  return {Holds::note, prefix == "ownnote" ? rest : std::string(text)};
}

/// Of the notes, in the order in which they first appear.
std::vector<std::string> note_headings(const CardSet& set) {
  std::vector<std::string> headings;
  const auto add = [&](const Face& face) {
    for (const auto& [heading, text] : face.notes.by_heading) {
      if (std::ranges::count(headings, heading) == 0) headings.push_back(heading);
    }
  };
  std::ranges::for_each(set.cards, add);
  std::ranges::for_each(set.sites, add);
  return headings;
}

class TableWriter {
 public:
  explicit TableWriter(const CardSet& set) {
    rows_.emplace_back(our_headings.begin(), our_headings.end());
    for (const NamedDeck& deck : set.decks) rows_[0].push_back("Deck: " + deck.name);
    first_note_ = rows_[0].size();
    notes_ = note_headings(set);
    for (const std::string& heading : notes_) {
      const bool is_clear =
          !heading.empty() && read_heading(heading) == Heading{Holds::note, heading};
      rows_[0].push_back(is_clear ? heading : "Own note: " + heading);
    }
    for (std::size_t id = 0; id < set.cards.size(); ++id) add_card(set, id);
    for (const Site& site : set.sites) add_face(site, "location");
    for (const NamedDeck& deck : set.decks) {
      // A seed's shuffle depends on the order, which the columns of copies cannot give.
      if (!std::ranges::is_sorted(deck.cards))
        add_setting("deck order", deck.name,
                    fmt::format("{}", fmt::join(names_of(set, deck.cards), ", ")));
    }
    const Json usual = to_json(CardSet())["rules"];
    const Json rules = to_json(set)["rules"];
    for (const auto& [name, value] : rules.items()) {
      if (value != usual[name])
        add_setting("rule", name, value.is_string() ? value.get<std::string>() : to_text(value));
    }
  }

  [[nodiscard]] std::string text() const {
    std::vector<Cells> lines(rows_.size());
    for (std::size_t column = 0; column < rows_[0].size(); ++column) {
      std::vector<Cells> pieces;
      std::size_t parts = 1;
      for (const Cells& row : rows_)
        parts = std::max(parts, pieces.emplace_back(cut_up(row[column])).size());
      for (std::size_t part = 2; part <= parts; ++part)
        pieces[0].push_back(continued(rows_[0][column], part));
      for (std::size_t row = 0; row < rows_.size(); ++row) {
        pieces[row].resize(parts);
        for (const std::string& piece : pieces[row]) lines[row].push_back(as_cell(piece));
      }
    }
    std::string text(byte_order_mark);
    for (const Cells& line : lines) text += fmt::format("{}\n", fmt::join(line, ","));
    return text;
  }

 private:
  /// Into equal parts, since a spreadsheet could take a short rest for a number.
  static Cells cut_up(std::string_view text) {
    Cells pieces;
    for (std::size_t left = text.size() / (longest_excel_cell - 100) + 1; left > 0; --left) {
      pieces.emplace_back(text.substr(0, valid_prefix(text.substr(0, text.size() / left))));
      text.remove_prefix(pieces.back().size());
    }
    return pieces;
  }

  std::string& cell(Holds holds) { return rows_.back()[static_cast<std::size_t>(holds)]; }

  void add_setting(const char* type, const std::string& name, const std::string& setting) {
    rows_.emplace_back(rows_[0].size());
    cell(Holds::row_type) = type;
    cell(Holds::name) = name;
    cell(Holds::setting) = setting;
  }

  void add_face(const Face& face, const char* type) {
    add_setting(type, face.name, "");
    Json abilities;
    for (const Ability& ability : face.abilities) abilities.push_back(to_json(ability));
    if (!abilities.empty())
      cell(Holds::ability) = to_text(abilities.size() == 1 ? abilities[0] : abilities);
    cell(Holds::sentence) = describe(face.abilities);
    cell(Holds::flavour) = face.flavour;
    cell(Holds::picture) = face.picture;
    // Excel would turn TRUE into the word of its own language.
    cell(Holds::token) = face.is_token ? "yes" : "";
    for (const auto& [heading, text] : face.notes.by_heading)
      rows_.back()[first_note_ + (std::ranges::find(notes_, heading) - notes_.begin())] = text;
  }

  void add_card(const CardSet& set, CardId id) {
    add_face(set[id], "card");
    cell(Holds::cost) = std::to_string(set[id].cost);
    cell(Holds::power) = std::to_string(set[id].power);
    for (std::size_t deck = 0; deck < set.decks.size(); ++deck) {
      if (const auto copies = std::ranges::count(set.decks[deck].cards, id); copies > 0)
        rows_.back()[our_headings.size() + deck] = std::to_string(copies);
    }
  }

  std::vector<Cells> rows_;
  std::vector<std::string> notes_;
  std::size_t first_note_;
};

struct TableRow {
  std::size_t number;  ///< As a spreadsheet shows it.
  Cells cells;         ///< Up to the last that has anything.
  bool is_whole = true;
};

/// The first `most` that are not empty.
std::vector<TableRow> table_rows(std::string_view text, char delimiter, std::size_t most) {
  std::vector<TableRow> rows;
  CsvSplitter splitter(delimiter);
  std::size_t number = 1;
  bool is_open = false;
  while (!text.empty() && rows.size() < most) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    std::optional<Cells> cells = splitter.add(line);
    is_open = !cells;
    if (is_open) continue;
    while (!cells->empty() && trim_spaces(cells->back()).empty()) cells->pop_back();
    if (!cells->empty()) rows.push_back({number, std::move(*cells)});
    ++number;
  }
  if (is_open) rows.push_back({number, {}, false});
  return rows;
}

Result<std::string> table_text(std::string_view bytes) {
  return read_all(Decoder(memory_source(bytes)), largest_json_mib).map([](std::string text) {
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
  });
}

struct TableLayout {
  char delimiter;
  std::size_t titles;  ///< The rows above the headings.
};

/// Two of the three headings that every table has are enough, so that the third can be asked for.
std::optional<TableLayout> layout_of(std::string_view bytes) {
  const std::string head = table_text(bytes.substr(0, 1 << 16)).value_or("");
  if (trim_spaces(head).starts_with('{')) return std::nullopt;
  const auto is_needed = [](const std::string& cell) {
    return cell.size() < 20 && valid_prefix(cell) == cell.size() &&
           read_heading(cell).holds <= Holds::power;
  };
  for (const char delimiter : {',', ';', '\t'}) {
    const std::vector<TableRow> rows = table_rows(head, delimiter, 20);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      if (std::ranges::count_if(rows[row].cells, is_needed) >= 2)
        return TableLayout{delimiter, row};
    }
  }
  return std::nullopt;
}

std::string column_letters(std::size_t column) {
  std::string letters;
  for (++column; column > 0; column = (column - 1) / 26)
    letters.insert(0, 1, static_cast<char>('A' + (column - 1) % 26));
  return letters;
}

/// Rewrites a table as a card file, so that the rules of a set are checked in one place. Each line
/// of that file remembers the cell that it came from.
class TableReader {
 public:
  TableReader(std::vector<TableRow> rows, std::vector<Diagnostic>& notes)
      : rows_(std::move(rows)), notes_(notes) {}

  Result<CardSet> read() && {
    try {
      check_rows();
      read_headings();
      for (std::size_t row = 1; row < rows_.size(); ++row) sort_row(rows_[row]);
      write_set();
    } catch (const JsonError& error) {
      return fail(error.message);
    }
    Result<CardSet> set = read_card_set(json_, notes_);
    if (!set) {
      const std::size_t line = set.error().line;
      return fail((line > 0 ? spots_[line - 1] : "") + set.error().message);
    }
    keep_note_order(*set);
    return set;
  }

 private:
  enum Type : std::uint8_t { card, location, rule, deck_order };

  struct Column {
    Heading heading;
    std::vector<std::size_t> parts;  ///< Its place, and those where it is continued.
  };

  struct Cell {
    std::string text;
    std::string spot;  ///< The start of a message about it.

    [[nodiscard]] std::string_view word() const { return trim_spaces(text); }
    [[noreturn]] void reject(const std::string& cause) const { throw JsonError(0, spot + cause); }
  };

  static Cell cell_at(const TableRow& row, std::size_t column) {
    return {column < row.cells.size() ? std::string(text_in(row.cells[column])) : "",
            fmt::format("row {}, column {}: ", row.number, column_letters(column))};
  }

  static Cell cell_of(const TableRow& row, const Column& column) {
    Cell cell{"", cell_at(row, column.parts[0]).spot};
    for (const std::size_t part : column.parts) cell.text += cell_at(row, part).text;
    return cell;
  }

  static Cell whole(const TableRow& row) { return {"", fmt::format("row {}: ", row.number)}; }

  [[nodiscard]] const Column* find(const Heading& heading) const {
    const auto found = std::ranges::find(columns_, heading, &Column::heading);
    return found == columns_.end() ? nullptr : &*found;
  }

  [[nodiscard]] Cell cell_of(const TableRow& row, Holds holds) const {
    const Column* column = find({holds});
    return column != nullptr ? cell_of(row, *column) : whole(row);
  }

  void check_rows() {
    for (const TableRow& row : rows_) {
      if (!row.is_whole) whole(row).reject("a cell opens a quote that is never closed");
      width_ = std::max(width_, row.cells.size());
      if (std::max(width_, rows_.size()) > most_rows_or_columns)
        Cell().reject(
            fmt::format("a table has at most {0} rows and {0} columns", most_rows_or_columns));
      for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const std::string& text = row.cells[column];
        if (valid_prefix(text) < text.size())
          cell_at(row, column).reject("the text is not UTF-8; save the table as 'CSV UTF-8'");
        if (text.size() == longest_excel_cell)
          cell_at(row, column).reject("the text has just the length at which Excel cuts a cell");
      }
    }
  }

  void read_headings() {
    Cells headings;
    for (std::size_t at = 0; at < width_; ++at) {
      const auto is_used = [&](const TableRow& row) { return !cell_at(row, at).word().empty(); };
      headings.emplace_back(cell_at(rows_[0], at).word());
      if (headings[at].empty() && std::ranges::any_of(rows_, is_used))
        headings[at] = "Column " + column_letters(at);
    }
    std::vector<Column> columns;
    for (std::size_t at = 0; at < width_; ++at)
      columns.push_back({read_heading(headings[at]), {at}});
    for (std::size_t at = 0; at < width_; ++at) {
      for (std::vector<std::size_t>& parts = columns[at].parts; !headings[at].empty();) {
        const auto next = std::ranges::find(headings, continued(headings[at], parts.size() + 1));
        if (next == headings.end()) break;
        parts.push_back(next - headings.begin());
        next->clear();
      }
    }
    for (std::size_t at = 0; at < width_; ++at) {
      if (headings[at].empty()) continue;
      if (const Column* other = find(columns[at].heading))
        cell_at(rows_[0], at)
            .reject(fmt::format("column {} has the heading {} too", column_letters(other->parts[0]),
                                quote(headings[at])));
      columns_.push_back(columns[at]);
    }
    for (const Holds holds : {Holds::name, Holds::cost, Holds::power}) {
      if (find({holds}) == nullptr)
        whole(rows_[0]).reject("no column has the heading " +
                               quote(our_headings[static_cast<std::size_t>(holds)]));
    }
  }

  static bool has_use_for(Type type, Holds holds) {
    if (holds == Holds::name || holds == Holds::row_type || holds == Holds::sentence) return true;
    if (type == rule || type == deck_order) return holds == Holds::setting;
    return holds != Holds::setting &&
           (type == card || (holds > Holds::power && holds != Holds::deck));
  }

  void sort_row(const TableRow& row) {
    const std::vector<std::string> words{"card", "location", "rule", "deck order"};
    const Cell word = cell_of(row, Holds::row_type);
    const auto found = std::ranges::find(words, word.word().empty() ? "card" : name_key(word.text));
    if (found == words.end()) word.reject(unknown("row type", word.word(), words));
    const auto type = static_cast<Type>(found - words.begin());
    // Boxes to tick, and sums, are often filled far down.
    const Cell name = cell_of(row, Holds::name);
    const bool is_stray = name.word().empty() && cell_of(row, Holds::cost).word().empty() &&
                          cell_of(row, Holds::ability).word().empty() && type == card;
    if (is_stray) return warn(name, "the row has no name, and is left out");
    for (const Column& column : columns_) {
      const Cell cell = cell_of(row, column);
      if (!has_use_for(type, column.heading.holds) && !is_no(cell))
        warn(cell, fmt::format("a {} has no use for this cell, which is left out", *found));
    }
    sorted_[type].push_back(&row);
  }

  void warn(const Cell& cell, const std::string& remark) {
    notes_.push_back(diagnose(Severity::warning, {}, cell.spot + remark));
  }

  static bool is_among(const Cell& cell, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, fold(cell.word())) > 0;
  }
  static bool is_no(const Cell& cell) { return is_among(cell, {"", "no", "n", "false", "0"}); }

  /// Null if it is none, which the card file's reader then refuses with the range.
  static Json number_in(const Cell& cell) {
    const std::string text = replace_all(replace_all(fold(cell.word()), ",", "."), "−", "-");
    if (text.ends_with("1.000"))
      cell.reject(quote(cell.word()) + " could be 1 or 1000; write it in digits alone");
    const std::optional<double> number = parse_real(text, -1e9, 1e9);
    return number ? plain_number(*number) : Json();
  }

  void write(const Cell& from, std::string_view text) {
    json_.append(text) += '\n';
    spots_.insert(spots_.end(), std::ranges::count(text, '\n') + 1, from.spot);
  }

  void write_member(const Cell& from, const std::string& key, const Json& value,
                    const char* lead = ",") {
    write(from, fmt::format("{}{}:{}", lead, to_text(key), to_text(value)));
  }

  void write_ability(const Cell& cell) {
    std::string text(cell.word());
    if (text.empty()) return;
    if (text.find_first_of("{[") != 0) return write_member(cell, "ability", text);
    const auto check = [&] { return read_json(text, [](const JsonValue& /*json*/) {}); };
    if (!check()) {
      for (const char* curly : {"“", "”", "„"}) text = replace_all(text, curly, "\"");
    }
    if (const Status valid = check(); !valid) cell.reject(valid.error().message);
    write(cell, (text.starts_with('[') ? ",\"abilities\":" : ",\"ability\":") + text);
  }

  void write_face(const TableRow& row, Type type) {
    const Cell name = cell_of(row, Holds::name);
    write_member(name, "name", name.word(), "{");
    for (const auto& [key, holds] : {std::pair("cost", Holds::cost), {"power", Holds::power}}) {
      if (const Cell cell = cell_of(row, holds); type == card)
        write_member(cell, key, number_in(cell));
    }
    write_ability(cell_of(row, Holds::ability));
    const Cell flavour = cell_of(row, Holds::flavour);
    write_member(flavour, "flavour", flavour.text);
    const Cell picture = cell_of(row, Holds::picture);
    if (picture.text.starts_with("??"))
      warn(picture, "an emoji seems to have been lost; save the table as 'CSV UTF-8'");
    write_member(picture, "picture", picture.text);
    const Cell token = cell_of(row, Holds::token);
    if (!is_no(token) && !is_among(token, {"yes", "y", "true", "1", "x"}))
      token.reject("expected yes or no for 'token', not " + quote(token.word()));
    write_member(token, "token", !is_no(token));
    write(name, ",\"notes\":{");
    const char* lead = "";
    for (const Column& column : columns_) {
      if (const Cell note = cell_of(row, column);
          column.heading.holds == Holds::note && !note.text.empty())
        write_member(note, column.heading.label, note.text, std::exchange(lead, ","));
    }
    write(name, "}}");
  }

  /// The copies decide what is in the deck. Its row, if it has one, only sorts them.
  void write_deck(const Column& column) {
    std::vector<std::string> names;
    for (const TableRow* row : sorted_[card]) {
      const Cell cell = cell_of(*row, column);
      const Json copies = cell.word().empty() ? Json(0) : number_in(cell);
      if (!copies.is_number_integer() || copies < 0 || copies > most_in_deck)
        cell.reject(fmt::format("expected a number of copies from 0 to {}", most_in_deck));
      names.insert(names.end(), copies.get<std::size_t>(),
                   std::string(cell_of(*row, Holds::name).word()));
    }
    auto rest = names.begin();
    for (const TableRow* row : sorted_[deck_order]) {
      if (name_key(cell_of(*row, Holds::name).text) != name_key(column.heading.label)) continue;
      std::istringstream order(cell_of(*row, Holds::setting).text);
      for (std::string name; std::getline(order, name, ',');) {
        const auto found = std::find(rest, names.end(), trim_spaces(name));
        if (found != names.end()) std::rotate(rest++, found, found + 1);
      }
    }
    write(cell_of(rows_[0], column), to_text({{"name", column.heading.label}, {"cards", names}}));
  }

  void write_rule(const TableRow& row, const char* lead) {
    const Cell name = cell_of(row, Holds::name);
    const Cell value = cell_of(row, Holds::setting);
    if (name.word().empty()) name.reject("the name is empty");
    write(name, lead + to_text(card_key(name.word())) + ':');
    const Json number = number_in(value);
    write(value,
          to_text(number.is_null() && !value.word().empty() ? Json(fold(value.word())) : number));
  }

  void write_set() {
    const auto first_of = [&](Type type) {
      return sorted_[type].empty() ? Cell() : whole(*sorted_[type][0]);
    };
    write({}, fmt::format("{{\"version\":{}", newest_card_format));
    write(first_of(rule), ",\"rules\":{");
    for (const TableRow* row : sorted_[rule]) write_rule(*row, row == sorted_[rule][0] ? "" : ",");
    write({}, "}");
    for (const Type type : {card, location}) {
      if (type == location && sorted_[type].empty()) continue;
      write(first_of(type), type == card ? ",\"cards\":[" : ",\"locations\":[");
      for (const TableRow* row : sorted_[type]) {
        if (row != sorted_[type][0]) json_ += ',';
        write_face(*row, type);
      }
      write({}, "]");
    }
    write({}, ",\"decks\":[");
    const char* lead = "";
    for (const Column& column : columns_) {
      if (column.heading.holds != Holds::deck) continue;
      json_ += std::exchange(lead, ",");
      write_deck(column);
    }
    write({}, "]}");
  }

  /// Empty cells make no notes, unless a column would then move or vanish.
  void keep_note_order(CardSet& set) const {
    std::vector<std::string> headings;
    Notes all;
    for (const Column& column : columns_) {
      if (column.heading.holds != Holds::note) continue;
      headings.push_back(column.heading.label);
      all.by_heading.emplace_back(headings.back(), cell_of(*sorted_[card][0], column).text);
    }
    if (note_headings(set) != headings) set.cards[0].notes = all;
  }

  std::vector<TableRow> rows_;  // the first has the headings
  std::vector<Diagnostic>& notes_;
  std::size_t width_ = 0;
  std::vector<Column> columns_;
  std::array<std::vector<const TableRow*>, 4> sorted_;  // by Type
  std::string json_;
  std::vector<std::string> spots_;  // for each line of json_
};

}  // namespace

std::string to_csv(const CardSet& set) { return TableWriter(set).text(); }

bool is_card_table(std::string_view bytes) { return layout_of(bytes).has_value(); }

Result<CardSet> read_card_table(std::string_view bytes, std::vector<Diagnostic>& notes) {
  const std::optional<TableLayout> layout = layout_of(bytes);
  if (!layout) return fail("a card table needs a row with the headings Name, Cost and Power");
  return table_text(bytes).and_then([&](const std::string& text) {
    std::vector<TableRow> rows =
        table_rows(text, layout->delimiter, layout->titles + most_rows_or_columns + 1);
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(layout->titles));
    return TableReader(std::move(rows), notes).read();
  });
}

}  // namespace ludex::velmar
