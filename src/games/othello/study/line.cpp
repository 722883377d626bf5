#include "games/othello/study/line.h"

#include <map>

#include "games/othello/formats/move_text.h"
#include "games/othello/record/ruling.h"
#include "games/othello/rules/symmetry.h"
#include "text/fields.h"

namespace ludex::othello {
namespace {

constexpr std::string_view opening_list =
#include "data/othello.openings.inc"
    ;

std::map<std::uint64_t, std::string_view> names_by_position() {
  std::map<std::uint64_t, std::string_view> names;
  for (std::string_view rest = opening_list; !rest.empty();) {
    std::string_view row = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(row.size() + 1);
    if (row.starts_with('#')) continue;
    const Position position = StudyLine::parse(take_word(row)).value().end();
    names.emplace(key_of(position), trim_spaces(row));
  }
  return names;
}

}  // namespace

Result<StudyLine> StudyLine::parse(std::string_view text) {
  const std::string one_line = replace_all(replace_all(text, "\n", " "), "\r", " ");
  GameBuilder game({});
  read_game_text({.text = one_line}, one_line, game);
  Result<StudyLine> line;
  Visitor taker(
      [&](const Origin& /*origin*/, const Ruling& ruling) {
        const OthelloRecord& record = ruling_as<OthelloRuling>(ruling)->record();
        return line = StudyLine{record.start, record.moves}, false;
      },
      [&](const Diagnostic& error) { return line = fail(error.message), false; });
  game.finish(taker);
  return line;
}

std::vector<std::string_view> StudyLine::openings() const {
  static const std::map<std::uint64_t, std::string_view> known = names_by_position();
  std::vector<std::string_view> names;
  std::string_view name;
  for (std::size_t count = 0; count <= moves.size(); ++count) {
    if (const auto found = known.find(key_of(at(count))); found != known.end())
      name = found->second;
    names.push_back(name);
  }
  return names;
}

}  // namespace ludex::othello
