#pragma once

#include "core/fixed_list.h"
#include "core/ruling.h"
#include "games/othello/rules.h"

namespace ludex::othello {

struct Record {
  Position start = standard_start;
  FixedList<Square, 64> moves;  ///< Passes are left out: they are always forced.
};

class OthelloRuling final : public Ruling {
 public:
  /// The moves must be legal and lead to `end`.
  OthelloRuling(const Record& record, const Position& end) : record_(record), end_(end) {}

  [[nodiscard]] std::string_view game() const override { return game_name; }
  [[nodiscard]] PerSeat<std::string_view> players() const override {
    return {colour_of(black), colour_of(white)};
  }
  [[nodiscard]] Outcome outcome() const override { return end_.outcome(); }

  void write_text(std::string& out) const override;
  void write_explanation(std::string& out) const override;
  void write_detail(Json& verdict) const override;

 private:
  [[nodiscard]] Seat next_mover() const {
    return end_.must_pass() ? opponent(end_.mover) : end_.mover;
  }

  Record record_;
  Position end_;
};

}  // namespace ludex::othello
