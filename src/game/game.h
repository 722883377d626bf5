#pragma once

#include <map>
#include <memory>

#include "game/bot.h"
#include "game/export.h"
#include "game/format.h"
#include "game/record.h"

namespace ludex {

class Contest;
class Encoder;
struct AnalysisJob;
struct JsonValue;
struct ProtocolKind;

/// The part of a record in our own format that is the same for every game.
struct StoredRecord {
  Origin origin;
  PerSeat<std::string> players;
  Header header;
};

enum class Secrecy { none, hands, moves };

/// What a table must know of a game, beyond its rules.
struct Customs {
  std::string_view help;  ///< How to play, in a few whole lines.
  Secrecy secrecy = Secrecy::none;
  Seat persons_seat = first_seat;  ///< Against a bot, unless they choose.
  int opening_moves = 0;           ///< How many random ones vary a game whose deals are all alike.
  bool has_decks = false;          ///< Which a record lists, however much of them play has shown.
};

struct PlayoutTotals {
  PerSeat<std::uint64_t> wins{};
  std::uint64_t ties = 0;

  bool operator==(const PlayoutTotals&) const = default;
};

/// Uniformly random games. The totals do not depend on the threads.
struct PlayoutJob {
  std::uint64_t games;
  std::uint64_t seed;
  std::size_t threads;
};

/// A game with its options settled. GameOf gives all of it a default, so a game overrides only
/// what it does in a way of its own. States and records keep their game alive.
class Game : public std::enable_shared_from_this<Game> {
 public:
  virtual ~Game() = default;

  // Play.
  [[nodiscard]] virtual Customs customs() const = 0;
  [[nodiscard]] virtual State start(Rng deal) const = 0;
  /// From a view as position() writes it after "fen". `earlier`, if not null, is the last one of
  /// the same game, from which the rules may recall what a view leaves out.
  [[nodiscard]] virtual Result<State> start_from(std::string_view view, Rng rng,
                                                 const State* earlier) const = 0;
  [[nodiscard]] virtual std::vector<BotKind> bots() const = 0;
  [[nodiscard]] virtual Result<Bot> make_bot(const BotSpec& spec, Rng rng) const = 0;
  [[nodiscard]] virtual PlayoutTotals play_randomly(const PlayoutJob& job) const = 0;

  // Text and pictures. game/notation.h has the usual ways to use the first three.
  [[nodiscard]] virtual std::string name(Action action) const = 0;
  [[nodiscard]] virtual Result<Action> parse(const State& state, std::string_view move) const = 0;
  [[nodiscard]] virtual std::string position(const SeatView& view) const = 0;
  [[nodiscard]] virtual std::string draw(const SeatView& view, bool colour) const = 0;
  /// docs/browser.md describes each game's scene, and the choices that its page offers.
  virtual void write_scene(const SeatView& view, Json& scene) const = 0;
  /// One with no secret of either seat. A game that hides more than moves must have its own.
  virtual void write_onlookers_scene(const State& state, Json& scene) const {
    write_scene(state.at(state.shown().size()).view(first_seat), scene);
  }
  virtual void write_choices(Json& /*choices*/) const {}

  // Records.
  /// It fails for a state that began from a view with secrets, whose past nobody knows.
  [[nodiscard]] virtual Result<Record> record(const State& state, PerSeat<std::string> players,
                                              Header header) const = 0;
  /// The state at the record's end. Whatever the record says, such as its cards, replaces options.
  [[nodiscard]] virtual Result<State> replay(const Ruling& ruling) const = 0;
  /// A game that looks the same to an onlooker, and whose record gives no secret away.
  [[nodiscard]] virtual State concealed(const State& state) const {
    return state.at(state.shown().size());
  }
  /// Replays what Ruling::write_play() wrote and gives the verdict, or rejects the JSON.
  virtual void judge_stored(StoredRecord record, const JsonValue& play,
                            Listener& listener) const = 0;
  /// Those beyond our own. They refer to the game, which must outlive them.
  [[nodiscard]] virtual std::vector<Format> formats() const { return {}; }
  [[nodiscard]] virtual std::vector<BinaryFormat> binary_formats() const { return {}; }
  /// Null if no programming contest is about the game.
  [[nodiscard]] virtual const Contest* contest() const { return nullptr; }

  // Other programs.
  /// Null if the game has no form as arrays.
  [[nodiscard]] virtual const Encoder* encoder() const { return nullptr; }
  /// What an outside bot must know, as values of the game's own options, each on one line.
  [[nodiscard]] virtual std::map<std::string, std::string> options_for_bots() const { return {}; }
  /// A protocol of its own by that name, or null. Every game has UGI.
  [[nodiscard]] virtual const ProtocolKind* protocol(std::string_view /*name*/) const {
    return nullptr;
  }
};

using SharedGame = std::shared_ptr<const Game>;

/// An option's value, or the content of its file.
struct OptionValue {
  std::string origin;  ///< Its name in diagnostics.
  std::string bytes;
  bool is_file = false;
  std::optional<Seat> seat;  ///< If it is that seat's own choice.
};
using GameOptions = std::multimap<std::string, OptionValue, std::less<>>;

/// The value that each seat has of an option, or null. Given once it is both seats', a second value
/// is the second seat's, and a seat's own choice prevails.
inline PerSeat<const OptionValue*> values_by_seat(const GameOptions& options,
                                                  std::string_view name) {
  PerSeat<const OptionValue*> common{};
  PerSeat<const OptionValue*> own{};
  for (auto [entry, end] = options.equal_range(name); entry != end; ++entry) {
    const OptionValue* value = &entry->second;
    if (value->seat)
      own[*value->seat] = value;
    else
      common = {common[first_seat] != nullptr ? common[first_seat] : value, value};
  }
  for (const Seat seat : seats) own[seat] = own[seat] != nullptr ? own[seat] : common[seat];
  return own;
}

/// What a command does with a game. Each of the first three needs the options of those before it
/// too. Encoding may come with any of them.
enum class Use { reading, studying, playing, encoding };

struct OptionSpec {
  std::string_view name;
  std::string_view help;
  std::string_view value_name;  ///< Empty for a file, whose content is the value.
  Use first_use = Use::reading;
  std::size_t most_uses = 1;     ///< Two for an option that each seat may have its own value of.
  std::string_view at_keyboard;  ///< Its default when a person plays, if that differs.

  [[nodiscard]] bool names_file() const { return value_name.empty(); }
};

/// The option by which a game whose rules have changed is played under earlier ones. A stored game
/// that names no edition was played in the first.
inline constexpr std::string_view edition_name = "edition";

/// What is known of a game before its options are.
struct GameType {
  std::string_view name;
  std::string_view record_help;  ///< How its contest's record is typed, if it has one.
  std::vector<OptionSpec> options;
  /// Takes the options that it declared. Remarks on them that are no errors go to `notes`.
  Result<SharedGame> (*make)(const GameOptions& options, std::vector<Diagnostic>& notes);
  std::vector<Export> exports;  ///< Beyond our own format.
  int total_score = 0;          ///< What the two scores of a result add up to, if that is fixed.
  /// Shows where one of its records was won and lost: it gives that as text, and adds it to the
  /// JSON object. Null if the game has no analysis.
  Result<std::string> (*analyse)(const Ruling& ruling, const AnalysisJob& job,
                                 Json& json) = nullptr;
  int newest_edition = 1;

  [[nodiscard]] bool has_editions() const { return newest_edition > 1; }
};

using GameTypes = std::vector<GameType>;

}  // namespace ludex
