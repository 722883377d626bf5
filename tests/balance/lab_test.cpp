#include "tools/balance/lab.h"

#include <nlohmann/json.hpp>

#include "games/velmar/cards/card_file.h"
#include "games/velmar/learning/shipped.h"
#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

using balance::Report;
using nlohmann::json;

/// Short games, so that thousands of them take a moment.
std::string set_text(std::string_view more_cards, std::string_view more_rules = "") {
  return R"({"version": 1, "rules": {"turns": 3, "starting_hand": 2, "hand_limit": 3, "deck_size": 5)" +
         std::string(more_rules) +
         R"(}, "cards": [{"name": "Twin", "cost": 1, "power": 2}, {"name": "Twain", "cost": 1, "power": 2},
         {"name": "Ox", "cost": 2, "power": 4}, {"name": "Bear", "cost": 3, "power": 6})" +
         std::string(more_cards) + "]}";
}

balance::Simulator simulator_of(const std::string& text) {
  std::vector<Diagnostic> notes;
  return balance::Simulator::make(velmar::read_card_set(text, notes).value(), {"greedy"}).value();
}

const balance::CardReport& card_in(const Report& report, std::string_view name) {
  return *std::ranges::find(report.cards, report.set.find(name), &balance::CardReport::id);
}

constexpr std::string_view planted =
    R"(, {"name": "Titan", "cost": 1, "power": 20}, {"name": "Dud", "cost": 9, "power": 9})";

TEST(BalanceLab, RanksPlantedCardsAndCannotTellTwinsApart) {
  const Report report =
      balance::run({.simulator = simulator_of(set_text(planted))}, {.games = 3000});
  EXPECT_EQ(report.set[report.cards.front().id].name, "Titan");
  EXPECT_GT(report.cards[0].effect.low(), report.cards[1].effect.high());
  EXPECT_EQ(report.set[report.cards.back().id].name, "Dud");
  EXPECT_EQ(card_in(report, "Dud").played.value(), 0);
  EXPECT_NEAR(card_in(report, "Twin").effect.value(), card_in(report, "Twain").effect.value(),
              card_in(report, "Twin").effect.error());
  EXPECT_EQ(card_in(report, "Bear").turn.value(), 3);
  EXPECT_THAT(card_in(report, "Twin").beaten_by, ElementsAre(report.set.find("Titan")));
  EXPECT_GE(std::ranges::count(report.strongest->deck, report.set.find("Titan")), 4);
  // Nothing tells the seats apart when plays are hidden.
  EXPECT_EQ(report.seats.back().score.value(), 50);
}

TEST(BalanceLab, MeasuresAnEffectThatIsKnownExactly) {
  // One card is dealt and played. Against a deck of High, Low always loses, and it ties with
  // itself.
  const balance::Study study{
      simulator_of(R"({"version": 1, "rules": {"turns": 1, "starting_hand": 1, "deck_size": 1},
      "cards": [{"name": "Low", "cost": 1, "power": 0}, {"name": "High", "cost": 1, "power": 0, "ability": {"target": "self", "add": 3}}]})")};
  const Report report = run(study, {.games = 4000});
  EXPECT_NEAR(card_in(report, "High").effect.value(), 25, 2);
  EXPECT_NEAR(card_in(report, "Low").effect.value(), -25, 2);
  EXPECT_EQ(card_in(report, "High").fired.value(), 100);
  EXPECT_EQ(card_in(report, "High").added.value(), 3);
}

TEST(BalanceLab, IntervalsCoverTheLongRunValueNineteenTimesInTwenty) {
  const balance::Study study{simulator_of(set_text(planted))};
  const auto effect = [&](std::uint64_t seed, std::uint64_t games) {
    balance::Sampler sampler(seed, games, 0.25, 2,
                             [](double /*share*/, std::uint64_t /*games*/) {});
    return measure_card(study, *study.simulator.set().find("Titan"), sampler).effect;
  };
  const double long_run = effect(0, 60'000).value();
  int covered = 0;
  for (int seed = 1; seed <= 300; ++seed) {
    const balance::Figure short_run = effect(seed, 300);
    covered += short_run.low() <= long_run && long_run <= short_run.high() ? 1 : 0;
  }
  // 285, give or take three standard deviations.
  EXPECT_NEAR(covered, 285, 11);
}

TEST(BalanceLab, IntervalsHoldWithFewGamesToo) {
  // As above, Low's effect is exactly -25: each pair of games is level or lost, by a coin.
  const balance::Study study{
      simulator_of(R"({"version": 1, "rules": {"turns": 1, "starting_hand": 1, "deck_size": 1},
      "cards": [{"name": "Low", "cost": 1, "power": 1}, {"name": "High", "cost": 1, "power": 3}]})")};
  for (const std::uint64_t games : {4, 8, 20, 60}) {
    int covered = 0;
    for (int seed = 0; seed < 400; ++seed) {
      balance::Sampler sampler(seed, games, 0.25, 1,
                               [](double /*share*/, std::uint64_t /*games*/) {});
      const balance::Figure effect = measure_card(study, 0, sampler).effect;
      covered += effect.low() <= -25 && -25 <= effect.high() ? 1 : 0;
    }
    EXPECT_GE(covered, 367) << games;  // 380, less three standard deviations
  }
}

TEST(BalanceLab, AScoreThatNeverFellShortIsNotTakenToBeCertain) {
  balance::Figure score = balance::Figure::of_scores();
  for (int sample = 0; sample < 500; ++sample) score.add(100);
  // Wilson's interval for 500 of 500 is from 99.24 to 100.
  EXPECT_NEAR(score.low(), 99.24, 0.01);
  EXPECT_EQ(score.high(), 100);
}

TEST(BalanceLab, SharesCountEachCardOnce) {
  // A Parrot that is played takes on Drum's ability and uses it. A Quitter leaves the hand at once.
  const balance::Study study{simulator_of(
      R"({"version": 2, "rules": {"turns": 2, "starting_hand": 4, "deck_size": 4}, "cards": [
      {"name": "Drum", "cost": 0, "power": 1, "ability": {"on": "turn_end", "add": 1}},
      {"name": "Parrot", "cost": 0, "power": 1, "ability": {"on": "reveal", "mimic": {"place": "anywhere", "name": "Drum"}}},
      {"name": "Quitter", "cost": 1, "power": 1, "ability": {"on": "draw", "discard": true}}]})")};
  const Report report = run(study, {.games = 200});
  EXPECT_EQ(card_in(report, "Drum").fired.value(), 100);
  EXPECT_EQ(card_in(report, "Quitter").played.value(), 0);
}

TEST(BalanceLab, SamplesUntilTheIntervalIsNarrowEnough) {
  balance::Sampler sampler(1, std::nullopt, 0.25, 2,
                           [](double /*share*/, std::uint64_t /*games*/) {});
  Mean coin;
  sampler.measure(
      "coin", 2, [](Rng rng) { return 20.0 * rng.below(2); },
      [&](double sample) { return coin.add(sample), coin.error(); });
  // A deviation of 10 needs (1.96 * 10 / 0.25)^2 samples.
  EXPECT_NEAR(coin.samples(), 6147, 100);
  EXPECT_LE(coin.error(), 0.25);
}

TEST(BalanceLab, KeepsToTheCopyLimit) {
  const balance::Study study{simulator_of(set_text(planted, R"(, "copies": 1)"))};
  const Report report = run(study, {.games = 600});
  EXPECT_THAT(deck_lines(report.set, report.strongest->deck),
              testing::ElementsAre("1 Twin", "1 Twain", "1 Ox", "1 Bear", "1 Titan"));
}

TEST(BalanceLab, DisputesAFindingOnlyIfTheCheckIsApartAndOnTheOtherSide) {
  const auto report_with = [](double effect, double spread) {
    Report report{.set = velmar::base_set(), .cards = {{.id = 0}}};
    for (int pair = 0; pair < 50; ++pair) {
      for (const double side : {-1, 1}) report.cards[0].effect.add(effect + side * spread);
    }
    return report;
  };
  // About -7 ± 1, against figures of about ± 3.
  const auto last_finding = [&](double checked) {
    Report report = report_with(-7, 5);
    report.check = std::make_shared<Report>(report_with(checked, 15));
    return findings(report).back();
  };
  EXPECT_THAT(last_finding(-1), HasSubstr("disagrees"));
  EXPECT_THAT(last_finding(-2.5), HasSubstr("contradicts none"));
  EXPECT_THAT(last_finding(-15), HasSubstr("contradicts none"));
}

TEST(BalanceLab, FindsALocationWhereNobodyPlays) {
  const std::string set = replaced(set_text(""), R"("version": 1)", R"("version": 2, "locations": [
      {"name": "Wall", "ability": {"target": {"cards": {}}, "forbid": "play"}},
      {"name": "Field"}, {"name": "Heath"}, {"name": "Moor"}])");
  const Report report =
      balance::run({.simulator = simulator_of(set), .searches = false}, {.games = 400});
  ASSERT_EQ(report.sites.size(), 4);
  // The wall is open only until it is shown.
  EXPECT_LT(report.sites[0].plays.high(), report.sites[1].plays.low() / 2);
}

TEST(BalanceLab, PlaysAsTheLearnedBotOfEachEditedSetDoesFromItsViews) {
  velmar::CardSet hidden = velmar::base_set();
  hidden.rules.order = velmar::Order::simultaneous;
  for (velmar::CardSet set : {velmar::base_set(), hidden, velmar::expansion_set()}) {
    const BotSpec learned{"learned"};
    const balance::Simulator original = balance::Simulator::make(set, learned).value();
    for (velmar::Card& card : set.cards) card.power += card.cost % 3;
    const balance::Simulator edited = original.with_set(set);
    const velmar::VelmarRules rules(set);
    const velmar::MakeBot make_bot = velmar::prepare_bot(rules, learned).value();
    Rng rng(1, "games");
    for (int game = 0; game < 10; ++game) {
      PerSeat<balance::Side> sides;
      for (balance::Side& side : sides) side = {edited.filled({}, rng), rng.fork(rng.next())};
      const std::array bots{make_bot(sides[0].luck.fork(1)), make_bot(sides[1].luck.fork(1))};
      velmar::VelmarRules::State state = rules.start(edited.deal(sides));
      while (const std::optional<Seat> seat = state.mover)
        rules.play(state, bots[*seat].choose(rules.view(state, *seat)));
      EXPECT_EQ(resolve(set, edited.play(edited.deal(sides), sides).end.board).power,
                resolve(set, state.board).power);
    }
  }
}

TEST(BalanceLab, TunesACardThatIsFarTooDearToBePlayed) {
  const balance::Simulator simulator =
      simulator_of(set_text(R"(, {"name": "Dud", "cost": 9, "power": 6})"));
  const velmar::CardSet tuned = tune(simulator, {.games = 1000});
  EXPECT_LE(tuned[*tuned.find("Dud")].cost, 3);
}

TEST(BalanceLab, TunesOnlyWithinWhatThePolicyWasTrainedOn) {
  // Guardian is at the edge of that, and too dear to be played, so more power is tempting.
  velmar::CardSet set = velmar::base_set();
  velmar::Card& guardian = set.cards[*set.find("Guardian")];
  guardian.cost += 3;
  guardian.power += 6;
  const balance::Simulator simulator = balance::Simulator::make(set, {"learned"}).value();
  const velmar::CardSet tuned = tune(simulator, {.games = 60});
  EXPECT_NE(tuned, set);
  EXPECT_EQ(shipped_fit(tuned), velmar::Fit::whole);

  const balance::Simulator greedy = balance::Simulator::make(set, {"greedy"}).value();
  ++guardian.power;
  EXPECT_FALSE(simulator.suits(set));
  EXPECT_TRUE(greedy.suits(set));
}

TEST(BalanceCommand, PlaysWithThePolicyOnlyIfItKnowsEveryCardOfBothSets) {
  const Shell shell;
  json set = json::parse(shell.run("ludex cards --json").out);
  set["cards"][1]["power"] = 4;
  shell.write("edited.json", set.dump());
  set["cards"][1]["ability"] = {{"target", "self"}, {"add", 2}};
  shell.write("strange.json", set.dump());
  const std::string balance = "ludex balance --card Ranger --games 200 --check-games 4 ";

  const Finished known = shell.run(balance + "--against edited.json --json --threads 1");
  EXPECT_EQ(json::parse(known.out).at("bot"), "learned:temperature=0");
  EXPECT_EQ(json::parse(known.out)["check"].at("bot"), "greedy");
  EXPECT_EQ(known.err, "");
  EXPECT_EQ(shell.run(balance + "--against edited.json --json --threads 3").out, known.out);
  EXPECT_THAT(shell.run(balance).out, AllOf(HasSubstr("With greedy"), HasSubstr("The greedy bot")));

  for (const std::string flag : {"--cards", "--against"}) {
    const Finished unknown = shell.run(balance + flag + " strange.json --json");
    EXPECT_EQ(json::parse(unknown.out).at("bot"), "greedy");
    EXPECT_EQ(json::parse(unknown.out)["check"].at("bot"), "mcts:iterations=50");
    EXPECT_THAT(unknown.err, HasSubstr("ludex train velmar"));
  }
  EXPECT_EQ(shell.run(balance + "--cards strange.json --bot greedy").err, "");
}

TEST(BalanceCommand, RefusesAPolicyThatIsMissingOrDamaged) {
  const Shell shell;
  shell.write("set.json", set_text(""));
  shell.write("notes.txt", "My notes\n");
  for (const std::string flag : {"--cards", "--against"}) {
    EXPECT_THAT(shell.run("ludex balance --bot learned " + flag + " set.json").err,
                HasSubstr("no policy for these cards"));
  }
  EXPECT_THAT(shell.run("ludex balance --bot learned:policy=notes.txt").err,
              HasSubstr("notes.txt: this is no policy"));
}

TEST(BalanceCommand, SeparatesAChangeFromNoise) {
  const Shell shell;
  shell.write("old.json", set_text(""));
  shell.write("new.json", replaced(set_text(""), R"("power": 4)", R"("power": 9)"));
  const std::string balance =
      "ludex balance --check-games 0 --games 1500 --no-search --json --cards ";
  shell.write("report.json", shell.run(balance + "old.json").out);
  const std::string changed = shell.run(balance + "new.json --against old.json").out;
  EXPECT_THAT(json::parse(changed).at("findings").at(0).get<std::string>(),
              StartsWith("Moved by more than noise: Ox (+"));
  EXPECT_EQ(shell.run(balance + "new.json --against report.json --threads 3").out, changed);
  EXPECT_EQ(shell.run(balance + "new.json --against old.json --html page.html").status, 0);
  EXPECT_THAT(shell.read("page.html"),
              HasSubstr(R"(<svg role="img" aria-label="What has changed")"));
  EXPECT_THAT(shell.run(balance + "old.json --against old.json").out, HasSubstr("Nothing moved"));

  json reversed = json::parse(set_text(""));
  std::reverse(reversed["cards"].begin(), reversed["cards"].end());
  shell.write("reversed.json", reversed.dump());
  EXPECT_EQ(
      json::parse(shell.run(balance + "reversed.json --against old.json").out)["cards"][0]["change"]
          .at("high"),
      0);
}

TEST(BalanceCommand, ReportsOnTheBaseSetWithDecks) {
  const Shell shell;
  const Finished run = shell.run("ludex balance --games 40 --deck examples/swarm.deck --json");
  const json report = json::parse(run.out);
  EXPECT_EQ(report.at("cards").size(), 12);
  EXPECT_LE(report["cards"][0].at("low"), report["cards"][0].at("effect"));
  EXPECT_LE(report["cards"][0].at("effect"), report["cards"][0].at("high"));
  EXPECT_THAT(run.out, HasSubstr("Frostwhisper (by Voidclaw and Ironwood)"));
  EXPECT_DOUBLE_EQ(report["decks"][0]["against"][1].at("value").get<double>() +
                       report["decks"][1]["against"][0].at("value").get<double>(),
                   100);
  EXPECT_THAT(shell.run("ludex balance --games 4 --no-search --bot mcts:iterations=2").err,
              HasSubstr("expected time"));
}

TEST(BalanceCommand, TunesAPlantedCardAndLeavesTheOthers) {
  const Shell shell;
  // All but Titan are alike, so the one right edit is to make it alike too.
  shell.write(
      "set.json",
      R"({"version": 1, "rules": {"turns": 2, "starting_hand": 1, "deck_size": 3}, "cards": [
      {"name": "A", "cost": 1, "power": 2}, {"name": "B", "cost": 1, "power": 2}, {"name": "C", "cost": 1, "power": 2},
      {"name": "D", "cost": 1, "power": 2}, {"name": "Titan", "cost": 1, "power": 7}]})");
  const Finished run =
      shell.run("ludex balance --cards set.json --tune -o tuned.json --games 4000 --check-games 0");
  EXPECT_THAT(run.out, HasSubstr("within 3 points"));
  for (const json tuned = json::parse(shell.read("tuned.json"));
       const json& card : tuned.at("cards"))
    EXPECT_EQ(std::pair(card.at("cost"), card.at("power")), std::pair(json(1), json(2))) << card;
  EXPECT_THAT(shell.run("ludex balance --cards set.json --tune -o set.json").err,
              HasSubstr("it is an input"));
}

TEST(BalanceCommand, ReplacesOnlyItsOwnKindOfFile) {
  const Shell shell;
  shell.write("set.json", set_text(""));
  const auto run = [&](const std::string& flags) {
    return shell.run("ludex balance --cards set.json --games 4 --check-games 0 " + flags).status;
  };
  for (const std::string flag : {"--html", "--save-deck", "--tune -o"}) {
    shell.write("notes.txt", "My notes\n");
    EXPECT_EQ(run(flag + " notes.txt"), 1) << flag;
    EXPECT_EQ(run(flag + " set.json"), 1) << flag;
    EXPECT_EQ(shell.read("notes.txt") + shell.read("set.json"), "My notes\n" + set_text(""));
    EXPECT_EQ(run(flag + " notes.txt --force"), 0) << flag;
    EXPECT_NE(shell.read("notes.txt"), "My notes\n");
    EXPECT_EQ(run(flag + " notes.txt"), 0) << flag;
  }
  EXPECT_EQ(run("--save-deck my.deck"), 0);
  EXPECT_EQ(run("--deck my.deck --save-deck my.deck"), 1);
  EXPECT_EQ(run("--html new --save-deck ./new"), 1);
  EXPECT_EQ(run("--html new --save-deck /dev/full"), 1);
  EXPECT_EQ(shell.run("test -e new").status, 1);
}

TEST(BalanceCommand, MeasuresOneCardAndSavesADeckThatLoads) {
  const Shell shell;
  shell.write("set.json", set_text(planted));
  const std::string balance = "ludex balance --cards set.json --games 200 --check-games 20 ";
  const json one = json::parse(shell.run(balance + "--card titan --order alternating --json").out);
  EXPECT_EQ(one.at("cards").size(), 1);
  EXPECT_EQ(one["check"]["cards"][0].at("name"), "Titan");
  EXPECT_EQ(one["card_set"]["rules"].at("order"), "alternating");
  shell.prepare(balance + "--save-deck best.deck");
  EXPECT_THAT(shell.read("best.deck"), HasSubstr("Titan"));
  EXPECT_EQ(shell
                .run("ludex match velmar --cards set.json --deck best.deck --bot greedy --bot "
                     "random --games 2")
                .status,
            0);
}

TEST(BalanceCommand, KeepsNamesAsTextOnThePage) {
  const Shell shell;
  shell.write("set.json", set_text(R"(, {"name": "<script>&x", "cost": 1, "power": 9})"));
  EXPECT_EQ(shell.run("ludex balance --games 100 --cards set.json --html page.html").status, 0);
  EXPECT_THAT(shell.read("page.html"),
              AllOf(HasSubstr("&lt;script&gt;&amp;x"), Not(HasSubstr("<script")),
                    Not(HasSubstr("http://")), HasSubstr("<svg")));
}

TEST(BalanceCommand, ExplainsASetWithNothingToCompare) {
  const Shell shell;
  shell.write("one.json",
              set_text(R"(, {"name": "Fifth", "cost": 1, "power": 1})", R"(, "copies": 1)"));
  shell.write("none.json", set_text("", R"(, "copies": 1)"));
  EXPECT_THAT(shell.run("ludex balance --cards one.json").err, HasSubstr("only one deck of 5"));
  const Finished none = shell.run("ludex balance --cards none.json");
  EXPECT_EQ(none.status, 1);
  EXPECT_THAT(none.err, HasSubstr("deck"));
}

}  // namespace
}  // namespace ludex::test
