#pragma once

#include "table/table.h"

// A game that is put aside as a record, and taken up again.
namespace ludex {

inline constexpr std::string_view seed_tag = "Seed";

/// What a game needs to go on, beyond its table.
struct Arrangement {
  std::optional<std::uint64_t> deal_seed;  ///< If the deal came from a seed.
  std::string bot;                         ///< As it was asked for, if its name does not say.
};

/// The record to save at any moment. While the game goes on it has the clocks and the arrangement,
/// and a player may read it without learning a secret.
Result<Record> adjourn(const Table& table, const Arrangement& arrangement);

struct Adjourned {
  State state;
  Arrangement arrangement;
  std::optional<GameClock> clock;
  Header header;  ///< Without what adjourn() added.
};

/// Any record of the game, as adjourn() left it or not. Its clocks get at least that margin.
Result<Adjourned> take_up(const Game& game, const Record& record, Milliseconds margin = {});

/// For a game that begins in this state, whose moves the players have not chosen.
Header header_from(const State& start);

/// A seed in a tag.
std::optional<std::uint64_t> seed_in(const Header& header, std::string_view tag);

}  // namespace ludex
