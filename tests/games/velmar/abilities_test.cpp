// Small games whose results are worked out by hand from docs/abilities.md.
#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "games/velmar/cards/card_file.h"
#include "games/velmar/cards/describe.h"
#include "games/velmar/cards/vocabulary.h"
#include "games/velmar/record/story.h"
#include "games/velmar/rules/rules.h"
#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

using namespace velmar;
using Texts = std::vector<std::string>;

/// Cards A, B and so on, each of cost 0 and power 2, and after them the plain Pawn.
std::string set_with(const Texts& abilities, std::string_view more = "") {
  std::string cards;
  for (char name = 'A'; const std::string& ability : abilities)
    cards +=
        fmt::format(R"({{"name": "{}", "cost": 0, "power": 2, "ability": {}}}, )", name++, ability);
  return fmt::format(
      R"({{"version": 2, "cards": [{}{{"name": "Pawn", "cost": 1, "power": 1}}]{}}})", cards, more);
}

Result<CardSet> read_set(std::string_view text) {
  std::vector<Diagnostic> notes;
  return read_card_set(text, notes);
}

/// Each deck has the cards in the order of the set, and then Pawns.
class Trial {
 public:
  explicit Trial(std::string_view set, std::string_view moves) : rules_(read_set(set).value()) {
    VelmarRules::Setup setup;
    for (Deck& deck : setup.decks) {
      while (deck.size() < 12) deck.push_back(std::min(deck.size(), rules_.set().cards.size() - 1));
    }
    if (!rules_.set().sites.empty()) setup.sites = {0, 1, 2};
    state_ = rules_.start(setup, &events_);
    std::istringstream words{std::string(moves)};
    for (std::string move; words >> move;)
      rules_.play(state_, rules_.parse_move(state_, move).value(), &events_);
  }

  /// "3-0 0-0 0-0".
  [[nodiscard]] std::string score() const {
    Texts parts;
    for (const auto& power : resolve(rules_.set(), state_.board).power)
      parts.push_back(fmt::format("{}-{}", power[0], power[1]));
    return fmt::format("{}", fmt::join(parts, " "));
  }
  [[nodiscard]] std::string refusal(std::string_view move) const {
    const Result<Play> play = rules_.parse_move(state_, move);
    return play ? "none" : play.error().message;
  }
  [[nodiscard]] std::string story() const {
    std::string text;
    for (const Sentence& sentence : tell(rules_.set(), events_, std::nullopt))
      text += sentence.text + '\n';
    return text;
  }
  [[nodiscard]] int energy() const { return state_.board.purses[first_seat].energy; }

 private:
  VelmarRules rules_;
  VelmarRules::State state_;
  Events events_;
};

TEST(VelmarAbilities, ACardRevealsBeforeOthersHearOfItsPlay) {
  const std::string set =
      set_with({R"({"on": "play", "of": {"other": true}, "target": "it", "add": 1})",
                R"({"on": "reveal", "multiply": 3})"});
  EXPECT_EQ(Trial(set, "A@left B@left").score(), "9-0 0-0 0-0");  // 2 + (2 * 3 + 1)
}

TEST(VelmarAbilities, AnAbilityEndsBeforeThoseThatItSetsOffBegin) {
  const Trial trial(
      set_with({R"({"on": "destroy", "create": "Pawn", "to": {"place": "elsewhere"}})",
                R"({"on": "reveal", "target": {"cards": {"other": true}}, "destroy": true,
                                  "then": {"add": 5, "for_each": {"place": "anywhere"}}})"}),
      "A@left B@left");
  EXPECT_EQ(trial.score(), "7-0 1-0 1-0");  // the Pawns come too late to be counted
  EXPECT_THAT(
      trial.story(),
      testing::EndsWith("Player 1 plays B at the left.\n"
                        "Player 1's B: Player 1's A is destroyed; it gains 5 power.\n"
                        "Player 1's A: Pawn appears at the center; Pawn appears at the right.\n"));
}

TEST(VelmarAbilities, AShieldStopsAnEffectAndAllThatWouldFollow) {
  const std::string set = set_with(
      {R"({"target": {"cards": {}}, "forbid": "destroy"})",
       R"({"on": "reveal", "target": {"cards": {"side": "enemy"}}, "destroy": true, "then": {"add": 9}})",
       R"({"on": "reveal", "target": {"cards": {"side": "enemy"}}, "silence": true})"});
  EXPECT_EQ(Trial(set, "A@left end B@left").score(), "2-2 0-0 0-0");
  EXPECT_EQ(Trial(set, "A@left end C@left B@left").score(), "0-13 0-0 0-0");
}

TEST(VelmarAbilities, OngoingPowerComesInThreeLayers) {
  const std::string set = set_with({R"({"target": {"total": {}}, "multiply": 2})",
                                    R"({"when": {"power": "self", "at_least": 3}, "add": 10})",
                                    R"({"target": {"cards": {"other": true}}, "add": 1})"});
  EXPECT_EQ(Trial(set, "A@left B@left").score(), "8-0 0-0 0-0");
  EXPECT_EQ(Trial(set, "A@left B@left C@left").score(), "36-0 0-0 0-0");  // (3 + 13 + 2) * 2
}

TEST(VelmarAbilities, EnergyAndCostsBearOnLaterPlays) {
  const std::string set =
      set_with({R"({"on": "reveal", "energy": 2})", R"({"on": "reveal", "max_energy": 1})",
                R"({"target": {"cards": {"side": "enemy", "zone": "hand"}}, "cost": 1})",
                R"({"target": {"cards": {"side": "enemy"}}, "forbid": "play"})"});
  EXPECT_EQ(Trial(set, "A@left B@left end end").energy(), 2 + 2 + 1);
  EXPECT_EQ(Trial(set, "A@left B@left end end end end").energy(), 3 + 1);
  EXPECT_EQ(Trial(set, "C@left end").refusal("Pawn@left"),
            "Pawn costs 2, but only 1 energy is left");
  EXPECT_THAT(Trial(set, "D@left end").refusal("Pawn@left"), HasSubstr("D forbids playing Pawn"));
  EXPECT_EQ(Trial(set, "D@left end").refusal("Pawn@right"), "none");
}

TEST(VelmarAbilities, LocationsComeOneATurnAndServeBothPlayers) {
  const std::string bonus = R"(, "ability": {"on": "reveal", "target": {"total": {}}, "add": 3}})";
  const std::string set = set_with({}, R"(, "locations": [{"name": "X")" + bonus +
                                           R"(, {"name": "Y")" + bonus + R"(, {"name": "Z"}])");
  EXPECT_EQ(Trial(set, "").score(), "3-3 0-0 0-0");
  EXPECT_EQ(Trial(set, "Pawn@center end end").score(), "3-3 4-3 0-0");
}

/// The left location has the ability, and A and B have none.
std::string set_with_location(const std::string& ability) {
  return set_with({"null", "null"}, R"(, "locations": [{"name": "X", "ability": )" + ability +
                                        R"(}, {"name": "Y"}, {"name": "Z"}])");
}

TEST(VelmarAbilities, ALocationThatNamesNoPlayerActsOnce) {
  const auto score = [](const std::string& ability) {
    return Trial(set_with_location(ability), "A@left Pawn@left end B@left end").score();
  };
  EXPECT_EQ(
      score(
          R"({"on": "turn_end", "target": {"cards": {"side": "both", "pick": "lowest"}}, "destroy": true})"),
      "2-2 0-0 0-0");
  EXPECT_EQ(score(R"({"target": {"cards": {"side": "both", "pick": "lowest"}}, "add": 10})"),
            "13-2 0-0 0-0");
  EXPECT_EQ(score(R"({"on": "play", "of": {"side": "both"}, "target": "it", "add": 1})"),
            "5-3 0-0 0-0");
  // The Pawn is destroyed, and then each side gains.
  EXPECT_EQ(
      score(
          R"({"on": "turn_end", "target": {"cards": {"side": "both", "pick": "lowest"}}, "destroy": true,
                      "then": {"target": {"total": {}}, "add": 5}})"),
      "7-7 0-0 0-0");
  EXPECT_EQ(
      score(R"({"on": "turn_end", "target": {"cards": {"pick": "lowest"}}, "destroy": true})"),
      "2-0 0-0 0-0");
}

TEST(VelmarAbilities, ATurnHasAtMost24Plays) {
  const std::string set = set_with({R"({"on": "reveal", "move": {"zone": "hand"}})"});
  EXPECT_EQ(Trial(set, repeated("A@left ", 23)).refusal("A@left"), "none");
  EXPECT_EQ(Trial(set, repeated("A@left ", 24)).refusal("A@left"),
            "a player makes at most 24 plays in a turn");
  EXPECT_EQ(Trial(set, repeated("A@left ", 24) + "end end").refusal("A@left"), "none");
}

TEST(VelmarAbilities, OnlyLastingPowerStopsAt9999) {
  const std::string set =
      set_with({R"({"on": "reveal", "multiply": 10, "then": {"repeat": true}})",
                R"({"target": {"cards": {"other": true}}, "add": 100, "times": {"power": {}}})",
                R"({"target": {"total": {}}, "multiply": 10})"});
  EXPECT_EQ(Trial(set, "A@left").score(), "9999-0 0-0 0-0");
  EXPECT_EQ(Trial(set, "A@left B@left").score(), "20000-0 0-0 0-0");  // 9999 + 9999 + 2
  EXPECT_EQ(Trial(set, "A@left B@left C@right").score(), "20000-0 0-0 20-0");
}

TEST(VelmarAbilities, APlayTakesTheCopyThatItNames) {
  // The hand gets a second B, with 5 more power and a cost of 1.
  const std::string set = set_with({R"({"on": "reveal", "create": "B", "to": {"zone": "hand"},
      "then": {"target": "it", "add": 5, "then": {"target": "it", "cost": 1}}})",
                                    "null"});
  EXPECT_EQ(Trial(set, "A@left B@right").score(), "2-0 0-0 2-0");
  EXPECT_EQ(Trial(set, "A@left B@right@2").score(), "2-0 0-0 7-0");
  EXPECT_EQ(Trial(set, "A@left Pawn@left").refusal("b right 2"),
            "B costs 1, but only 0 energy is left");
  EXPECT_EQ(Trial(set, "A@left").refusal("B@right@3"), "the hand has no copy number 3 of B");
}

TEST(VelmarAbilities, ALoopEndsAfter200AndSaysSo) {
  const Trial trial(set_with({R"({"on": "reveal", "add": 1, "then": {"repeat": true}})"}),
                    "A@left");
  EXPECT_EQ(trial.score(), "202-0 0-0 0-0");
  EXPECT_THAT(trial.story(), HasSubstr("cut off after 200 abilities"));
}

TEST(VelmarAbilities, AreSaidAsSentences) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"on": "reveal", "target": {"cards": {"side": "enemy", "pick": "lowest"}}, "destroy": true, "then": {"draw": 1}})",
       "On reveal, the weakest enemy card here is destroyed; if so, you draw 1 card."},
      {R"({"on": "turn_end", "when": {"turn": 4}, "add": 2, "then": {"move": {"place": "to_left"}}})",
       "At the end of turn 4, this card gains 2 power; if so, it moves one location to the left."},
      {R"({"target": {"cards": {}}, "forbid": ["move", "weaken"]})",
       "No friendly card here can be moved or lose power."}};
  for (const auto& [ability, sentence] : cases)
    EXPECT_EQ(describe(read_set(set_with({ability})).value()[0].abilities), sentence);
}

TEST(VelmarAbilities, ThatCannotWorkAreRefusedWithTheirPlace) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"destroy": true})", "needs a trigger"},
      {R"({"on": "reveal", "forbid": "play"})", "is ongoing"},
      {R"({"on": "reveal", "target": "it", "add": 1})", "no card is 'it'"},
      {R"({"on": "reveal", "create": "Pwan"})", "did you mean 'Pawn'?"},
      {R"({"on": "reveel", "add": 1})", "did you mean 'reveal'?"},
      {R"({"add": 1, "target": {"cards": {"pick": "random"}}})", "cannot pick at random"}};
  for (const auto& [ability, message] : cases) {
    const Diagnostic error = read_set(set_with({"\n\n" + ability})).error();
    EXPECT_THAT(error.message, HasSubstr(message));
    EXPECT_EQ(error.line, 3);
  }
}

TEST(VelmarCards, NamesWhatADesignerCannotHaveMeant) {
  const Shell shell;
  shell.write("set.json", R"({"version": 2, "rules": {"deck_size": 4}, "cards": [
    {"name": "Late", "cost": 1, "power": 1, "ability": {"when": {"turn": {"at_least": 9}}, "add": 1}},
    {"name": "Last", "cost": 1, "power": 1, "ability": {"when": {"turn": 6, "count": {}, "at_least": 4}, "add": 1}},
    {"name": "Crowd", "cost": 7, "power": 1, "ability": {"when": {"count": {}, "at_least": 5}, "add": 1}},
    {"name": "Yo Yo", "cost": 0, "power": 1, "ability": {"on": "reveal", "move": {"zone": "hand"}}},
    {"name": "Spare", "cost": 1, "power": 1},
    {"name": "Ghost", "cost": 1, "power": 1, "token": true}],
    "decks": [{"name": "Only", "cards": ["Late", "Last", "Crowd", "Yo Yo"]}]})");
  const Finished run = shell.run("ludex cards --cards set.json");
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.err,
              AllOf(HasSubstr("Late has a condition that is never met in a game of 6 turns"),
                    HasSubstr("Crowd has a condition that is never met with 4 spots a side"),
                    HasSubstr("Crowd costs 7"), HasSubstr("Yo Yo is free and can return"),
                    HasSubstr("Spare is in none of the set's decks"),
                    HasSubstr("Ghost is a token that no ability"), Not(HasSubstr("Last"))));
  EXPECT_EQ(shell
                .run("ludex cards; ludex cards --set expansion; ludex cards --cards "
                     "examples/tidewater.json")
                .err,
            "");
}

TEST(VelmarEditions, StoredGamesReplayAsTheyWerePlayed) {
  const Finished run = Shell().run(fmt::format(
      R"(python3 '{0}/replay.py' "`command -v ludex`" '{0}/2467ad8/velmar/velmar.console')",
      source_path("tests/released")));
  EXPECT_EQ(run.status, 0) << run.err;
}

TEST(VelmarEditions, ANewGameOfAnOldSetHasTheNewestAndKeepsIt) {
  const Shell shell;
  shell.write("pits.json",
              file_content(source_path("tests/released/2467ad8/velmar/stored/pits.json")));
  const auto story = [&](const std::string& flags) {
    return shell
        .run(
            "rm -f game.jsonl; ludex play velmar --cards pits.json --bot human --seed 2 --save "
            "game.jsonl " +
                flags + " >/dev/null; ludex judge --explain game.jsonl",
            "Small@left\nBig@left\nend\nBig@left\n" + repeated("end\n", 5))
        .out;
  };
  EXPECT_THAT(story(""), HasSubstr("Pit: Player 1's Small is destroyed.\n"));
  EXPECT_THAT(story("--edition 1"),
              HasSubstr("Pit: Player 1's Small is destroyed; Player 2's Big is destroyed.\n"));
}

TEST(VelmarExpansion, UsesTheWholeVocabulary) {
  const std::string text = to_json(expansion_set()).dump();
  for (const Words& words :
       {trigger_words(), effect_words(), deed_words(), pick_words(), gauge_words(), zone_words()}) {
    for (const std::string& word : words) {
      const bool is_default = word == "ongoing" || word == "all" || word == "table";
      EXPECT_TRUE(is_default || text.find('"' + word + '"') != std::string::npos) << word;
    }
  }
}

TEST(VelmarExpansion, RecordsAreVersion2AndHoldTheirChance) {
  const Shell shell;
  shell.prepare(
      "ludex match velmar --set expansion --bot greedy --bot random --games 2 --db new.db;"
      "ludex match velmar --bot greedy --bot random --games 2 --db base.db");
  EXPECT_THAT(shell.run("ludex convert base.db --to jsonl").out, StartsWith(R"({"version":2,)"));
  const std::string records = shell.run("ludex convert new.db --to jsonl").out;
  EXPECT_THAT(records, AllOf(StartsWith(R"({"version":2,)"), HasSubstr(R"("seed":")")));
  EXPECT_EQ(shell.run("ludex convert --to jsonl", records).out, records);
  EXPECT_THAT(shell.run("ludex judge --explain", records).out, HasSubstr("The right location is "));
  EXPECT_THAT(shell.run("ludex judge --cards examples/expansion.json", "0\n0\n0\n0\n0\n0\n").err,
              HasSubstr("needs a record with moves"));
}

}  // namespace
}  // namespace ludex::test
