#include <fmt/core.h>

#include <algorithm>

#include "games/othello/formats/formats.h"
#include "games/othello/formats/wthor/wthor_layout.h"
#include "games/othello/record/ruling.h"
#include "games/othello/rules/kernels.h"
#include "games/othello/rules/replay.h"
#include "text/decoder.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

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

/// The moves of an entry, or else the index of its first byte that is not one.
tl::expected<Moves, std::size_t> moves_of(const GameEntry& entry) {
  Moves moves;
  for (std::size_t index = 0; index < entry.moves.size(); ++index) {
    if (entry.moves[index] == 0 || entry.moves[index] == edax_padding) continue;
    const unsigned row = entry.moves[index] / 10U - 1;
    const unsigned column = entry.moves[index] % 10U - 1;
    if (row > 7 || column > 7 || moves.size() != index) return tl::unexpected(index);
    moves.push_back(square_at(static_cast<int>(row), static_cast<int>(column)));
  }
  return moves;
}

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
    players_ = find_table(neighbours, player_table);
    tournaments_ = find_table(neighbours, tournament_table);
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

  std::string find_table(const Neighbours& neighbours, TableKind kind) {
    for (const std::string& name : file_names(kind)) {
      const Result<std::string> table = neighbours ? neighbours(name) : "";
      if (!table)
        listener_.on_diagnostic({}, {Severity::warning, name + ": " + table.error().message});
      if (!table || table->empty()) continue;
      if (table->size() < sizeof(FileHeader) ||
          table->size() <
              sizeof(FileHeader) + from_bytes<FileHeader>(*table).names.value() * kind.entry_size) {
        listener_.on_diagnostic(
            {}, {Severity::warning,
                 name + " is cut short, so numbers stand for the names that it lacks"});
      }
      if (name == file_names(kind).front() &&
          !neighbours(file_names(kind).back()).value_or("").empty()) {
        listener_.on_diagnostic(
            {}, {Severity::warning, fmt::format("names are taken from {}, not from {}", name,
                                                file_names(kind).back())});
      }
      return *table;
    }
    return {};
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
      const auto moves = moves_of(entry_at(index));
      replays_[index] = {standard_start, moves.value_or(Moves()), moves.has_value()};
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
    const auto moves = moves_of(entry);
    if (!moves) {
      return at_byte(offsetof(GameEntry, moves) + moves.error(),
                     fmt::format("move {} is {}, which is no square or follows the end",
                                 moves.error() + 1, entry.moves[moves.error()]));
    }
    Replay replay;
    for (const Square move : *moves) {
      if (const auto refusal = replay.play(move))
        return at_byte(offsetof(GameEntry, moves) + replay.moves().size(), *refusal);
    }
    return at_byte(offsetof(GameEntry, score),
                   fmt::format("the score {} is more than 64", entry.score));
  }

  /// The record is reused, so that its strings seldom need new memory.
  void fill_record(const GameEntry& entry, const Moves& moves, bool has_score) {
    const auto name = [](std::string_view table, TableKind kind, Number<2> index) {
      const std::string_view stored = trim_spaces(name_at(table, kind, index.value()));
      return stored.empty() ? '#' + std::to_string(index.value()) : from_latin1(stored);
    };
    for (const Seat seat : seats) {
      record_.players[seat] = name(players_, player_table, entry.players[seat]);
      if (record_.players[seat] == "#0") record_.players[seat] = unknown_player;
    }
    std::vector<Tag>& tags = record_.header.tags;
    tags.clear();
    if (std::string event = name(tournaments_, tournament_table, entry.tournament);
        event != unknown_player)
      tags.push_back({"Event", std::move(event)});
    if (header_.year_of_games.value() != 0)
      tags.push_back({"Date", std::to_string(header_.year_of_games.value())});
    // Files from before 2001 leave the depth out.
    const int depth = header_.perfect_depth == 0 ? 22 : header_.perfect_depth;
    if (depth > 1 && has_score) {
      tags.push_back({"PerfectScore", std::to_string(entry.perfect_score)});
      tags.push_back({"PerfectDepth", std::to_string(depth)});
    }
    record_.header.stated.reset();
    if (has_score) record_.header.stated = Stated::by_score({entry.score, 64 - entry.score});
    record_.moves = moves;
  }

  const Source& bytes_;
  Listener& listener_;
  const Kernels& kernels_ = kernels_for(chosen_simd());
  FileHeader header_{};
  std::string players_;
  std::string tournaments_;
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
