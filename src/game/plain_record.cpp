#include "game/plain_record.h"

#include <fmt/format.h>

#include <bit>
#include <charconv>
#include <nlohmann/json.hpp>

#include "game/notation.h"
#include "text/json_input.h"
#include "text/unicode.h"

namespace ludex {
namespace {

struct PlainRecord : StoredRecord {
  std::string_view game;
  State state;
  std::optional<Rng> deal;
};

class PlainRuling final : public Ruling {
 public:
  explicit PlainRuling(const PlainRecord& record) : record_(record), state_(record.state) {}

  [[nodiscard]] const State& state() const { return state_; }

  [[nodiscard]] Record keep() const override {
    return plain_record(game(), state_, record_.deal, record_);
  }
  [[nodiscard]] std::string_view game() const override { return record_.game; }
  [[nodiscard]] PerSeat<std::string_view> players() const override {
    return {record_.players[first_seat], record_.players[second_seat]};
  }
  [[nodiscard]] const Header& header() const override { return record_.header; }
  [[nodiscard]] Outcome outcome() const override { return header().settle(state_.outcome()); }
  [[nodiscard]] Fingerprint fingerprint() const override {
    constexpr std::size_t many_moves = 12;
    return {hash_of_moves(state_.history()) + record_.deal.value_or(Rng()).next(),
            state_.history().size() >= many_moves};
  }
  [[nodiscard]] bool is_numbered() const override { return true; }

  void write_text(std::string& out) const override {
    const Outcome result = outcome();
    std::string words = result.ending == Ending::open ? "unfinished" : "a tie";
    if (result.winner) words = printable(players()[*result.winner]) + " wins";
    out += fmt::format("Game #{}: {} vs {}, {}, {}\n", record_.origin.number,
                       printable(players()[first_seat]), printable(players()[second_seat]),
                       fmt::join(result.score, "-"), early_end(*this).value_or(words));
  }

  void write_explanation(std::string& out) const override {
    out += fmt::format("Moves: {}\n", fmt::join(move_names(), " "));
    out += state_.game().draw(state_.view(first_seat), false);
    write_text(out);
  }

  void write_detail(Json& verdict) const override { verdict["moves"] = state_.history().size(); }

  void write_scenes(Json& scenes) const override {
    state_.game().write_scene(state_.view(first_seat), scenes.emplace_back());
  }

  void write_play(Json& play) const override {
    if (record_.deal) play["deal"] = std::to_string(std::bit_cast<std::uint64_t>(*record_.deal));
    play["moves"] = move_names();
  }

 private:
  [[nodiscard]] std::vector<std::string> move_names() const {
    std::vector<std::string> names;
    for (const Action action : state_.history()) names.push_back(state_.game().name(action));
    return names;
  }

  const PlainRecord& record_;
  const State& state_;
};

}  // namespace

Record plain_record(std::string_view game, const State& state, std::optional<Rng> deal,
                    StoredRecord stored) {
  return {PlainRecord{std::move(stored), game, state, deal},
          [](const PlainRecord& record) { return PlainRuling(record); }};
}

const State* plain_state(const Ruling& ruling) {
  const auto* plain = ruling_as<PlainRuling>(ruling);
  return plain != nullptr ? &plain->state() : nullptr;
}

State read_plain_play(const Game& game, const JsonValue& play) {
  play.allow_keys({"deal", "moves"});
  std::uint64_t bits = 0;
  if (const JsonValue* deal = play.find("deal")) {
    const char* const end = deal->text().data() + deal->text().size();
    if (std::from_chars(deal->text().data(), end, bits) != std::from_chars_result{end, {}})
      deal->reject("a deal is a whole number in quotes");
  }
  State state = game.start(std::bit_cast<Rng>(bits));
  for (const JsonValue& move : play.at("moves").items()) {
    if (const auto played = play_move(state, move.text()); !played) {
      move.reject(fmt::format("move {} is illegal: {}", state.history().size() + 1,
                              played.error().message));
    }
  }
  return state;
}

void write_plain_scene(const std::string& drawing, Json& scene) { scene["drawing"] = drawing; }

}  // namespace ludex
