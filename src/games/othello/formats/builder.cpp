#include "games/othello/formats/builder.h"

#include <algorithm>
#include <cmath>

#include "games/othello/record/ruling.h"
#include "text/fields.h"
#include "text/phrases.h"

namespace ludex::othello {

void GameBuilder::fail(const Place& place, std::string message) {
  if (!error_) error_ = diagnose(Severity::error, place, std::move(message));
}

void GameBuilder::fail(const Diagnostic& error) {
  if (!error_) error_ = error;
}

void GameBuilder::warn(const Place& place, std::string message) {
  constexpr std::size_t most_warnings = 20;
  if (warnings_.size() < most_warnings)
    warnings_.push_back(diagnose(Severity::warning, place, std::move(message)));
}

void GameBuilder::add_size(const Place& place, std::size_t bytes) {
  size_ += bytes;
  if (size_ > largest_game) fail(place, "the game is longer than the limit of 1 MiB");
}

void GameBuilder::set_player(Seat seat, std::string_view name) {
  name = trim_spaces(name);
  record_.players[seat] = name.empty() || name == "?" ? unknown_player : name;
}

void GameBuilder::set_tag(const Place& place, std::string_view name, std::string_view value) {
  std::vector<Tag>& tags = record_.header.tags;
  if (value.empty() || value == "?" || error_) return;
  const auto earlier = std::ranges::find(tags, name, &Tag::name);
  if (earlier != tags.end()) {
    if (earlier->value != value) note_unkept("all but the last of a repeated tag");
    earlier->value = value;
  } else if (tags.size() < most_tags) {
    tags.push_back({std::string(name), std::string(value)});
  } else {
    fail(place, "the game has more than the limit of 100 tags");
  }
}

void GameBuilder::set_start(const Place& place, const Position& start) {
  if (has_moves_) return fail(place, "the board is set up after the first move");
  record_.start = start;
  replay_ = Replay(start);
}

void GameBuilder::check_size(const Place& place, std::string_view size) {
  if (size != "8" && size != "8:8")
    fail(place, "the board's size is " + quote(size) + "; only 8 is supported");
}

void GameBuilder::note_unkept(std::string_view what) {
  if (std::ranges::count(record_.header.unkept, what) == 0) record_.header.unkept.push_back(what);
}

void GameBuilder::play(const Place& place, std::optional<Square> square,
                       std::optional<Seat> colour) {
  has_moves_ = true;
  if (error_) {
    if (square && !copied_.empty()) note_copied(square);
  } else if (const auto refusal = square ? replay_.play(*square, colour) : replay_.pass(colour)) {
    if (square) note_copied(square);
    fail(place, *refusal);
  }
}

void GameBuilder::play_unreadable(const Place& place, std::string_view word) {
  if (!error_ || !copied_.empty()) note_copied(std::nullopt);
  if (!error_) fail(place, quote(word) + " is not a move; expected a square from a1 to h8");
}

std::optional<Copied> GameBuilder::copied() const {
  if (!error_) return Copied(replay_.moves().begin(), replay_.moves().end());
  return copied_.empty() ? std::nullopt : std::optional(copied_);
}

void GameBuilder::note_copied(std::optional<Square> square) {
  if (copied_.empty()) copied_.assign(replay_.moves().begin(), replay_.moves().end());
  if (copied_.size() <= 64) copied_.push_back(square);
}

std::string GameBuilder::advice() const {
  if (copied_.empty()) return "";
  // Many repairs, or those of a few moves, are guesses.
  const std::vector<std::string> repairs = repairs_of(record_.start, copied_);
  if (repairs.empty() || repairs.size() > 3 || copied_.size() < 5) return std::string(hint_);
  return "; the whole game would be legal if " + listed(repairs, "or if");
}

void GameBuilder::finish(Listener& listener) {
  record_.moves = replay_.moves();
  if (error_) {
    error_->message += advice();
    listener.report_game(origin_, *error_);
    if (copied_.empty() || record_.moves.empty()) return;
    record_.header.stated.reset();
    return listener.on_legal_part(OthelloRuling(record_, replay_.position(), origin_.number));
  }
  for (const Diagnostic& warning : warnings_) listener.report_game(origin_, warning);
  listener.on_verdict(origin_, OthelloRuling(record_, replay_.position(), origin_.number));
}

void read_komi(std::string_view text, const Place& place, GameBuilder& game) {
  const std::optional<double> komi = text.empty() ? 0 : parse_margin(text);
  if (!komi || std::abs(*komi) > 64) return game.fail(place, "expected a komi from -64 to 64");
  game.record().komi = *komi;
}

std::optional<double> parse_margin(std::string_view text) {
  const bool has_exponent = text.find_first_of("eE") != std::string_view::npos;
  return has_exponent ? std::nullopt : parse_real(text, -128, 128);
}

}  // namespace ludex::othello
