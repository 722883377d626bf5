#include "arena/openings.h"

#include "core/fields.h"
#include "core/files.h"
#include "games/othello/formats/writing.h"
#include "games/othello/notation.h"
#include "games/othello/play.h"
#include "referee/referee.h"

namespace ludex::arena {
namespace {

class Collector final : public Listener {
 public:
  explicit Collector(const Match& match) : match_(match) {}

  std::vector<std::string> lines;
  Status status;

  [[nodiscard]] bool wants_more() const override { return status.has_value(); }

  void on_diagnostic(const Origin& /*origin*/, Diagnostic diagnostic) override {
    if (status && diagnostic.severity == Severity::error) status = Failure(std::move(diagnostic));
  }

  void on_verdict(const Origin& origin, const Ruling& ruling) override {
    const othello::Record& record = dynamic_cast<const othello::OthelloRuling&>(ruling).record();
    const auto refuse = [&](std::string message) {
      report_game(origin, {.message = std::move(message), .line = origin.line});
    };
    if (ruling.outcome().finished) return refuse("an opening must leave a game to play");
    othello::Position match_start;
    match_.judge({}, {}, [&](const Ruling& start) {
      const auto* game = dynamic_cast<const othello::OthelloRuling*>(&start);
      if (game == nullptr) return on_diagnostic({}, {.message = "only Othello has openings"});
      match_start = game->record().start;
    });
    std::string& line = lines.emplace_back();
    if (match_start != record.start) {
      if (match_start != othello::standard_start) refuse("the opening is from another start");
      line = "fen " + othello::text_of(record.start) + " moves ";
    }
    othello::for_each_ply(record, [&](Seat /*seat*/, std::optional<othello::Square> square) {
      line += othello::OthelloRules::name(square.value_or(othello::pass)) + ' ';
    });
  }

 private:
  const Match& match_;
};

}  // namespace

Result<Openings> Openings::read(const std::string& path, const Match& match, std::uint64_t seed) {
  const Result<Source> file = open_file(path);
  if (!file) return Failure(in_file(path, file.error()));
  std::vector<Diagnostic> notes;
  Collector collector(match);
  Referee::make({.game = "othello"}, notes).value().judge(*file, {}, collector);
  if (!collector.status) return Failure(in_file(path, collector.status.error()));
  if (collector.lines.empty()) return Failure(in_file(path, {.message = "it holds no opening"}));
  Openings openings;
  openings.lines_ = std::move(collector.lines);
  Rng(seed, "openings").shuffle(openings.lines_);
  return openings;
}

int Openings::play(Match& match, std::uint64_t seed, std::uint64_t round) const {
  int made = 0;
  const auto play = [&](std::string_view move) {
    made += match.must_pass() ? 0 : 1;
    match.play(move).value();
  };
  if (!lines_.empty()) {
    std::string_view line = lines_[round % lines_.size()];
    if (line.starts_with("fen ")) {
      match.set_position(line.substr(0, line.find(" moves")), {});
      while (take_word(line) != "moves") {
      }
    }
    for (std::string_view move; !(move = take_word(line)).empty();) play(move);
  }
  Rng rng = Rng(seed, "opening").fork(round);
  for (int left = random_moves_; left > 0 && match.to_move(); --left)
    play(std::string(rng.pick(match.moves())));
  return made;
}

bool Openings::has_own_boards() const {
  return std::ranges::any_of(lines_, [](const auto& line) { return line.starts_with("fen "); });
}

std::string Openings::text() const {
  std::string text;
  for (const std::string& line : lines_) text += line + '\n';
  return text;
}

}  // namespace ludex::arena
