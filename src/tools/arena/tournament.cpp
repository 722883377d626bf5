#include "tools/arena/tournament.h"

#include <fmt/core.h>

#include <cmath>
#include <set>

#include "platform/files.h"
#include "text/fields.h"
#include "text/phrases.h"

namespace ludex::arena {
namespace {

/// FNV-1a. It tells a changed file from the old one, and is no defence against a forger.
std::string hash_of(const Result<Source>& source) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (Result<std::string> block;
       source && (block = read_up_to(*source, 1 << 16)) && !block->empty();) {
    for (const unsigned char byte : *block) hash = (hash ^ byte) * 0x100000001b3;
  }
  return fmt::format("{:016x}", hash);
}

std::string describe(const NamedBot& bot) {
  std::string text = bot.name + '=' + bot.spec.kind;
  if (!bot.command.empty()) text += ':' + bot.command;
  if (bot.spec.budget.iterations)
    text += fmt::format(":iterations={}", *bot.spec.budget.iterations);
  if (bot.spec.budget.depth) text += fmt::format(":depth={}", *bot.spec.budget.depth);
  if (bot.spec.budget.time) text += fmt::format(":time={}", bot.spec.budget.time->count());
  for (const auto& [name, value] : bot.spec.settings) text += fmt::format(":{}={}", name, value);
  return text;
}

std::string describe(const TimeControl& time) {
  if (time.base) return fmt::format("{} ms + {} ms", time.base->count(), time.increment.count());
  return time.move_time ? fmt::format("{} ms a move", time.move_time->count()) : "not set";
}

/// Beyond those that its command names, from where it runs.
Paths other_files_of(const Contestant& bot) {
  if (!bot.folder.empty()) return files_below(bot.folder);
  Paths files = bot.files.imported;
  for (const std::filesystem::path& folder : bot.files.folders) {
    for (const std::filesystem::path& file : files_below(folder)) {
      if (std::ranges::count(bot.files.named, folder / file) == 0) files.push_back(folder / file);
    }
  }
  return files;
}

}  // namespace

Schedule Tournament::schedule() const {
  std::vector<LeagueKeys> league;
  for (std::size_t bot = 0; bot < bots.size() && is_league; ++bot)
    league.push_back({Rng(0, name_key(bots[bot].name)).next(), bots[bot].version});
  return {bots.size(), is_gauntlet, games, shard, std::move(league)};
}

Status read_clock(std::string_view text, TimeControl& time) {
  const std::size_t plus = text.find('+');
  const auto base = parse_real(text.substr(0, plus), 0.001, 1e6);
  const auto increment = plus == std::string::npos ? 0 : parse_real(text.substr(plus + 1), 0, 1e6);
  if (!base || !increment)
    return fail("expected seconds and an increment, as in 10+0.1, not " + quote(text));
  time.base = Milliseconds(std::lround(*base * 1000));
  time.increment = Milliseconds(std::lround(*increment * 1000));
  return {};
}

void set_versions(std::vector<Contestant>& bots) {
  // Hundreds of bots may be one large program.
  std::map<std::filesystem::path, std::string> hashes;
  const auto hash = [&](const std::filesystem::path& file) {
    const auto [entry, is_new] = hashes.try_emplace(file);
    return is_new ? entry->second = hash_of(open_file(file)) : entry->second;
  };
  for (Contestant& bot : bots) {
    std::string text =
        fmt::format("{}\n{}\n{}", describe(bot), bot.time ? describe(*bot.time) : "", bot.label);
    if (bot.label.empty()) {
      if (bot.spec.policy) text += hash_of(memory_source(bot.spec.policy->bytes));
      for (const std::filesystem::path& file : bot.files.named) text += hash(file);
      for (const std::filesystem::path& file : other_files_of(bot))
        text += file.string() + hash(bot.folder / file);
    }
    bot.version = Rng(0, text).next();
  }
}

Result<std::vector<Contestant>> parse_bots(const std::vector<std::string>& texts) {
  if (texts.size() < 2) return fail("a match needs --bot at least twice, or --roster");
  std::vector<Contestant> bots;
  std::set<std::string> keys{"", std::string(unknown_player)};
  for (const std::string& text : texts) {
    const Result<NamedBot> bot = parse_bot(text);
    if (!bot) return Failure(bot.error());
    const BotFiles files = files_of(*bot, "");
    std::string& name = bots.emplace_back(Contestant{*bot, {}, "", "", files, files.imported}).name;
    for (int number = 2; !keys.insert(name_key(name)).second; ++number)
      name = fmt::format("{} ({})", bot->name, number);
  }
  return bots;
}

Settings settings_of(const Tournament& tournament) {
  Settings settings{
      {"game", tournament.game},
      {std::string(seed_setting), std::to_string(tournament.seed)},
      {"pairings", std::string(tournament.is_league     ? league_pairings
                               : tournament.is_gauntlet ? "gauntlet"
                                                        : "round robin")},
      {"clock", describe(tournament.time)},
      {"margin", fmt::format("{} ms", tournament.time.margin.count())},
      {"start-up time", fmt::format("{} ms", tournament.time.startup.count())},
      {"random opening moves", std::to_string(tournament.openings.random_moves())},
      {"shard", fmt::format("{}/{}", tournament.shard.number, tournament.shard.count)}};
  if (const std::size_t memory = tournament.confinement.memory_mib; memory > 0)
    settings[std::string(memory_setting)] = fmt::format("{} MiB", memory);
  if (tournament.is_league) settings.try_emplace(std::string(memory_setting), usual_league_memory);
  const auto add_hash = [&](const std::string& what, const Result<Source>& source) {
    std::string& hashes = settings[std::string(hash_prefix) + what];
    hashes += (hashes.empty() ? "" : " ") + hash_of(source);
  };
  for (std::size_t index = 0; index < tournament.bots.size(); ++index) {
    const Contestant& bot = tournament.bots[index];
    if (tournament.is_league) {
      settings[std::string(version_prefix) + bot.name] = fmt::format("{:016x}", bot.version);
      continue;
    }
    settings[fmt::format("bot {}", index + 1)] = describe(bot);
    const std::string its_files = fmt::format("the files of bot {}", index + 1);
    for (const Paths& files : {bot.files.named, bot.files.imported}) {
      for (const std::filesystem::path& file : files) add_hash(its_files, open_file(file));
    }
    if (bot.spec.policy) add_hash(its_files, memory_source(bot.spec.policy->bytes));
  }
  for (const auto& [name, value] : tournament.game_options) {
    if (value.is_file) {
      add_hash("--" + name, memory_source(value.bytes));
    } else {
      settings["--" + name] = value.bytes;
    }
  }
  if (const std::string text = tournament.openings.text(); !text.empty())
    add_hash("--openings", memory_source(text));
  return settings;
}

}  // namespace ludex::arena
