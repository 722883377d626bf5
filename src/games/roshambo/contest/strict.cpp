#include "games/roshambo/contest/sheet_lines.h"

#include <fmt/core.h>

#include <algorithm>

#include "games/roshambo/contest/contest.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::roshambo {

Status check_player(const Line& line, const Player& player) {
  const std::string exact = player.language->codes.front() + ' ' + player.name;
  if (Status laid_out = line.must_read(exact); !laid_out) return laid_out;
  std::string_view name = line.text.substr(exact.size() - player.name.size());
  for (std::size_t length = 0; !name.empty(); ++length, name.remove_prefix(1)) {
    if (!starts_with_letter(name))
      return fail(line.at(name), "a contest name has only the letters A to Z and a to z");
    if (length == longest_contest_name)
      return fail(line.at(name),
                  fmt::format("a contest name has at most {} letters", longest_contest_name));
  }
  return {};
}

Status check_round(const Line& line, const PerSeat<Player>& players, Round round,
                   std::int64_t number) {
  if (static_cast<std::size_t>(number) > most_contest_rounds) {
    return fail(line.start(),
                fmt::format("a contest game has at most {} rounds", most_contest_rounds));
  }
  std::string_view rest = line.text;
  PerSeat<std::string> exact;
  for (const Seat seat : seats) {
    const Language& language = *players[seat].language;
    const std::string_view typed = take_field(rest);
    const Word* word = language.find(fold(typed));
    if (word == nullptr || !word->official) {
      // The contest's words come first.
      const Word& proper = *std::ranges::find(language.words, round[seat], &Word::meaning);
      return fail(line.at(typed), fmt::format("{} is not in the contest's {}, which says {}",
                                              quote(typed), language.name, quote(proper.spelling)));
    }
    exact[seat] = word->spelling;
  }
  return line.must_read(exact[first_seat] + ' ' + exact[second_seat]);
}

}  // namespace ludex::roshambo
