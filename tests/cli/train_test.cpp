#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

constexpr const char* train_tide =
    "ludex train velmar --cards examples/tidewater.json --threads 2 --games 1 -o tide";

TEST(TrainCommand, WritesAPolicyThatPlaysAndGoesOnFromIt) {
  const Shell shell;
  EXPECT_THAT(shell.run(train_tide).out,
              testing::ContainsRegex("256 games  scores .* against greedy"));
  const Finished again = shell.run(train_tide);
  EXPECT_THAT(again.err, HasSubstr("going on from 256 games in 'tide'"));
  EXPECT_THAT(again.out, HasSubstr("512 games"));
  const Finished match = shell.run(
      "ludex match velmar --cards examples/tidewater.json --games 2 "
      "--bot best:policy=tide,iterations=20 --bot learned:policy=tide");
  EXPECT_EQ(match.status, 0) << match.err;
}

TEST(TrainCommand, APolicyThatHasChangedIsAnotherBot) {
  const Shell shell;
  const std::string match =
      "ludex match velmar --cards examples/tidewater.json --games 2 --db games --bot greedy --bot "
      "learned:policy=tide";
  shell.prepare(train_tide + (" && " + match));
  EXPECT_EQ(shell.run(match).status, 0);
  shell.prepare(train_tide);
  EXPECT_THAT(shell.run(match).err, HasSubstr("the files of bot 2"));
  EXPECT_THAT(shell.run(train_tide + std::string(" --against learned:policy=tide")).err,
              HasSubstr("input"));
}

TEST(TrainCommand, ItsPolicyServesTheAnalysisAndTheLab) {
  const Shell shell;
  shell.prepare(train_tide + std::string("; ludex match velmar --cards examples/tidewater.json "
                                         "--games 2 --db games --bot greedy --bot random"));
  shell.write("notes", "notes");
  EXPECT_EQ(shell.run("ludex analyze games --games 20 --policy tide").status, 0);
  EXPECT_THAT(shell.run("ludex analyze games --policy notes").err, HasSubstr("no policy"));
  const std::string lab = "ludex balance --games 4 --no-search --bot learned:policy=tide";
  EXPECT_THAT(shell.run(lab).err, HasSubstr("not been trained on 12 cards, such as 'Seraphina'"));
  EXPECT_EQ(shell.run(lab + " --cards examples/tidewater.json").err, "");
}

TEST(TrainCommand, LosesNoFile) {
  const Shell shell;
  const std::string policy = file_content(source_path("data/base.policy"));
  for (const auto& [content, flags, reason] : {std::tuple(std::string("notes"), "", "a policy"),
                                               {policy, " --fresh", "would lose"},
                                               {policy, "", "other cards, such as 'Seraphina'"},
                                               {policy.substr(0, 9000), "", "damaged"}}) {
    shell.write("tide", content);
    const Finished run = shell.run(std::string(train_tide) + flags);
    EXPECT_THAT(run.err, HasSubstr(reason));
    EXPECT_NE(run.status, 0);
    EXPECT_TRUE(shell.read("tide") == content);
  }
}

TEST(TrainCommand, KeepsWhatItHasLearnedWhenItIsInterrupted) {
  const Shell shell;
  const Finished run = shell.run(
      "ludex train velmar -o own 2>log & until grep -q 'going on' log; do sleep 0.05; done;"
      "kill -TERM $!; wait $!; cat log >&2");
  EXPECT_THAT(run.err, HasSubstr("the same command goes on"));
  EXPECT_THAT(shell.read("own"), testing::StartsWith(R"({"policy":"velmar","version":1,)"));
}

TEST(TrainCommand, ABotNamesThePolicyThatItCannotUse) {
  const Shell shell;
  shell.write("notes", "notes");
  const auto refusal = [&](const std::string& flags) {
    return shell.run("ludex match velmar --games 2 --bot random --bot " + flags).err;
  };
  EXPECT_THAT(refusal("best:policy=gone"), HasSubstr("gone: "));
  EXPECT_THAT(refusal("best:policy=notes"), HasSubstr("notes: this is no policy"));
  EXPECT_THAT(refusal("greedy:policy=notes"), HasSubstr("no setting 'policy'"));
  EXPECT_THAT(refusal("learned --cards examples/tidewater.json"), HasSubstr("ludex train velmar"));
}

}  // namespace
}  // namespace ludex::test
