#include "cli/championship/director.h"

#include "platform/files.h"
#include "tools/championship/entrants.h"
#include "tools/championship/settings.h"
#include "tools/championship/sheet.h"

namespace ludex::cli {
namespace {

championship::Trust trust_named(std::string_view name) {
  using championship::Trust;
  if (name.empty()) return Trust::neither;
  return name == "sheet" ? Trust::sheet : Trust::transcripts;
}

}  // namespace

championship::Settings SheetOptions::over(championship::Settings own) const {
  // Each was checked when its flag was read.
  for (const auto& [name, value] : settings) std::ignore = set(own, name, value);
  return own;
}

Flag add_setting(Flags& command, SheetOptions& sheet, const std::string& name,
                 const std::string& value_name, const std::string& help) {
  return command.value("--" + name, value_name, help, [name, &sheet](const std::string& value) {
    championship::Settings trial;
    return set(trial, name, value).map([&] { sheet.settings[name] = value; });
  });
}

void add_sheet_options(Flags& command, SheetOptions& sheet) {
  command.text("--players", sheet.players, "FILE",
               "The entrants: a name a line, perhaps with '(withdrawn)', or a table");
  command.text("--federation", sheet.federation, "FILE",
               "The federation's list, for the players' ids, ratings and countries");
  add_setting(command, sheet, "rounds", "N", "How many rounds were announced");
  add_setting(command, sheet, "final-games", "N", "The final is the best of so many (default: 1)");
  add_setting(command, sheet, "tie-break", "NAME", "score (default) or brightwell");
  add_setting(command, sheet, "constant", "N|auto", "Brightwell's weight of a point (default: 6)");
  command.choice("--trust", sheet.trust, "WHICH", {"sheet", "transcripts"},
                 "What counts if they differ: sheet or transcripts");
}

bool Director::read_entrants() {
  if (options_.players.empty()) return true;
  const auto entrants = open_file(options_.players).and_then(championship::read_entrants);
  if (!entrants) return console_.report(in_file(options_.players, entrants.error())), false;
  sheet_.entrants = *entrants;
  return true;
}

void Director::look_up_entrants() {
  const auto warnings = open_file(options_.federation).and_then([&](Source list) {
    return look_up(sheet_.entrants, std::move(list));
  });
  if (!warnings) return sheet_.remarks.push_back(in_file(options_.federation, warnings.error()));
  for (const Diagnostic& warning : *warnings)
    console_.report(in_file(options_.federation, warning));
}

void Director::read_sheet(LineReader& lines, const std::string& file) {
  file_ = file;
  std::vector listed = std::move(sheet_.entrants);
  sheet_ = championship::read_sheet(lines);
  if (!listed.empty()) sheet_.entrants = std::move(listed);
  sheet_.settings = options_.over(sheet_.settings);
  if (!options_.federation.empty()) look_up_entrants();
  check_sheet(sheet_, game_.games, game_.name, trust_named(options_.trust));
  report_new_remarks();
}

bool Director::check_against(const Ruling& ruling) {
  if (!matcher_) matcher_.emplace(sheet_, trust_named(options_.trust));
  const bool has_row = matcher_->check_against(ruling);
  report_new_remarks();
  return has_row;
}

void Director::report_new_remarks() {
  for (; reported_ < sheet_.remarks.size(); ++reported_) {
    const Diagnostic& remark = sheet_.remarks[reported_];
    console_.report(remark.file.empty() ? in_file(file_, remark) : remark);
  }
}

}  // namespace ludex::cli
