#pragma once

#include "game/record.h"
#include "games/othello/record/record.h"

namespace ludex::othello {

class OthelloRuling final : public Ruling {
 public:
  /// The record's moves must be legal and lead to `end`. It must outlive the ruling.
  OthelloRuling(const OthelloRecord& record, const Position& end, std::size_t number)
      : record_(record), end_(end), replayed_(end.outcome()), number_(number) {}

  [[nodiscard]] const OthelloRecord& record() const { return record_; }
  [[nodiscard]] const Position& end() const { return end_; }
  /// What the board alone says, without the komi or the stated result.
  [[nodiscard]] const Outcome& replayed() const { return replayed_; }
  /// Black's margin in a finished game as a file would state it, so that above zero Black wins.
  [[nodiscard]] double margin() const;
  /// Whether the game was played out to another result than the record states.
  [[nodiscard]] bool disagrees() const;

  [[nodiscard]] Record keep() const override;
  [[nodiscard]] std::string_view game() const override { return game_name; }
  [[nodiscard]] PerSeat<std::string_view> players() const override {
    return {record_.players[black], record_.players[white]};
  }
  [[nodiscard]] const Header& header() const override { return record_.header; }
  [[nodiscard]] Outcome outcome() const override;
  [[nodiscard]] PerSeat<std::int64_t> tie_break() const override;
  [[nodiscard]] std::optional<std::string> disagreement() const override;
  [[nodiscard]] Fingerprint fingerprint() const override;
  [[nodiscard]] bool is_numbered() const override { return !record_.contest; }

  void write_text(std::string& out) const override;
  void write_explanation(std::string& out) const override;
  void write_detail(Json& verdict) const override;
  void write_scenes(Json& scenes) const override;
  void write_play(Json& play) const override;

 private:
  [[nodiscard]] std::string result_in_words() const;

  const OthelloRecord& record_;
  Position end_;
  Outcome replayed_;
  std::size_t number_;
};

/// "28-36", "Black by 2.5", "a draw".
std::string describe(const Stated& stated);

}  // namespace ludex::othello
