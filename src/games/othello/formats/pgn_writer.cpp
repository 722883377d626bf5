#include <fmt/format.h>

#include <algorithm>

#include "games/othello/formats/board_text.h"
#include "games/othello/formats/builder.h"
#include "games/othello/formats/formats.h"
#include "games/othello/formats/writing.h"
#include "games/othello/rules/notation.h"
#include "text/fields.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

/// Not one that PGN cannot spell, nor one that would be read as something else than a tag.
bool is_free_tag(std::string_view name) {
  const auto fits = [](char letter) {
    return letter == '_' || (letter >= '0' && letter <= '9') || starts_with_letter({&letter, 1});
  };
  constexpr std::array taken{"event", "site",      "date",       "time",   "black",
                             "white", "blackelo",  "whiteelo",   "result", "fen",
                             "size",  "boardsize", "termination"};
  return starts_with_letter(name) && std::ranges::all_of(name, fits) &&
         std::ranges::count(taken, fold(name)) == 0;
}

/// NBoard plays no pass that is not written.
void write_moves(const OthelloRecord& record, std::string_view result, std::string& out) {
  int index = 0;
  for_each_ply(record, [&](Seat /*colour*/, std::optional<Square> square) {
    if (index % 2 == 0) out += fmt::format("{}. ", index / 2 + 1);
    out += (square ? name_of(*square) : "--") + (++index % 14 == 0 ? '\n' : ' ');
  });
  out.append(result).append("\n\n");
}

Status write_pgn(const OthelloRuling& game, std::string& out, Losses& losses) {
  const OthelloRecord& record = game.record();
  const auto write_tag = [&](std::string_view name, std::string_view value) {
    const std::string text =
        text_to_write(value.empty() || value == unknown_player ? "?" : value, losses);
    out += fmt::format("[{} \"{}\"]\n", name,
                       replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\""));
  };
  const std::optional<Stated> stated = result_to_write(game);
  const std::string_view sideless = record.header.tag("Result");
  std::string result(sideless == "1-0" || sideless == "0-1" ? sideless : "*");
  if (stated) result = fmt::format("{}", fmt::join(score_to_write(*stated, losses), "-"));

  // NBoard needs all of these, with numbers for the ratings.
  std::vector<std::string_view> written{"Event", "Site", "Date", "Time"};
  for (const std::string_view name : written) write_tag(name, record.header.tag(name));
  write_tag("Black", record.players[black]);
  write_tag("White", record.players[white]);
  write_tag(written.emplace_back("Result"), result);
  for (const std::string_view name : {"BlackElo", "WhiteElo"}) {
    const bool is_rated = parse_real(record.header.tag(name), -1e6, 1e6).has_value();
    write_tag(name, is_rated ? record.header.tag(written.emplace_back(name)) : "0");
  }
  const bool ended_early = stated && stated->ending != Ending::recorded;
  if (ended_early)
    write_tag(written.emplace_back("Termination"),
              stated->ending == Ending::timeout ? "time forfeit" : name_of(stated->ending));
  for (const Tag& tag : record.header.tags) {
    if (std::ranges::count(written, tag.name) > 0) continue;
    if (written.size() < most_tags &&
        (is_free_tag(tag.name) || (tag.name == "Termination" && tag.value == "normal"))) {
      write_tag(written.emplace_back(tag.name), tag.value);
    } else {
      lose_tag(tag, losses);
    }
  }
  if (record.start != standard_start) write_tag("FEN", fen_of(record.start));
  out += '\n';
  write_moves(record, result, out);
  return {};
}

}  // namespace

Export pgn_export() { return text_export("pgn", {.other_starts = true}, write_pgn); }

}  // namespace ludex::othello
