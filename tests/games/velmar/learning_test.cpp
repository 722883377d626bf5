#include <nlohmann/json.hpp>
#include <numeric>

#include "games/velmar/bots/bots.h"
#include "games/velmar/cards/card_file.h"
#include "games/velmar/learning/network.h"
#include "games/velmar/learning/shipped.h"
#include "games/velmar/learning/trainer.h"
#include "games/velmar/random_sets.h"
#include "support/judging.h"
#include "support/shell.h"

namespace ludex::test {
namespace {

using namespace velmar;

CardSet set_from(const Json& json) {
  std::vector<Diagnostic> notes;
  return read_card_set(json.dump(), notes).value();
}

/// Some way into a game, with a card to play.
VelmarRules::State busy_state(const VelmarRules& rules, Rng rng) {
  for (;;) {
    VelmarRules::State state = rules.start(rules.deal(rng));
    while (state.turn() < 4) rules.play(state, rng.pick(rules.moves(state)));
    if (rules.moves(state).size() > 3) return state;
  }
}

TEST(VelmarNetwork, HasTheGradientThatDifferencesShow) {
  const VelmarRules rules(expansion_set());
  Rng rng(1, "gradient");
  Knowledge knowledge = Knowledge::none(rng);
  knowledge.meet(rules.set(), rng);
  for (float& weight : std::span(knowledge.weights).subspan(part::value.start, trunk_width))
    weight = static_cast<float>(rng.below(21)) / 200 - 0.05F;
  const Glossary glossary = glossary_of(rules.set(), knowledge);
  Judgement judgement;
  judgement.seen.take(rules, busy_state(rules, rng));
  std::vector<float> wishes(judgement.seen.moves.size());
  for (float& wish : wishes) wish = static_cast<float>(rng.below(9)) / 4 - 1;

  std::vector<float> sum(knowledge.weights.size());
  const Network network(knowledge.weights, glossary, rules.set());
  network.judge(judgement);
  Gradient gradient(network, sum);
  gradient.add(judgement, 1, wishes);
  gradient.finish();

  const auto wished_for = [&](std::size_t index, float change) {
    std::vector<float> weights = knowledge.weights;
    weights[index] += change;
    Network(weights, glossary, rules.set()).judge(judgement);
    return std::inner_product(wishes.begin(), wishes.end(), judgement.preferences.begin(),
                              std::atanh(double{judgement.value}));
  };
  const std::vector<std::ptrdiff_t> starts{
      part::numbers.start,    part::position_facts.start, part::roles.start,
      part::trunk.start,      part::trunk_bias.start,     part::value.start,
      part::from_trunk.start, part::from_place.start,     part::play_facts.start,
      part::play_role.start,  part::preference.start,     part::words.start,
      std::ssize(sum)};
  for (std::size_t at = 1; at < starts.size(); ++at) {
    const auto steepest = std::max_element(sum.begin() + starts[at - 1], sum.begin() + starts[at]);
    const auto index = static_cast<std::size_t>(steepest - sum.begin());
    constexpr float step = 1e-3F;
    EXPECT_GT(*steepest, 0.01) << at;
    EXPECT_NEAR((wished_for(index, step) - wished_for(index, -step)) / (2 * step), *steepest,
                0.002 + 0.05 * *steepest)
        << at;
  }
}

TEST(VelmarPolicy, KnowsACardByWhatItDoes) {
  const VelmarRules rules(base_set());
  Json json = to_json(rules.set());
  std::ranges::reverse(json["cards"]);
  for (Json& card : json["cards"]) {
    card["name"] = "New " + card["name"].get<std::string>();
    if (card.contains("ability")) card["ability"]["name"] = "Renamed";
  }
  const VelmarRules renamed(set_from(json));
  const auto other = [](CardId card) { return static_cast<CardId>(11 - card); };

  Rng rng(1, "renamed");
  VelmarRules::Setup setup = rules.deal(rng);
  VelmarRules::State state = rules.start(setup);
  for (Deck& deck : setup.decks) std::ranges::transform(deck, deck.begin(), other);
  VelmarRules::State twin = renamed.start(setup);
  const SharedPolicy policy = shipped_policy(rules.set());
  const SharedPolicy carried = shipped_policy(renamed.set());
  while (state.mover) {
    if (rules.moves(state).size() > 1) {
      EXPECT_NEAR(carried->value(renamed, twin), policy->value(rules, state), 1e-4);
    }
    const Play play = policy->choose(rules, state, rng);
    rules.play(state, play);
    renamed.play(twin, play == end_turn ? play : Play(other(play.card), play.location));
  }
}

TEST(VelmarPolicy, FitsEditedSetsAndNoOthers) {
  const auto fit_after = [](const CardSet& set, const auto& edit) {
    Json json = to_json(set);
    edit(json);
    return shipped_fit(set_from(json));
  };
  for (const CardSet& set : {base_set(), expansion_set()}) {
    EXPECT_EQ(fit_after(set, [](Json& json) { json["rules"]["order"] = "alternating"; }),
              Fit::whole);
    EXPECT_EQ(fit_after(set, [](Json& json) { json["cards"][1]["power"] = 5; }), Fit::whole);
    EXPECT_EQ(fit_after(set, [](Json& json) { json["cards"][1]["power"] = 90; }), Fit::near);
    EXPECT_EQ(fit_after(set,
                        [](Json& json) {
                          json["cards"][1]["ability"] = {{"add", 7}};
                        }),
              Fit::near);
    EXPECT_EQ(fit_after(set, [](Json& json) { json["rules"]["turns"] = 9; }), Fit::none);
  }
  EXPECT_EQ(
      shipped_fit(set_from(Json::parse(file_content(source_path("examples/tidewater.json"))))),
      Fit::none);
}

TEST(VelmarPolicy, LearnsAndSearchesLegallyOnRandomSets) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Rng rng(seed, "random sets");
    const VelmarRules rules(random_set(rng));
    Trainer trainer(rules, Knowledge::none(rng), {});
    if (seed % 3 == 0) trainer.step(0);
    const Policy policy(read_knowledge(to_bytes(trainer.knowledge())).value(), rules.set());
    const BotSpec spec{.budget{.iterations = 10}};
    for (VelmarRules::State state = rules.start(rules.deal(rng)); state.mover;) {
      const Seat seat = *state.mover;
      Plan plan = guided_plan(rules, policy, rules.view(state, seat), Budget(spec), rng);
      const Play play = take_next(rules, plan);
      ASSERT_TRUE(play == end_turn || rules.allows(state, seat, play)) << seed;
      rules.play(state, play);
    }
  }
}

TEST(VelmarPolicy, AFileThatIsNotWholeIsRefused) {
  const std::string bytes = file_content(source_path("data/base.policy"));
  EXPECT_EQ(to_bytes(read_knowledge(bytes).value()), bytes);
  const auto refusal = [](const std::string& text) { return read_knowledge(text).error().message; };
  EXPECT_THAT(refusal(""), HasSubstr("no policy"));
  EXPECT_THAT(refusal(bytes.substr(0, bytes.size() - 1)), HasSubstr("damaged"));
  EXPECT_THAT(refusal(bytes.substr(0, bytes.find('\n'))), HasSubstr("damaged"));
  EXPECT_THAT(refusal(bytes.substr(0, bytes.size() - 2) + "\xff\xff"), HasSubstr("no number"));
  EXPECT_THAT(refusal(R"({"policy":"velmar","version":2})"), HasSubstr("newer Ludex"));
}

/// A position that the replying seat cannot tell from some others, and its chance.
struct World {
  VelmarRules::State state;
  double chance;
};

/// Works out by going through every deal and every move what a seat scores against a policy.
struct ExactReply {
  const VelmarRules& rules;
  const Policy& frozen;
  const Policy* rival;  ///< Its likeliest moves are played. Without one, the best are.

  [[nodiscard]] double score() const {
    std::vector<World> deals;
    Deck one;
    for (const CardId card : rules.set().deck_cards()) one.push_back(card);
    Deck other = one;
    do {
      do {
        deals.push_back({rules.start({{one, other}}), 1});
      } while (std::ranges::next_permutation(other).found);
    } while (std::ranges::next_permutation(one).found);
    return 25 * (sum(deals, first_seat) + sum(deals, second_seat)) /
           static_cast<double>(deals.size());
  }

  [[nodiscard]] double sum(std::vector<World> worlds, Seat seat) const {
    double half_points = 0;
    std::map<std::string, std::vector<World>> alike;
    while (!worlds.empty()) {
      const World world = worlds.back();
      worlds.pop_back();
      if (!world.state.mover) {
        half_points += world.chance * rules.outcome(world.state).half_points(seat);
      } else if (world.state.mover == seat) {
        alike[rules.write_view(rules.view(world.state, seat))].push_back(world);
      } else {
        for (const auto& [play, chance] : frozen.chances(rules, world.state))
          rules.play(worlds.emplace_back(world.state, world.chance * chance).state, play);
      }
    }
    for (const auto& [view, group] : alike) half_points += best_of(group, seat);
    return half_points;
  }

  [[nodiscard]] double best_of(const std::vector<World>& group, Seat seat) const {
    const VelmarRules::State& any = group.front().state;
    const PlayList moves = rules.moves(any);
    double best = 0;
    for (std::size_t index = 0; index < moves.size(); ++index) {
      if (rival != nullptr && moves[index] != rival->choose(rules, any, Rng(), 0)) continue;
      std::vector<World> after = group;
      for (World& world : after) rules.play(world.state, moves[index]);
      best = std::max(best, sum(after, seat));
    }
    return best;
  }
};

Knowledge trained(const VelmarRules& rules, Knowledge start, int steps, MakeBot rival = nullptr) {
  Trainer trainer(rules, std::move(start), {.rival = std::move(rival)});
  for (int step = 0; step < steps; ++step) trainer.step(static_cast<double>(step) / steps);
  return trainer.knowledge();
}

TEST(VelmarTraining, ARivalThatIsTrainedFindsNearlyTheExactBestReply) {
  const VelmarRules rules(set_from(Json::parse(R"({"version": 2,
    "rules": {"turns": 2, "starting_hand": 0, "spots": 1, "deck_size": 3, "copies": 1, "order": "simultaneous"},
    "cards": [{"name": "Ant", "cost": 1, "power": 1}, {"name": "Bat", "cost": 1, "power": 2},
              {"name": "Cat", "cost": 2, "power": 3, "ability": {"when": {"location": "center"}, "add": -2}}]})")));
  const Knowledge novice = trained(rules, Knowledge::none(Rng(1, "weights")), 12);
  const auto frozen = std::make_shared<const Policy>(novice, rules.set());
  const double most = ExactReply{rules, *frozen, nullptr}.score();
  const Policy rival(
      trained(rules, novice, 120, [&](Rng luck) { return policy_bot(rules, frozen, 1, luck); }),
      rules.set());
  const double found = ExactReply{rules, *frozen, &rival}.score();
  const Policy adept(trained(rules, novice, 120), rules.set());
  const double left = ExactReply{rules, adept, nullptr}.score();
  RecordProperty("figures", testing::PrintToString(std::vector{most, found, left}));
  EXPECT_GT(most, 55);
  EXPECT_LE(found, most + 1e-6);
  EXPECT_GT(found, most - 1.5);
  EXPECT_LT(left - 50, (most - 50) / 3) << "self-play leaves much less to exploit";
}

}  // namespace
}  // namespace ludex::test
