#include "games/othello/protocols/byo_yomi.h"
#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

using testing::ContainsRegex;
using testing::EndsWith;

const std::string white_cannot_move =
    "f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3";

std::string spaced(const std::string& moves) {
  std::string text;
  for (std::size_t at = 0; at < moves.size(); at += 2) text += ' ' + moves.substr(at, 2);
  return text;
}

/// A search that is not cut short ends at the timeout, with no answer.
std::string answers(const std::string& flags, const std::string& commands) {
  return Shell().run("timeout 60 ludex engine " + flags, commands).out;
}

TEST(EngineCommand, SpeaksEachProtocol) {
  const Shell shell;
  std::string plays;
  for (std::size_t at = 0; at < white_cannot_move.size(); at += 2) {
    plays += (at % 4 == 0 ? "play b " : "play WHITE ") + white_cannot_move.substr(at, 2) + "\r\n";
  }
  const std::string engine = "ludex engine othello --bot greedy --protocol ";
  EXPECT_EQ(shell.run(engine + "gtp", "7 name\nplay black a1\nfly\n").out,
            "=7 Ludex\n\n? illegal move\n\n? unknown command\n\n");
  for (const char* pass : {"", "play white pass\n", "genmove white\n"})
    EXPECT_THAT(shell.run(engine + "gtp", plays + pass + "genmove black\n").out,
                testing::MatchesRegex("[^?]*= [A-H][1-8]\n\n"));
  EXPECT_EQ(shell
                .run(engine + "ugi", "position startpos moves" + spaced(white_cannot_move) +
                                         "\nquery p1turn\nquery gameover\ngo movetime 9\n")
                .out,
            "response false\nresponse false\nbestmove pass\n");
  EXPECT_THAT(shell.run(engine + "ugi", "position startpos moves a1\ngo\n").out,
              AllOf(HasSubstr("a1 is illegal"), HasSubstr("bestmove none")));
  EXPECT_THAT(
      shell.run(engine + "nboard", "nboard 2\nmove F5\ngo\nhint 2\nping 3\n").out,
      testing::MatchesRegex(
          "set myname Ludex\n=== (D6|F4|F6)\n(search [DF][46] [^\n]*\n){2}status\npong 3\n"));
}

TEST(EngineCommand, TakesTheSpellingOfCutegames) {
  const std::string position =
      "position fen 8/8/8/3ox3/3xo3/8/8/8 x moves" + spaced(white_cannot_move);
  EXPECT_EQ(answers("othello", position + "\ngo\n" + position + " 0000\nquery p1turn\n"),
            "bestmove 0000\nresponse true\n");
}

TEST(EngineCommand, ObeysDepthAndNodes) {
  EXPECT_THAT(
      answers("othello --bot best:depth=30", "position startpos moves f5\ngo depth 3\n"),
      AllOf(ContainsRegex(
                "info depth 3 score cp -?[0-9]+ time [0-9]+ nodes [0-9]+ pv (..)\nbestmove "),
            Not(HasSubstr("depth 4"))));
  EXPECT_THAT(answers("othello --bot mcts", "go nodes 77\n"), HasSubstr(" nodes 77 "));
}

TEST(EngineCommand, AnEndlessSearchAnswersOnlyAtStop) {
  for (const std::string bot : {"best", "mcts", "greedy"}) {
    const Finished run = Shell().run(
        "{ echo go infinite; echo isready; until grep -q readyok out; do sleep 0.05; done; "
        "grep -c bestmove out >&2; echo stop; until grep -q bestmove out; do sleep 0.05; done; } | "
        "ludex engine othello --bot " +
        bot + " >out; grep -c bestmove out");
    EXPECT_THAT(run.err, EndsWith("0\n")) << bot;
    EXPECT_EQ(run.out, "1\n") << bot;
  }
  EXPECT_THAT(answers("othello", "go depth 40\nstop\n"), HasSubstr("bestmove "));
}

TEST(EngineCommand, ARefusedPositionEndsTheGame) {
  EXPECT_THAT(answers("othello", "position startpos moves a1\nquery gameover\nquery result\n"),
              EndsWith("response true\nresponse none\n"));
}

TEST(EngineCommand, NBoardsPingAndClockEndASearch) {
  const std::string engine = "othello --protocol nboard";
  EXPECT_THAT(answers(engine, "set depth 40\ngo\nping 1\nhint 3\nping 2\n"),
              AllOf(HasSubstr("pong 1\n"), EndsWith("pong 2\n")));
  EXPECT_THAT(answers(engine,
                      "set depth 40\nset game "
                      "(;GM[Othello]TI[90:00]B[F5//1]W[D6//1]B[C3//1]W[D3//5398]B[C4//1];)\ngo\n"),
              StartsWith("=== "));
  EXPECT_THAT(
      answers(engine,
              "set depth 2\n" + replaced(spaced(white_cannot_move), " ", "\nmove ") + "\nhint 1\n"),
      StartsWith("search PA "));
}

TEST(EngineCommand, RefusesAnAntiGame) {
  EXPECT_THAT(answers("othello --protocol nboard", "set game (;GM[Othello]TY[8a]B[F5];)\ngo\n"),
              AllOf(HasSubstr("anti games"), Not(HasSubstr("==="))));
}

TEST(EngineCommand, HearsStopBehindManyOtherCommands) {
  EXPECT_THAT(answers("othello", "go depth 40\n" + repeated("query p1turn\n", 1000) + "stop\n"),
              HasSubstr("bestmove "));
}

TEST(EngineCommand, EndsItsSearchWhenNobodyWaitsForIt) {
  for (const auto& [protocol, order] :
       {std::pair<std::string, std::string>{"ugi", "go"}, {"gtp", "genmove b"}, {"nboard", "go"}}) {
    const Finished run = Shell().run(
        "{ timeout 60 ludex engine othello --bot best:depth=40 "
        "--protocol " +
            protocol + "; echo $? >&2; } | true",
        order + '\n');
    EXPECT_THAT(run.err, Not(HasSubstr("124"))) << protocol;
  }
}

TEST(EngineCommand, KeepsGtpsClockItself) {
  using othello::ByoYomi;
  using namespace std::chrono_literals;
  EXPECT_EQ(ByoYomi(0s, 0s, 0).allowance().time, std::nullopt);
  EXPECT_EQ(ByoYomi(0s, 5s, 0).allowance().time, std::nullopt);
  for (auto [clock, allowed] : {std::pair{ByoYomi(10s, 0s, 0), 10s}, {ByoYomi(0s, 5s, 10), 15s}}) {
    Milliseconds spent{};
    for (int move = 0; move < 30; ++move) {
      spent += clock.allowance().time.value();
      clock.charge(clock.allowance().time.value());
    }
    EXPECT_LT(spent, allowed);
    EXPECT_GT(spent, allowed / 2);
  }
  // With no time at all it would look only one move ahead, and miss both wipe-outs.
  std::string plays;
  for (const std::string move :
       {"b d3", "w e3", "b f4", "w c3", "b f5", "w f6", "b e6", "w d6", "b c5", "w f3", "b c4"})
    plays += "play " + move + '\n';
  EXPECT_THAT(answers("othello --protocol gtp", "time_settings 0 0 0\n" + plays + "genmove w\n"),
              ContainsRegex("= (C6|B5)\n"));
}

}  // namespace
}  // namespace ludex::test
