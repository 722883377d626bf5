#pragma once

#include <optional>
#include <vector>

#include "games/roshambo/record/ruling.h"
#include "text/line_splitter.h"

// The three kinds of line on a score sheet.
namespace ludex::roshambo {

/// What ends a game.
enum class Mark { dash, dot };

std::optional<Mark> parse_mark(const Line& line);

Result<Player> parse_player(const Line& line, const Languages& languages);

/// Reads the usual player's line at a glance: two small letters, a space and a name of letters.
class PlainPlayers {
 public:
  explicit PlainPlayers(const Languages& languages) : languages_(languages) {}

  /// False for any other line, which parse_player() may still take.
  bool read(std::string_view text, Player& player) {
    if (text.size() < 4 || text[2] != ' ') return false;
    const unsigned first = text[0] - 'a';
    const unsigned second = text[1] - 'a';
    unsigned farthest = std::max(first, second);
    for (const char letter : text.substr(3))
      farthest = std::max<unsigned>(farthest, (letter | 0x20) - 'a');
    if (farthest >= letters) return false;
    const Language*& language = by_code_[first * letters + second];
    if (language == nullptr) language = languages_.find(text.substr(0, 2));
    player.language = language;
    player.name.resize(text.size() - 3);
    std::memcpy(player.name.data(), text.data() + 3, text.size() - 3);
    return language != nullptr;
  }

 private:
  static constexpr unsigned letters = 26;

  const Languages& languages_;
  std::array<const Language*, std::size_t{letters} * letters> by_code_{};
};

struct ParsedRound {
  Round round;
  std::vector<Diagnostic> warnings;
};

Result<ParsedRound> parse_round(const Line& line, const PerSeat<Player>& players,
                                const Languages& languages);

/// Whether the line is two words for throws, in whichever languages.
bool looks_like_round(const Line& line, const Languages& languages);

Status check_player(const Line& line, const Player& player);

/// `number` counts the game's rounds from 1.
Status check_round(const Line& line, const PerSeat<Player>& players, Round round,
                   std::int64_t number);

}  // namespace ludex::roshambo
