#include "table/adjournment.h"

#include <fmt/core.h>

#include <charconv>

#include "game/notation.h"
#include "store/jsonl.h"
#include "text/keyed_text.h"

namespace ludex {
namespace {

constexpr std::string_view deal_tag = "DealSeed";
constexpr std::string_view bot_tag = "Bot";
constexpr std::string_view clocks_tag = "Clocks";

/// In milliseconds. A limit of 0 is none.
std::string write_clocks(const GameClock& clock) {
  const TimeControl& time = clock.control(first_seat);
  return fmt::format("move={} base={} increment={} margin={} left={},{}",
                     time.move_time.value_or(Milliseconds()).count(),
                     time.base.value_or(Milliseconds()).count(), time.increment.count(),
                     time.margin.count(), clock.left(first_seat).count(),
                     clock.left(second_seat).count());
}

Result<GameClock> read_clocks(std::string_view text, Milliseconds margin) {
  constexpr int longest = 1'000'000'000;
  KeyedText fields(text);
  const auto limit = [&](std::string_view key) {
    const Milliseconds time(fields.number(key, 0, longest));
    return time > Milliseconds() ? std::optional(time) : std::nullopt;
  };
  GameClock clock({limit("move"), limit("base"), limit("increment").value_or(Milliseconds()),
                   std::max(margin, limit("margin").value_or(margin))});
  const std::vector<int> left = fields.numbers("left", 2, 0, longest);
  for (const Seat seat : seats) {
    if (clock.control(seat).base) clock.set_left(seat, Milliseconds(left[seat]));
  }
  return fields.result(clock);
}

std::string stored_text(const State& state) {
  std::string line;
  std::ignore = append_jsonl(state.game().record(state, {}, {}).value().ruling(), line);
  return line;
}

/// The true state behind a concealed one, if this game's deal gives it.
std::optional<State> redeal(const Game& game, std::uint64_t seed, const State& concealed) {
  State state = game.start(Rng(seed, "deal"));
  for (const Action action : concealed.history()) {
    if (!play_move(state, concealed.game().name(action))) return std::nullopt;
  }
  if (stored_text(game.concealed(state)) != stored_text(concealed)) return std::nullopt;
  return state;
}

}  // namespace

std::optional<std::uint64_t> seed_in(const Header& header, std::string_view tag) {
  const std::string_view text = header.tag(tag);
  std::uint64_t seed = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(seed)
                                                                  : std::nullopt;
}

Header header_from(const State& start) {
  State state = start.at(0);
  int moves = 0;
  for (const Action action : start.history()) {
    moves += state.must_pass() ? 0 : 1;
    state.play(action);
  }
  return moves == 0 ? Header() : Header{{{std::string(imposed_tag), std::to_string(moves)}}};
}

Result<Record> adjourn(const Table& table, const Arrangement& arrangement) {
  const auto& [deal_seed, bot] = arrangement;
  const State& state = table.state();
  Header header = table.header();
  if (table.is_over()) return table.record_of(state, std::move(header));
  if (table.clock().control(first_seat).is_set())
    header.tags.push_back({std::string(clocks_tag), write_clocks(table.clock())});
  if (!bot.empty()) header.tags.push_back({std::string(bot_tag), bot});
  if (!deal_seed || state.game().customs().secrecy == Secrecy::none)
    return table.record_of(state.at(state.shown().size()), std::move(header));
  header.tags.push_back({std::string(deal_tag), std::to_string(*deal_seed)});
  return table.record_of(state.game().concealed(state), std::move(header));
}

Result<Adjourned> take_up(const Game& game, const Record& record, Milliseconds margin) {
  Result<State> state = record.state(game);
  if (!state) return Failure(state.error());
  const Header& header = record.ruling().header();
  Adjourned adjourned{std::move(*state),
                      {seed_in(header, deal_tag), std::string(header.tag(bot_tag))},
                      std::nullopt,
                      {header.tags}};
  std::erase_if(adjourned.header.tags, [](const Tag& tag) {
    return tag.name == deal_tag || tag.name == bot_tag || tag.name == clocks_tag;
  });
  if (const std::string_view text = header.tag(clocks_tag); !text.empty()) {
    const Result<GameClock> clock = read_clocks(text, margin);
    if (!clock) return fail("its clocks are damaged: " + clock.error().message);
    adjourned.clock = *clock;
  }
  const std::optional<std::uint64_t> seed = adjourned.arrangement.deal_seed;
  if (!seed) return adjourned;
  // The options may say more of the deal than the record does, such as the order of a deck list.
  for (const Game* dealer : {&game, &adjourned.state.game()}) {
    if (std::optional<State> dealt = redeal(*dealer, *seed, adjourned.state)) {
      adjourned.state = std::move(*dealt);
      return adjourned;
    }
  }
  return fail(
      "it was dealt under other options; give the same ones, such as decks, as when it began");
}

}  // namespace ludex
