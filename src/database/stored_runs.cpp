#include "database/stored_runs.h"

#include <fmt/core.h>

#include "database/game_file.h"
#include "text/fields.h"
#include "text/phrases.h"

namespace ludex::arena {
namespace {

/// Of a tournament file that comes through a pipe, and so must be held in memory.
constexpr std::size_t largest_piped_mib = 1024;

/// The text, and then each that `more` gives, up to an empty one.
Source source_of(std::string text, std::function<Result<std::string>()> more) {
  return [text = std::move(text), more = std::move(more),
          given = std::size_t{0}](std::span<char> buffer) mutable -> Result<std::size_t> {
    if (given == text.size()) {
      Result<std::string> next = more();
      if (!next) return Failure(next.error());
      text = std::move(*next);
      given = 0;
    }
    const std::size_t count = text.copy(buffer.data(), buffer.size(), given);
    given += count;
    return count;
  };
}

std::string describe_missing(const std::vector<std::string>& numbers, std::uint64_t count) {
  constexpr std::size_t most_named = 20;
  std::vector named(numbers.begin(),
                    numbers.begin() + std::min<std::ptrdiff_t>(std::ssize(numbers), most_named));
  for (std::string& number : named) number += fmt::format("/{}", count);
  if (numbers.size() > most_named)
    named.push_back(fmt::format("{} more", numbers.size() - most_named));
  return fmt::format("missing {} {}", numbers.size() == 1 ? "shard" : "shards",
                     listed(named, "and"));
}

}  // namespace

Result<Source> StoredRuns::records_of(const Source& input, std::string path) {
  random_opening_moves_ = 0;
  is_reading_run_ = false;
  // A byte at a time, so as never to wait for more than the text's own reader would.
  std::string head;
  while (head != sqlite_signature && sqlite_signature.starts_with(head)) {
    const Result<std::string> byte = read_up_to(input, 1);
    if (!byte) return Failure(byte.error());
    if (byte->empty()) return source_of(head, [] { return ""; });
    head += *byte;
  }
  if (head != sqlite_signature) return prefixed(head, input);
  if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) path.clear();
  head += read_up_to(input, 100 - head.size()).value_or("");
  if (head.size() == 100 &&
      head.substr(GameFile::signature_offset).starts_with(GameFile::signature)) {
    return (path.empty() ? read_all(prefixed(head, input), largest_piped_mib) : "")
        .and_then([&](std::string bytes) { return GameFile::records_of(path, std::move(bytes)); })
        .map([](std::string lines) {
          return lines.empty() ? Source() : source_of(std::move(lines), [] { return ""; });
        });
  }
  const auto piped = [&] {
    return read_all(prefixed(head, input), largest_piped_mib).and_then(MatchFile::from_bytes);
  };
  Result<MatchFile> database = path.empty() ? piped() : MatchFile::to_read(path);
  if (!database) return Failure(database.error());
  Source games = stream(std::move(*database));
  // The first read goes to the source that is kept, since a copy would forget it.
  return read_up_to(games, 1).map([&](const std::string& first) {
    return first.empty() ? Source() : prefixed(first, std::move(games));
  });
}

bool StoredRuns::Run::give(std::uint64_t number) {
  auto bit = given[number / 1024][number % 1024];
  const bool is_new = !bit;
  bit = true;
  return is_new;
}

Source StoredRuns::stream(MatchFile database) {
  Settings settings = database.settings();
  const Shard shard = parse_shard(settings["shard"]).value_or(Shard());
  settings.erase("shard");
  random_opening_moves_ = parse_number(settings["random opening moves"]).value_or(0);
  is_reading_run_ = true;
  Run& run = runs_[settings];
  run.is_league = database.is_league();
  ShardState& state = run.splits[shard.count][shard.number];
  state.planned = std::max(state.planned, database.planned());
  return source_of(
      "",
      [this, &run, &state, file = std::make_shared<MatchFile>(std::move(database)),
       next = std::uint64_t{0}, stored = std::uint64_t{0}]() mutable -> Result<std::string> {
        std::string lines;
        while (lines.empty()) {
          const Result<std::vector<StoredGame>> games = file->games_from(next);
          state.is_damaged |= !games;
          if (!games) return Failure(games.error());
          if (games->empty()) break;
          for (const StoredGame& game : *games) {
            if (game.number < next) return fail("the file is damaged: its games are out of order");
            next = game.number + 1;
            state.stored = std::max(state.stored, ++stored);
            if (run.give(game.number)) {
              lines.append(game.record) += '\n';
            } else {
              ++repeats_;
            }
          }
        }
        return lines;
      });
}

void StoredRuns::add_gaps(const Split& shards, std::uint64_t count, bool is_league,
                          std::vector<std::string>& remarks) {
  // Shards take pairs in turn, so each one's plan shows how far the others should go at least.
  std::uint64_t pairs = 0;
  for (const auto& [number, shard] : shards) {
    if (shard.planned > 0) pairs = std::max(pairs, (shard.planned / 2 - 1) * count + number);
  }
  std::vector<std::string> missing;
  for (std::uint64_t number = 1; number <= count; ++number) {
    const auto shard = shards.find(number);
    if (shard == shards.end()) {
      missing.push_back(std::to_string(number));
      continue;
    }
    const std::uint64_t due =
        is_league ? shard->second.planned : Shard{number, count}.games_among(pairs);
    if (shard->second.stored < due && !shard->second.is_damaged) {
      remarks.push_back(
          fmt::format("{} has only {} of its {} games",
                      count == 1 ? "the run" : fmt::format("shard {}/{}", number, count),
                      shard->second.stored, due));
    }
  }
  if (!missing.empty()) remarks.push_back(describe_missing(missing, count));
}

std::vector<std::string> StoredRuns::gaps() const {
  std::vector<std::string> remarks;
  for (const auto& [settings, run] : runs_) {
    for (const auto& [count, shards] : run.splits) {
      add_gaps(shards, count, run.is_league, remarks);
    }
  }
  if (runs_.size() > 1)
    remarks.push_back(fmt::format("the files are of {} tournaments, whose settings or bots differ",
                                  runs_.size()));
  if (repeats_ > 0)
    remarks.push_back(counted(repeats_, "game") + " stood in more than one file, and counted once");
  return remarks;
}

}  // namespace ludex::arena
