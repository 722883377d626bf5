#pragma once

#include "session/session.h"

// A game that is put aside as a record, and taken up again.
namespace ludex {

inline constexpr std::string_view seed_tag = "Seed";

/// The record to save at any moment, which a player may read without learning a secret. While the
/// game goes on it has the clocks, and in place of a hidden deal the seed that it came from, if
/// any.
Result<Record> adjourn(const Session& session, std::optional<std::uint64_t> deal_seed);

struct Adjourned {
  State state;
  std::optional<std::uint64_t> deal_seed;
  std::optional<GameClock> clock;
  Header header;  ///< Without what adjourn() added.
};

/// Any record of the game, as adjourn() left it or not.
Result<Adjourned> take_up(const Game& game, const Record& record);

/// A seed in a tag.
std::optional<std::uint64_t> seed_in(const Header& header, std::string_view tag);

}  // namespace ludex
