#include "tools/arena/openings.h"

#include "game/notation.h"
#include "platform/files.h"
#include "text/fields.h"

namespace ludex::arena {
namespace {

bool has_own_board(std::string_view line) { return line.starts_with("fen "); }

State own_board(const State& usual, std::string_view line) {
  return read_position(usual, line.substr(0, line.find(" moves")), {}).value();
}

Result<std::string> line_of(const Game& game, const Ruling& ruling) {
  if (ruling.outcome().finished) return fail("an opening must leave a game to play");
  const State state = game.replay(ruling).value();
  const std::string usual = position_of(game.start({}));
  const std::string start = position_of(state.at(0));
  if (start != usual && has_own_board(usual)) return fail("the opening is from another start");
  std::string line = start == usual ? "" : start + " moves ";
  for (const Action action : state.history()) line += game.name(action) + ' ';
  return line;
}

}  // namespace

Result<Openings> Openings::read(const std::string& path, const Referee& referee,
                                std::uint64_t seed) {
  const Result<Source> file = open_file(path);
  if (!file) return Failure(in_file(path, file.error()));
  Result<Openings> openings = Openings();
  Visitor collector(
      [&](const Origin& origin, const Ruling& ruling) {
        Result<std::string> line = line_of(referee.game(), ruling);
        if (line) openings->lines_.push_back(std::move(*line));
        if (!line)
          collector.report_game(origin, {.message = line.error().message, .line = origin.line});
        return line.has_value();
      },
      [&](Diagnostic error) {
        openings = Failure(in_file(path, std::move(error)));
        return false;
      });
  referee.judge(*file, {.keep_moves = true}, collector);
  if (!openings) return openings;
  if (openings->lines_.empty()) return Failure(in_file(path, {.message = "it holds no opening"}));
  Rng(seed, "openings").shuffle(openings->lines_);
  return openings;
}

void Openings::play(State& state, std::uint64_t seed, std::uint64_t round) const {
  std::string_view line = lines_.empty() ? std::string_view() : lines_[round % lines_.size()];
  if (has_own_board(line)) {
    state = own_board(state, line);
    while (take_word(line) != "moves") {
    }
  }
  for (std::string_view move; !(move = take_word(line)).empty();)
    state.play(state.game().parse(state, move).value());
  Rng rng = Rng(seed, "opening").fork(round);
  for (int left = random_moves_; left > 0 && state.to_move(); --left)
    state.play(rng.pick(state.actions()));
}

State Openings::least_usual_start(const State& usual) const {
  const auto line = std::ranges::find_if(lines_, has_own_board);
  return line == lines_.end() ? usual : own_board(usual, *line);
}

std::string Openings::text() const {
  std::string text;
  for (const std::string& line : lines_) text += line + '\n';
  return text;
}

}  // namespace ludex::arena
