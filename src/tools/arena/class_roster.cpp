#include "tools/arena/class_roster.h"

#include <fmt/format.h>

#include "base/parallel.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "tools/contest/marking/download.h"

namespace ludex::arena {
namespace {

/// A name must stay the same when a namesake enters, so any id is part of it.
std::string bot_name(const Student& student) {
  return student.id.empty() || student.id == student.name
             ? student.name
             : fmt::format("{} ({})", student.name, student.id);
}

Contestant contestant_built(const Student& student, const Submission& build) {
  Command words = build.command();
  for (std::string& word : words) word = '\'' + replace_all(word, "'", R"('\'')") + '\'';
  // A compiler may not give the same bytes twice, so the sources stand for the version.
  Contestant bot{{bot_name(student), {.kind = "ugi"}, fmt::format("{}", fmt::join(words, " "))},
                 std::nullopt,
                 build.folder(),
                 digest_of(student.work)};
  bot.files = files_of(bot, bot.folder);
  return bot;
}

/// With the compiler's first complaint, if there is one.
std::string cause_of(const Attempt& rejection) {
  const std::string& messages = rejection.error_tail;
  const std::size_t at = std::min(messages.find("rror:"), messages.size());
  const std::size_t start = messages.rfind('\n', at) + 1;
  const std::string line = messages.substr(start, messages.find('\n', at) - start);
  return rejection.reason + (line.empty() ? "" : ": " + quote_up_to(line, 200));
}

}  // namespace

Result<ClassRoster> build_roster(const std::string& download, Confinement confinement,
                                 std::size_t threads) {
  const Result<Download> opened = open_download(download);
  if (!opened) return Failure(opened.error());
  const std::vector<Student>& students = opened->students;
  if (students.size() > most_league_bots)
    return Failure(in_file(
        download, {.message = fmt::format("a roster has at most {} bots", most_league_bots)}));
  if (confinement.memory_mib == 0) confinement.memory_mib = Confinement::usual_memory_mib;
  std::vector<Result<std::unique_ptr<Submission>>> builds(students.size());
  parallel_for(students.size(), threads, [&](std::size_t index) {
    builds[index] = Submission::build(students[index].work, confinement);
  });

  ClassRoster roster{.remarks = opened->remarks};
  for (std::size_t index = 0; const Student& student : students) {
    auto& build = builds[index++];
    if (build && !(*build)->rejection) {
      roster.bots.push_back(contestant_built(student, **build));
      roster.builds.push_back(std::move(*build));
      continue;
    }
    roster.unbuilt.push_back(bot_name(student));
    const std::string cause = build ? cause_of(*(*build)->rejection) : build.error().message;
    roster.remarks.push_back(in_file(student.origin, {.message = "it cannot be built: " + cause}));
  }
  std::ranges::sort(roster.bots, {}, [](const Contestant& bot) { return name_key(bot.name); });
  set_versions(roster.bots);
  return roster;
}

}  // namespace ludex::arena
