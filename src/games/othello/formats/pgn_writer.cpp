#include <fmt/format.h>

#include <algorithm>

#include "core/fields.h"
#include "core/unicode.h"
#include "games/othello/formats/fen.h"
#include "games/othello/formats/formats.h"
#include "games/othello/formats/writing.h"
#include "games/othello/notation.h"

namespace ludex::othello {
namespace {

/// Not one that PGN cannot spell, nor one that would be read as something else than a tag.
bool is_free_tag(std::string_view name) {
  const auto fits = [](char letter) {
    return letter == '_' || (letter >= '0' && letter <= '9') || starts_with_letter({&letter, 1});
  };
  constexpr std::array taken{"event", "black", "white",     "result",
                             "fen",   "size",  "boardsize", "termination"};
  return starts_with_letter(name) && std::ranges::all_of(name, fits) &&
         std::ranges::count(taken, fold(name)) == 0;
}

/// Passes are left out, as the federation's own files have it.
void write_moves(const Record& record, std::string_view result, std::string& out) {
  for (std::size_t index = 0; index < record.moves.size(); ++index) {
    if (index % 2 == 0) out += fmt::format("{}. ", index / 2 + 1);
    out += name_of(record.moves[index]) + (index % 14 == 13 ? '\n' : ' ');
  }
  out.append(result).append("\n\n");
}

Status write(const OthelloRuling& game, std::string& out, Losses& losses) {
  const Record& record = game.record();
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

  write_tag("Event", record.header.tag("Event"));
  write_tag("Black", record.players[black]);
  write_tag("White", record.players[white]);
  write_tag("Result", result);
  const bool ended_early = stated && stated->ending != Ending::recorded;
  if (ended_early)
    write_tag("Termination",
              stated->ending == Ending::timeout ? "time forfeit" : name_of(stated->ending));
  for (const Tag& tag : record.header.tags) {
    const bool is_written =
        tag.name == "Event" || tag.name == "Result" || (tag.name == "Termination" && ended_early);
    if (is_free_tag(tag.name) ||
        (tag.name == "Termination" && !ended_early && tag.value == "normal")) {
      write_tag(tag.name, tag.value);
    } else if (!is_written) {
      lose_tag(tag, losses);
    }
  }
  if (record.start != standard_start) write_tag("FEN", fen_of(record.start));
  out += '\n';
  write_moves(record, result, out);
  return {};
}

}  // namespace

Export pgn_export() { return text_export("pgn", {.other_starts = true}, write); }

}  // namespace ludex::othello
