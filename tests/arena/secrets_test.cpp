// What a bot can learn of a match's chance.

#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "base/seeds.h"
#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

const std::string secret_league = "ludex match velmar --roster roster --no-sandbox --db x.db ";
const std::string stored_seed = "sqlite3 x.db \"SELECT value FROM settings WHERE name = 'seed'\"";

TEST(LeagueSeed, IsFreshPrintedAndKept) {
  const Shell shell;
  shell.write("roster", "a=random\nb=greedy\n");
  const Finished first = shell.run(secret_league + "--games 4");
  std::string seed = shell.run(stored_seed).out;
  seed.pop_back();
  EXPECT_THAT(first.err, HasSubstr("the seed is " + seed));
  const Finished longer = shell.run(secret_league + "--games 8");
  EXPECT_THAT(longer.err, AllOf(HasSubstr("reused 4 games"), HasSubstr(seed)));
  const std::string games = "ludex convert x.db --to jsonl";
  const std::string played = shell.run(games).out;
  shell.prepare("rm x.db;" + secret_league + "--games 8 --seed " + seed);
  EXPECT_EQ(shell.run(games).out, played);
  shell.prepare("rm x.db;" + secret_league + "--games 8");
  EXPECT_NE(shell.run(games).out, played);
}

TEST(LeagueSeed, OfOneGivesWayToASecretAndTheGamesStay) {
  const Shell shell;
  shell.write("roster", "a=random\nb=greedy\n");
  shell.prepare(secret_league + "--games 4 --seed 1");
  EXPECT_THAT(shell.run(secret_league + "--games 6").err, HasSubstr("reused 4 games"));
  EXPECT_NE(shell.run(stored_seed).out, "1\n");
}

TEST(LeagueSeed, MustBeGivenToShards) {
  const Shell shell;
  shell.write("roster", "a=random\nb=greedy\n");
  const Finished run = shell.run(secret_league + "--shard 1/2");
  EXPECT_THAT(run.err, HasSubstr("give each of them --seed"));
  EXPECT_EQ(run.status, 2);
}

TEST(LeagueSeed, IsHiddenBehindSha256) {
  // printf '7 deal 3' | sha256sum
  EXPECT_EQ(one_way(7, "deal", 3), 0x4ec863f0edfd40c7);
}

TEST(Deals, AreNeverSharedByAProgramsGames) {
  const Shell shell;
  shell.prepare(
      "ludex match velmar --bot 'a=ugi:ludex engine velmar --bot greedy' --bot b=greedy --bot "
      "c=greedy --games 4 --move-time 60000 --db x.db");
  const auto deals_of = [&](const std::string& selection) {
    std::set<nlohmann::json> deals;
    std::istringstream lines(shell.run("ludex convert x.db --to jsonl " + selection).out);
    for (std::string line; std::getline(lines, line);)
      deals.insert(nlohmann::json::parse(line).at("play").at("decks"));
    return deals.size();
  };
  EXPECT_EQ(deals_of("--player b --player c"), 2);
  EXPECT_EQ(deals_of(""), 10);
}

}  // namespace
}  // namespace ludex::test
