#include "games/othello/display/diagram.h"

#include <fmt/core.h>

#include "cli/flags.h"
#include "games/othello/rules/notation.h"
#include "platform/new_file.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::cli {
namespace {

struct DiagramOptions {
  InputOptions input;
  std::size_t number = 1;
  // Each is -1 if it is not given.
  int at = -1;
  int from = -1;
  int to = -1;
  std::vector<othello::Annotation> marks;
  std::optional<std::string> caption;
  bool is_black_and_white = false;
  std::string output;
  bool force = false;
};

/// Each is a square, perhaps with "=" and a shape or a short label.
Status read_marks(std::string_view list, std::vector<othello::Annotation>& marks) {
  static const std::map<std::string, std::string, std::less<>> shapes{
      {"circle", "CR"}, {"cross", "MA"}, {"square", "SQ"}, {"triangle", "TR"}};
  for (std::string_view mark; !(mark = take_field(list)).empty();) {
    const std::string square(mark.substr(0, mark.find('=')));
    const std::string_view kind = square == mark ? "cross" : mark.substr(square.size() + 1);
    const auto shape = shapes.find(fold(kind));
    if (!othello::parse_square(square)) return fail(quote(square) + " is not a square");
    if (shape == shapes.end() && (kind.empty() || display_width(kind) > 3))
      return fail(quote(kind) +
                  " is not circle, cross, square, triangle or a label of up to three letters");
    marks.push_back(shape != shapes.end()
                        ? othello::Annotation{{}, shape->second, square}
                        : othello::Annotation{{}, "LB", fmt::format("{}:{}", square, kind)});
  }
  return {};
}

Result<std::string> draw_diagram(const Ruling& ruling, const DiagramOptions& options) {
  const auto* game = ruling_as<othello::OthelloRuling>(ruling);
  if (game == nullptr)
    return fail(fmt::format("this is a record of {}; only Othello has diagrams", ruling.game()));
  othello::OthelloRecord record = game->record();
  for (const auto& [flag, move] :
       {std::pair("--at", options.at), {"--from", options.from}, {"--to", options.to}}) {
    if (move > std::ssize(record.moves))
      return fail(fmt::format("{}: the game has {}", flag, counted(record.moves.size(), "move")));
  }
  const int given_last = std::max(options.at, options.to);
  const std::size_t last = given_last >= 0 ? given_last : record.moves.size();
  for (othello::Annotation mark : options.marks) {
    for (std::size_t at = 0; at < last; ++at) mark.line.push_back(record.moves[at]);
    record.annotations.push_back(mark);
  }
  const std::size_t first = std::max({options.at + 1, options.from, 1});
  return diagram_of(othello::OthelloRuling(record, game->end(), 1),
                    {first, last, options.caption, options.is_black_and_white});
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
  if (options.to > 0 && options.from > options.to)
    return console.refuse("--from: the first move comes after the last");
  InputOptions input = options.input;
  if (input.files.empty()) input.files = {"-"};
  input.selection.numbers = std::to_string(options.number);
  Draughtsman reader(console);
  if (!reader.read(input, {})) return;
  if (!reader.first) return console.set_status(exit_failure);
  const Status drawn =
      draw_diagram(reader.first->ruling(), options).and_then([&](const std::string& svg) {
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
  diagram
      .number("--from", drawing.from, "The first move to number, on the board as it then stood", 1)
      .excludes({"--at"});
  diagram.number("--to", drawing.to, "The last move to number", 1).excludes({"--at"});
  diagram.value(
      "--mark", "LIST", "Squares to mark, as in b2,g7=triangle,c4=A",
      [&marks = drawing.marks](const std::string& list) { return read_marks(list, marks); });
  diagram.value(
      "--caption", "TEXT", "In place of the usual one",
      [&caption = drawing.caption](const std::string& text) { return caption = text, Status(); });
  diagram.flag("--black-and-white", drawing.is_black_and_white, "No colour, for print");
  diagram.text("-o,--output", drawing.output, "FILE", "Write to this file");
  diagram.force(drawing.force);
}

}  // namespace ludex::cli
