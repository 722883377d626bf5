#include "tools/stats/duplicates.h"

#include <nlohmann/json.hpp>

#include "base/rng.h"
#include "text/fields.h"

namespace ludex {
namespace {

/// Formats spell a date in many ways, as in "2021" and "2021.??.??".
std::string digits_of(std::string_view text) {
  std::string digits(text);
  std::erase_if(digits, [](char letter) { return letter < '0' || letter > '9'; });
  return digits;
}

std::size_t hash_of_play(const Ruling& ruling) {
  Json play;
  ruling.write_play(play);
  return std::hash<Json>()(play);
}

}  // namespace

bool Duplicates::has_seen(const Ruling& ruling, const GameResult& result, std::size_t file) {
  const Header& header = ruling.header();
  if (result.outcome.ending == Ending::open || (!result.is_rare && header.tags.empty()))
    return false;
  std::string occasion;
  for (const std::string_view name : ruling.players()) {
    if (name == unknown_player) return false;
    occasion += name_key(name) + '\n';
  }
  for (const char* tag : {"Round", "Seed"}) occasion += name_key(header.tag(tag)) + '\n';
  for (const char* tag : {"Date", "Time"}) occasion += digits_of(header.tag(tag));
  const std::uint64_t key = Rng(result.play, occasion).next();
  const Seen game{*events_.insert(name_key(header.tag("Event"))).first, file,
                  result.is_rare ? hash_of_play(ruling) : 0};
  const bool is_placed =
      !header.tag("Round").empty() && (!game.event.empty() || !header.tag("Date").empty());
  for (auto [entry, end] = seen_.equal_range(key); entry != end; ++entry) {
    const Seen& earlier = entry->second;
    const bool has_same_moves = result.is_rare && game.moves == earlier.moves;
    const bool is_elsewhere = result.is_rare && file != earlier.file;
    // Formats cut an event's name or add its year, and two archives may name it differently.
    const bool is_same_event = game.event.starts_with(earlier.event) ||
                               earlier.event.starts_with(game.event) ||
                               (has_same_moves && is_elsewhere && !header.tag("Date").empty());
    if (!is_same_event) continue;
    // Two games may be alike by chance, which is no longer likely once others have come twice.
    has_found_any_ = has_found_any_ || has_same_moves || is_elsewhere || is_placed;
    if (has_found_any_ || !result.is_rare) return has_found_any_;
  }
  seen_.emplace(key, game);
  return false;
}

}  // namespace ludex
