#include "games/velmar/contest.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/dashed_records.h"
#include "core/fields.h"
#include "core/phrases.h"
#include "games/velmar/reachability.h"
#include "games/velmar/ruling.h"

namespace ludex::velmar {
namespace {

constexpr std::size_t lines_in_table = 6;

Fit fit_contest(LineReader& lines, std::size_t skipped, const CardSet& set) {
  const Line* line = lines.peek(skipped);
  if (line == nullptr) return Fit::none;
  std::string_view rest = line->text;
  const std::optional<int> count = parse_number(first_field(rest));
  if (count) take_field(rest);

  int words = 0;
  int cards = 0;
  int numbers = 0;
  std::vector<std::string_view> others;
  for (std::string_view word; words <= most_spots && !(word = take_field(rest)).empty(); ++words) {
    if (set.find(word)) {
      ++cards;
    } else {
      others.push_back(word);
    }
    numbers += parse_number(word) ? 1 : 0;
  }
  if (!count) return cards == words ? Fit::nearly : Fit::none;
  constexpr int smallest_year = 1000;
  if (*count >= smallest_year) return Fit::none;
  if (cards == words) return Fit::exact;
  if (cards > 0 || (*count == words && numbers == 0)) return Fit::nearly;
  // "2 games" is close to "2 Gale", so a misspelling counts only above another row.
  const Line* next = lines.peek(skipped + 1);
  const bool misspelt = std::ranges::any_of(
      others, [&](std::string_view word) { return nearest(word, set.names()).has_value(); });
  return misspelt && next != nullptr && parse_number(first_field(next->text)) ? Fit::nearly
                                                                              : Fit::none;
}

class TableParser final : public RecordParser {
 public:
  explicit TableParser(const CardSet& set) : set_(set) {}

  Status add(const Line& line) override {
    if (complete())
      return fail(line.start(),
                  "a table is six lines, but more follows; part records with a '-' line");
    const Result<Row> row = parse_row(line);
    if (!row) return Failure(row.error());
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
    for (const Seat seat : seats) {
      if (const auto schedule = find_schedule(set_, table_, seat); !schedule) {
        warnings.push_back(diagnose(Severity::warning, {.line = line_numbers_[seat]},
                                    "no game reaches this table: " + schedule.error()));
      }
    }
    return std::make_unique<VelmarRuling>(set_, table_, warnings.empty());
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
  Table table_;
  std::array<std::size_t, lines_in_table> line_numbers_{};
  std::size_t rows_read_ = 0;
};

}  // namespace

Format contest_format(const CardSet& set) {
  return {"contest",
          [&](LineReader& lines, std::size_t skipped) { return fit_contest(lines, skipped, set); },
          [&](LineReader& lines, ReadMode mode, Listener& listener) {
            judge_dashed_records(lines, mode, listener,
                                 [&] { return std::make_unique<TableParser>(set); });
          }};
}

}  // namespace ludex::velmar
