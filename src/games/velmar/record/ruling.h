#pragma once

#include "game/record.h"
#include "games/velmar/cards/vocabulary.h"
#include "games/velmar/rules/rules.h"

namespace ludex::velmar {

struct Played {
  VelmarRules::Setup setup;
  std::vector<Play> moves;
  bool finished;
};

struct VelmarRecord {
  PerSeat<std::string> players{std::string(player_name(first_seat)),
                               std::string(player_name(second_seat))};
  Header header;
  Board board;                   ///< At the end, with any cards that wait put in their places.
  std::optional<Played> played;  ///< None for a bare table.
};

inline constexpr const char* bare_table_refusal =
    "this set has locations, tokens or abilities that act during play, so a bare table does not "
    "decide a game; it needs a record with moves";

/// A warning for each player who could not have played their side of the table.
std::vector<Diagnostic> reachability_warnings(const CardSet& set, const Table& table,
                                              const PerSeat<std::size_t>& lines);

class VelmarRuling final : public Ruling {
 public:
  /// The set and the record must outlive the ruling.
  VelmarRuling(const CardSet& set, const VelmarRecord& record)
      : set_(set), record_(record), board_(record.board), resolution_(resolve(set, board_)) {}

  [[nodiscard]] const CardSet& set() const { return set_; }
  [[nodiscard]] const VelmarRecord& record() const { return record_; }

  [[nodiscard]] Record keep() const override;
  [[nodiscard]] std::string_view game() const override { return game_name; }
  [[nodiscard]] PerSeat<std::string_view> players() const override {
    return {record_.players[first_seat], record_.players[second_seat]};
  }
  [[nodiscard]] const Header& header() const override { return record_.header; }
  [[nodiscard]] Outcome outcome() const override {
    return record_.header.settle(
        resolution_.outcome().if_finished(!record_.played || record_.played->finished));
  }
  [[nodiscard]] Fingerprint fingerprint() const override;
  [[nodiscard]] bool is_bare_end() const override { return !record_.played; }

  void write_text(std::string& out) const override;
  void write_explanation(std::string& out) const override;
  /// The table must be reachable.
  void write_history(std::string& out) const override;
  void write_detail(Json& verdict) const override;
  void write_scenes(Json& scenes) const override;
  void write_play(Json& play) const override;
  [[nodiscard]] int stored_version() const override { return newest_card_format; }

 private:
  const CardSet& set_;
  const VelmarRecord& record_;
  const Board& board_;
  Resolution resolution_;
};

Record make_record(std::shared_ptr<const CardSet> set, VelmarRecord record);

}  // namespace ludex::velmar
