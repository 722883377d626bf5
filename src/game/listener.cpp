#include "game/listener.h"

#include <fmt/core.h>

namespace ludex {

std::optional<Diagnostic> disagreement_error(const Origin& origin, const Ruling& ruling) {
  const std::optional<std::string> how = ruling.disagreement();
  if (!how) return std::nullopt;
  const std::string place = origin.line == 0 ? fmt::format("at byte {}, ", origin.offset) : "";
  return Diagnostic{.message = fmt::format("game {}: {}{}", origin.number, place, *how),
                    .line = origin.line,
                    .number = origin.number};
}

void Listener::report_game(const Origin& origin, Diagnostic diagnostic) {
  if (origin.number > 0) diagnostic.message.insert(0, fmt::format("game {}: ", origin.number));
  on_diagnostic(origin, std::move(diagnostic));
}

void Visitor::on_verdict(const Origin& origin, const Ruling& ruling) {
  wants_more_ = wants_more_ && on_ruling_(origin, ruling);
}

void Visitor::on_diagnostic(const Origin& origin, Diagnostic diagnostic) {
  diagnostic.number = origin.number;
  if (diagnostic.severity == Severity::error)
    wants_more_ = wants_more_ && on_error_(std::move(diagnostic));
}

Result<Record> find_record(const std::function<void(Listener&)>& read, std::size_t number) {
  Result<Record> found =
      fail(number == 0 ? "there is no game" : fmt::format("there is no game {}", number));
  Visitor finder(
      [&](const Origin& origin, const Ruling& ruling) {
        if (origin.number >= number) found = ruling.keep();
        return !found;
      },
      [&](Diagnostic error) {
        const bool is_earlier = error.number > 0 && error.number < number;
        if (!is_earlier) found = Failure(std::move(error));
        return is_earlier;
      });
  read(finder);
  return found;
}

}  // namespace ludex
