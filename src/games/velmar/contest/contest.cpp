#include "games/velmar/contest/contest.h"

#include <fmt/core.h>

#include <algorithm>

#include "game/dashed_records.h"
#include "text/fields.h"
#include "text/phrases.h"

#include "games/velmar/record/ruling.h"

namespace ludex::velmar {
namespace {

constexpr std::size_t lines_in_table = 6;

/// A count, and the start of what follows it.
struct RowSketch {
  explicit RowSketch(std::string_view text) {
    // A larger number at the top of a file is a year.
    if (const auto number = parse_number(first_field(text)); number && *number < 1000) {
      count = number;
      take_field(text);
    }
    for (std::string_view word; words.size() <= most_spots && !(word = take_field(text)).empty();)
      words.push_back(word);
  }

  std::optional<int> count;
  std::vector<std::string_view> words;
};

bool opens_table(LineReader& lines, std::size_t skipped, const CardSet& set) {
  const RowSketch row(lines.peek(skipped)->text);
  return row.count && std::ranges::all_of(row.words, [&](std::string_view word) {
           return set.find(word).has_value();
         });
}

Likeness resembles_table(LineReader& lines, std::size_t skipped, const CardSet& set) {
  const RowSketch row(lines.peek(skipped)->text);
  const auto names_card = [&](std::string_view word) {
    // Without a count, a title such as "Game" must not pass for a slip of "Gale".
    word.remove_prefix(std::min(word.find_first_not_of("0123456789"), word.size()));
    return row.count ? nearest(word, set.names()).has_value() : set.find(word).has_value();
  };
  if (row.count != std::ssize(row.words) && std::ranges::none_of(row.words, names_card))
    return Likeness::none;
  // Above another game's record, "2 player game" is a title after all.
  const Line* next = lines.peek(skipped + 1);
  return next != nullptr && RowSketch(next->text).count ? Likeness::near : Likeness::faint;
}

std::string text_of(const CardSet& set, const Row& row) {
  std::string text = std::to_string(row.size());
  for (const CardId card : row) text += ' ' + set[card].word();
  return text;
}

class TableParser final : public RecordParser {
 public:
  TableParser(const CardSet& set, bool strict) : set_(set), strict_(strict) {}

  Status add(const Line& line) override {
    if (rows_read_ == 0 && !set_.table_decides()) return fail(line.start(), bare_table_refusal);
    if (complete())
      return fail(line.start(), std::string("a table is six lines, but more follows") +
                                    (strict_ ? "" : "; a second table needs a '-' line before it"));
    const Result<Row> row = parse_row(line);
    if (!row) return Failure(row.error());
    if (Status exact = strict_ ? line.must_read(text_of(set_, *row)) : Status(); !exact)
      return exact;
    table_[rows_read_ / 2][rows_read_ % 2] = *row;
    line_numbers_[rows_read_++] = line.number;
    return {};
  }

  [[nodiscard]] bool complete() const override { return rows_read_ == lines_in_table; }

  Result<std::unique_ptr<Ruling>> finish(std::vector<Diagnostic>& warnings) override {
    if (!complete()) {
      return fail(
          {.line = line_numbers_[rows_read_ - 1]},
          fmt::format(
              "a table is six lines, but this one has {}; a side with no cards is written '0'",
              rows_read_));
    }
    warnings = reachability_warnings(set_, table_,
                                     {line_numbers_[first_seat], line_numbers_[second_seat]});
    record_.board = board_of(set_, table_);
    return std::make_unique<VelmarRuling>(set_, record_);
  }

 private:
  [[nodiscard]] Result<Row> parse_row(const Line& line) const {
    std::string_view rest = line.text;
    const std::string_view count_field = take_field(rest);
    const std::optional<int> count = parse_number(count_field);
    if (!count) {
      return fail(line.at(count_field),
                  fmt::format("expected the number of cards, not {}", quote(count_field)));
    }
    Row row;
    int named = 0;
    for (std::string_view name; !(name = take_field(rest)).empty();) {
      const std::optional<CardId> card = set_.find(name);
      if (!card) return fail(line.at(name), unknown("card", name, set_.names()));
      if (++named <= set_.rules.spots) row.push_back(*card);
    }
    if (named != *count) {
      return fail(line.at(count_field), fmt::format("the count says {}, but the line has {}",
                                                    counted(*count, "card"), named));
    }
    if (named > set_.rules.spots) {
      return fail(line.at(count_field),
                  fmt::format("{} cards do not fit: a player has {} at a location", named,
                              counted(set_.rules.spots, "spot")));
    }
    return row;
  }

  const CardSet& set_;
  bool strict_;
  Table table_;
  VelmarRecord record_;
  std::array<std::size_t, lines_in_table> line_numbers_{};
  std::size_t rows_read_ = 0;
};

}  // namespace

std::string contest_text(const CardSet& set, const Table& table) {
  std::string text;
  for (const PerSeat<Row>& rows : table) {
    for (const Row& row : rows) text += text_of(set, row) + '\n';
  }
  return text;
}

Format contest_format(const CardSet& set) {
  return {
      "contest",
      [&](LineReader& lines, std::size_t skipped) { return opens_table(lines, skipped, set); },
      [&](LineReader& lines, std::size_t skipped) { return resembles_table(lines, skipped, set); },
      [&](LineReader& lines, ReadMode mode, Listener& listener) {
        judge_dashed_records(lines, mode, listener,
                             [&] { return std::make_unique<TableParser>(set, mode.strict); });
      }};
}

}  // namespace ludex::velmar
