#include "games/othello/display/diagram.h"

#include <fmt/core.h>

#include "cli/study/commands.h"
#include "files/new_file.h"
#include "games/othello/study/line.h"
#include "text/phrases.h"

namespace ludex::cli {
namespace {

Result<std::string> diagram_of(const Ruling& ruling, int at) {
  const auto* game = ruling_as<othello::OthelloRuling>(ruling);
  if (game == nullptr)
    return fail(fmt::format("this is a record of {}; only Othello has diagrams", ruling.game()));
  const othello::StudyLine line{game->record().start, game->record().moves};
  if (at > std::ssize(line.moves))
    return fail("--at: the game has " + counted(line.moves.size(), "move"));
  if (at < 0 && !line.moves.empty()) return numbered_diagram(*game);
  return at > 0 ? position_diagram(line.at(at), line.moves[at - 1]) : position_diagram(line.at(0));
}

class Draughtsman final : public InputListener {
 public:
  using InputListener::InputListener;

  [[nodiscard]] bool wants_more() const override { return !first; }

  std::optional<Record> first;

 private:
  void on_ruling(const Origin& /*origin*/, const Ruling& ruling) override {
    if (!first) first = ruling.keep();
  }
};

}  // namespace

void run_diagram(const DiagramOptions& options, Console& console) {
  InputOptions input = options.input;
  input.selection.numbers = std::to_string(options.number);
  Draughtsman reader(console);
  if (!reader.read(input, {})) return;
  if (!reader.first) return console.set_status(exit_failure);
  const Status drawn =
      diagram_of(reader.first->ruling(), options.at).and_then([&](const std::string& svg) {
        if (!options.output.empty() && options.output != "-")
          return write_file({.path = options.output, .force = true}, svg);
        console.out() += svg;
        return Status();
      });
  if (!drawn) console.report(drawn.error());
}

}  // namespace ludex::cli
