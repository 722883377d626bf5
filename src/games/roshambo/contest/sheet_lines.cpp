#include "games/roshambo/contest/sheet_lines.h"

#include <fmt/core.h>

#include <algorithm>

#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::roshambo {
namespace {

/// The first language with this word. The built-in ones come first.
const Language* language_with(std::string_view folded, const Languages& languages) {
  const auto& all = languages.all();
  const auto found = std::ranges::find_if(
      all, [&](const Language& language) { return language.find(folded) != nullptr; });
  return found == all.end() ? nullptr : &*found;
}

/// Trimmed, also of the empty quoted cells with which a spreadsheet fills up a row.
std::string_view without_empty_cells(std::string_view text) {
  text = trim(text);
  while (text.ends_with(R"(,"")") || text.ends_with(R"(;"")") || text.ends_with("\t\"\"")) {
    text = trim(text.substr(0, text.size() - 2));
  }
  return text;
}

/// The meaning of a word that the player's own language lacks.
Result<Throw> borrow(const Line& line, std::string_view word, const Player& player,
                     const Languages& languages, std::vector<Diagnostic>& warnings) {
  const std::string folded = fold(word);
  const Language* lender = language_with(folded, languages);
  if (lender == nullptr) {
    return fail(line.at(word),
                unknown(player.language->name + " word", word, player.language->spellings()));
  }
  const std::string mismatch = fmt::format("{} is {}, but {} plays in {}", quote(word),
                                           lender->name, quote(player.name), player.language->name);
  if (!lender->built_in) return fail(line.at(word), mismatch);
  const Throw meaning = lender->find(folded)->meaning;
  warnings.push_back(diagnose(Severity::warning, line.at(word),
                              fmt::format("{}; scored as {}", mismatch, name_of(meaning))));
  return meaning;
}

}  // namespace

std::optional<Mark> parse_mark(const Line& line) {
  if (starts_with_letter(line.text)) return std::nullopt;
  if (line.text == "-" || is_dash_line(line.text)) return Mark::dash;
  std::string_view rest = line.text;
  const std::string_view field = take_field(rest);
  if ((field == "." || field == "。" || field == "．") && take_field(rest).empty())
    return Mark::dot;
  return std::nullopt;
}

Result<Player> parse_player(const Line& line, const Languages& languages) {
  if (line.flaw != nullptr) return line.flaw_error();
  // A spreadsheet may have quoted the whole line, or each of its two cells.
  const std::string_view text = without_empty_cells(line.text);
  const std::optional<std::string> whole_cell = unquote(text);
  std::string_view rest = whole_cell ? *whole_cell : text;
  const std::string_view code = take_field(rest);
  if (!whole_cell && text.starts_with('"') && rest.starts_with('"')) rest.remove_prefix(1);

  const Language* language = languages.find(code);
  if (language == nullptr) {
    return fail(line.at(first_field(line.text)),
                looks_like_round(line, languages)
                    ? "expected a player, as in 'en Ann', but this is a round"
                    : unknown("language code", code, languages.codes()));
  }
  const std::string_view name = trim(rest);
  const std::optional<std::string> cell = unquote(name);
  Player player{std::string(cell ? trim(*cell) : name), language};
  if (player.name.empty()) return fail(line.end(), "expected a name after the language code");
  return player;
}

Result<ParsedRound> parse_round(const Line& line, const PerSeat<Player>& players,
                                const Languages& languages) {
  if (line.flaw != nullptr) return line.flaw_error();
  std::string_view rest = line.text;
  const PerSeat<std::string_view> words{take_field(rest), take_field(rest)};
  if (words[second_seat].empty()) {
    return fail(line.at(words[first_seat]),
                fmt::format("a round is two words, one for each player; found only {}",
                            quote(words[first_seat])));
  }
  if (const std::string_view extra = take_field(rest); !extra.empty()) {
    return fail(line.at(extra), fmt::format("a round is two words; {} is a third", quote(extra)));
  }

  const PerSeat<std::string> folded{fold(words[first_seat]), fold(words[second_seat])};
  const auto lookup = [&](Seat column, Seat speaker) {
    return players[speaker].language->find(folded[column]);
  };
  const auto fits_only_opponent = [&](Seat seat) {
    return lookup(seat, seat) == nullptr && lookup(seat, opponent(seat)) != nullptr;
  };
  if (std::ranges::all_of(seats, fits_only_opponent)) {
    return fail(
        line.at(words[first_seat]),
        fmt::format("the columns look swapped: the first is for {} in {}, the second for {} in {}",
                    quote(players[first_seat].name), players[first_seat].language->name,
                    quote(players[second_seat].name), players[second_seat].language->name));
  }

  ParsedRound parsed{};
  for (const Seat seat : seats) {
    const Word* own = lookup(seat, seat);
    const Result<Throw> meaning =
        own != nullptr ? own->meaning
                       : borrow(line, words[seat], players[seat], languages, parsed.warnings);
    if (!meaning) return Failure(meaning.error());
    parsed.round[seat] = *meaning;
  }
  return parsed;
}

bool looks_like_round(const Line& line, const Languages& languages) {
  std::string_view rest = line.text;
  const std::array words{take_field(rest), take_field(rest)};
  return first_field(rest).empty() && std::ranges::all_of(words, [&](std::string_view word) {
           return language_with(fold(word), languages) != nullptr;
         });
}

}  // namespace ludex::roshambo
