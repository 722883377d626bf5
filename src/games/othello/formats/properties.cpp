#include "games/othello/formats/properties.h"

#include <fmt/core.h>

#include <algorithm>

#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

constexpr int deepest_tree = 256;

/// A line without the count that may lead it.
std::string_view after_count(std::string_view text) {
  skip_separators(text);
  text.remove_prefix(std::min(text.find_first_not_of("0123456789"), text.size()));
  skip_separators(text);
  return text;
}

/// Only a game begins so, which shows that the one before it was cut short.
bool begins_properties(std::string_view text) {
  return text.starts_with("(;GM[") || text.starts_with("(;FF[");
}

std::optional<Dialect> dialect_at(LineReader& lines, std::size_t skipped) {
  std::string text(after_count(lines.peek(skipped)->text).substr(0, 4096));
  if (!text.starts_with('(')) return std::nullopt;
  for (std::size_t more = 1;; ++more) {
    const std::string folded = fold(text);
    const auto has = [&](std::string_view part) { return folded.find(part) != std::string::npos; };
    if (has("gm[2]") || has("ff[") || has("sz[")) return Dialect::sgf;
    if (has("gm[othello") || has("gm[reversi") || has("bo[") || has("ty[")) return Dialect::ggf;
    const Line* next = more < 20 && !has(")") ? lines.peek(skipped + more) : nullptr;
    if (next == nullptr) return has("(;") && has("[") ? std::optional(Dialect::sgf) : std::nullopt;
    text += next->text.substr(0, 4096);
  }
}

class PropertyReader {
 public:
  PropertyReader(Dialect dialect, LineReader& lines, Listener& listener)
      : dialect_(dialect), lines_(lines), listener_(listener) {}

  void read(ReadMode mode, const std::function<Interpreter()>& make_interpreter) {
    while (listener_.wants_more() && skip_to_content()) {
      if (rest_.front() != '(') {
        read_between_games();
        continue;
      }
      if (promised_) ++games_on_line_;
      GameBuilder game({++number_, line_.number});
      read_game(game, make_interpreter());
      game.finish(listener_);
      if (mode.keyboard && trim(rest_).empty()) return;
    }
  }

 private:
  bool next_line(bool verbatim) {
    if (const auto promised = std::exchange(promised_, std::nullopt);
        promised && *promised != games_on_line_) {
      report(line_.start(), fmt::format("the count says {}, but the line has {}",
                                        counted(*promised, "game"), games_on_line_));
    }
    const std::optional<Line> line = verbatim ? lines_.next_verbatim() : lines_.next();
    line_ = line.value_or(Line{.number = line_.number});
    rest_ = line_.text;
    if (line_.flaw != nullptr && rest_.empty())
      listener_.on_diagnostic({}, line_.flaw_error().value());
    return line.has_value();
  }

  bool skip_to_content() {
    while (skip_spaces(rest_), rest_.empty()) {
      if (!next_line(false)) return false;
    }
    return true;
  }

  void report(const Place& place, std::string message) {
    listener_.on_diagnostic({}, diagnose(Severity::error, place, std::move(message)));
  }

  void read_between_games() {
    const std::string_view text = rest_.substr(0, rest_.find('('));
    rest_.remove_prefix(text.size());
    if (trim(text).empty()) return;
    if (const auto count = parse_number(trim(text)); count && !rest_.empty() && !promised_) {
      promised_ = count;
      games_on_line_ = 0;
    } else {
      report(line_.at(text), "expected a game, which starts with '(;'");
      rest_.remove_prefix(std::min(rest_.find("(;"), rest_.size()));
    }
  }

  void read_game(GameBuilder& game, const Interpreter& interpret) {
    rest_.remove_prefix(1);
    Property property;
    for (int depth = 1; depth > 0;) {
      if (!skip_to_content() || next_game_begins())
        return game.fail(line_.at(rest_), "the game is cut short before its ')'");
      if (rest_.front() == '[') {
        if (!read_value(game, property))
          return game.fail(line_.at(rest_), "the game is cut short inside a value");
        if (!game.has_failed()) interpret(property, game);
      } else if (starts_with_letter(rest_)) {
        read_name(game, property);
      } else {
        depth += read_punctuation(game, depth);
        if (dialect_ == Dialect::sgf && !game.has_failed())
          interpret({std::string(1, rest_.front()), "", line_.at(rest_)}, game);
        property.name.clear();
        rest_.remove_prefix(first_character(rest_).size);
      }
    }
  }

  /// Gives the change in depth.
  int read_punctuation(GameBuilder& game, int depth) const {
    if (rest_.front() == ')') return -1;
    if (rest_.front() == '(') {
      if (dialect_ == Dialect::ggf) game.fail(line_.at(rest_), "GGF has no variations");
      if (depth == deepest_tree)
        game.fail(line_.at(rest_), "variations are nested deeper than the limit of 256");
      return 1;
    }
    if (rest_.front() != ';') game.fail(line_.at(rest_), "expected a property, as in B[f5]");
    return 0;
  }

  [[nodiscard]] bool next_game_begins() const {
    return begins_properties(rest_) || (dialect_ == Dialect::ggf && rest_.starts_with("(;")) ||
           (rest_.data() == line_.text.data() && begins_properties(after_count(rest_)));
  }

  void read_name(GameBuilder& game, Property& property) {
    property.name.clear();
    for (; starts_with_letter(rest_); rest_.remove_prefix(1))
      property.name += static_cast<char>(rest_.front() & ~0x20);
    if (skip_to_content() && rest_.front() != '[' && !next_game_begins())
      game.fail(line_.at(rest_), "expected a value in [ ]");
  }

  /// False if the input or the next game comes before the value's end.
  bool read_value(GameBuilder& game, Property& property) {
    if (property.name.empty()) game.fail(line_.at(rest_), "a value has no name before it");
    rest_.remove_prefix(1);
    property.value.clear();
    property.place = line_.at(rest_);
    game.add_size(property.place, 1);
    const char line_break = dialect_ == Dialect::sgf ? '\n' : ' ';
    for (bool is_escaped = false; !rest_.starts_with(']');) {
      if (rest_.empty()) {
        if (!next_line(true) || begins_properties(after_count(rest_))) return false;
        property.place = line_.start();
        if (!std::exchange(is_escaped, false) && !game.has_failed()) property.value += line_break;
      } else if (dialect_ == Dialect::ggf && begins_properties(rest_)) {
        return false;
      } else {
        if (dialect_ == Dialect::sgf && rest_.front() == '\\') rest_.remove_prefix(1);
        is_escaped = rest_.empty();  // SGF drops such a line break.
        if (!game.has_failed()) property.value += rest_.substr(0, 1);
        rest_.remove_prefix(std::min<std::size_t>(rest_.size(), 1));
      }
      game.add_size(property.place, 1);
    }
    rest_.remove_prefix(1);
    return true;
  }

  Dialect dialect_;
  LineReader& lines_;
  Listener& listener_;
  Line line_;
  std::string_view rest_;
  std::size_t number_ = 0;
  std::optional<int> promised_;  // by the count at the start of this line
  int games_on_line_ = 0;
};

}  // namespace

Format property_format(Dialect dialect, const std::function<Interpreter()>& make_interpreter) {
  return {
      dialect == Dialect::ggf ? "ggf" : "sgf",
      [=](LineReader& lines, std::size_t skipped) { return dialect_at(lines, skipped) == dialect; },
      nullptr,
      [=](LineReader& lines, ReadMode mode, Listener& listener) {
        PropertyReader(dialect, lines, listener).read(mode, make_interpreter);
      }};
}

}  // namespace ludex::othello
