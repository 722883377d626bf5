// Writes an analysis into a record, as SGF has it.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "games/othello/rules/notation.h"
#include "games/othello/study/analysis.h"
#include "text/json_output.h"

namespace ludex::othello {
namespace {

// What we write in a comment begins and ends so, and the next analysis knows it by that.
constexpr std::string_view signature = "Ludex: ";
constexpr std::string_view ending = " was better.";
constexpr std::string_view end_of_line = "This line shows why ";
constexpr std::string_view turning_point = "Turning point";
/// A smaller loss gets a comment, but no question mark.
constexpr int least_marked_loss = 4 * one_disc;

/// Removes our words from the comment, and gives them.
std::string take_ours(std::string& comment) {
  for (std::size_t first = 0; (first = comment.find(signature, first)) != std::string::npos;
       ++first) {
    const std::size_t last = comment.find(ending, first);
    if (last >= comment.find('\n', first)) continue;
    const std::size_t end = last + ending.size();
    std::string ours = comment.substr(first, end - first);
    comment.erase(first, comment.find_first_not_of(" \n", end) - first);
    comment.erase(comment.find_last_not_of(" \n") + 1);
    return ours;
  }
  return "";
}

bool begins_with(const Moves& whole, const Moves& part) {
  return std::ranges::mismatch(part, whole).in1 == part.end();
}

/// A line of ours stays once someone has written in it or has played on from its end.
void remove_analysis(OthelloRecord& record) {
  std::vector<Moves> marked;
  std::vector<Moves> better_lines;
  for (Annotation& note : record.annotations) {
    const std::string ours = note.name == "C" ? take_ours(note.value) : "";
    if (ours.find('?') != std::string::npos) marked.push_back(note.line);
    if (ours.find(end_of_line) != std::string::npos) better_lines.push_back(note.line);
  }
  std::erase_if(record.annotations, [&](const Annotation& note) {
    return (note.name == "C" && note.value.empty()) ||
           (note.name == "N" && note.value == turning_point) ||
           (note.name == "BM" && note.value == "1" && std::ranges::count(marked, note.line) > 0);
  });
  std::erase_if(record.variations, [&](const Moves& line) {
    return std::ranges::count(better_lines, line) > 0 &&
           std::ranges::none_of(record.annotations, [&](const Annotation& note) {
             return begins_with(line, note.line) && !begins_with(record.moves, note.line);
           });
  });
}

/// The question mark tells that the move's mark is ours.
std::string comment_on(const JudgedMove& move, bool is_turning_point, bool is_marked) {
  return fmt::format("{}{}{}{} ({}) loses {}; {} ({}){}", signature,
                     is_turning_point ? "The turning point. " : "", name_of(move.played.move),
                     is_marked ? "?" : "", value_text(move.played),
                     loss_text(move.loss(), move.is_exact()), name_of(move.best.move),
                     value_text(move.best), ending);
}

/// One that someone has begun with the same move stays as it is.
void add_variation(OthelloRecord& record, Moves line, std::span<const Square> better) {
  if (better.empty() || record.variations.size() >= most_variations) return;
  line.push_back(better.front());
  const auto is_same = [&](const Moves& other) { return begins_with(other, line); };
  if (std::ranges::any_of(record.variations, is_same)) return;
  for (const Square move : better.subspan(1)) line.push_back(move);
  record.variations.push_back(line);
  record.annotations.push_back(
      {line, "C",
       fmt::format("{}{}{}{}", signature, end_of_line, name_of(better.front()), ending)});
}

}  // namespace

OthelloRecord annotated(OthelloRecord record, const Analysis& analysis) {
  remove_analysis(record);
  std::vector<Annotation>& notes = record.annotations;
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
    const bool marks = (is_turning_point || move.loss() >= least_marked_loss) &&
                       std::ranges::none_of(std::array{"BM", "DO", "IT", "TE"}, here);
    if (marks) value_here("BM") = "1";
    if (is_turning_point && here("N") == nullptr) value_here("N") = turning_point;
    std::string& comment = value_here("C");
    comment += (comment.empty() ? "" : "\n") + comment_on(move, is_turning_point, marks);
  }
  return record;
}

}  // namespace ludex::othello
