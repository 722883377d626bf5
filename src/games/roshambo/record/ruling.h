#pragma once

#include <string>
#include <vector>

#include "game/record.h"
#include "games/roshambo/rules/languages.h"

namespace ludex::roshambo {

struct Player {
  std::string name;
  const Language* language = nullptr;
};

struct RoshamboRecord {
  std::size_t number = 0;  ///< On its score sheet.
  PerSeat<Player> players;
  Header header;
  Score score;
  std::vector<Round> rounds;  ///< Empty unless ReadMode::keep_moves was set.
  bool finished = true;
};

class RoshamboRuling final : public Ruling {
 public:
  explicit RoshamboRuling(const RoshamboRecord& record) : record_(record) {}

  [[nodiscard]] const RoshamboRecord& record() const { return record_; }

  [[nodiscard]] Record keep() const override;
  [[nodiscard]] std::string_view game() const override { return game_name; }
  [[nodiscard]] PerSeat<std::string_view> players() const override {
    return {record_.players[first_seat].name, record_.players[second_seat].name};
  }
  [[nodiscard]] const Header& header() const override { return record_.header; }
  [[nodiscard]] Outcome outcome() const override {
    return record_.header.settle(record_.score.outcome().if_finished(record_.finished));
  }
  [[nodiscard]] Fingerprint fingerprint() const override;
  [[nodiscard]] bool is_numbered() const override { return true; }

  void write_text(std::string& out) const override;
  void write_explanation(std::string& out) const override;
  void stream_explanation(std::string& out, const std::function<bool()>& drain) const override;
  void write_detail(Json& verdict) const override;
  void write_scenes(Json& scenes) const override;
  void write_play(Json& play) const override;

 private:
  void write_heading(std::string& out) const;
  void write_result(std::string& out) const;

  const RoshamboRecord& record_;
};

}  // namespace ludex::roshambo
