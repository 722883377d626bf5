#include <algorithm>

#include "games/othello/formats/formats.h"
#include "games/othello/formats/writing.h"
#include "games/othello/formats/wthor/wthor_table.h"
#include "platform/locks.h"
#include "platform/new_file.h"
#include "text/fields.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

using namespace wthor;
namespace fs = std::filesystem;

/// One past the highest indices that the folder's other game files use. Those may lie beyond the
/// tables' ends, where a new name would be credited with their games.
struct UsedIndices {
  std::size_t players = 0;
  std::size_t tournaments = 0;
};

Result<UsedIndices> used_indices(const fs::path& folder, const fs::path& replaced) {
  UsedIndices used;
  std::error_code ignored;
  for (const fs::directory_entry& file : fs::directory_iterator(folder, ignored)) {
    if (fold(file.path().extension().string()) != ".wtb" ||
        fs::equivalent(file.path(), replaced, ignored))
      continue;
    const Result<Source> source = open_file(file.path());
    Result<std::string> bytes =
        source.and_then([](const Source& open) { return read_up_to(open, sizeof(FileHeader)); });
    while (bytes && !bytes->empty() && (bytes = read_up_to(*source, 1024 * sizeof(GameEntry)))) {
      for (std::string_view rest = *bytes; rest.size() >= sizeof(GameEntry);
           rest.remove_prefix(sizeof(GameEntry))) {
        const auto entry = from_bytes<GameEntry>(rest);
        used.players = std::max(
            {used.players, entry.players[black].value() + 1, entry.players[white].value() + 1});
        used.tournaments = std::max(used.tournaments, entry.tournament.value() + 1);
      }
    }
    if (!bytes) return Failure(in_file(file.path().string(), bytes.error()));
  }
  return used;
}

class WthorWriter final : public RecordWriter {
 public:
  WthorWriter(Descriptor folder, NameTable players, NameTable tournaments)
      : folder_(std::move(folder)),
        players_(std::move(players)),
        tournaments_(std::move(tournaments)) {}

  Status add(const Ruling& ruling, std::string& out, Losses& losses) override {
    const Result<const OthelloRuling*> game = writable(ruling, {});
    if (!game) return Failure(game.error());
    const OthelloRecord& record = (*game)->record();
    std::optional<Stated> stated = result_to_write(**game);
    if (!stated)
      return fail("WTHOR cannot hold a game with no result: any score would name a winner");
    if (stated->ending != Ending::recorded) {
      if (const Outcome& replayed = (*game)->replayed(); replayed.finished) {
        if (replayed.winner != stated->winner)
          return fail("WTHOR would give the game to its loser");
        stated = Stated::by_margin((*game)->margin());
      }
      losses.add("how the game ended");
    }

    const std::string_view event = record.header.tag("Event");
    const std::array indices{players_.index_of(record.players[black], losses),
                             players_.index_of(record.players[white], losses),
                             tournaments_.index_of(event.empty() ? unknown_player : event, losses)};
    if (std::ranges::count(indices, std::optional<std::size_t>()) > 0)
      return fail("a table of names is full");
    const auto score = static_cast<std::uint8_t>(score_to_write(*stated, losses)[black]);
    GameEntry entry{Number<2>::of(*indices[2]),
                    {Number<2>::of(*indices[0]), Number<2>::of(*indices[1])},
                    score,
                    score};
    std::ranges::transform(record.moves, entry.moves.begin(), [](Square move) {
      return 10 * (row_of(move) + 1) + column_of(move) + 1;
    });

    for (const Tag& tag : record.header.tags) {
      if (tag.name == "Date") {
        note_date(tag.value, losses);
      } else if (tag.name != "Event") {
        lose_tag(tag, losses);
      }
    }
    if (games_++ == 0) out += bytes_of(FileHeader{});
    out += bytes_of(entry);
    return {};
  }

  Status finish(NewFile& output) override {
    FileHeader header = new_header();
    header.games = Number<4>::of(games_);
    header.year_of_games = Number<2>::of(year_.value_or(0));
    header.board_size = 8;
    header.perfect_depth = 1;  // With one square left, perfect play gives the real score.
    return players_.save().and_then([&] { return tournaments_.save(); }).and_then([&] {
      return output.overwrite_start(bytes_of(header));
    });
  }

 private:
  /// A file has one year for all its games. If they differ, it gives none rather than a wrong one.
  void note_date(std::string_view date, Losses& losses) {
    const int year = parse_number(date.substr(0, 4)).value_or(0);
    year_ = year_.value_or(year) == year ? year : 0;
    if (year_ == 0) {
      losses.add("any date, since a file has one year for all its games");
    } else if (date.size() > 4) {
      losses.add("the date beyond its year");
    }
  }

  Descriptor folder_;  // held, so that no other writer gives away the same indices
  NameTable players_;
  NameTable tournaments_;
  std::size_t games_ = 0;
  std::optional<int> year_;
};

Result<std::unique_ptr<RecordWriter>> make_writer(const std::string& path) {
  if (path.empty()) return fail("WTHOR comes with its tables of names, so it needs -o FILE");
  const fs::path folder = fs::path(path).has_parent_path() ? fs::path(path).parent_path() : ".";
  std::error_code ignored;
  const std::string extension = fold(fs::path(path).extension().string());
  if (extension == ".jou" || extension == ".trn" || fs::is_other(path, ignored)) {
    return Failure(in_file(path, {.message = "WTHOR games go to a plain file, such as games.wtb"}));
  }
  Descriptor held = hold_folder_of(folder / "WTHOR.JOU");
  const Result<UsedIndices> used = used_indices(folder, path);
  if (!used) return Failure(used.error());
  Result<NameTable> players = NameTable::open(folder, player_table, used->players);
  if (!players) return Failure(players.error());
  Result<NameTable> tournaments = NameTable::open(folder, tournament_table, used->tournaments);
  if (!tournaments) return Failure(tournaments.error());
  return std::make_unique<WthorWriter>(std::move(held), std::move(*players),
                                       std::move(*tournaments));
}

}  // namespace

Export wthor_export() { return {"wthor", make_writer}; }

}  // namespace ludex::othello
