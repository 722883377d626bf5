#include "games/othello/engine/engine.h"

#include <cstring>
#include <nlohmann/json.hpp>

#include "games/othello/engine/geometry.h"
#include "games/othello/minimax.h"
#include "games/othello/study/deepening.h"
#include "games/registry.h"
#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

using namespace othello;
using nlohmann::json;

/// Plays the line, which must be legal and reach the end, and gives the first mover's margin.
int margin_after(Board board, const std::vector<Square>& line) {
  for (const Square move : line) {
    EXPECT_TRUE(move == pass ? board.moves() == 0 : contains(board.moves(), move));
    board = move == pass ? board.after_pass() : board.after(move);
  }
  EXPECT_TRUE(board.is_over());
  return line.size() % 2 == 0 ? board.final_margin() : -board.final_margin();
}

void expect_solved(Engine& engine, const Board& board, int truth) {
  const Assessment found = engine.assess(board);
  ASSERT_TRUE(found.exact);
  ASSERT_EQ(found.value, truth * one_disc) << board.own << ' ' << board.other;
  EXPECT_EQ(margin_after(board, engine.line(board, found)), truth);
}

TEST(Solver, AgreesWithMinimaxThroughPassesAndWipeOuts) {
  for (const Simd simd : supported_simd()) {
    Engine engine({.hash_bytes = 1 << 12, .simd = simd});
    Rng rng(1, "boards");
    int passes = 0;
    int wipe_outs = 0;
    for (int number = 0; number < 1800; ++number) {
      const Board board =
          number % 4 == 0 ? played_board(number % 9, rng) : scattered_board(number % 9, rng);
      const int truth = minimax(board);
      expect_solved(engine, board, truth);
      passes += board.moves() == 0 && !board.is_over() ? 1 : 0;
      wipe_outs += std::abs(truth) == 64 ? 1 : 0;
    }
    EXPECT_GT(passes, 50);
    EXPECT_GT(wipe_outs, 50);
  }
}

TEST(Solver, IsNotMisledByTinyOrReusedTables) {
  Engine tiny({.hash_bytes = 256});
  Engine reused({.hash_bytes = 1 << 18});
  Rng rng(2, "boards");
  for (int number = 0; number < 28; ++number) {
    const Board board = number % 2 == 0 ? played_board(12 + number % 2, rng)
                                        : scattered_board(12 + number % 2, rng);
    const int truth = alpha_beta(board);
    // Estimates, a search cut short and the same discs with the other side to move come first.
    reused.assess(board, {.depth = 4});
    reused.assess(board, {.nodes = 500});
    reused.assess(board.after_pass());
    expect_solved(tiny, board, truth);
    expect_solved(reused, board, truth);
  }
}

TEST(Solver, NeverCallsAnInterruptedSearchExact) {
  Rng rng(3, "boards");
  const Board board = played_board(18, rng);
  const int truth = Engine().assess(board).value;
  int estimates = 0;
  for (std::uint64_t nodes = 1000; nodes < 3'000'000; nodes *= 2) {
    const Assessment found = Engine().assess(board, {.nodes = nodes});
    EXPECT_TRUE(contains(board.moves(), found.move));
    EXPECT_TRUE(!found.exact || found.value == truth);
    estimates += found.exact ? 0 : 1;
  }
  EXPECT_GT(estimates, 3);
}

TEST(Solver, StableDiscsAreNeverFlipped) {
  Rng rng(4, "boards");
  int seen = 0;
  for (int number = 0; number < 500; ++number) {
    const Board board = scattered_board(number % 20, rng);
    const Bitboard stable = stable_among(board.other, board.empty());
    seen += count(stable);
    // Whatever comes to stand on the empty squares, and wherever the other discs turn.
    for (Bitboard empty = board.empty(); empty != 0;) {
      const Square move = take_first(empty);
      EXPECT_EQ((Board{~stable & ~bit(move), stable}.flips(move)), 0);
    }
  }
  EXPECT_GT(seen, 2000);
}

TEST(Evaluation, IsTheSameInVectorsAndInMirrors) {
  SharedMemory memory{built_in_network(), HashTable(64), HashTable(64)};
  std::vector<std::unique_ptr<Searcher>> searchers;
  for (const Simd simd : supported_simd()) searchers.push_back(make_searcher(memory, simd));
  Rng rng(5, "boards");
  for (int number = 0; number < 600; ++number) {
    const Board board = played_board(number % 61, rng);
    const Board image = transformed(board, number % 8);
    const auto& tuned = searchers[number / 8 % searchers.size()];
    EXPECT_EQ(tuned->evaluate(board), built_in_network().evaluate(board));
    EXPECT_EQ(tuned->evaluate(image), tuned->evaluate(board));
  }
}

/// The network's error on exact scores, as a share of the error of counting the discs.
double error_beside_counting(const Network& network) {
  Rng rng(6, "boards");
  double error = 0;
  double naive_error = 0;
  for (int number = 0; number < 200; ++number) {
    const Board board = played_board(9, rng);
    const int truth = alpha_beta(board);
    error += std::abs(network.evaluate(board) / one_disc - truth);
    naive_error += std::abs(count(board.own) - count(board.other) - truth);
  }
  return error / naive_error;
}

TEST(Evaluation, PredictsExactScores) { EXPECT_LT(error_beside_counting(built_in_network()), 0.5); }

TEST(Trainer, LearnsFromSelfPlayAndGoesOnWhereItStopped) {
  const Shell shell;
  ASSERT_EQ(shell.run("ludex-train whole 100").status, 0);
  const std::string bytes = shell.read("whole/othello.network");
  ASSERT_EQ(bytes.size(), sizeof(Network));
  const auto network = std::make_unique<Network>();
  const double untrained = error_beside_counting(*network);
  std::memcpy(network.get(), bytes.data(), bytes.size());
  EXPECT_LT(error_beside_counting(*network), 0.75 * untrained);

  // It dies of the closed pipe when it reports its first save.
  shell.prepare("ludex-train halted 100 | true");
  EXPECT_THAT(shell.run("ludex-train halted").err, HasSubstr("with the divisor 100"));
  EXPECT_THAT(shell.run("taskset -c 0 ludex-train halted 100").out,
              testing::StartsWith("Round 4:"));
  EXPECT_EQ(shell.read("halted/othello.network").compare(bytes), 0);
}

// The count is no truth, only a signature: a change that alters it has altered the search.
TEST(Engine, VisitsTheSameNodesAsBefore) {
  for (const Simd simd : supported_simd()) {
    Engine engine({.hash_bytes = 1 << 20, .simd = simd});
    Rng rng(7, "boards");
    for (const int empties : {50, 40, 30}) engine.assess(played_board(empties, rng), {.depth = 8});
    for (const int empties : {18, 16, 14}) engine.assess(played_board(empties, rng));
    EXPECT_EQ(engine.nodes(), 1'538'485);
  }
}

const std::string must_pass = "OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X";
const std::string white_cannot_move =
    "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3";

TEST(SolveCommand, GetsTheReportedPassesRight) {
  const Shell shell;
  const json first = json::parse(shell.run("ludex solve --json", must_pass).out);
  EXPECT_EQ(first.at("score"), -48);
  EXPECT_EQ(first.at("move"), "pass");
  const json second =
      json::parse(shell.run("ludex solve --json --all --hash 1", white_cannot_move).out);
  EXPECT_EQ(second.at("to_move"), 2);
  EXPECT_EQ(second.at("move"), "pass");
  EXPECT_EQ(second.at("exact"), true);
}

TEST(SolveCommand, ChecksAnswersAndNamesFaults) {
  const Shell shell;
  EXPECT_EQ(
      shell.run("ludex solve", "% a comment\r\n" + must_pass + "; PS:-48; % another\r\n").status,
      0);
  const Finished wrong = shell.run("ludex solve", must_pass + "; PS:-46;\n");
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.err,
              HasSubstr("<stdin>:1: error: the file gives -46 for pass, but it is worth -48"));
  EXPECT_THAT(shell.run("ludex solve", must_pass + "; A1:+2;").err,
              HasSubstr("1:69: error: game 1: a1 is illegal"));
  EXPECT_THAT(shell.run("ludex solve", must_pass.substr(2)).err, HasSubstr("64 cells"));
}

TEST(SolveCommand, GivesOnlyAnEstimateWhenTimeRunsOut) {
  const json result =
      json::parse(Shell().run("ludex solve --json --time-limit 0.2 --hash 4", "f5d6").out);
  EXPECT_EQ(result.at("score"), nullptr);
  EXPECT_EQ(result.at("exact"), false);
  EXPECT_NEAR(result.at("estimate").get<double>(), 0, 6);
}

// The prover sees every line, and has no evaluation that could mislead it.
TEST(Engine, SeesForcedWipeOutsAndTheirMirrorImages) {
  Engine engine({.hash_bytes = 1 << 18});
  Rng rng(7, "boards");
  for (int found = 0; found < 60;) {
    const Board board = played_board(40 + static_cast<int>(rng.below(16)), rng);
    if (count(board.other) > 5 || board.moves() == 0 || !wipes_out(board, 5)) continue;
    ++found;
    for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
      const Board image = transformed(board, symmetry);
      const Limits limits = symmetry % 2 == 0 ? Limits{.depth = 5} : Limits{.nodes = 200'000};
      const Assessment win = engine.assess(image, limits);
      ASSERT_EQ(win.value, 64 * one_disc) << image.own << ' ' << image.other;
      EXPECT_TRUE(win.exact);
      EXPECT_EQ(margin_after(image, engine.line(image, win, limits)), 64);
      EXPECT_EQ(engine.assess(image.after(win.move), {.depth = 5}).value, -64 * one_disc);
    }
  }
}

TEST(Solver, IsNotHeldUpByAWipeOutThatIsHardToTest) {
  const std::string board = "--X-O------X----OXXXX-X-OOXXXX--O-XXX---XXXXXX----O-X-X--X-O-X-- O";
  const json result =
      json::parse(Shell().run("ludex solve --json --hash 16 --threads 1", board).out);
  EXPECT_EQ(result.at("score"), 64);  // as 0.1.0 gives
  EXPECT_LT(result.at("nodes"), 10'000'000);
}

TEST(SolveCommand, SeesThatEveryMoveIsWipedOut) {
  const Shell shell;
  const std::string moves = "d3e3f4c3f5f6e6d6c5f3c4c6";
  const json result = json::parse(shell.run("ludex solve --json --all --time-limit 60", moves).out);
  EXPECT_EQ(result.at("score"), -64);
  for (const json& move : result.at("moves")) EXPECT_EQ(move.at("score"), -64);
  const json last =
      json::parse(shell.run("ludex analyze --json --depth 8", moves).out)["moves"][11];
  EXPECT_EQ(last.at("value"), 64);
  EXPECT_EQ(last.at("loss"), 0);
  EXPECT_THAT(shell
                  .run("ludex engine othello",
                       "position startpos moves d3 e3 f4 c3 f5 f6 e6 d6 c5 f3 c4\ngo\n")
                  .out,
              testing::AnyOf("bestmove c6\n", "bestmove b5\n"));
}

TEST(SolveCommand, GivesMirroredMovesOneValue) {
  const json moves = json::parse(Shell()
                                     .run("ludex solve --json --all --time-limit 0.2 --hash 4",
                                          "8/8/8/3ox3/3xo3/8/8/8 x")
                                     .out)
                         .at("moves");
  ASSERT_EQ(moves.size(), 4);
  for (const json& move : moves) EXPECT_EQ(move.at("estimate"), moves[0].at("estimate"));
}

TEST(SolveCommand, NamesTheMoveOfBestValueWhenTimeRunsOut) {
  for (const char* seconds : {"0.001", "0.05", "0.3"}) {
    const json result = json::parse(
        Shell()
            .run(std::string("ludex solve --json --all --hash 4 --time-limit ") + seconds,
                 "f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1d7e7f6a4")
            .out);
    const json& moves = result.at("moves");
    ASSERT_EQ(moves.size(), 13);
    EXPECT_EQ(result.at("move"), moves[0].at("move"));
    EXPECT_EQ(result.at("estimate"), moves[0].at("estimate"));
    for (std::size_t at = 1; at < moves.size(); ++at)
      EXPECT_GE(moves[at - 1].at("estimate"), moves[at].at("estimate")) << seconds;
  }
}

Deepening deepening_of(const Board& board) {
  std::vector<Assessment> moves;
  for (Bitboard rest = board.moves(); rest != 0;) moves.push_back({.move = take_first(rest)});
  return {board, moves};
}

TEST(Deepening, ShowsAllMovesAtOneDepth) {
  Engine engine({.hash_bytes = 1 << 20});
  Rng rng(3, "boards");
  const Board board = played_board(44, rng);
  Deepening values = deepening_of(board);
  ASSERT_GT(values.moves().size(), 1);
  int depth = 0;
  for (std::uint64_t nodes = 0; depth < 10; nodes += 1000) {
    const bool is_deeper = values.go_on(engine, {.nodes = nodes});
    EXPECT_EQ(is_deeper, values.moves().front().depth > depth);
    depth = values.moves().front().depth;
    EXPECT_GE(depth, Deepening::first_depth);
    for (const Assessment& move : values.moves()) EXPECT_EQ(move.depth, depth);
  }
  EXPECT_EQ(best_line(engine, board, values.moves().front(), {}).front(),
            values.moves().front().move);
}

TEST(Deepening, EndsWithTheSameValuesHoweverOftenItIsStopped) {
  Engine engine({.hash_bytes = 1 << 22});
  Rng rng(3, "boards");
  const Board board = played_board(17, rng);
  Deepening values = deepening_of(board);
  int slices = 0;
  for (; !values.is_exact() && slices < 10'000; ++slices) {
    std::stop_source stop;
    int looks = 0;
    const auto watch = [&](const Assessment& /*so_far*/, std::uint64_t /*nodes*/) {
      if (++looks == 30) stop.request_stop();
    };
    values.go_on(engine, {.stop = stop.get_token(), .watch = watch});
  }
  EXPECT_GT(slices, 3);
  ASSERT_TRUE(values.is_exact());
  for (const Assessment& move : values.moves())
    EXPECT_EQ(move.value, Engine().assess_move(board, move.move).value);
}

TEST(SolveCommand, ChecksAScoreThatHasNoMove) {
  EXPECT_EQ(Shell().run("ludex solve", must_pass + "; -48;").status, 0);
  EXPECT_THAT(Shell().run("ludex solve", must_pass + "; +38;").err,
              HasSubstr("+38 for the position, but it is worth -48"));
}

}  // namespace
}  // namespace ludex::test
