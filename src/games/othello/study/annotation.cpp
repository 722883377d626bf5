// Writes an analysis into a record, as SGF has it.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "games/othello/rules/notation.h"
#include "games/othello/study/analysis.h"
#include "text/json_output.h"

namespace ludex::othello {
namespace {

/// It begins each line of a comment that is ours, so that the next analysis can replace the line.
constexpr std::string_view signature = "Ludex: ";
constexpr std::string_view turning_point = "Turning point";
/// A smaller loss gets a comment, but no question mark.
constexpr int least_marked_loss = 4 * one_disc;

std::string without_our_lines(std::string_view comment) {
  std::string rest;
  while (!comment.empty()) {
    const std::string_view line =
        comment.substr(0, std::min(comment.find('\n'), comment.size() - 1) + 1);
    if (!line.starts_with(signature)) rest += line;
    comment.remove_prefix(line.size());
  }
  return rest.erase(rest.find_last_not_of('\n') + 1);
}

void remove_analysis(std::vector<Annotation>& notes) {
  for (Annotation& note : notes) {
    if (note.name == "C") note.value = without_our_lines(note.value);
  }
  std::erase_if(notes, [](const Annotation& note) {
    return (note.name == "C" && note.value.empty()) ||
           (note.name == "N" && note.value == turning_point);
  });
}

std::string comment_on(const JudgedMove& move, bool is_turning_point) {
  return fmt::format("{}{}{} ({}) loses {}; {} ({}) was better.", signature,
                     is_turning_point ? "The turning point. " : "", name_of(move.played.move),
                     value_text(move.played), loss_text(move.loss(), move.is_exact()),
                     name_of(move.best.move), value_text(move.best));
}

/// One that someone has begun with the same move stays as it is.
void add_variation(OthelloRecord& record, Moves line, std::span<const Square> better) {
  const std::size_t fork = line.size();
  for (const Square move : better) line.push_back(move);
  const bool is_known = std::ranges::any_of(record.variations, [&](const Moves& other) {
    return std::ranges::mismatch(line, other).in1 > line.begin() + fork;
  });
  if (!better.empty() && !is_known && record.variations.size() < most_variations)
    record.variations.push_back(line);
}

}  // namespace

OthelloRecord annotated(OthelloRecord record, const Analysis& analysis) {
  std::vector<Annotation>& notes = record.annotations;
  remove_analysis(notes);
  Moves line;
  const auto here = [&](std::string_view name) {
    const auto found = std::ranges::find_if(
        notes, [&](const Annotation& note) { return note.name == name && note.line == line; });
    return found != notes.end() ? &*found : nullptr;
  };
  const auto value_here = [&](const char* name) -> std::string& {
    return (here(name) != nullptr ? *here(name) : notes.emplace_back(Annotation{line, name})).value;
  };
  for (const JudgedMove& move : analysis.moves) {
    const bool is_turning_point = analysis.turning_point == line.size();
    add_variation(record, line, move.better_line);
    line.push_back(move.played.move);
    const int for_black = move.mover == black ? move.played.value : -move.played.value;
    value_here("V") = ludex::to_text(rounded(in_discs(for_black), 10));
    if (move.loss() == 0) continue;
    std::string& comment = value_here("C");
    comment += (comment.empty() ? "" : "\n") + comment_on(move, is_turning_point);
    if (is_turning_point && here("N") == nullptr) value_here("N") = turning_point;
    const bool has_mark = std::ranges::any_of(std::array{"BM", "DO", "IT", "TE"}, here);
    if (!has_mark && (is_turning_point || move.loss() >= least_marked_loss)) value_here("BM") = "1";
  }
  return record;
}

}  // namespace ludex::othello
