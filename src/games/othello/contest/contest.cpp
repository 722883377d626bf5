#include "games/othello/contest/contest.h"

#include <fmt/core.h>

#include "game/dashed_records.h"
#include "games/othello/record/ruling.h"
#include "games/othello/rules/replay.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

bool is_integer(std::string_view field) {
  if (field.starts_with('-')) field.remove_prefix(1);
  return parse_number(field).has_value();
}

bool opens_record(LineReader& lines, std::size_t skipped) {
  std::string_view rest = lines.peek(skipped)->text;
  if (!parse_start(take_field(rest))) return false;
  if (!first_field(rest).empty()) return is_integer(first_field(rest));
  const Line* next = lines.peek(skipped + 1);
  return next != nullptr && is_integer(first_field(next->text));
}

Likeness resembles_record(LineReader& lines, std::size_t skipped) {
  std::string_view rest = lines.peek(skipped)->text;
  const std::string_view opening = take_field(rest);
  const bool alone = first_field(rest).empty();
  while (is_integer(first_field(rest))) take_field(rest);
  // One character and then only numbers: the start is wrong, missing, or run into the count.
  const std::string_view joined =
      opening.substr(opening.empty() ? 0 : first_character(opening).size);
  const bool has_numbers =
      joined.empty() ? !alone : starts_with_letter(opening) && is_integer(joined);
  if (has_numbers && first_field(rest).empty()) return Likeness::near;
  return parse_start(opening) ? Likeness::faint : Likeness::none;
}

Status check_spelling(const Line& line) {
  const std::size_t odd = line.text.find_first_not_of("abc0123456789 \t\v\f");
  if (odd != std::string_view::npos) {
    return fail(line.at(line.text.substr(odd)),
                "a contest input has only a start of a, b or c, numbers and white space");
  }
  std::string_view rest = line.text;
  for (std::string_view field; !(field = take_field(rest)).empty();) {
    if (field.size() > 1 && field.front() == '0')
      return fail(line.at(field), "a contest number has no leading zero");
  }
  return {};
}

class ContestParser final : public RecordParser {
 public:
  explicit ContestParser(bool strict) : strict_(strict) {}

  Status add(const Line& line) override {
    if (Status plain = strict_ ? check_spelling(line) : Status(); !plain) return plain;
    std::string_view rest = line.text;
    for (std::string_view field; !(field = take_field(rest)).empty();) {
      if (Status added = add_field(field, line.at(field)); !added) return added;
    }
    return {};
  }

  [[nodiscard]] bool complete() const override {
    return due_ == Due::row && moves_read_ == promised_;
  }

  Result<std::unique_ptr<Ruling>> finish(std::vector<Diagnostic>& warnings) override {
    if (due_ == Due::count) {
      count_place_.message = "the number of moves is missing after the start";
      return Failure(count_place_);
    }
    if (!complete()) {
      count_place_.message =
          fmt::format("the count says {}, but the record has {}{}", counted(promised_, "move"),
                      moves_read_, due_ == Due::column ? " and half of another" : "");
      return Failure(count_place_);
    }
    if (strict_ && !passes_.empty()) return Failure(passes_.front());
    if (illegal_move_) return Failure(*illegal_move_);
    warnings = std::move(passes_);
    record_.moves = replay_.moves();
    return std::make_unique<OthelloRuling>(record_, replay_.position(), 0);
  }

 private:
  enum class Due { start, count, row, column };

  Status add_field(std::string_view field, const Place& place) {
    if (due_ == Due::start) {
      const std::optional<Position> start = parse_start(field);
      if (!start)
        return fail(place, fmt::format("unknown start {}; expected a, b or c", quote(field)));
      record_.start = *start;
      replay_ = Replay(*start, contest_name_of);
      count_place_ = diagnose(Severity::error, place, "");
      due_ = Due::count;
      return {};
    }
    if (complete()) {
      return fail(
          place,
          fmt::format("the count says {}, but {} follows{}", counted(promised_, "move"),
                      quote(field), strict_ ? "" : "; a second record needs a '-' line before it"));
    }
    const std::optional<int> number = parse_number(field);
    if (due_ == Due::count) {
      if (!number)
        return fail(place, fmt::format("expected the number of moves, not {}", quote(field)));
      if (strict_ && *number > most_contest_moves) {
        return fail(place,
                    fmt::format("a contest record has at most {} moves", most_contest_moves));
      }
      if (*number > count(record_.start.board.empty())) {
        return fail(place, fmt::format("{} moves cannot fit on {} empty squares", quote(field),
                                       count(record_.start.board.empty())));
      }
      promised_ = *number;
      count_place_ = diagnose(Severity::error, place, "");
      due_ = Due::row;
      return {};
    }
    if (!number || *number < 1 || *number > 8) {
      return fail(place, fmt::format("move {}: expected a {} from 1 to 8, not {}", moves_read_ + 1,
                                     due_ == Due::row ? "row" : "column", quote(field)));
    }
    if (due_ == Due::row) {
      row_ = *number - 1;
      row_place_ = place;
      due_ = Due::column;
    } else {
      ++moves_read_;
      // The row's line is gone if the column stands on a later one.
      play(square_at(row_, *number - 1), row_place_.line == place.line ? row_place_ : place);
      due_ = Due::row;
    }
    return {};
  }

  /// An illegal move is held back: if the count proves wrong too, a lost number is the likelier
  /// cause.
  void play(Square square, const Place& place) {
    if (illegal_move_) return;
    if (replay_.position().must_pass()) {
      passes_.push_back(diagnose(Severity::warning, place,
                                 fmt::format("{} has no move and must pass before move {}, but in "
                                             "the contest the colours alternate",
                                             colour_of(replay_.position().mover), moves_read_)));
    }
    if (const auto refusal = replay_.play(square))
      illegal_move_ = diagnose(Severity::error, place, *refusal);
  }

  bool strict_;
  Due due_ = Due::start;
  OthelloRecord record_{.players = {"Black", "White"}, .contest = true};
  Replay replay_;
  int promised_ = 0;
  int moves_read_ = 0;
  int row_ = 0;
  Place row_place_;
  Diagnostic count_place_;
  std::optional<Diagnostic> illegal_move_;
  std::vector<Diagnostic> passes_;
};

}  // namespace

Format contest_format() {
  return {contest_format_name, opens_record, resembles_record,
          [](LineReader& lines, ReadMode mode, Listener& listener) {
            judge_dashed_records(lines, mode, listener,
                                 [&] { return std::make_unique<ContestParser>(mode.strict); });
          },
          /*any_spacing=*/true};
}

}  // namespace ludex::othello
