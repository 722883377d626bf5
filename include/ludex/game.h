#pragma once

#include <filesystem>
#include <memory>
#include <stdexcept>

#include "ludex/judge.h"

// Games, states, records and bots. Seats are 0 and 1. Whatever is wrong with a call throws an Error
// and changes nothing. Different threads may use different objects, and share those that are const.
namespace ludex {
inline namespace v1 {

class Record;
class State;

class Error : public std::runtime_error {
 public:
  explicit Error(Diagnostic diagnostic);
  [[nodiscard]] const Diagnostic& diagnostic() const { return diagnostic_; }

 private:
  Diagnostic diagnostic_;
};

/// Asked on the caller's thread many times a second during a search. False ends it early, with its
/// best answer so far.
using KeepGoing = std::function<bool()>;

/// A game with its options settled. It never changes.
class Game {
 public:
  /// Options are named as the flags are, as in {{"order", "simultaneous"}}. Where a flag names a
  /// file, the value is that file's content.
  explicit Game(std::string_view name, const std::multimap<std::string, std::string>& options = {});

  [[nodiscard]] std::string_view name() const;
  /// It changes if a seed would deal differently, or an action or an observation mean another
  /// thing.
  [[nodiscard]] int version() const;
  [[nodiscard]] int num_actions() const;
  [[nodiscard]] std::vector<std::size_t> observation_shape() const;
  /// The action as text, such as "f5".
  [[nodiscard]] std::string move(int action) const;

  /// The deal is that of `ludex play --seed`.
  [[nodiscard]] State start(std::uint64_t seed = 0) const;
  /// From the text after UGI's `position`, which is the State::view() of the seat to move. What it
  /// hides is drawn at random.
  [[nodiscard]] State position(std::string_view view, std::uint64_t seed = 0) const;

 private:
  friend struct Inside;
  struct Parts;
  explicit Game(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}
  std::shared_ptr<const Parts> parts_;
};

/// A position with the moves that led to it. A copy is a branch.
class State {
 public:
  State(const State& other);
  State& operator=(const State& other);
  ~State();

  /// Whether the rules and the position are the same, secrets included, whichever moves led there.
  bool operator==(const State& other) const;

  [[nodiscard]] const Game& game() const;
  /// None when the game is over. A seat may move twice running, and a forced pass is a move.
  [[nodiscard]] std::optional<int> to_move() const;
  /// In rising order.
  [[nodiscard]] std::vector<int> legal_actions() const;
  /// A move that only text can ask for has a number beyond the actions. play() takes it too.
  [[nodiscard]] std::vector<int> history() const;
  /// For each seat: 1 for a win, -1 for a loss, and 0 for a tie or a game that goes on.
  [[nodiscard]] std::array<int, 2> returns() const;
  /// Rounds, discs or locations won so far, by the moves that both seats have seen.
  [[nodiscard]] std::array<std::int64_t, 2> score() const;

  void play(int action);
  void play(std::string_view move);

  // These three hold only what the seat may see.
  [[nodiscard]] std::vector<float> observation(int seat) const;
  [[nodiscard]] std::string view(int seat) const;
  [[nodiscard]] std::string draw(int seat) const;

  /// A state with no history, in which all that the seat cannot see is drawn anew.
  [[nodiscard]] State resample(int seat, std::uint64_t seed = 0) const;
  /// As Game::position(), for the seat's next view of this game. It keeps what such a view leaves
  /// out but the seat remembers, such as Roshambo's earlier rounds.
  [[nodiscard]] State next_position(std::string_view view, std::uint64_t seed = 0) const;

  /// A game with secrets has none if it began from a view.
  [[nodiscard]] Record record(const std::array<std::string, 2>& players = {"???", "???"}) const;

 private:
  friend struct Inside;
  struct Parts;
  explicit State(std::unique_ptr<Parts> parts);
  std::unique_ptr<Parts> parts_;
};

/// A game that the rules have accepted. It never changes.
class Record {
 public:
  [[nodiscard]] Verdict verdict() const;
  [[nodiscard]] std::array<std::string, 2> players() const;
  [[nodiscard]] std::vector<std::pair<std::string, std::string>> tags() const;
  /// From the first state on, with any passes. A Velmar contest table has none.
  [[nodiscard]] std::vector<int> actions() const;
  /// The state before the first move. A Velmar contest table has none.
  [[nodiscard]] std::optional<State> start() const;
  /// In a text format of `ludex convert`.
  [[nodiscard]] std::string text(const std::string& format = "jsonl") const;

 private:
  friend struct Inside;
  struct Parts;
  explicit Record(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}
  std::shared_ptr<const Parts> parts_;
};

/// Is given each record and each remark on the input in turn, and says whether to read on.
using OnReading = std::function<bool(const std::variant<Record, Diagnostic>&)>;

/// As judge(), these take any format and length, and throw nothing for bad input.
void read(std::istream& input, const Options& options, const OnReading& on_reading);
void read(const std::filesystem::path& file, const Options& options, const OnReading& on_reading);

/// One of `ludex bots GAME`. It remembers a game for as long as it is shown states that go on
/// from each other, and may play both seats.
class Bot {
 public:
  /// As on the command line: "best:iterations=200".
  Bot(const Game& game, std::string_view spec, std::uint64_t seed = 0);
  Bot(Bot&& other) noexcept;
  Bot& operator=(Bot&& other) noexcept;
  ~Bot();

  /// Its action for the seat to move, of whose rival it sees no secret.
  int choose(const State& state, const KeepGoing& keep_going = nullptr);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace v1
}  // namespace ludex
