#include "games/othello/formats/writing.h"

#include <fmt/core.h>

#include "games/othello/formats/builder.h"
#include "text/unicode.h"

namespace ludex::othello {

Result<const OthelloRuling*> writable(const Ruling& ruling, Abilities abilities) {
  const auto* game = ruling_as<OthelloRuling>(ruling);
  if (game == nullptr)
    return fail(fmt::format("this format is for Othello; write {} as jsonl", ruling.game()));
  const OthelloRecord& record = game->record();
  if (!abilities.other_starts && record.start != standard_start)
    return fail("this format holds only games from the standard start");
  if (!abilities.komi && record.komi != 0) return fail("this format cannot hold komi");
  if (!abilities.anti && record.anti) return fail("this format cannot hold an anti game");
  return game;
}

Export text_export(std::string_view name, Abilities abilities, WriteGame write) {
  return stateless_export(name, [=](const Ruling& ruling, std::string& out, Losses& losses) {
    return writable(ruling, abilities).and_then([&](const OthelloRuling* game) -> Status {
      const std::size_t before = out.size();
      Status written = write(*game, out, losses);
      if (written && out.size() - before > largest_game)
        written = fail("it would be longer than the limit of 1 MiB for a game");
      if (!written) out.resize(before);
      return written;
    });
  });
}

std::optional<Stated> result_to_write(const OthelloRuling& game) {
  const std::optional<Stated>& stated = game.header().stated;
  if (!game.end().board.is_over()) return stated;
  const bool says_more = stated && (stated->ending != Ending::recorded || game.disagrees());
  return says_more ? stated : Stated::by_margin(game.margin());
}

double margin_to_write(const Stated& stated, Losses& losses) {
  if (stated.margin && Stated::by_margin(*stated.margin).winner == stated.winner)
    return *stated.margin;
  if (!stated.winner) return 0;
  losses.add("a win with no margin, which is written as one by 64");
  return stated.winner == black ? 64 : -64;
}

PerSeat<int> score_to_write(const Stated& stated, Losses& losses) {
  const PerSeat<int> score = score_out_of_64(stated);
  if (score[black] - score[white] != margin_to_write(stated, losses))
    losses.add("a margin that no score out of 64 gives, which is rounded");
  return score;
}

std::string text_to_write(std::string_view text, Losses& losses) {
  std::string shown = printable(text);
  if (shown != text) losses.add("control characters, which are spelled out");
  return shown;
}

void lose_tag(const Tag& tag, Losses& losses) { losses.add("the tag " + tag.name); }

}  // namespace ludex::othello
