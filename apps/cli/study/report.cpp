#include "cli/study/report.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/in_order.h"
#include "cli/study/archives.h"
#include "games/othello/study/report.h"
#include "platform/new_file.h"
#include "text/phrases.h"

namespace ludex::cli {
namespace {

/// A file for each game, so that any number of runs can share it, and a stopped one loses nothing.
class AnalysisCache {
 public:
  explicit AnalysisCache(std::filesystem::path folder) : folder_(std::move(folder)) {
    std::error_code told_when_writing;
    std::filesystem::create_directories(folder_, told_when_writing);
  }

  [[nodiscard]] Result<othello::Mistakes> find(const othello::Inquiry& inquiry) const {
    const std::string head = inquiry.key() + '\n';
    return read_file(path_of(inquiry), 1)
        .and_then([&](std::string_view text) -> Result<othello::Mistakes> {
          if (!text.starts_with(head)) return fail("it is of another game");
          return unpack_mistakes(text.substr(head.size()), inquiry.line);
        });
  }

  [[nodiscard]] Status keep(const othello::Inquiry& inquiry,
                            const othello::Mistakes& mistakes) const {
    return write_file({.path = path_of(inquiry), .force = true},
                      fmt::format("{}\n{}\n", inquiry.key(), packed(mistakes)));
  }

 private:
  [[nodiscard]] std::string path_of(const othello::Inquiry& inquiry) const {
    return folder_ / fmt::format("{:016x}.analysis", std::hash<std::string>()(inquiry.key()));
  }

  std::filesystem::path folder_;
};

void find_mistakes(std::vector<othello::PlayersGame>& games, const ReportOptions& options,
                   Console& console) {
  const AnalysisCache cache(options.cache.empty()
                                ? user_folder("XDG_CACHE_HOME", ".cache") / "analyses"
                                : std::filesystem::path(options.cache));
  const auto examine = [&](std::size_t index, std::size_t /*worker*/) {
    auto& [inquiry, seat, year, title, mistakes] = games[index];
    const Result<othello::Mistakes> known = cache.find(inquiry);
    mistakes = known ? *known : inquiry.answer();
    return known ? Status() : cache.keep(inquiry, mistakes);
  };
  std::size_t done = 0;
  Status all_kept;
  run_in_order(games.size(), options.threads, examine, [&](const Status& kept) {
    if (!kept) all_kept = kept;
    ++done;
    if (console.wants_progress())
      console.progress(fmt::format("{} of {} analysed", done, counted(games.size(), "game")));
    return true;
  });
  if (all_kept) return;
  Diagnostic warning = all_kept.error();
  warning.severity = Severity::warning;
  warning.message +=
      "; the next report must analyse its games again, unless --cache names another folder";
  console.report(warning);
}

}  // namespace

void run_report(const ReportOptions& options, Console& console) {
  const auto report_on = [&](const othello::Archive& archive,
                             const othello::ArchiveFilter& filter) {
    if (!filter.player) return console.refuse("no game of that player is selected");
    std::vector<othello::PlayersGame> games = games_of_player(archive, filter, options.pattern);
    find_mistakes(games, options, console);
    const othello::Report report(games);
    const std::string& player = archive.name(*filter.player);
    Json json{{"player", player}};
    write_json(report, json);
    console.out() += options.json ? to_text(json) + '\n' : to_text(player, report);
  };
  with_archive(options.input, console, report_on, "; --each analyses the games of Velmar too");
}

}  // namespace ludex::cli
