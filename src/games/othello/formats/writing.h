#pragma once

#include "game/export.h"
#include "games/othello/record/ruling.h"

// What the writers of all Othello formats share.
namespace ludex::othello {

/// What a format can hold that makes a game what it is.
struct Abilities {
  bool other_starts = false;
  bool komi = false;
  bool anti = false;
};

/// The ruling as Othello's, unless the format would change its game.
Result<const OthelloRuling*> writable(const Ruling& ruling, Abilities abilities);

using WriteGame = Status (*)(const OthelloRuling& game, std::string& out, Losses& losses);
Export text_export(std::string_view name, Abilities abilities, WriteGame write);

/// The stated result, or else that of a finished replay.
std::optional<Stated> result_to_write(const OthelloRuling& game);

/// The result as a margin or as a score out of 64, for a format that has no other way to give it.
double margin_to_write(const Stated& stated, Losses& losses);
PerSeat<int> score_to_write(const Stated& stated, Losses& losses);

/// Text for a file that may go to a terminal, with control characters spelled out.
std::string text_to_write(std::string_view text, Losses& losses);

void lose_tag(const Tag& tag, Losses& losses);

/// A tag's name in a format of properties.
struct TagName {
  std::string_view property;
  std::string_view tag;
};

}  // namespace ludex::othello
