#pragma once

#include "core/ruling.h"
#include "games/velmar/resolution.h"

namespace ludex::velmar {

class VelmarRuling final : public Ruling {
 public:
  /// The set must outlive the ruling.
  VelmarRuling(const CardSet& set, const Table& table, bool reachable)
      : set_(set), table_(table), resolution_(resolve(set, table)), reachable_(reachable) {}

  [[nodiscard]] std::string_view game() const override { return game_name; }
  [[nodiscard]] PerSeat<std::string_view> players() const override {
    return {player_name(first_seat), player_name(second_seat)};
  }
  [[nodiscard]] Outcome outcome() const override { return resolution_.outcome(); }

  void write_text(std::string& out) const override;
  void write_explanation(std::string& out) const override;
  /// The table must be reachable.
  void write_history(std::string& out) const override;
  void write_detail(Json& verdict) const override;

 private:
  const CardSet& set_;
  Table table_;
  Resolution resolution_;
  bool reachable_;
};

}  // namespace ludex::velmar
