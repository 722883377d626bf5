#include "games/othello/display/diagram.h"

#include <fmt/core.h>

#include "cli/flags.h"
#include "games/othello/study/line.h"
#include "platform/new_file.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::cli {
namespace {

struct DiagramOptions {
  InputOptions input;
  std::size_t number = 1;
  int at = -1;  ///< -1 for the whole game.
  std::string output;
  bool force = false;
};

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

/// Programs go by a file's name, and would not open SVG under these.
bool names_another_format(const std::string& path) {
  constexpr std::array others{".avif", ".bmp",  ".emf",  ".eps",  ".gif", ".heic",
                              ".ico",  ".jpeg", ".jpg",  ".pdf",  ".png", ".ps",
                              ".svgz", ".tif",  ".tiff", ".webp", ".wmf"};
  return std::ranges::count(others, fold(std::filesystem::path(path).extension().string())) > 0;
}

/// A web page or a note that only holds one is no picture.
bool is_svg(std::string_view head) {
  if (head.starts_with(byte_order_mark)) head.remove_prefix(byte_order_mark.size());
  for (std::size_t at = head.find_first_not_of(" \t\r\n"); at != std::string_view::npos;
       at = head.find('<', at + 1)) {
    const std::string_view tag = head.substr(at);
    if (!tag.starts_with("<?") && !tag.starts_with("<!")) return tag.starts_with("<svg");
  }
  return false;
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

void run_diagram(const DiagramOptions& options, Console& console) {
  if (names_another_format(options.output))
    return console.refuse(
        fmt::format("--output: a diagram is SVG, which {} is not; end the name with .svg",
                    quote(options.output)));
  InputOptions input = options.input;
  if (input.files.empty()) input.files = {"-"};
  input.selection.numbers = std::to_string(options.number);
  Draughtsman reader(console);
  if (!reader.read(input, {})) return;
  if (!reader.first) return console.set_status(exit_failure);
  const Status drawn =
      diagram_of(reader.first->ruling(), options.at).and_then([&](const std::string& svg) {
        if (!options.output.empty() && options.output != "-")
          return write_file({options.output, kind_by_head("an SVG picture", is_svg),
                             input_files(input.files), options.force},
                            svg);
        console.out() += svg;
        return Status();
      });
  if (!drawn) console.report(drawn.error());
}

}  // namespace

void add_diagram(Flags& program) {
  auto [diagram, drawing] =
      program.add("diagram", "Draw an Othello game or position as SVG", run_diagram);
  drawing.input.game.games = diagram.games();
  diagram.value(
      "FILE", "", "A file of records; standard input if none",
      [&files = drawing.input.files](const std::string& file) { return files = {file}, Status(); });
  diagram.number("--number", drawing.number, "Which game of the file", 1, 1'000'000'000);
  diagram.number("--at", drawing.at, "The position after this many moves, not the numbered game",
                 0);
  diagram.text("-o,--output", drawing.output, "FILE", "Write to this file");
  diagram.force(drawing.force);
}

}  // namespace ludex::cli
