#pragma once

#include <functional>
#include <list>
#include <optional>
#include <string>

#include "text/line_splitter.h"

namespace ludex {

/// The lines of a record, without blank lines and comments, and with a way to look ahead.
class LineReader {
 public:
  /// A badly encoded comment belongs to no record, so it goes to `report` instead.
  LineReader(Source bytes, std::function<void(const Diagnostic&)> report)
      : splitter_(std::move(bytes)), report_(std::move(report)) {}

  /// The next line, which lasts until the next call of anything but put_back().
  std::optional<Line> next();

  /// Like next(), but blank lines and comments count. For use inside a format's own quoted text.
  std::optional<Line> next_verbatim() { return ahead_.empty() ? splitter_.next() : next(); }

  /// The line that next() would return after `skipped` others. It lasts until it has been taken.
  const Line* peek(std::size_t skipped = 0);

  /// How many empty rows of a wide spreadsheet, which count as blank lines, stand right above the
  /// line that peek() gives, or else at the input's end.
  std::size_t empty_rows_above(std::size_t skipped);

  /// Makes the line just taken the next one again.
  void put_back(const Line& line);

  /// The first thing met so far that we read past but a contest would not have, as an error.
  [[nodiscard]] std::optional<Diagnostic> first_blemish(bool any_spacing) const;

  /// The comment just above a line that has been peeked at, or null.
  [[nodiscard]] const Line* comment_above(const Line& line) const;

  /// For a format in which a line may begin with '#': comments are lines from here on, and so are
  /// those that peek() has passed. False if it has passed more than it could keep.
  bool stop_skipping_comments();

  /// See LineSplitter::skip_recognised.
  template <class Recognise>
  void skip_recognised(const Recognise& recognise) {
    if (ahead_.empty()) splitter_.skip_recognised(recognise);
  }

 private:
  struct KeptLine {
    explicit KeptLine(const Line& original) : text(original.text), line(original) {
      line.text = text;
    }
    std::string text;
    Line line;
    std::size_t empty_rows_above = 0;
  };

  struct Blemish {
    std::size_t line = 0;
    const char* cause = nullptr;

    void note(const Line& where, const char* what) {
      if (cause == nullptr) *this = {where.number, what};
    }
  };

  std::optional<Line> read(bool keeps_comments = false);
  void keep_comment(const Line& comment);

  LineSplitter splitter_;
  std::function<void(const Diagnostic&)> report_;
  Blemish any_blemish_;
  Blemish beyond_spacing_;
  // Lists, because a line must stay where it is while others come and go.
  std::list<KeptLine> ahead_;
  std::list<KeptLine> taken_;
  std::list<KeptLine> comments_;
  std::size_t comments_size_ = 0;  // of all that peek() has passed, kept or not
  std::size_t empty_rows_ = 0;     // since the last line that was given
  bool skips_comments_ = true;
};

}  // namespace ludex
