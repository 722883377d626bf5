#include "games/othello/bots/bots.h"

#include <limits>

#include "games/othello/engine/engine.h"
#include "text/source.h"

namespace ludex::othello {
namespace {

/// It flips the most discs.
TypedBot<OthelloRules> greedy_bot(const OthelloRules& /*rules*/, const BotSpec& /*spec*/, Rng rng) {
  return {[rng](const Position& position) mutable {
    OthelloRules::MoveList moves = OthelloRules::moves(position);
    rng.shuffle(moves);
    return std::ranges::max(moves, {}, [&](Square move) {
      return move == pass ? 0 : count(position.board.flips(move));
    });
  }};
}

TypedBot<OthelloRules> searching_bot(const OthelloRules& /*rules*/, const BotSpec& spec, Rng rng) {
  return {[spec, rng](const Position& position) mutable {
    return search_tree(position, Budget(spec), rng);
  }};
}

constexpr std::int64_t usual_nodes = 1'000'000;

/// Once the ending has been solved, moves take no time, so the clock is spent on those before it.
Limits limits_on(const Allowance::GameTime& clock, const Board& board) {
  const std::chrono::duration<double> left = clock.left;
  // Twenty empty squares take about 70 ms, and each further one 2.3 times as long.
  const double solvable = 20 + std::log((left.count() / 4 + 1e-6) / 0.07) / std::log(2.3);
  const double moves = std::max((count(board.empty()) - solvable) / 2, 0.0) + 3;
  const std::chrono::duration<double> share = left / moves + clock.increment * 3 / 4;
  const auto in = [now = Limits::Clock::now()](std::chrono::duration<double> time) {
    return now + std::chrono::duration_cast<Limits::Clock::duration>(time);
  };
  return {.deadline = in(std::min(2 * share, left / 2)), .last_start = in(share * 2 / 3)};
}

Limits limits_of(const Allowance& allowance, const Board& board, const BotSpec& spec) {
  Limits limits = allowance.time ? Limits::within(*allowance.time) : Limits();
  if (allowance.clock) limits = limits_on(*allowance.clock, board);
  if (allowance.depth) limits.depth = Limits::to_depth(*allowance.depth, board).depth;
  limits.nodes = allowance.is_set() ? allowance.iterations : usual_nodes;
  limits.stop = allowance.stop;
  limits.watch = [&](const Assessment& so_far, std::uint64_t nodes) {
    if (spec.watch)
      spec.watch({static_cast<std::int64_t>(nodes), so_far.depth, OthelloRules::name(so_far.move),
                  so_far.discs()});
  };
  return limits;
}

/// The result that a value promises. The scale is fitted to the engine's games against itself.
double expected_return(const Assessment& assessment) {
  constexpr double scale = 7;
  return assessment.exact ? std::clamp(assessment.value, -1, 1)
                          : std::tanh(assessment.discs() / scale);
}

/// Values every move, each with an equal share of the allowance, and gives the best.
Square appraise_moves(Engine& engine, const Board& board, const BotSpec& spec) {
  Allowance share = spec.allowance_now();
  if (!share.is_set()) share.iterations = usual_nodes;
  if (share.iterations) *share.iterations /= count(board.moves());
  share.clock.reset();
  if (share.time) *share.time /= count(board.moves());
  std::map<Action, double> worths;
  std::optional<Assessment> best;
  for (Bitboard moves = board.moves(); moves != 0;) {
    const Assessment found =
        engine.assess_move(board, take_first(moves), limits_of(share, board, spec));
    worths[static_cast<Action>(found.move)] = found.discs();
    if (!best || found.value > best->value) best = found;
  }
  spec.appraise(Appraisal::of_worths(std::move(worths), 1, expected_return(*best)));
  return best->move;
}

TypedBot<OthelloRules> best_bot(const OthelloRules& /*rules*/, const BotSpec& spec, Rng /*rng*/) {
  return {[spec, engine = std::shared_ptr<Engine>()](const Position& position) mutable {
    const OthelloRules::MoveList moves = OthelloRules::moves(position);
    if (moves.size() == 1) return moves[0];
    if (!engine) engine = std::make_shared<Engine>(EngineOptions{.hash_bytes = 8 * mib});
    if (spec.appraise) return appraise_moves(*engine, position.board, spec);
    const Limits limits = limits_of(spec.allowance_now(), position.board, spec);
    const std::uint64_t before = engine->nodes();
    const Assessment best = engine->assess(position.board, limits);
    limits.watch(best, engine->nodes() - before);
    return best.move;
  }};
}

/// It looks a little way ahead, and misjudges each move by up to `Blur` discs either way.
template <int Depth, int Blur>
TypedBot<OthelloRules> blurred_bot(const OthelloRules& /*rules*/, const BotSpec& /*spec*/,
                                   Rng rng) {
  return {[rng, engine = std::make_shared<Engine>(EngineOptions{.hash_bytes = mib / 16})](
              const Position& position) mutable {
    Choice best{std::numeric_limits<int>::min()};
    for (Bitboard moves = position.board.moves(); moves != 0;) {
      const Square move = take_first(moves);
      const int value = engine->assess_move(position.board, move, {Depth}).value +
                        static_cast<int>(rng.below(2 * Blur * one_disc));
      if (value > best.score) best = {value, move};
    }
    return best.move;
  }};
}

}  // namespace

BotMakers<OthelloRules> bot_makers() {
  return {random_bot<OthelloRules>(),
          {{"greedy", "Flips the most discs"}, greedy_bot},
          {{"beginner", "The engine, misjudging moves by up to 67 discs"}, blurred_bot<2, 67>},
          {{"casual", "The engine, misjudging moves by up to 23 discs"}, blurred_bot<2, 23>},
          {{"club", "The engine, misjudging moves by up to 9 discs"}, blurred_bot<2, 9>},
          {{"expert", "The engine, looking a few moves ahead"}, blurred_bot<3, 1>},
          {{"mcts",
            "A tree search with random games in vector lanes",
            {iterations_setting(1000, "batches of 16 games for a move"), time_setting}},
           searching_bot},
          tree_search_bot<OthelloRules>(),
          {{"best",
            "The engine",
            {iterations_setting(usual_nodes, "nodes for a move"),
             time_setting,
             depth_setting,
             {"book", "always 0: it has no opening book", 0, 0, 0}}},
           best_bot}};
}

}  // namespace ludex::othello
