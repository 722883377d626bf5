#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "games/othello/formats/formats.h"
#include "games/othello/formats/wthor/wthor_layout.h"
#include "games/othello/record/ruling.h"
#include "games/othello/rules/kernels.h"
#include "games/othello/rules/replay.h"
#include "text/decoder.h"
#include "text/fields.h"
#include "text/phrases.h"

namespace ludex::othello {
namespace {

using namespace wthor;

constexpr std::size_t batch_size = 256;

bool may_open(std::string_view head) {
  if (head.empty() || head[0] < 19 || head[0] > 21) return false;
  if (head.size() < sizeof(FileHeader)) return true;
  const auto header = from_bytes<FileHeader>(head);
  return header.month <= 12 && header.day <= 31 && header.solitaires <= 1;
}

/// What Edax writes after the last move.
constexpr std::uint8_t edax_padding = 92;

constexpr bool is_padding(std::uint8_t byte) { return byte == 0 || byte == edax_padding; }

/// It is beyond the board for a byte that names no square. The loop over these runs in vectors.
constexpr std::uint8_t square_in(std::uint8_t byte) {
  const auto tens = static_cast<std::uint8_t>(byte / 10);
  const auto row = static_cast<std::uint8_t>(tens - 1);
  const auto column = static_cast<std::uint8_t>(byte - 10 * tens - 1);
  return static_cast<std::uint8_t>((8 * row + column) | ((row | column) > 7 ? 0xff : 0));
}

/// Reads the moves of an entry, and gives the index of its first byte that is not one, if any.
std::optional<std::size_t> read_moves(const GameEntry& entry, Moves& moves) {
  std::size_t size = entry.moves.size();
  while (size > 0 && is_padding(entry.moves[size - 1])) --size;
  std::array<std::uint8_t, 64> squares{};
  std::ranges::copy(entry.moves, squares.begin());
  std::uint8_t faults = 0;
  for (std::uint8_t& square : squares) {
    square = square_in(square);
    faults += square >> 7;
  }
  moves.resize(size);
  std::memcpy(moves.begin(), squares.data(), entry.moves.size());
  if (faults == squares.size() - size) return std::nullopt;
  moves.resize(0);
  const auto first = std::ranges::find(squares, 0xff) - squares.begin() + entry.moves.begin();
  return std::find_if_not(first, entry.moves.end(), is_padding) - entry.moves.begin();
}

/// A table's names, each decoded when it is first wanted.
class Names {
 public:
  explicit Names(TableKind kind = {}, std::string table = "")
      : kind_(kind), table_(std::move(table)) {}

  [[nodiscard]] bool empty() const { return table_.empty(); }

  const std::string& name(Number<2> index) {
    if (index.value() >= decoded_.size()) decoded_.resize(index.value() + 1);
    std::string& name = decoded_[index.value()];
    if (name.empty()) name = from_latin1(trim_spaces(name_at(table_, kind_, index.value())));
    if (name.empty()) name = '#' + std::to_string(index.value());
    return name;
  }

 private:
  TableKind kind_;
  std::string table_;
  std::vector<std::string> decoded_;
};

class WthorReader {
 public:
  WthorReader(const Source& bytes, Listener& listener) : bytes_(bytes), listener_(listener) {}

  Status read(const Neighbours& neighbours) {
    if (Status header = read_header(); !header) return header;
    if (header_.games.value() == 0 && header_.names.value() > 0) {
      listener_.on_diagnostic(
          {}, diagnose(Severity::note, {}, "this is a table of names, which holds no games"));
      return {};
    }
    players_ = Names(player_table, find_table(neighbours, player_table));
    tournaments_ = Names(tournament_table, find_table(neighbours, tournament_table));
    if (players_.empty() && header_.games.value() > 0) {
      listener_.on_diagnostic(
          {}, diagnose(Severity::note, {},
                       "there is no WTHOR.JOU or WTH.JOU beside it, so numbers stand for names"));
    }

    while (judged_ < header_.games.value() && listener_.wants_more()) {
      const std::size_t wanted =
          std::min(batch_size, header_.games.value() - judged_) * sizeof(GameEntry);
      const Result<std::string> batch = read_up_to(bytes_, wanted);
      if (!batch) return Failure(batch.error());
      judge_batch(*batch);
      if (batch->size() == wanted) continue;
      listener_.report_game(
          next_origin(), {.message = fmt::format(
                              "the file is cut short at byte {}; its header promises {}",
                              next_origin().offset + batch->size() % sizeof(GameEntry),
                              counted(static_cast<std::int64_t>(header_.games.value()), "game"))});
      return {};
    }
    if (!listener_.wants_more() || read_up_to(bytes_, 1).value_or("").empty()) return {};
    return fail(fmt::format("more follows at byte {}, after the {} that the header promises",
                            next_origin().offset,
                            counted(static_cast<std::int64_t>(judged_), "game")));
  }

 private:
  Status read_header() {
    const Result<std::string> head = read_up_to(bytes_, sizeof(FileHeader));
    if (!head) return Failure(head.error());
    if (head->size() < sizeof(FileHeader))
      return fail("the file is cut short inside its header of 16 bytes");
    header_ = from_bytes<FileHeader>(*head);
    if (header_.board_size != 0 && header_.board_size != 8) {
      return fail(fmt::format("the board's size, at byte 12, is {}; only 8 is supported",
                              header_.board_size));
    }
    if (header_.solitaires != 0) return fail("the file holds solitaires, not games");
    return {};
  }

  /// A table has two usual names. If both are there, one must only extend the other.
  std::string find_table(const Neighbours& neighbours, TableKind kind) {
    std::string found;
    for (const std::string& name : file_names(kind)) {
      const Result<std::string> table = neighbours ? neighbours(name) : "";
      if (!table) listener_.on_diagnostic({}, {.message = name + ": " + table.error().message});
      if (!table || table->empty()) continue;
      if (table->size() < sizeof(FileHeader) ||
          table->size() <
              sizeof(FileHeader) + from_bytes<FileHeader>(*table).names.value() * kind.entry_size) {
        listener_.on_diagnostic(
            {}, {Severity::warning,
                 name + " is cut short, so numbers stand for the names that it lacks"});
      }
      const std::size_t shared = std::min(found.size(), table->size());
      for (std::size_t index = 0; sizeof(FileHeader) + (index + 1) * kind.entry_size <= shared;
           ++index) {
        if (name_at(found, kind, index) == name_at(*table, kind, index)) continue;
        listener_.on_diagnostic(
            {}, {.message = fmt::format("{} and {} give different names for number {}; keep only "
                                        "the one that belongs to this file",
                                        file_names(kind).front(), name, index)});
        return {};
      }
      if (table->size() > found.size()) found = *table;
    }
    return found;
  }

  [[nodiscard]] Origin next_origin() const {
    return {.number = judged_ + 1, .offset = sizeof(FileHeader) + judged_ * sizeof(GameEntry)};
  }

  void judge_batch(std::string_view bytes) {
    const auto entry_at = [&](std::size_t index) {
      return from_bytes<GameEntry>(bytes.substr(index * sizeof(GameEntry)));
    };
    replays_.resize(bytes.size() / sizeof(GameEntry));
    for (std::size_t index = 0; index < replays_.size(); ++index) {
      BulkReplay& replay = replays_[index];
      replay.position = standard_start;
      replay.legal = !read_moves(entry_at(index), replay.moves);
    }
    kernels_.replay(replays_);
    for (std::size_t index = 0; index < replays_.size(); ++index, ++judged_) {
      const GameEntry entry = entry_at(index);
      // Edax leaves junk for the score of an unfinished game.
      const bool has_score =
          entry.moves.back() != edax_padding || replays_[index].position.board.is_over();
      if (!replays_[index].legal || (has_score && entry.score > 64)) {
        listener_.report_game(next_origin(), {.message = fault_of(entry)});
        continue;
      }
      fill_record(entry, replays_[index].moves, has_score);
      listener_.on_verdict(next_origin(),
                           OthelloRuling(record_, replays_[index].position, judged_ + 1));
    }
  }

  [[nodiscard]] std::string fault_of(const GameEntry& entry) const {
    const auto at_byte = [&](std::size_t offset, const std::string& fault) {
      return fmt::format("at byte {}, {}", next_origin().offset + offset, fault);
    };
    Moves moves;
    if (const std::optional<std::size_t> fault = read_moves(entry, moves)) {
      return at_byte(offsetof(GameEntry, moves) + *fault,
                     fmt::format("move {} is {}, which is no square or follows the end", *fault + 1,
                                 entry.moves[*fault]));
    }
    Replay replay;
    for (const Square move : moves) {
      if (const auto refusal = replay.play(move))
        return at_byte(offsetof(GameEntry, moves) + replay.moves().size(), *refusal);
    }
    return at_byte(offsetof(GameEntry, score),
                   fmt::format("the score {} is more than 64", entry.score));
  }

  /// The record is reused, so that its strings seldom need new memory.
  void fill_record(const GameEntry& entry, const Moves& moves, bool has_score) {
    for (const Seat seat : seats) {
      record_.players[seat] = players_.name(entry.players[seat]);
      if (record_.players[seat] == std::string_view("#0")) record_.players[seat] = unknown_player;
    }
    // Files from before 2001 leave the depth out.
    const int depth = header_.perfect_depth == 0 ? 22 : header_.perfect_depth;
    const bool has_perfect_score = depth > 1 && has_score;
    std::vector<Tag>& tags = record_.header.tags;
    if (const std::pair kind(entry.tournament.value(), has_perfect_score);
        std::exchange(tagged_, kind) != kind) {
      tags.clear();
      if (const std::string& event = tournaments_.name(entry.tournament); event != unknown_player)
        tags.push_back({"Event", event});
      if (header_.year_of_games.value() != 0)
        tags.push_back({"Date", std::to_string(header_.year_of_games.value())});
      if (has_perfect_score)
        tags.insert(tags.end(), {{"PerfectScore", ""}, {"PerfectDepth", std::to_string(depth)}});
    }
    if (has_perfect_score) tags[tags.size() - 2].value = std::to_string(entry.perfect_score);
    record_.header.stated.reset();
    if (has_score) record_.header.stated = Stated::by_score({entry.score, 64 - entry.score});
    record_.moves = moves;
  }

  const Source& bytes_;
  Listener& listener_;
  const Kernels& kernels_ = kernels_for(chosen_simd());
  FileHeader header_{};
  Names players_;
  Names tournaments_;
  std::optional<std::pair<std::size_t, bool>> tagged_;  // what the record's tags were made for
  std::size_t judged_ = 0;
  std::vector<BulkReplay> replays_;
  OthelloRecord record_;
};

}  // namespace

BinaryFormat wthor_format() {
  return {"wthor", sizeof(FileHeader), may_open,
          [](const Source& bytes, const Neighbours& neighbours, Listener& listener) {
            if (const Status status = WthorReader(bytes, listener).read(neighbours); !status)
              listener.on_diagnostic({}, status.error());
          }};
}

}  // namespace ludex::othello
