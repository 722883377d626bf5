#include "game/dashed_records.h"

#include "text/fields.h"

namespace ludex {
namespace {

/// Feeds the parser up to its first error, and stops before the next dash line.
Status feed(RecordParser& parser, LineReader& lines, ReadMode mode) {
  while (!(mode.keyboard && parser.complete())) {
    const Line* line = lines.peek();
    if (line == nullptr) break;
    if (is_dash_line(line->text)) {
      if (mode.strict)
        return fail(line->start(), "a contest input is one record, with no '-' line");
      break;
    }
    if (line->flaw != nullptr) return line->flaw_error();
    if (Status added = parser.add(*line); !added) return added;
    lines.next();
  }
  return {};
}

/// Moves past the next dash line. False if the file ends instead.
bool skip_past_dash(LineReader& lines) {
  while (const auto line = lines.next()) {
    if (is_dash_line(line->text)) return true;
  }
  return false;
}

}  // namespace

void judge_dashed_records(LineReader& lines, ReadMode mode, Listener& listener,
                          const std::function<std::unique_ptr<RecordParser>()>& make_parser) {
  Origin origin;
  while (listener.wants_more()) {
    const Line* first = lines.peek();
    if (first == nullptr) return;
    if (is_dash_line(first->text)) {
      listener.on_diagnostic(
          {}, diagnose(Severity::warning, first->start(), "no record before this '-'"));
      lines.next();
      continue;
    }
    ++origin.number;
    origin.line = first->number;

    const std::unique_ptr<RecordParser> parser = make_parser();
    std::vector<Diagnostic> warnings;
    const auto ruling =
        feed(*parser, lines, mode).and_then([&] { return parser->finish(warnings); });
    if (!ruling) {
      listener.on_diagnostic(origin, ruling.error());
      if (!mode.keyboard) skip_past_dash(lines);
    } else {
      const bool more = !mode.keyboard && skip_past_dash(lines) && lines.peek() != nullptr;
      origin.is_one_of_several = more || origin.number > 1;
      for (Diagnostic& warning : warnings) listener.on_diagnostic(origin, std::move(warning));
      listener.on_verdict(origin, **ruling);
    }
    if (mode.keyboard) return;
  }
}

}  // namespace ludex
