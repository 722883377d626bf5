#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

// The French federation's database: files of games, beside tables of players and of tournaments.
namespace ludex::othello::wthor {

/// Little-endian, on any machine.
template <std::size_t Size>
struct Number {
  std::array<std::uint8_t, Size> bytes{};

  static constexpr Number of(std::size_t value) {
    Number number;
    for (std::size_t at = 0; at < Size; ++at)
      number.bytes[at] = static_cast<std::uint8_t>(value >> (8 * at));
    return number;
  }

  [[nodiscard]] constexpr std::size_t value() const {
    std::size_t sum = 0;
    for (std::size_t at = 0; at < Size; ++at) sum |= std::size_t{bytes[at]} << (8 * at);
    return sum;
  }
};

struct FileHeader {
  std::uint8_t century, year, month, day;  // of the file's making
  Number<4> games;
  Number<2> names;
  Number<2> year_of_games;
  std::uint8_t board_size;  // 0 also means 8
  std::uint8_t solitaires;
  std::uint8_t perfect_depth;  // the empty squares from which perfect_score is known
  std::uint8_t spare;
};
static_assert(sizeof(FileHeader) == 16);

struct GameEntry {
  Number<2> tournament;
  std::array<Number<2>, 2> players;
  std::uint8_t score;  // Black's, out of 64
  std::uint8_t perfect_score;
  std::array<std::uint8_t, 60> moves;  // 10 * row + column, then zeros
};
static_assert(sizeof(GameEntry) == 68);

template <class Layout>
std::string_view bytes_of(const Layout& layout) {
  return {reinterpret_cast<const char*>(&layout), sizeof layout};
}

/// `bytes` must be long enough.
template <class Layout>
Layout from_bytes(std::string_view bytes) {
  Layout layout;
  bytes.copy(reinterpret_cast<char*>(&layout), sizeof layout);
  return layout;
}

struct TableKind {
  std::string_view extension;
  std::size_t entry_size;  // Latin-1, padded with NULs
};
inline constexpr TableKind player_table{"JOU", 20};
inline constexpr TableKind tournament_table{"TRN", 26};

/// A table's usual file names, in the order that they are looked for.
inline std::array<std::string, 2> file_names(TableKind kind) {
  return {"WTHOR." + std::string(kind.extension), "WTH." + std::string(kind.extension)};
}

/// The Latin-1 name at an index of a table's file, or empty if there is none.
inline std::string_view name_at(std::string_view table, TableKind kind, std::size_t index) {
  const std::size_t offset = sizeof(FileHeader) + index * kind.entry_size;
  if (offset + kind.entry_size > table.size()) return {};
  const std::string_view entry = table.substr(offset, kind.entry_size);
  return entry.substr(0, entry.find('\0'));
}

}  // namespace ludex::othello::wthor
