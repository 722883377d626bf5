#include "tools/arena/tournament.h"

#include <fmt/core.h>

#include "text/csv.h"
#include "text/fields.h"
#include "text/line_reader.h"
#include "text/phrases.h"

namespace ludex::arena {
namespace {

/// A line's cells, by their headings.
using Entry = std::map<std::string, std::string>;

/// Without headings, a whole line is a bot.
struct RosterLayout {
  char delimiter = ',';
  Cells headings;
};

/// Takes the headings, and a title above them.
RosterLayout take_headings(LineReader& lines) {
  for (std::size_t above = 0; above < 3 && lines.peek(above) != nullptr; ++above) {
    for (const char delimiter : {',', ';', '\t'}) {
      Cells cells = split_row(lines.peek(above)->text, delimiter);
      for (std::string& cell : cells)
        cell = name_key(replace_all(replace_all(cell, "_", " "), "-", " "));
      if (std::ranges::count(cells, "bot") == 0) continue;
      for (std::size_t taken = 0; taken <= above; ++taken) lines.next();
      return {delimiter, cells};
    }
  }
  return {};
}

/// Other columns are the organiser's own, but a slip must not lose a bot its clock.
Status check_headings(const Cells& headings) {
  const Cells known{"name", "bot", "clock", "move time", "folder", "version"};
  for (const std::string& name : std::span(known).subspan(2)) {
    const std::optional<std::string> slip = nearest(name, headings);
    if (slip && std::ranges::count(headings, name) == 0 && std::ranges::count(known, *slip) == 0)
      return fail(
          fmt::format("the column {} is unknown; did you mean {}? A column of your own needs a "
                      "less similar name",
                      quote(*slip), quote(name)));
  }
  return {};
}

Result<Entry> entry_in(std::string_view text, const RosterLayout& layout) {
  if (layout.headings.empty()) return Entry{{"bot", std::string(trim_spaces(text))}};
  const Cells cells = split_row(text, layout.delimiter);
  if (cells.empty()) return fail("a quote is left open");
  if (cells.size() > layout.headings.size() && !cells.back().empty())
    return fail(fmt::format("there are more cells than headings; a cell with a {} needs quotes",
                            quote(std::string(1, layout.delimiter))));
  Entry entry;
  for (std::size_t column = 0; column < std::min(cells.size(), layout.headings.size()); ++column)
    entry[layout.headings[column]] = cells[column];
  return entry;
}

Result<std::optional<TimeControl>> own_time(Entry& entry, const TimeControl& usual) {
  const std::string& clock = entry["clock"];
  const std::string& move_time = entry["move time"];
  if (clock.empty() && move_time.empty()) return std::nullopt;
  if (!clock.empty() && !move_time.empty())
    return fail("a bot has a clock or a move time, not both");
  TimeControl time{.margin = usual.margin, .startup = usual.startup};
  if (!clock.empty()) return read_clock(clock, time).map([&] { return std::optional(time); });
  time.move_time = Milliseconds(parse_number(move_time).value_or(0));
  if (time.move_time > Milliseconds()) return time;
  return fail("a move time is in whole milliseconds, not " + quote(move_time));
}

Result<Contestant> contestant_of(Entry entry, const TimeControl& usual) {
  if (entry["bot"].empty()) return fail("the row has no bot");
  const Result<NamedBot> named = parse_bot(entry["bot"]);
  if (!named) return Failure(named.error());
  const auto time = own_time(entry, usual);
  if (!time) return Failure(time.error());
  Contestant bot{*named, *time, entry["folder"], entry["version"]};
  bot.name = trim_spaces(entry["name"].empty() ? named->name : entry["name"]);
  if (name_key(bot.name).empty() || bot.name == unknown_player) return fail("the bot needs a name");
  return bot;
}

/// A bot could import its rival's code, or the organiser's, by guessing the name. So it is shown
/// only what is in a folder that no other bot's command leads into, and Java's classes that no
/// other bot uses.
void find_files(std::vector<Contestant>& bots) {
  for (Contestant& bot : bots) bot.files = files_of(bot, bot.folder);
  const auto is_own = [&](const Contestant& bot, const std::filesystem::path& folder) {
    const auto is_inside = [&](const std::filesystem::path& path) { return lies_in(path, folder); };
    return !is_inside(".") && std::ranges::none_of(bots, [&](const Contestant& other) {
      return &other != &bot &&
             (other.folder.empty() ? std::ranges::any_of(other.files.named, is_inside)
                                   : is_inside(other.folder) || lies_in(folder, other.folder));
    });
  };
  for (Contestant& bot : bots) {
    if (!bot.folder.empty() || bot.files.imported.empty()) continue;
    std::ranges::copy_if(bot.files.imported, std::back_inserter(bot.own_modules),
                         [&](const std::filesystem::path& file) {
                           return file.extension() == ".class" &&
                                  std::ranges::count_if(bots, [&](const Contestant& user) {
                                    return std::ranges::count(user.files.imported, file) > 0 ||
                                           (!user.folder.empty() && lies_in(file, user.folder));
                                  }) == 1;
                         });
    for (const std::filesystem::path& named : bot.files.named) {
      const auto is_below = [&](const auto& file) { return lies_in(file, named.parent_path()); };
      if (std::ranges::any_of(bot.files.imported, is_below) && is_own(bot, named.parent_path()))
        std::ranges::copy_if(bot.files.imported, std::back_inserter(bot.own_modules), is_below);
    }
  }
}

Result<std::vector<Contestant>> contestants_in(Source bytes, const TimeControl& usual) {
  LineReader lines(std::move(bytes), [](const Diagnostic& /*comment*/) {});
  const RosterLayout layout = take_headings(lines);
  if (const Status clear = check_headings(layout.headings); !clear) return Failure(clear.error());
  std::map<std::string, std::pair<std::size_t, Contestant>> by_name;
  while (const std::optional<Line> line = lines.next()) {
    if (line->flaw != nullptr) return line->flaw_error();
    const Result<Contestant> bot = entry_in(line->text, layout).and_then([&](Entry entry) {
      return contestant_of(std::move(entry), usual);
    });
    if (!bot) return fail(line->start(), bot.error().message);
    const auto [first, is_new] = by_name.try_emplace(name_key(bot->name), line->number, *bot);
    if (!is_new)
      return fail(line->start(),
                  fmt::format("{} is on line {} too", quote(bot->name), first->second.first));
    if (by_name.size() > most_league_bots)
      return fail(line->start(), fmt::format("a roster has at most {} bots", most_league_bots));
  }
  if (by_name.size() < 2) return fail("a roster needs at least two bots");
  std::vector<Contestant> bots;
  bots.reserve(by_name.size());
  for (auto& [key, numbered] : by_name) bots.push_back(std::move(numbered.second));
  find_files(bots);
  set_versions(bots);
  return bots;
}

}  // namespace

Result<std::vector<Contestant>> read_roster(const std::string& path, const TimeControl& usual) {
  return open_file(path)
      .and_then([&](Source bytes) { return contestants_in(std::move(bytes), usual); })
      .map_error([&](Diagnostic error) { return in_file(path, std::move(error)); });
}

}  // namespace ludex::arena
