// It includes only the public headers, as a user's program would.
#include <gmock/gmock.h>
#include <ludex/othello.h>

#include <sstream>

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

ludex::Record first_record(const std::string& text) {
  std::istringstream input(text);
  std::optional<ludex::Record> found;
  ludex::read(input, {}, [&](const auto& reading) {
    found = std::get<ludex::Record>(reading);
    return false;
  });
  return found.value();
}

// The shortest game, in which Black takes every disc in nine moves.
constexpr const char* wipe_out = "e6f4e3f6g5d6e7f5c5";

TEST(PublicApi, PlaysBranchesAndRefuses) {
  const ludex::Game game("othello");
  ludex::State state = game.start();
  EXPECT_THAT(state.legal_actions(), ElementsAre(19, 26, 37, 44));
  ludex::State branch = state;
  branch.play("F5");
  EXPECT_THAT(branch.history(), ElementsAre(37));
  EXPECT_THAT(branch.score(), ElementsAre(4, 1));
  EXPECT_EQ(branch.observation(1)[2 * 37 + 1], 1);
  EXPECT_THAT([&] { state.play(0); }, ThrowsMessage<ludex::Error>(HasSubstr("a1 is illegal")));
  EXPECT_THROW(state.play(65), ludex::Error);
  EXPECT_THROW(std::ignore = state.view(2), ludex::Error);
  EXPECT_EQ(state.to_move(), 0);
  EXPECT_THAT([] { ludex::Game("otello"); }, ThrowsMessage<ludex::Error>(HasSubstr("'othello'?")));
  EXPECT_THROW(ludex::Game("othello", {{"order", "fixed"}}), ludex::Error);
}

TEST(PublicApi, ABotsGameSurvivesAsARecord) {
  for (const char* name : {"othello", "roshambo", "velmar"}) {
    const ludex::Game game(name);
    ludex::Bot bot(game, "greedy");
    ludex::State state = game.start(3);
    while (state.to_move()) state.play(bot.choose(state));
    EXPECT_THROW(bot.choose(state), ludex::Error);

    const ludex::Record record = first_record(state.record({"Ann", "Bob"}).text());
    EXPECT_THAT(record.players(), ElementsAre("Ann", "Bob"));
    ludex::State replayed = record.start().value();
    for (const int action : record.actions()) replayed.play(action);
    EXPECT_EQ(replayed.history(), state.history());
    EXPECT_EQ(replayed.returns(), state.returns());
    EXPECT_EQ(record.verdict().score, state.score());
  }
}

TEST(PublicApi, SolvesAndAnalyses) {
  const ludex::Record record = first_record(wipe_out);
  ludex::State state = record.start().value();
  const std::vector<int> actions = record.actions();
  for (std::size_t at = 0; at + 1 < actions.size(); ++at) state.play(actions[at]);
  const ludex::othello::Solution solution = ludex::othello::solve(state);
  EXPECT_TRUE(solution.best.exact);
  EXPECT_EQ(solution.best.discs, 64);
  EXPECT_EQ(state.game().move(solution.best.action), "c5");

  const ludex::othello::Analysis analysis = ludex::othello::analyze(record, 4);
  ASSERT_EQ(analysis.moves.size(), 9);
  EXPECT_EQ(analysis.moves[7].played.discs, -64);
  EXPECT_EQ(analysis.moves[analysis.turning_point.value()].seat, 1);

  int asked = 0;
  const auto briefly = [&] { return ++asked < 5; };
  EXPECT_FALSE(
      ludex::othello::solve(state.game().start(), true, {.keep_going = briefly}).best.exact);
  EXPECT_THROW(ludex::othello::solve(ludex::Game("velmar").start()), ludex::Error);
}

}  // namespace
