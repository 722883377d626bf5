#include <fmt/format.h>

#include <cmath>

#include "games/othello/formats/formats.h"
#include "games/othello/formats/sgf.h"
#include "games/othello/rules/notation.h"
#include "text/fields.h"

namespace ludex::othello {
namespace {

std::string sgf_result(const std::optional<Stated>& stated, Losses& losses) {
  if (!stated) return "Void";
  if (!stated->winner) {
    if (stated->ending != Ending::recorded) losses.add("how a drawn game ended");
    return "0";
  }
  const std::string winner = stated->winner == black ? "B+" : "W+";
  if (stated->ending == Ending::recorded)
    return stated->margin ? fmt::format("{}{}", winner, std::abs(*stated->margin)) : winner;
  if (stated->margin) losses.add("the margin of a game that was not played out");
  if (stated->ending == Ending::resigned) return winner + 'R';
  return winner + (stated->ending == Ending::timeout ? 'T' : 'F');
}

std::string sgf_value(std::string_view text, Losses& losses) {
  std::string value = "[";
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;
       text.remove_prefix(end + 1))
    value += text_to_write(text.substr(0, end), losses) + '\n';
  value += text_to_write(text, losses);
  // A "(;" at the start of a line would look like the next game.
  return replace_all(replace_all(replace_all(value, "\\", "\\\\"), "]", "\\]"), "(;", "(\\;") + ']';
}

/// Passes are left out: Quarry and Edax do not agree on how to write one, and neither needs it.
class TreeWriter {
 public:
  TreeWriter(const OthelloRecord& record, std::string& out, Losses& losses)
      : record_(record), out_(out), losses_(losses) {
    for (const auto& [line, name, value] : record.annotations)
      annotations_[transcript_of(line)][name].push_back(value);
  }

  void write() {
    std::vector<const Moves*> lines{&record_.moves};
    for (const Moves& line : record_.variations) lines.push_back(&line);
    write_from(record_.start, "", lines);
  }

 private:
  void annotate(const std::string& moves) {
    const auto node = annotations_.find(moves);
    if (node == annotations_.end()) return;
    for (const auto& [name, values] : node->second) {
      out_ += name;
      // A node has one comment, but one on a pass has joined that of the move before.
      if (name == "C") out_ += sgf_value(fmt::format("{}", fmt::join(values, "\n\n")), losses_);
      for (const std::string_view value : values)
        out_ += name == "C" ? "" : sgf_value(value, losses_);
    }
  }

  /// The lines have these moves in common.
  void write_from(const Position& after_moves, const std::string& moves,
                  const std::vector<const Moves*>& lines) {
    annotate(moves);
    const std::size_t done = moves.size() / 2;
    std::vector<Square> choices;
    for (const Moves* line : lines) {
      if (line->size() > done && std::ranges::count(choices, (*line)[done]) == 0)
        choices.push_back((*line)[done]);
    }
    // The first branch is the game, so a variation from the game's end needs one before it.
    const bool goes_past_end =
        lines.front() == &record_.moves && record_.moves.size() == done && !choices.empty();
    if (goes_past_end) out_ += "\n(;)";
    const bool forks = choices.size() > 1 || goes_past_end;
    const Position position = after_moves.after_forced_pass();
    for (const Square move : choices) {
      std::vector<const Moves*> following;
      std::ranges::copy_if(lines, std::back_inserter(following), [&](const Moves* line) {
        return line->size() > done && (*line)[done] == move;
      });
      out_ += fmt::format("{}{};{}[{}]", forks || done % 12 == 0 ? "\n" : "", forks ? "(" : "",
                          colour_of(position.mover).front(), name_of(move));
      write_from(position.after(move), moves + name_of(move), following);
      if (forks) out_ += ')';
    }
  }

  const OthelloRecord& record_;
  std::string& out_;
  Losses& losses_;
  std::map<std::string, std::map<std::string_view, std::vector<std::string_view>>> annotations_;
};

Status write_sgf(const OthelloRuling& game, std::string& out, Losses& losses) {
  const OthelloRecord& record = game.record();
  const auto write_text = [&](std::string_view name, std::string_view text) {
    out.append(name) +=
        sgf_value(name == "GC" ? std::string(text) : text_to_write(text, losses), losses);
  };
  out += "(;FF[4]GM[2]CA[UTF-8]SZ[8]";
  write_text("PB", record.players[black]);
  write_text("PW", record.players[white]);
  const std::optional<Stated> stated = result_to_write(game);
  std::string result = sgf_result(stated, losses);
  for (const Tag& tag : record.header.tags) {
    const auto known = std::ranges::find(sgf_tags, tag.name, &TagName::tag);
    if (known != sgf_tags.end())
      write_text(known->property, tag.value);
    else if (tag.name == "Result" && !stated && (tag.value == "1-0" || tag.value == "0-1"))
      result = tag.value;
    else
      lose_tag(tag, losses);
  }
  if (record.komi != 0) out += fmt::format("KM[{}]", record.komi);
  out += fmt::format("RE[{}]\n", result);
  for (const Seat seat : seats) {
    if (record.start.discs(seat) != 0) out += seat == black ? "AB" : "AW";
    for (const std::string& square : names_of(record.start.discs(seat))) out += '[' + square + ']';
  }
  if (record.start.board == Board()) out += "AE[a1]";
  out += fmt::format("PL[{}]", colour_of(record.start.mover).front());
  TreeWriter(record, out, losses).write();
  out += ")\n";
  return {};
}

}  // namespace

Export sgf_export() {
  Export sgf = text_export("sgf", {.other_starts = true, .komi = true}, write_sgf);
  sgf.keeps = {sgf_variations, sgf_annotations};
  return sgf;
}

}  // namespace ludex::othello
