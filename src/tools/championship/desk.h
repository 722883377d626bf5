#pragma once

#include "tools/championship/draw.h"
#include "tools/championship/settings.h"

namespace ludex::championship {

/// An Othello sheet, and the changes that its director makes during the day. It holds the sheet as
/// written, faults and all, so that they can be mended. After a change has failed, drop the desk.
class Desk {
 public:
  /// Fails if a line cannot be read, since saving would lose it.
  static Result<Desk> open(std::string_view bytes);

  [[nodiscard]] const Sheet& sheet() const { return sheet_; }
  /// As `standings` and `pair` see it.
  [[nodiscard]] Sheet checked() const;
  /// What the director should know of the changes made.
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

  /// Settings that are not named stay. An empty value gives the default.
  Status set(const WrittenSettings& changes);

  /// A late entrant is absent from the rounds so far.
  Status enter(const Entrant& entrant);
  /// As `--players` takes it.
  Status enter_list(std::string_view bytes);
  Status amend(std::string_view name, const Entrant& entrant);
  /// Only someone who has not been paired.
  Status remove(std::string_view name);
  Status look_up(std::string_view federation_list);
  /// For the round that is yet to be paired.
  Status set_absent(std::string_view name, bool is_absent);

  Status pair();
  /// Takes back the last pairings, unless they have a result.
  Status unpair();
  /// Makes one game of a round by hand. `white` may be BYE or ABSENT.
  Status seat(std::string_view round, std::string_view black, std::string_view white);

  /// `discs` are those of the player on that line: a number, FF for a forfeit, or empty for none
  /// yet.
  Status record(std::size_t line, std::string_view name, std::string_view discs);
  /// Fails at an illegal move. A finished game's moves give the score, in place of any other.
  Status transcribe(std::size_t line, std::string_view name, std::string_view moves);

  [[nodiscard]] int next_round() const;

 private:
  Result<Entrant*> entrant_named(std::string_view name);
  Result<Row*> game_at(std::size_t line, std::string_view name);
  void mark_missed_rounds(const std::string& name);
  void correct(Row& game, Row corrected);

  Sheet sheet_;
  std::vector<std::string> notes_;
};

/// What a checked sheet leads to. Fails as well if the sheet has an error.
Result<Draw> next_draw(const Sheet& checked);

}  // namespace ludex::championship
